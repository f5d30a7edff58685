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
card-from = { $card } fra { $pile }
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
date = { $day }. { $month } { $year }
short-date = { $day }. { $mon } { $year }
month-of-year = { $month } { $year }
weekdays = man tir ons tor fre lør søn
month = { $number ->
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
  }

## The table

deal-number = Udlæg nr. { $deal }
deal-of-level = { $level } · nr. { $deal }
number = nr. { $deal }
deal-unchecked = Ikke tjekket · nr. { $deal }
deal-lost = Kan ikke gå op · nr. { $deal }
replay-unchecked = Omspil · ikke tjekket
replay-of = Omspil · { $deal }
daily-date = Dagens kabale · { $day }. { $mon }
title = Vælg kabale. Nu: { $game }. { $deal }
welcome = Vælg en kabale
moves = { $count } træk
outlook-yes = Kan gå op
outlook-no = Kan ikke gå op
outlook-not-known = Uvist
outlook-looking = Undersøger …
peeks = Kender skjulte kort
coach = Træneren
sees-the-same = ser kun det, du ser
chances = Chance: { $count } %
with-good-play = med godt spil
chances-short = { $count } % med godt spil
chances-in-full = Med godt spil er chancen { $count } ud af 100.
not-saved = Ikke gemt
dealing = Finder et udlæg, der kan gå op …
spread-pick = Vælg et kort i { $pile }
spread-waste = Affaldsbunken, ældste først

## Buttons and menus

undo = Fortryd
redo = Gentag
hint = Tip
new = Nyt spil
menu = Menu
new-deal = Nyt udlæg
next-deal = Næste udlæg
restart = Start forfra
daily = Dagens kabale
calendar = Kalender
history = Historik
daily-next = Nu { $game }
share-win = Del
leave-daily = Fortsæt mit spil
by-number = Udlæg efter nummer
share = Del dette udlæg
difficulty = Sværhedsgrad
picker = Vælg kabale
rules = Regler
way-back = Spol tilbage
possible-moves = Mulige træk
statistics = Statistik
settings = Indstillinger
help = Hjælp
about = Om Kabale
licences = Licenser
privacy = Privatliv
privacy-link = Læs det på nettet
play-it = Flyt
deal-it = Vend
finish = Spil færdig
show-me = Vis mig
better-move = Bedre træk
stop-thinking = Stop
ok = OK
cancel = Annuller
close = Luk
back = Tilbage

## Messages on the table

first-tip = Tryk på et kort, eller skub det på plads med fingeren.
stopgap-deal = Udlægget er ikke tjekket, så det går måske ikke op.
tour-tap = { $step } af 3: { $move }. Tryk på kortet.
tour-drag = { $step } af 3: { $move }. Du kan også skubbe kortet derhen.
tour-undo = { $step } af 3: { $move }. Du kan altid fortryde.
tour-stock = { $step } af 3: { $move }. Så får du nye kort.
tour-end = Nu er det din tur. Tryk på Tip, hvis du vil have et forslag.
refuse-same-suit = { $card } skal ligge på { $parent }.
refuse-any-suit = { $card } skal ligge på en { $rank }, uanset kulør.
refuse-red = { $card } skal ligge på en sort { $rank }.
refuse-black = { $card } skal ligge på en rød { $rank }.
refuse-king = { $card } skal have en tom kolonne.
refuse-in-place = { $card } ligger allerede, hvor det passer.
refuse-goes-home = { $card } kan lægges op på sin grundbunke.
refuse-run = Kortene på { $card } er ikke en række i samme kulør.
refuse-one-card = Kun det yderste kort kan flyttes, eller kort, der passer på hinanden.
refuse-more-gaps = Kortene skal have en plads og tomme kolonner undervejs.
refuse-waste = Kun det øverste kort kan flyttes.
refuse-hidden = Kortet er skjult. Flyt først kortene oven på det.
refuse-home = Et kort, der er lagt op, bliver liggende.
legend-neighbors = Blå ramme viser kortets naboer i værdi.
legend-twin = Lilla ramme viser kortets tvilling.
legend-both = Blå er naboer i værdi, lilla er tvillingen.
do-build = Læg { $card } på { $target }
do-gap = Læg { $card } i en tom kolonne
do-home = Læg { $card } op
do-stock = Tryk på bunken
did-build = Du lagde { $card } på { $target }.
did-gap = Du lagde { $card } i en tom kolonne.
did-home = Du lagde { $card } op.
did-stock = Du trykkede på bunken.
erred-build = Det gik galt, da du lagde { $card } på { $target }.
erred-gap = Det gik galt, da du lagde { $card } i en tom kolonne.
erred-home = Det gik galt, da du lagde { $card } op.
erred-stock = Det gik galt, da du trykkede på bunken.
then-build = Så kan { $card } lægges på { $target }.
then-gap = Så kan { $card } flyttes til en tom kolonne.
then-home = Så kan { $card } lægges op.
better = Dette er bedre: { $move }.
can-finish = Resten går af sig selv.
stuck = Der er ikke flere træk.
dead-end = Ikke flere nyttige træk.
lost = Kabalen kan ikke gå op.
ways-out = Du kan spole tilbage, starte forfra eller tage et nyt udlæg.
thinking = Tænker …
won = Kabalen gik op!
won-helped = Vundet med hjælp.
won-unhelped = Vundet uden hjælp.
tile-time = Tid
tile-moves = Antal træk
tile-streak = Sejre i træk
tile-days = Dage i træk
tile-best = Rekord: { $best }
tile-before = Sidst: { $best }
replay-faster = Hurtigere end sidst!
replay-shorter = Færre træk end sidst!
replay-again = Et omspil.
won-record = Ny rekord!
days-in-a-row = { $count ->
    [one] Vundet 1 dag
   *[other] Vundet { $count } dage i træk
  }
hint-guess = Mit bedste bud: { $move }.
hint-peeks = Tippet kender de skjulte kort.
hint-none = Jeg kan ikke finde flere nyttige træk.
verdict-yes = Kabalen kan stadig gå op.
verdict-no = Kabalen kan ikke gå op herfra.
verdict-not-known = Kabalen kan måske stadig gå op, men der er ikke fundet en vej.
went-back = Spolet { $count } træk tilbage.
went-back-far-enough = Herfra kan kabalen gå op.
no-need-to-go-back = Du behøver ikke spole tilbage.
no-way-back = Der er ikke fundet en stilling, der kan gå op.
deal-is-lost = Dette udlæg kan ikke gå op, uanset hvad du gør.
why-wins = Så går kabalen op.
why-suit = Så er en kulør færdig.
why-hidden = Så bliver et skjult kort frit.
why-gap = Så bliver en kolonne tom.
why-waste = Ellers dækker næste kort det.
why-room-for = Det gør plads til { $card }.
why-home = Så kommer grundbunken et skridt videre.
leads-to-wins = Om { $count } træk går kabalen op.
leads-to-suit = Om { $count } træk er en kulør færdig.
leads-to-hidden = Om { $count } træk er et skjult kort frit.
leads-to-gap = Om { $count } træk er en kolonne tom.
why-stock = Det er tid til nye kort.
why-run = Så bygger du på en række.
why-uncovers = Så bliver { $card } fri.
why-room = Det forbereder næste træk.

## The review

review = Se igennem
review-game = Se spillet igennem
review-title = Gennemgang
review-move = Træk { $move } af { $last }
review-end = Efter sidste træk
close-short = Luk
losing-move = Her gik det galt
key-move = Vendepunkt: her gik det galt
key-move-short = Vendepunkt
turning-point = Vendepunkt: sidste stilling, der vides at kunne gå op
turning-point-short = Vendepunkt
play-on = Spil videre herfra
play-on-short = Spil videre
previous = Forrige træk
previous-short = Forrige
next = Næste træk
next-short = Næste
review-to-deal = Gå til begyndelsen
review-to-end = Gå til slutningen
blame-mistake = En fejl
blame-bad-luck = Uheld
review-mistake = Det kostede sejren. Træneren havde bevaret den: { $move }.
review-bad-luck = Det tabte, men det havde træneren også gjort. Dette holder: { $move }.
review-lost-here = Det kostede sejren. Dette havde bevaret den: { $move }.
review-last-known = Indtil da kunne kabalen gå op. Derefter er der ikke fundet en vej.
review-kept = Kabalen kunne stadig gå op.
review-was-lost = Spillet var allerede tabt.
review-lost-after = Derefter kunne kabalen ikke gå op.
review-not-known = Det er uvist, om kabalen stadig kunne gå op.
review-given-up = Her blev spillet opgivet.
summary-won = Skub fingeren hen over grafen for at se, hvordan det gik.
summary-looking = Undersøger, hvor det gik galt …
summary-lost-deal = Dette udlæg kunne ikke gå op, uanset hvad du gjorde.
summary-lost-at = Spillet blev tabt ved træk { $count }.
summary-kept-until = { $count ->
    [0] Udlægget kunne gå op, men det er uvist, hvilket træk der kostede sejren.
   *[other] Kabalen kunne gå op efter træk { $count }, men det er uvist, hvilket træk der kostede sejren.
  }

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
stop-rows = Bunken, { $count } tryk tilbage
stop-chosen = { $stop }, valgt
show-waste = Vis de dækkede kort
rotor-piles = Bunker og kolonner
rotor-movable = Kort, der kan flyttes
said-moved = { $card } flyttet { $where }.
said-turned = Vendt: { $cards }.
said-waste = Øverst i affaldsbunken: { $card }.
said-home = { $count } kort blev lagt op.
said-undone = Fortrudt: { $move }.
said-no-move = { $card } kan ikke flyttes.
said-dealt = { $game } ligger på bordet.
said-thinking = Kabale tænker stadig. Du kan trykke på Stop.
said-at-move = { $count ->
    [0] Spillet er ved begyndelsen.
   *[other] Spillet er ved træk { $count }.
  }
nothing-to-undo = Der er ikke noget at fortryde.
nothing-to-redo = Der er ikke noget at gentage.
stock-empty = Bunken er tom.
stock-needs-columns = Fyld de tomme kolonner, før du giver kort.

## Questions and notices

give-up-title = Vil du opgive dette spil?
give-up-text = Du er ikke færdig med { $game }. Hvis du opgiver, tæller spillet som tabt.
give-up-other-title = Vil du opgive det andet spil?
give-up-other-text = Du har et andet spil i gang i { $game }, som ikke ligger på bordet nu. Hvis du opgiver, tæller det som tabt.
give-up-replay-text = Du er ikke færdig med dit omspil af { $game }. Det ændrer ikke statistikken, hvis du opgiver.
give-up = Opgiv
reset-title = Vil du nulstille statistikken?
reset-text = Alle tal for { $game } sættes til nul, og historikken slettes. Kalenderen bevares. Det kan ikke fortrydes.
reset = Nulstil
notice-title = Om dine gemte spil
notice-mended = Filen med { $what } var beskadiget. Reservekopien er taget i brug, og den beskadigede fil er lagt til side.
notice-salvaged = Filen med { $what } var ændret eller beskadiget, og der var ingen brugbar reservekopi. Den kunne stadig læses og er taget i brug, men noget i den kan være forkert.
notice-ruined = Filen med { $what } var beskadiget, og der var ingen brugbar reservekopi. Den er lagt til side; intet andet er berørt.
notice-too-large = Filen med { $what } er over grænsen på { $megabytes } MB eller { $moves } træk. Den er lagt til side.
notice-newer = Filen med { $what } kommer fra en nyere version af Kabale og bliver ikke rørt. Indtil du opdaterer, bliver ændringer ikke gemt.
notice-unreadable = Filen med { $what } kan ikke læses lige nu og bliver ikke rørt. Indtil Kabale startes igen, bliver ændringer ikke gemt.
notice-partly-unread = Noget af browserens lager kan ikke læses lige nu og bliver ikke rørt. Hvis dine seneste spil mangler, kommer de tilbage, når det kan læses igen. Det kan hjælpe at indlæse siden igen.
notice-forked = Lageret var utilgængeligt en tid, og derfor var der to udgaver af dine spil. Den, du spillede imens, er lagt til side. Du kan hente den via »{ transfer }« under { settings }.
notice-cannot-save = Kabale kan ikke gemme lige nu; lageret er måske fuldt eller skrivebeskyttet. Du kan spille videre, og spillet gemmes, så snart det er muligt.
notice-too-long = Et spil kan højst have { $count } træk. Fortryd, start forfra, eller tag et nyt udlæg.
what-statistics = statistikken
what-history = historikken for { $game }
what-settings = indstillingerne
open-not-a-folder = { $folder } er en fil og ikke en mappe, så spil kan ikke gemmes der.
open-in-use = Kabale kører allerede og bruger spillene i { $folder }. Luk det andet vindue først.
open-no-thread = Der er for lidt ledig hukommelse til at åbne { $folder }.

## Pages

picker-relatives = Flere kabaler
family-wasp = I familie med { wasp-name }
family-josephine = I familie med { josephine-name }
family-spider = Edderkopperne
hardness-easy = Let at vinde.
hardness-medium = Ret svær at vinde.
hardness-hard = Svær at vinde.
hardness-very-hard = Meget svær at vinde.
in-progress = I gang: { $moves }
daily-of = Dagens kabale: { $game }
daily-won = Vundet i dag
daily-waiting = Samme udlæg for alle, og det kan gå op
calendar-help = Tryk på en dag for at lægge dens kabale.
previous-month = Forrige måned
next-month = Næste måned
day-today = I dag
day-won = Vundet
day-helped = Vundet med hjælp
day-begun = Påbegyndt
history-older = Ældre spil
history-empty = Her kommer de spil, du vinder eller opgiver.
history-limits = Historikken gemmer de seneste { $games } spil af hver kabale. De seneste { $full } beholder deres træk og kan ses igennem, og de seneste { $days } påbegyndte spil kan fortsættes, hvor du slap.
past-result = Resultat
past-date = Dato
past-kind = Udlæg
past-daily = Dagens kabale { $day }. { $mon } { $year }
past-own-day = Dagens kabale
past-given-up = Opgivet
past-resume = Fortsæt dette spil
past-again = Læg kortene op igen
past-no-moves = Spillets træk er ikke længere gemt, så det kan ikke ses igennem.
rules-layout = Udlæg
rules-goal = Mål
rules-moves = Sådan må du flytte
rules-stock = Bunken
rules-apart = Særligt for { $game }
rules-tips = Strategi
rules-questions = Spørgsmål
play-game = Spil { $game }
stat-played = Antal spil
stat-won = Vundet
stat-share = Andel vundet
stat-percent = { $count } %
stat-unhelped = Vundet uden hjælp
stat-streak = Sejre i træk
stat-best-streak = Flest sejre i træk
stat-best-time = Bedste tid
stat-fewest-moves = Færrest træk
stat-daily = Dage i træk med dagens kabale
stat-levels = Sejre efter sværhedsgrad
stat-no-level = Andre udlæg
stat-share-chart = Andel vundet
stat-times-chart = Tider
chart-share = Du har vundet { $won } af dine seneste { $games } spil. Hver søjle viser andelen af sejre i de sidste { $over } spil indtil da. Under den betyder grøn en sejr, blå en sejr med hjælp og rød et opgivet spil.
chart-share-trend = Andelen er gået fra { $first } % til { $last } %.
chart-times = Dine seneste { $wins } sejre tog mellem { $shortest } og { $longest }, og i gennemsnit { $mean }. Den seneste tog { $last }. De blå søjler er vundet med hjælp.
stat-none = –
stat-reset = Nulstil denne statistik
stat-others = Andre kabaler
stat-summary = { $won } af { $played } vundet
number-help = Skriv et tal fra 1 til 2.147.483.647, eller indsæt et udlæg, som nogen har delt med dig. Et udlæg valgt efter nummer kan ikke altid gå op, og derfor står der »Ikke tjekket« ved det.
number-label = Udlæggets nummer
number-play = Spil
number-problem = Det er ikke nummeret på et udlæg. Brug et helt tal fra 1 til 2.147.483.647.
paste-unknown-game = Kabale har ikke noget spil, der hedder »{ $name }«.
paste-no-game = Teksten siger ikke, hvilken kabale udlægget hører til. Skriv kabalens navn og nummeret, eller kun nummeret.
paste-ambiguous = Teksten kan betyde mere end ét udlæg. Skriv det, du vil spille, sådan her: { josephine-name } #123.
paste-too-long = Teksten er for lang. Indsæt kun den del, hvor kabalens navn og nummeret står.
share-help = Send det til en ven, så får I de samme kort. Din ven indsætter det under »{ by-number }«.
share-text = Kabale: { $game } #{ $deal }
share-won = Jeg fik { $game } til at gå op på { $time } med { $count } træk og uden hjælp. Kan du?
share-won-helped = Jeg fik { $game } til at gå op på { $time } med { $count } træk og lidt hjælp. Kan du?
deals-title = Nye udlæg
deals-help = Både lette, middelsvære og svære udlæg kan gå op.
deals-no-levels = Kun { wasp-name } og { josephine-name } har sværhedsgrader.
level-winnable = Udlæg, der kan gå op
level-winnable-detail = Appen har fundet en vej til sejr i dem alle
level-easy = Let
level-easy-detail = Går tit op med lidt omtanke
level-medium = Middel
level-medium-detail = Kræver lidt planlægning
level-hard = Svær
level-hard-detail = Regn med at fortryde og prøve igen
level-any = Helt tilfældigt
level-any-detail = Som med rigtige kort kan kabalen ikke altid gå op
settings-play = Spil
settings-comfort = Betjening
settings-hints = Tip
hints-winning = Tip, der vinder
hints-winning-detail = De kender de skjulte kort og rækkefølgen i bunken
hints-coach = Træneren
hints-coach-detail = Ser kun det, du ser, og kan derfor ikke love en sejr
settings-theme = Tema
settings-speed = Kortenes fart
speed-slow = Langsom
speed-normal = Normal
speed-fast = Hurtig
settings-cloth = Bord
settings-indices = Bogstaver på kortene
settings-language = Sprog
like-phone = Følg telefonen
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
flag-automatic-detail = Kort lægges selv op, når det er sikkert
flag-home-first = Et tryk lægger helst kortet op
flag-home-first-detail = Også når det kunne bygges på et andet kort
flag-one-row = Alle kolonner ved siden af hinanden
flag-one-row-detail = Mindre kort i { josephine-name } og de kabaler, der ligner den, med værdien over kuløren
flag-outlook = Kan kabalen stadig gå op?
flag-outlook-detail = Vis altid svaret over bordet. Det tæller som hjælp.
flag-movable = Markér kort, der kan flyttes
flag-movable-detail = Kort, der ikke kan flyttes, tones ned
flag-two-taps = Flyt med to tryk
flag-two-taps-detail = Tryk først på kortet og så på pladsen
flag-left-hand = Venstrehåndet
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
transfer-help = Tag dine spil og din statistik med til en anden telefon eller mellem browseren og appen. Eksportér dem til en fil her, og importér filen det andet sted. En import lægges sammen med det, der er der i forvejen, og intet spil tælles to gange.
export = Eksportér alle spil
export-detail = Gem det hele i én fil
import = Importér spil
import-detail = Vælg en fil, som Kabale har eksporteret
backups = Kopier af dine spil
backups-help = Kabale laver en kopi af dine spil, før en import ændrer dem, og før du går tilbage til en kopi. Der bliver gemt tre af den slags kopier.
backup = { $date }, { $wins ->
    [0] ingen sejre
    [one] 1 sejr
   *[other] { $wins } sejre
  }
backup-detail = Dette er kopi nr. { $number }. Den har { $games ->
    [0] ingen spil
   *[other] { $games } spil
  } i gang.
backup-kept-detail = Denne kopi bliver aldrig slettet og har nr. { $number }. Den har { $games ->
    [0] ingen spil
   *[other] { $games } spil
  } i gang.
backup-add = Læg disse spil sammen med mine
backup-add-detail = Du beholder dine sejre, og intet spil tælles to gange
backup-restore = Gå tilbage til netop disse spil
restore-title = Vil du gå tilbage til disse spil?
restore-text = Dine spil, din statistik og dine indstillinger bliver, som de var dengang. Dit antal sejre er { $now } nu og bliver { $then }. Det, du har nu, bliver en af de tre kopier under »{ transfer }«.
restore-confirm = Brug kopien
restored-title = Spillene er tilbage
restored = Alt er, som det var, da kopien blev lavet.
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
import-adds = Filens spil lægges sammen med dine, og intet tælles to gange. Indstillingerne hentes fra filen.
import-takes-rivals = Hvis du importerer, spiller du videre på filens spil.
rivals-title = Hvilket spil vil du fortsætte med?
rivals-two-deals = Du er i gang med { $game } både her ({ $own }) og i det, du importerer ({ $other }). Det spil, du ikke fortsætter med, venter på dig under »{ history }«.
rivals-same-deal = Du har spillet det samme udlæg i { $game } på to måder: { $own } her og { $other } i det, du importerer. Kun det, du fortsætter med, bliver gemt.
rivals-daily = Du har spillet den samme dags udlæg i { $game } på to måder: { $own } her og { $other } i det, du importerer. Kun det, du fortsætter med, bliver gemt.
rivals-keep = Behold mit spil
rivals-take = Tag det andet spil
import-confirm = Importér
imported-title = Spillene er importeret
imported = { $count ->
    [0] Spillene ligger nu her sammen med dine egne.
    [one] Spillene ligger nu her sammen med dine egne. Det giver 1 sejr mere.
   *[other] Spillene ligger nu her sammen med dine egne. Det giver { $count } sejre mere.
  }
nothing-new-title = Intet er ændret
nothing-new = Der var ingen andre spil eller sejre end dem, du allerede har.
not-imported-title = Intet blev importeret
import-foreign = Filen er ikke en eksport fra Kabale. Se efter en fil, hvis navn begynder med »kabale« og slutter med ».json«.
import-damaged = Filen er beskadiget eller ændret. Eksportér spillene igen.
import-newer = Filen kommer fra en nyere version af Kabale. Opdatér Kabale her, og prøv igen.
import-too-large = Filen er for stor til Kabale. En eksport er normalt langt under grænsen på { $megabytes } MB.
import-unreadable = Filen kunne ikke læses.
import-read-only = Nogle af de spil, der er gemt her, kan ikke læses, så der kan ikke lægges noget til dem lige nu. Start Kabale igen, eller opdatér den, og prøv så igen.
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
