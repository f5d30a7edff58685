## Why a hinted move is good

then-build = Then { $card } can go on { $target }.
then-gap = Then { $card } can go to an empty column.
then-home = Then { $card } can go to its foundation.
why-wins = Then you have won.
why-suit = Then a whole suit is finished.
why-hidden = Then a hidden card turns up.
why-gap = Then you have an empty column.
why-waste = Do it now, before the card gets covered.
why-knot = That unties the knot: { $card } is no longer under { $target }.
why-only-move = There is no other move.
why-not-known = That is what I would do now.
why-run = That way you build a run.
why-uncovers = That uncovers { $card }.
why-room-for = That makes a place for { $card } on { $target }.
why-home = Then that card is out of the way.
leads-to-wins = That way you can win in { $count } moves.
leads-to-suit = That way you can finish a suit in { $count } moves.
leads-to-hidden = That way you can reach a hidden card in { $count } moves.
leads-to-gap = That way you can empty a column in { $count } moves.
why-tip = Tip: { $tip }.

## Telling twins apart

this-card = { $rank ->
   *[other] this { $card }
  }
the-other-card = { $rank ->
   *[other] the other { $card }
  }
another-card = { $rank ->
   *[other] another { $card }
  }

## Why a move was a mistake. Each follows a sentence that tells the move.

cause-no-move = Your move left you with no moves.
cause-dead-end = Your move led to a dead end.
cause-knot = That tied a knot: { $card } ended up under { $target }, which it needed to go on.
cause-knot-ahead = That set up a knot: the better moves would now leave { $card } under { $target }.
cause-last-gap = That filled your last empty column, which { $card } needed { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-last-gap-back = That filled your last empty column. With { $card } there instead, a column could be empty again in { $count } moves.
cause-last-gap-frees = That filled your last empty column, which { $card } needed { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }, to free { $target }.
cause-untold-place = Another card needed to go on { $card } first.
cause-untold-gap = Another card needed that column first.
cause-untold-gap-back = That filled your last empty column. With another card there, a column could be empty again in { $count } moves.
cause-untold-gap-frees = That filled your last empty column, which was needed to free { $card }.
cause-gap-not-kept = That used up an empty column, which was better kept for later.
cause-gap = That used up an empty column that { $card } needed { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-place-covered = That covered { $target }, which { $card } needed to go on { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-in-stocks-way = After that, the stock would cover { $target }, which { $card } needed to go on.
cause-place-sent-home = That took { $target } off the table, and { $card } needed to go on it { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-twin = That took the place that { $card } needed { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-twin-frees = That took the place that { $card } needed. Moving that one would have freed { $target }.
cause-buried-build = That buried { $card }, which needed to go on { $target } { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-buried-gap = That buried { $card }, which needed to go to an empty column { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-buried-home = That buried { $card }, which needed to go to its foundation { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-waste-build = That covered { $card } on the waste. It could have gone on { $target } { $count ->
    [0] first
    [one] after one other move
   *[other] after { $count } other moves
  }.
cause-waste-gap = That covered { $card } on the waste. It could have gone to an empty column { $count ->
    [0] first
    [one] after one other move
   *[other] after { $count } other moves
  }.
cause-waste-home = That covered { $card } on the waste. It could have gone to its foundation { $count ->
    [0] first
    [one] after one other move
   *[other] after { $count } other moves
  }.
cause-missed-hidden-card = You passed up a chance to turn the hidden card under { $card } { $count ->
    [one] at once
   *[other] in { $count } moves
  }.
cause-missed-gap = You passed up a chance to empty the column with { $card } { $count ->
    [one] at once
   *[other] in { $count } moves
  }.
cause-missed-low-card = You passed up a chance to get { $card } to its foundation { $count ->
    [one] at once
   *[other] in { $count } moves
  }.

## The kinds of mistake, as the statistics name them

mistake-knot = Tying a knot
mistake-gap-filled = Filling an empty column too soon
mistake-run-split = Breaking up a run
mistake-early-deal = Dealing from the stock too soon
mistake-early-turn = Turning a new card too soon
mistake-wrong-twin = Choosing the wrong twin
mistake-card-covered = Covering a card that you need
mistake-early-home = Putting a card on its foundation too soon
mistake-missed-hidden-card = Passing up a hidden card
mistake-missed-gap = Passing up an empty column
mistake-missed-low-card = Leaving an ace or a two buried
mistake-dead-end = Leaving yourself no useful move

## Moves that only the classics have

do-cell = Put { $card } in a free cell
do-take-down = Take { $card } down from its foundation, and put it on { $target }
do-out = Remove { $card }
do-pair = Pair { $card } with { $target }
do-draw = Turn the stock
do-redeal = Turn the waste over
do-turn-until = Turn the stock until { $card } shows
do-turn-until-on-top = Turn the stock until { $card } is on top
did-cell = You put { $card } in a free cell.
did-take-down = You took { $card } down from its foundation.
did-out = You removed { $card }.
did-pair = You paired { $card } with { $target }.
did-draw = You turned the stock.
did-redeal = You turned the waste over.
erred-cell = It went wrong when you put { $card } in a free cell.
erred-take-down = It went wrong when you took { $card } down from its foundation.
erred-out = It went wrong when you removed { $card }.
erred-pair = It went wrong when you paired { $card } with { $target }.
erred-draw = It went wrong when you turned the stock.
erred-redeal = It went wrong when you turned the waste over.
trap-cell = You would have lost by putting { $card } in a free cell.
trap-out = You would have lost by removing { $card }.
trap-pair = You would have lost by pairing { $card } with { $target }.
trap-draw = You would have lost by turning the stock.
trap-redeal = You would have lost by turning the waste over.

## Why a hinted move is good in them

then-out = Then you can remove { $card }.
then-pair = Then { $card } and { $target } make a pair.
found-build = It can go on { $target }.
found-gap = It can go to an empty column.
found-home = It can go to its foundation.
found-out = You can remove it alone.
found-pair = It makes a pair with { $target }.
why-shows-stock = That way you find out what is in it.
why-digs-out = That way you can get { $card } to its foundation in { $count } moves.
why-chain = That starts a chain of { $count } cards.
why-saves = Keep { $card } for later.
why-clears-two = That takes two cards off the pyramid at once.
why-clears-one = Then there is one card less to clear.
why-no-partner = It needs no partner.
why-last-partner = That is the only partner that { $card } has left.
why-cell = Then that cell is free again.

## Why a move was a mistake in them

cause-out-of-reach = That changed which cards come up in the stock, and the better moves could no longer reach { $card }.
cause-cell = That used up a free cell that { $card } needed { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-room = That used up room that was needed { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }, to move { $card } with the cards on it.
cause-buried-cell = That buried { $card }, which needed to go to a free cell { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-partner = That used up { $target }, which { $card } needed as its partner { $count ->
    [0] first
    [one] one move later
   *[other] { $count } moves later
  }.
cause-link = It was better to keep { $target }, and later to lay { $card } on it.
cause-chain = By starting with { $card }, you could have made a longer chain, of { $count } cards.
cause-passed-up-build = You could have put { $card } on { $target } first.
cause-passed-up-out = You could have removed { $card } first.
cause-passed-up-pair = You could have paired { $card } with { $target } first.
mistake-stock-shifted = Putting a card of the stock out of reach
mistake-room-used-up = Using up the room to move
mistake-wrong-partner = Choosing the wrong partner
mistake-wrong-chain = Choosing the wrong chain
