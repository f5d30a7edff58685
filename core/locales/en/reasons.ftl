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
