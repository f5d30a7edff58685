## Why a hinted move is good

then-build = Så kan { $card } lægges på { $target }.
then-gap = Så kan { $card } flyttes til en tom kolonne.
then-home = Så kan { $card } lægges på grundbunken.
why-wins = Så går kabalen op.
why-suit = Så er en hel kulør færdig.
why-hidden = Så får du et skjult kort at se.
why-gap = Så får du en tom kolonne.
why-waste = Gør det nu, før kortet bliver dækket.
why-room-for = Så bliver der plads til { $card }.
why-home = Så er kortet af vejen.
leads-to-wins = På den måde kan du vinde om { $count } træk.
leads-to-suit = Så kan du gøre en kulør færdig om { $count } træk.
leads-to-hidden = Så kan du nå et skjult kort om { $count } træk.
leads-to-gap = Så kan du få en tom kolonne om { $count } træk.
why-stock = Det er det, jeg ville gøre nu.
why-run = På den måde bygger du en række.
why-uncovers = Så kan du komme til { $card }.
why-room = Så er du klar til næste træk.
