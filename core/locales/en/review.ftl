## The review

review = What went wrong?
review-win = See it again
review-game = Review the game
review-title = Review
review-move = Move { $move } of { $last }
review-end = After the last move
close-short = Close
losing-move = The losing move
key-move = Key move: the one that lost
key-move-short = Key move
turning-point = Key move: the last that is known to win
turning-point-short = Key move
play-on = Play on from here
play-on-short = Play on
previous = Back one move
previous-short = Back
next = Next move
next-short = Next
review-to-deal = Go to the deal
review-to-end = Go to the end
blame-mistake = A mistake
blame-bad-luck = Bad luck
review-mistake = That cost you the game.
review-bad-luck = That cost you the game, but the coach would have lost too.
review-lost-here = That cost you the game.
review-last-known = Until then the game could come out. After that, I haven’t found a way.
review-kept = The game could still come out.
review-was-lost = The game was already lost.
review-lost-after = After that, the game could not come out.
review-not-known = I don’t know whether the game could still come out.
review-given-up = This is where you stopped.
summary-won = Choose a place on the graph to see how it went.
summary-looking = I am looking for where it went wrong …
summary-lost-deal = This deal could not have come out, however it was played.
summary-lost-at = The game was lost at move { $count }.
summary-kept-until = { $count ->
    [0] The deal could come out, but I don’t know which move lost it.
   *[other] It could still come out after move { $count }, but I don’t know which move lost it.
  }
