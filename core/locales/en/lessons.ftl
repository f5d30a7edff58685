## What the lessons say at each step. A variable is a card, with its suit first: HQ is the queen of hearts.

wasp-lesson-1-1 = Two cards are hidden under { $D5 }. To move, it needs { $D6 }. Begin by moving { $D6 } onto { $D7 }.
wasp-lesson-1-2 = Now { $D9 } and { $D8 } are in the way, on top of { $D6 }. Move { $D9 } onto { $DT }.
wasp-lesson-1-3 = The way is clear. Can you find the move that turns up a hidden card?
wasp-lesson-1-end = Well done! At the start, moving { $D7 } onto { $D8 } would have lost the game. Favour the moves that lead to a hidden card.

wasp-lesson-2-1 = Here is a knot: { $C4 } belongs on { $C5 }, but lies under it. Part them by moving { $C5 } to the empty column.
wasp-lesson-2-2 = The knot is undone. Move { $C4 } onto { $C5 }, and the hearts are finished too.
wasp-lesson-2-3 = There is another knot: a queen lies under her own king. Can you find the two and part them?
wasp-lesson-2-4 = That’s it. Which move puts the queen where she belongs?
wasp-lesson-2-end = Well done! One empty column undid two knots, and you have one still. Look for knots before you fill a column.

wasp-lesson-3-1 = You can empty the column with { $C9 } in one move, once { $CT } is free. So move { $C3 } onto { $C4 }.
wasp-lesson-3-2 = Now move { $C9 } onto { $CT }. The whole column goes with it.
wasp-lesson-3-3 = An empty column takes any card. Can you use it to turn up a hidden card?
wasp-lesson-3-end = Well done! There was no other place for { $S2 }, since { $S3 } lay on top of it. An empty column gets you out of such a spot.

wasp-lesson-4-1 = Using the stock now would cover { $CJ } and lose the game. Make the good moves first: move { $CT } onto { $CJ }.
wasp-lesson-4-2 = That emptied a column. Move { $D4 } there, and you turn up a hidden card.
wasp-lesson-4-3 = There is still a good move to make. Move { $H9 } onto { $HT }.
wasp-lesson-4-4 = Now no card can move, so this is the time for the stock. Deal its three cards.
wasp-lesson-4-5 = The new cards get the game moving again. Can you find a move that empties a column?
wasp-lesson-4-end = Well done! You saved the stock until you were stuck, and then it gave you a way on.

wasp-lesson-5-1 = Let the long run of spades rest. Moving { $SK } to the empty column would lose the game. Move { $S3 } there instead.
wasp-lesson-5-2 = That turned up { $DQ }. Move it onto { $DK }.
wasp-lesson-5-3 = And here is { $D7 }. Move it onto { $D8 }, and you have an empty column again.
wasp-lesson-5-4 = Can you turn up one more hidden card, without using the empty column?
wasp-lesson-5-end = Well done! The long run stayed where it was, and you turned up three hidden cards in four moves.

josephine-lesson-1-1 = The column with { $S2 } and { $CT } can be emptied in three moves. First move { $CT } onto { $CJ }.
josephine-lesson-1-2 = Now move { $S2 } onto { $S3 }. Then the ace under it can go to a foundation.
josephine-lesson-1-3 = Only { $S3 } is left in the column. Move it onto { $S4 }.
josephine-lesson-1-4 = The other { $SA } lies under { $S4 }. Can you use the empty column to free it?
josephine-lesson-1-end = Well done! Without the empty column, { $S4 } had nowhere to go. And you haven’t turned a single card yet.

josephine-lesson-2-1 = Turning a card now would cover { $CQ } and lose the game. Make a place for it: move the run that covers { $CK } onto { $CJ }.
josephine-lesson-2-2 = Now { $CK } is free. Move { $CQ } from the waste onto it.
josephine-lesson-2-3 = Look again before you turn. Can you play one more card from the waste?
josephine-lesson-2-end = Well done! You got two cards out of the waste. A new card would have covered them both.

josephine-lesson-3-1 = Notice that two columns end in { $H7 }. There is no useful move just now, so turn a card.
josephine-lesson-3-2 = There are two places for { $H6 }. Look at what lies under each { $H7 }. Can you find the place where you block less?
josephine-lesson-3-3 = Right, that one had nothing under it. Can you build on with one more card, and empty a column?
josephine-lesson-3-end = Well done! On the other { $H7 }, both cards would have covered { $D2 }, which a foundation is waiting for.

josephine-lesson-4-1 = A foundation is waiting for { $H2 }, which lies under three cards. Make room first: move the lone { $HT } onto { $HJ }.
josephine-lesson-4-2 = Now you can dig. Move { $DK } and { $DQ } to the empty column.
josephine-lesson-4-3 = Only one card still covers { $H2 }. Can you find a place for it?
josephine-lesson-4-end = Well done! Once { $H2 } was free, nine cards went to the foundations. One low card can hold up a great many.

josephine-lesson-5-1 = Moving { $D8 } to the empty column would lose the game. Keep the column free, and move { $S6 } onto { $S7 }.
josephine-lesson-5-2 = Now { $S5 } can follow. Move it onto { $S6 }.
josephine-lesson-5-3 = You can use { $C6 }, but it lies under { $H5 }, which fits on no card. How can you get at it?
josephine-lesson-5-4 = That is what you saved the column for. Where can { $C6 } go now?
josephine-lesson-5-end = Well done! You kept the column free until a card in the waste was in the way.
