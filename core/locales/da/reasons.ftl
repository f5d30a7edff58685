## Why a hinted move is good

then-build = Så kan { $card } lægges på { $target }.
then-gap = Så kan { $card } flyttes til en tom kolonne.
then-home = Så kan { $card } lægges på grundbunken.
why-wins = Så går kabalen op.
why-suit = Så er en hel kulør færdig.
why-hidden = Så bliver et skjult kort vendt.
why-gap = Så får du en tom kolonne.
why-waste = Gør det nu, før kortet bliver dækket.
why-knot = Det løser knuden: Nu ligger { $card } ikke under { $target }.
why-only-move = Der er ikke andre træk.
why-not-known = Det er det, jeg ville gøre nu.
why-run = På den måde bygger du en række.
why-uncovers = Så ligger { $card } frit.
why-room-for = Så bliver der plads til { $card } på { $target }.
why-home = Så er kortet af vejen.
leads-to-wins = På den måde kan du vinde på { $count } træk.
leads-to-suit = Sådan kan du gøre en kulør færdig på { $count } træk.
leads-to-hidden = Sådan kan du nå et skjult kort på { $count } træk.
leads-to-gap = Sådan kan du tømme en kolonne på { $count } træk.
why-tip = Husk: { $tip }.

## Telling twins apart

this-card = { $rank ->
    [1] dette { $card }
   *[other] denne { $card }
  }
the-other-card = { $rank ->
    [1] det andet { $card }
   *[other] den anden { $card }
  }
another-card = { $rank ->
    [1] et andet { $card }
   *[other] en anden { $card }
  }

## Why a move was a mistake. Each follows a sentence that tells the move.

cause-no-move = Efter dit træk var der ikke flere.
cause-dead-end = Efter dit træk sad du fast.
cause-knot = Det gav en knude: { $card } havnede under { $target }, som kortet skulle over på.
cause-knot-ahead = Det lagde op til en knude: De bedre træk ville nu lægge { $card } under { $target }.
cause-last-gap = Det fyldte din sidste tomme kolonne, som { $card } skulle bruge { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-last-gap-back = Det fyldte din sidste tomme kolonne. Med { $card } der i stedet kunne du have tømt en kolonne igen på { $count } træk.
cause-last-gap-frees = Det fyldte din sidste tomme kolonne, som { $card } skulle bruge { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }, så { $target } kunne blive fri.
cause-untold-place = Et andet kort skulle over på { $card } først.
cause-untold-gap = Et andet kort skulle bruge den kolonne først.
cause-untold-gap-back = Det fyldte din sidste tomme kolonne. Med et andet kort der kunne du have tømt en kolonne igen på { $count } træk.
cause-untold-gap-frees = Det fyldte din sidste tomme kolonne, som skulle bruges til at få { $card } fri.
cause-gap-not-kept = Det kostede en tom kolonne, som du hellere skulle have gemt.
cause-gap = Det kostede en tom kolonne, som { $card } skulle bruge { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-place-covered = Det dækkede { $target }, som { $card } skulle over på { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-in-stocks-way = Derefter ville bunken dække { $target }, som { $card } skulle over på.
cause-place-sent-home = Så var { $target } væk fra bordet, og { $card } skulle over på det kort { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-twin = Det tog den plads, som { $card } skulle bruge { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-twin-frees = Det tog pladsen fra { $card }. Havde du flyttet det kort, var { $target } blevet fri.
cause-buried-build = Det begravede { $card }, som skulle over på { $target } { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-buried-gap = Det begravede { $card }, som skulle over i en tom kolonne { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-buried-home = Det begravede { $card }, som skulle op på grundbunken { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-waste-build = Det dækkede { $card } i affaldsbunken. Kortet kunne være lagt på { $target } { $count ->
    [0] først
    [one] efter ét andet træk
   *[other] efter { $count } andre træk
  }.
cause-waste-gap = Det dækkede { $card } i affaldsbunken. Kortet kunne være lagt i en tom kolonne { $count ->
    [0] først
    [one] efter ét andet træk
   *[other] efter { $count } andre træk
  }.
cause-waste-home = Det dækkede { $card } i affaldsbunken. Kortet kunne være lagt på grundbunken { $count ->
    [0] først
    [one] efter ét andet træk
   *[other] efter { $count } andre træk
  }.
cause-missed-hidden-card = Du kunne i stedet have vendt det skjulte kort under { $card } { $count ->
    [one] med det samme
   *[other] på { $count } træk
  }.
cause-missed-gap = Du kunne i stedet have tømt kolonnen med { $card } { $count ->
    [one] med det samme
   *[other] på { $count } træk
  }.
cause-missed-low-card = Du kunne i stedet have fået { $card } op på grundbunken { $count ->
    [one] med det samme
   *[other] på { $count } træk
  }.

## The kinds of mistake, as the statistics name them

mistake-knot = At lave en knude
mistake-gap-filled = At fylde en tom kolonne for tidligt
mistake-run-split = At bryde en række op
mistake-early-deal = At give kort fra bunken for tidligt
mistake-early-turn = At vende et nyt kort for tidligt
mistake-wrong-twin = At vælge den forkerte tvilling
mistake-card-covered = At dække et kort, du skal bruge
mistake-early-home = At lægge et kort på grundbunken for tidligt
mistake-missed-hidden-card = At overse et skjult kort, der kunne vendes
mistake-missed-gap = At overse en kolonne, der kunne tømmes
mistake-missed-low-card = At lade et es eller en toer ligge begravet
mistake-dead-end = At spille sig ind i en blindgyde

## Moves that only the classics have

do-cell = Læg { $card } i et frifelt
do-take-down = Tag { $card } ned fra grundbunken, og læg kortet på { $target }
do-out = Fjern { $card }
do-pair = Fjern { $card } sammen med { $target }
do-draw = Vend fra bunken
do-redeal = Læg bunken om
do-turn-until = Vend fra bunken, til { $card } kommer frem
do-turn-until-on-top = Vend fra bunken, til { $card } ligger øverst
did-cell = Du lagde { $card } i et frifelt.
did-take-down = Du tog { $card } ned fra grundbunken.
did-out = Du fjernede { $card }.
did-pair = Du fjernede { $card } sammen med { $target }.
did-draw = Du vendte fra bunken.
did-redeal = Du lagde bunken om.
erred-cell = Det gik galt, da du lagde { $card } i et frifelt.
erred-take-down = Det gik galt, da du tog { $card } ned fra grundbunken.
erred-out = Det gik galt, da du fjernede { $card }.
erred-pair = Det gik galt, da du fjernede { $card } sammen med { $target }.
erred-draw = Det gik galt, da du vendte fra bunken.
erred-redeal = Det gik galt, da du lagde bunken om.
trap-cell = Du havde tabt, hvis du havde lagt { $card } i et frifelt.
trap-out = Du havde tabt, hvis du havde fjernet { $card }.
trap-pair = Du havde tabt, hvis du havde fjernet { $card } sammen med { $target }.
trap-draw = Du havde tabt, hvis du havde vendt fra bunken.
trap-redeal = Du havde tabt, hvis du havde lagt bunken om.

## Why a hinted move is good in them

then-out = Så kan du fjerne { $card }.
then-pair = Så danner { $card } og { $target } par.
found-build = Det kort kan lægges på { $target }.
found-gap = Det kort kan lægges i en tom kolonne.
found-home = Det kort kan lægges på grundbunken.
found-out = Det kort kan fjernes alene.
found-pair = Det kort danner par med { $target }.
why-shows-stock = Så finder du ud af, hvad der er i den.
why-digs-out = Sådan kan du få { $card } op på grundbunken på { $count } træk.
why-chain = Det er starten på en kæde med { $count } kort.
why-saves = Gem { $card } til senere.
why-clears-two = Så tager du to kort fra pyramiden på én gang.
why-clears-one = Så er der ét kort mindre at rydde.
why-no-partner = Kongen har ikke brug for en makker.
why-last-partner = Det er den eneste makker, { $card } har tilbage.
why-cell = Så er frifeltet ledigt igen.

## Why a move was a mistake in them

cause-out-of-reach = Det ændrede, hvilke kort der kommer frem i bunken, så de bedre træk ikke længere kunne nå { $card }.
cause-cell = Det kostede et frifelt, som { $card } skulle bruge { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-room = Det tog den plads, der { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  } skulle til for at flytte rækken med { $card }.
cause-buried-cell = Det begravede { $card }, som skulle op i et frifelt { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-partner = Så var { $target } væk, og det kort skulle { $card } bruge som makker { $count ->
    [0] først
    [one] ét træk senere
   *[other] { $count } træk senere
  }.
cause-link = Du skulle hellere have gemt { $target }, så { $card } senere kunne lægges ovenpå.
cause-chain = Var du begyndt med { $card }, kunne du have lavet en længere kæde på { $count } kort.
cause-passed-up-build = Du kunne have lagt { $card } på { $target } først.
cause-passed-up-out = Du kunne have fjernet { $card } først.
cause-passed-up-pair = Du kunne have fjernet { $card } sammen med { $target } først.
mistake-stock-shifted = At gøre et kort i bunken umuligt at nå
mistake-room-used-up = At bruge pladsen op
mistake-wrong-partner = At vælge den forkerte makker
mistake-wrong-chain = At vælge den forkerte kæde
