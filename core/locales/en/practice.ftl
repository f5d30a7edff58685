## Puzzles, lessons and trophies
