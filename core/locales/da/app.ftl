## Cards and piles

rank = { $rank ->
    [1] es
    [11] knægt
    [12] dame
    [13] konge
   *[other] { $rank }
  }
suit-C = klør
suit-D = ruder
suit-H = hjerter
suit-S = spar
card = { $suit } { $rank }
pile-column = kolonne { $number }
pile-reserve = reserven
pile-waste = affaldsbunken
pile-foundation = grundbunken
pile-stock = bunken
onto-card = over på { $card } i { $pile }
into-gap = til den tomme { $pile }
to-pile = til { $pile }
move-stock = Tryk på bunken
move-cards = Flyt { $card } { $where }
list = { $first } og { $last }
date = { $day }. { $month ->
    [1] januar
    [2] februar
    [3] marts
    [4] april
    [5] maj
    [6] juni
    [7] juli
    [8] august
    [9] september
    [10] oktober
    [11] november
   *[12] december
  } { $year }

## The table

deal-number = Udlæg nr. { $deal }
moves = { $count } træk
outlook-yes = Går op: ja
outlook-no = Går op: nej
outlook-not-known = Går op: vides ikke
outlook-looking = Går op: …
not-saved = Ikke gemt
dealing = Finder et udlæg, der går op …
spread-pick = Vælg et kort i { $pile }
spread-waste = Affaldsbunken, nedefra og op

## Buttons and menus

undo = Fortryd
redo = Omgør
hint = Tip
new = Nyt spil
menu = Menu
new-deal = Nyt udlæg
next-deal = Næste udlæg
restart = Start forfra
daily = Dagens udlæg
leave-daily = Tilbage til mit eget spil
by-number = Udlæg efter nummer
share = Del dette udlæg
difficulty = Sværhedsgrad
picker = Vælg kabale
rules = Regler
way-back = Vejen tilbage
possible-moves = Mulige træk
statistics = Statistik
settings = Indstillinger
help = Hjælp
about = Om Kabale
licences = Licenser
play-it = Udfør
finish = Gør færdig
got-it = Forstået
ok = OK
cancel = Annuller
close = Luk
back = Tilbage

## Messages on the table

first-tip = Tryk på et kort for at flytte det, eller træk det. Hold fingeren på en kolonne for at forstørre den.
can-finish = Resten går af sig selv.
stuck = Der er ikke flere træk.
thinking = Tænker …
won = Kabalen gik op!
won-result = { $time } og { $moves }{ $helped ->
    [yes] , med hjælp
   *[no] {""}
  }.
won-record = Ny rekord!
won-best = Dine rekorder: { $time } og { $moves }.
won-streak = { $count } sejre i træk.
days-in-a-row = { $count ->
    [one] 1 dag i træk
   *[other] { $count } dage i træk
  }
hint-planned = { $move }: { $why }.
hint-guess = Kun et gæt. { $move }.
hint-none = Ingen træk ser ud til at hjælpe her.
verdict-yes = Den kan stadig gå op.
verdict-no = Den kan ikke gå op herfra.
verdict-not-known = Den kan måske stadig gå op, men der er ikke fundet en vej.
went-back = Herfra kan den gå op. Prøv noget andet end dette: { $move }.
no-need-to-go-back = Du behøver ikke gå tilbage.
no-way-back = Der er ikke fundet en tidligere stilling, der går op.
deal-is-lost = Dette udlæg kan ikke gå op, uanset hvordan det spilles.
why-wins = så går kabalen op
why-suit = det gør en kulør færdig
why-hidden = det frigør et skjult kort
why-gap = det tømmer en kolonne
why-home = det sender et kort hjem
why-waste = det gør affaldsbunken mindre
why-stock = det er tid til nye kort
why-run = det bygger en række
why-uncovers = det frilægger { $card }
why-room = det forbereder næste træk

## For screen readers

stop-card = { $card }, { $pile }{ $count ->
    [0] {""}
   *[other] , under { $count } kort
  }
stop-hidden = { $count ->
    [one] 1 skjult kort
   *[other] { $count } skjulte kort
  }, { $pile }
stop-empty = { $pile }, tom
stop-stock = Bunken, { $count ->
    [0] tom
   *[other] { $count } kort tilbage
  }
stop-chosen = { $stop }, valgt
show-waste = Vis de dækkede kort
said-moved = { $card } flyttet { $where }.
said-turned = Vendt: { $cards }.
said-waste = Øverst i affaldsbunken: { $card }.
said-home = { $count } kort gik hjem.
said-undone = Fortrudt: { $move }.
said-no-move = { $card } kan ikke flyttes.
said-dealt = { $game } ligger på bordet.
nothing-to-undo = Der er ikke noget at fortryde.
nothing-to-redo = Der er ikke noget at gentage.
stock-empty = Bunken er tom.
stock-needs-columns = Fyld de tomme kolonner, før du giver kort.

## Questions and notices

give-up-title = Vil du opgive dette spil?
give-up-text = Du er ikke færdig med { $game }. Spillet tæller som tabt.
give-up-other-title = Vil du opgive det andet spil?
give-up-other-text = Du har et andet spil i gang i { $game }, som ikke ligger på bordet nu. Det tæller som tabt.
give-up-daily-text = Du har et ufærdigt udlæg fra en anden dag. Det tæller som tabt.
give-up = Opgiv
reset-title = Vil du nulstille statistikken?
reset-text = Alle tal for { $game } sættes til nul. Det kan ikke fortrydes.
reset = Nulstil
notice-title = Om dine gemte spil
notice-mended = Filen med { $what } var beskadiget. Reservekopien er taget i brug, og den beskadigede fil er lagt til side.
notice-salvaged = Filen med { $what } var ændret eller beskadiget, og der var ingen brugbar reservekopi. Den kunne stadig læses og er taget i brug, men noget i den kan være forkert.
notice-ruined = Filen med { $what } var beskadiget, og der var ingen brugbar reservekopi. Den er lagt til side; intet andet er berørt.
notice-too-large = Filen med { $what } er over grænsen på { $megabytes } MB eller { $moves } træk. Den er lagt til side.
notice-newer = Filen med { $what } kommer fra en nyere udgave af Kabale og bliver ikke rørt. Indtil du opdaterer, bliver ændringer ikke gemt.
notice-unreadable = Filen med { $what } kan ikke læses lige nu og bliver ikke rørt. Indtil Kabale startes igen, bliver ændringer ikke gemt.
notice-cannot-save = Kabale kan ikke gemme lige nu; lageret er måske fuldt eller skrivebeskyttet. Du kan spille videre, og spillet gemmes, så snart det er muligt.
notice-too-long = Et spil kan højst have { $count } træk. Fortryd, start forfra, eller tag et nyt udlæg.
what-statistics = statistikken
what-settings = indstillingerne
open-not-a-folder = { $folder } er en fil og ikke en mappe, så spil kan ikke gemmes der.
open-in-use = Spillene i { $folder } er i brug af en anden Kabale. Luk den først.
open-no-thread = Der er for lidt ledig hukommelse til at åbne { $folder }.

## Pages

picker-relatives = Slægtninge
in-progress = I gang: { $moves }
daily-of = { $game }: dagens udlæg
daily-won = Vundet i dag
daily-waiting = Samme udlæg for alle, og det går op
rules-layout = Udlæg
rules-goal = Mål
rules-moves = Træk
rules-stock = Bunken
rules-apart = Det særlige
rules-tips = Strategi
rules-questions = Spørgsmål
play-game = Spil { $game }
example-one = Du kan lægge { $card } på { $target }.
example-many = Du kan lægge { $card } på { $target }, og kortene ovenpå følger med.
stat-played = Spillet
stat-won = Vundet
stat-share = Andel vundet
stat-percent = { $count } %
stat-unhelped = Vundet uden hjælp
stat-streak = Sejre i træk
stat-best-streak = Flest sejre i træk
stat-best-time = Bedste tid
stat-fewest-moves = Færrest træk
stat-daily = Dage i træk med dagens udlæg
stat-none = –
stat-reset = Nulstil denne statistik
stat-others = Andre kabaler
stat-summary = { $won } vundet af { $played }
number-help = Skriv et tal fra 1 til 2.147.483.647, eller indsæt et udlæg, som nogen har delt med dig. Et udlæg valgt efter nummer går ikke altid op.
number-label = Udlæggets nummer
number-play = Spil
number-problem = Det er ikke nummeret på et udlæg. Brug et helt tal fra 1 til 2.147.483.647.
paste-unknown-game = Kabale har ikke noget spil, der hedder »{ $name }«.
paste-no-game = Teksten siger ikke, hvilken kabale udlægget hører til. Skriv kabalens navn og nummeret, eller kun nummeret.
paste-ambiguous = Teksten kan betyde mere end ét udlæg. Skriv det, du vil spille, sådan her: { josephine-name } #123.
paste-too-long = Teksten er for lang. Indsæt kun den del, hvor kabalens navn og nummeret står.
share-help = Den, der indsætter dette under »{ by-number }«, får de samme kort.
share-text = Kabale: { $game } #{ $deal }
deals-title = Nye udlæg
deals-help = Lette, mellemsvære og svære udlæg går alle op. Graderne gælder { wasp-name } og { josephine-name }; i de andre kabaler giver alle tre et udlæg, der går op.
level-easy = Let
level-easy-detail = Går tit op med lidt omtanke
level-medium = Mellem
level-medium-detail = Kræver lidt planlægning
level-hard = Svær
level-hard-detail = Regn med at fortryde og prøve igen
level-any = Vilkårligt udlæg
level-any-detail = Som med rigtige kort går det ikke altid op
settings-play = Spil
settings-comfort = Komfort
settings-theme = Tema
settings-cloth = Bord
settings-indices = Bogstaver på kortene
settings-language = Sprog
like-phone = Som telefonen
theme-light = Lyst
theme-dark = Mørkt
cloth-green = Grønt
cloth-blue = Blåt
cloth-wine = Vinrødt
indices-danish = E B D K
indices-english = A J Q K
language-da = Dansk
language-en = English
flag-automatic = Automatiske træk
flag-automatic-detail = Kort går hjem, når det ikke kan koste sejren
flag-outlook = Kan den stadig gå op?
flag-outlook-detail = Vis altid svaret over bordet
flag-movable = Markér kort, der kan flyttes
flag-movable-detail = Kort, der ikke kan flyttes, tones ned
flag-two-taps = Tryk på kortet og så på pladsen
flag-two-taps-detail = Vælg pladsen uden at trække
flag-left-hand = Venstre hånd
flag-left-hand-detail = Bunken og Fortryd flytter til venstre
flag-four-colors = Fire farver
flag-four-colors-detail = Blå ruder og grønne klør, undtagen i kabaler, hvor der bygges efter farve
flag-clock = Vis uret
flag-sound = Lyd
flag-haptics = Vibration
about-text = Kabale er gratis, har ingen reklamer og virker uden netværk. Der indsamles intet: Dine spil bliver på din telefon og i dens egen sikkerhedskopi.
about-version = Version

## Files and links

transfer = Eksport og import
transfer-help = Tag dine spil, din statistik og dine indstillinger med til en anden telefon eller mellem browseren og appen. Eksportér dem til en fil her, og importér filen det andet sted.
export = Eksportér alle spil
export-detail = Gem det hele i én fil
import = Importér spil
import-detail = Vælg en fil, som Kabale har eksporteret
backups = Lagt til side
backups-help = Her ligger det, som en import har erstattet. Du kan importere det igen.
backup = Spillene fra før import nr. { $count }
export-title = Eksport
exported = Dine spil er gemt i filen.
not-exported = Filen kunne ikke gemmes. Prøv et andet sted.
import-title = Vil du importere disse spil?
import-contents = Filen er fra { $date }. Den har { $games ->
    [0] ingen spil
   *[other] { $games } spil
  } i gang og { $wins ->
    [0] ingen sejre
    [one] 1 sejr
   *[other] { $wins } sejre
  }.
import-adds = Alt, hvad du har spillet her, bliver bevaret. Indstillingerne hentes fra filen.
import-replaces = Det, du har spillet her i { $games }, bliver lagt til side og erstattet af filens spil, statistik og indstillinger. Du kan hente det igen under »{ transfer }«.
import-confirm = Importér
imported-title = Spillene er importeret
imported = Du kan fortsætte, hvor du slap.
not-imported-title = Intet blev importeret
import-foreign = Filen er ikke en eksport fra Kabale. Se efter en fil, hvis navn begynder med »kabale« og slutter med ».json«.
import-damaged = Filen er beskadiget eller ændret. Eksportér spillene igen.
import-newer = Filen kommer fra en nyere version af Kabale. Opdatér Kabale her, og prøv igen.
import-too-large = Filen er for stor til Kabale. En eksport er normalt langt under grænsen på { $megabytes } MB.
import-unreadable = Filen kunne ikke læses.
import-no-backup = De spil, du har her, kan ikke lægges til side lige nu, og de ville gå tabt. Lageret er måske fuldt.
share-link-help = Send linket til en ven, så får I de samme kort.
link-title = Linket kan ikke åbnes
link-problem = Linket fører ikke til et udlæg. Måske mangler der en del af det.

## In a browser

like-browser = Følg browseren
about-text-browser = Kabale er gratis, har ingen reklamer og virker uden netværk efter første besøg. Der indsamles intet: Dine spil bliver i denne browser.
help-arrows-lead = Flyt kort med tastaturet
help-arrows = Piletasterne går fra kort til kort, og Enter flytter kortet, som når du trykker på det. Med Skift og Enter eller et højreklik vælger du selv pladsen. Tab går videre til knapperne, og Esc lukker det, der er åbent.
help-install-lead = Kabale som app
help-install = Vælg Installer eller Føj til startskærm i browserens menu. På en iPhone finder du det under Del. Så får Kabale sit eget ikon og kan åbnes uden netværk.
home-screen-title = Pas på dine spil
home-screen-text = En iPhone eller iPad kan slette dine spil, hvis du ikke besøger siden i en uge. På hjemmeskærmen er de i sikkerhed: Tryk på Del og derefter på Føj til hjemmeskærm. Der starter Kabale forfra, så tag dine spil med via »{ transfer }« under { settings }.
web-description = Hvepsen, Josephine og flere kabaler. Gratis, uden reklamer og uden login. Virker også uden netværk.
web-loading = Kabale starter
web-needs-scripts = Kabale kræver JavaScript. Slå det til i browseren, og indlæs siden igen.
web-failed = Noget gik galt, og Kabale er standset. Dine gemte spil er ikke rørt.
web-start-again = Start igen
web-elsewhere = Kabale er åben i en anden fane eller et andet vindue.
web-play-here = Spil her
web-copied = Teksten er kopieret. Sæt den ind i en besked.
web-not-copied = Teksten kunne ikke kopieres. Markér den ovenfor, og kopiér den selv.
web-table = Kort
