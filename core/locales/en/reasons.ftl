## Why a hinted move is good

then-build = Then { $card } can go on { $target }.
then-gap = Then { $card } can go to an empty column.
then-home = Then { $card } can go to its foundation.
why-wins = Then you have won.
why-suit = Then a whole suit is finished.
why-hidden = Then you get to see a hidden card.
why-gap = Then you have an empty column.
why-waste = Do it now, before the card gets covered.
why-stock = That is what I would do now.
why-run = That way you build a run.
why-uncovers = Then you can get at { $card }.
why-room-for = That makes a place for { $card }.
why-home = Then that card is out of the way.
leads-to-wins = That way you can win in { $count } moves.
leads-to-suit = You can then finish a suit in { $count } moves.
leads-to-hidden = You can then reach a hidden card in { $count } moves.
leads-to-gap = You can then get an empty column in { $count } moves.
why-room = Then you are ready for the next move.
