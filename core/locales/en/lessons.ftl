## What the lessons say at each step

wasp-lesson-1-1 = There is a hidden card under { $HQ }. It takes three moves to reach it. First move { $S7 } onto { $S8 }.
wasp-lesson-1-2 = That uncovered { $C9 }. Now move { $C8 } onto it.
wasp-lesson-1-3 = Now { $HK } is free. Can you find the move that turns up a hidden card?
wasp-lesson-1-end = Well done. Pick a hidden card, and work backwards to the moves that reach it.
