## Cards and piles

rank = { $rank ->
    [1] ace
    [11] jack
    [12] queen
    [13] king
   *[other] { $rank }
  }
suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
card = { $rank } of { $suit }
pile-column = column { $number }
pile-reserve = the reserve
pile-waste = the waste
pile-foundation = the foundation
pile-stock = the stock
onto-card = onto the { $card } in { $pile }
into-gap = to the empty { $pile }
to-pile = to { $pile }
move-stock = Tap the stock
move-cards = Move the { $card } { $where }

## The table

deal-number = Deal no. { $deal }
moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
  }
outlook-yes = Comes out: yes
outlook-no = Comes out: no
outlook-not-known = Comes out: not known
outlook-looking = Comes out: …
not-saved = Not saved
dealing = Finding a deal that comes out …
spread-pick = Pick a card in { $pile }
spread-waste = The waste, from the bottom up

## Buttons and menus

undo = Undo
redo = Redo
hint = Hint
new = New
menu = Menu
new-deal = New deal
next-deal = Next deal
restart = Restart
daily = Today’s deal
leave-daily = Back to my own game
by-number = Deal by number
share = Share this deal
difficulty = Difficulty
picker = Choose game
rules = Rules
way-back = The way back
possible-moves = Possible moves
statistics = Statistics
settings = Settings
help = Help
about = About Kabale
licences = Licences
play-it = Play it
finish = Finish
got-it = Got it
ok = OK
cancel = Cancel
close = Close
back = Back

## Messages on the table

first-tip = Tap a card to move it, or drag it. Hold a column to see it larger.
can-finish = The rest is certain.
stuck = No moves left.
thinking = Thinking …
won = It came out!
won-result = { $time } and { $moves }{ $helped ->
    [yes] , with help
   *[no] {""}
  }.
won-record = A new record!
won-best = Your best: { $time } and { $moves }.
won-streak = { $count } wins in a row.
days-in-a-row = { $count ->
    [one] 1 day in a row
   *[other] { $count } days in a row
  }
hint-planned = { $move }: { $why }.
hint-guess = Only a guess. { $move }.
hint-none = No move looks helpful here.
verdict-yes = It can still come out.
verdict-no = It can’t come out from here.
verdict-not-known = It may still come out, but no way has been found.
went-back = From here it can come out. Try something other than this: { $move }.
no-need-to-go-back = There is no need to go back.
no-way-back = No earlier position is known to come out.
deal-is-lost = This deal can’t come out, however it is played.
why-wins = that wins the game
why-suit = it finishes a suit
why-hidden = it frees a hidden card
why-gap = it empties a column
why-home = it sends a card home
why-waste = it shrinks the waste
why-stock = it is time for new cards
why-run = it builds a run
why-uncovers = it uncovers the { $card }
why-room = it prepares the next move

## For screen readers

stop-card = { $card }, { $pile }{ $count ->
    [0] {""}
    [one] , under 1 card
   *[other] , under { $count } cards
  }
stop-hidden = { $count ->
    [one] 1 hidden card
   *[other] { $count } hidden cards
  }, { $pile }
stop-empty = { $pile }, empty
stop-stock = Stock, { $count ->
    [0] empty
    [one] 1 card left
   *[other] { $count } cards left
  }
stop-chosen = { $stop }, chosen
show-waste = Show the buried cards
said-moved = { $card } moved { $where }.
said-turned = Turned up: { $cards }.
said-waste = On the waste: { $card }.
said-home = { $count ->
    [one] 1 card
   *[other] { $count } cards
  } went home.
said-undone = Undone: { $move }.
said-no-move = { $card } has nowhere to go.
said-dealt = { $game } is on the table.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
stock-empty = The stock is empty.
stock-needs-columns = Fill the empty columns before you deal.

## Questions and notices

give-up-title = Give up this game?
give-up-text = Your game of { $game } isn’t finished. It will count as lost.
give-up-other-title = Give up the other game?
give-up-other-text = You have another game of { $game } under way, which isn’t on the table now. It will count as lost.
give-up-daily-text = You have an unfinished daily deal from another day. It will count as lost.
give-up = Give up
reset-title = Reset the statistics?
reset-text = All figures for { $game } go back to zero. This can’t be undone.
reset = Reset
notice-title = About your saved games
notice-mended = The file for { $what } was damaged. Its spare copy was used, and the damaged file has been set aside.
notice-salvaged = The file for { $what } was changed or damaged, and there was no good spare copy. It could still be read and has been used, but something in it may be wrong.
notice-ruined = The file for { $what } was damaged, and there was no good spare copy. It has been set aside; nothing else is affected.
notice-too-large = The file for { $what } is beyond the limits of { $megabytes } MB and { $moves } moves. It has been set aside.
notice-newer = The file for { $what } comes from a newer version of Kabale and is left as it is. Until you update, changes to it aren’t saved.
notice-unreadable = The file for { $what } can’t be read just now and is left as it is. Until Kabale is started again, changes to it aren’t saved.
notice-cannot-save = Kabale can’t save just now; the storage may be full or read-only. You can play on, and saving resumes as soon as it can.
notice-too-long = A game can have at most { $count } moves. Undo, restart or take a new deal.
what-statistics = the statistics
what-settings = the settings
open-not-a-folder = { $folder } is a file, not a folder, so games can’t be kept there.
open-in-use = The games in { $folder } are in use by another Kabale. Close that one first.
open-no-thread = There is too little free memory to open { $folder }.

## Pages

picker-relatives = Relatives
in-progress = In progress: { $moves }
daily-of = Today’s { $game }
daily-won = Won today
daily-waiting = The same deal for everyone, and it comes out
rules-layout = Layout
rules-goal = Goal
rules-moves = Moves
rules-stock = Stock
rules-apart = What sets it apart
rules-tips = Strategy
rules-questions = Questions
play-game = Play { $game }
example-one = The { $card } can go onto the { $target }.
example-many = The { $card } can go onto the { $target }, and the cards on it go along.
stat-played = Played
stat-won = Won
stat-share = Win rate
stat-percent = { $count }%
stat-unhelped = Won without help
stat-streak = Wins in a row
stat-best-streak = Most wins in a row
stat-best-time = Best time
stat-fewest-moves = Fewest moves
stat-daily = Daily deals in a row
stat-none = –
stat-reset = Reset these statistics
stat-others = Other games
stat-summary = { $won } won of { $played }
number-help = Type a number from 1 to 2,147,483,647, or paste a deal that was shared with you. A deal chosen by number may not come out.
number-label = Deal number
number-play = Play
number-problem = That isn’t a deal number. Use a whole number from 1 to 2,147,483,647.
paste-unknown-game = Kabale has no game called “{ $name }”.
paste-no-game = The text doesn’t say which game the deal is of. Type the game’s name and the number, or the number alone.
paste-ambiguous = The text could mean more than one deal. Type the one that you want like this: { josephine-name } #123.
paste-too-long = The text is too long. Paste only the part with the game and the number.
share-help = Whoever pastes this under “{ by-number }” gets the same cards.
share-text = Kabale: { $game } #{ $deal }
deals-title = New deals
deals-help = Easy, medium and hard deals all come out. The levels apply to { wasp-name } and { josephine-name }; in the other games all three give a deal that comes out.
level-easy = Easy
level-easy-detail = Often comes out with a little care
level-medium = Medium
level-medium-detail = Takes some planning
level-hard = Hard
level-hard-detail = Expect to undo and try again
level-any = Any deal
level-any-detail = As with real cards, it may not come out
settings-play = Play
settings-comfort = Comfort
settings-theme = Theme
settings-cloth = Table
settings-indices = Letters on the cards
settings-language = Language
like-phone = Same as the phone
theme-light = Light
theme-dark = Dark
cloth-green = Green
cloth-blue = Blue
cloth-wine = Wine red
indices-danish = E B D K
indices-english = A J Q K
language-da = Dansk
language-en = English
flag-automatic = Automatic moves
flag-automatic-detail = Cards go home when that can’t cost the win
flag-outlook = Can it still come out?
flag-outlook-detail = Always show the answer above the table
flag-movable = Mark movable cards
flag-movable-detail = Cards with nowhere to go are shaded
flag-two-taps = Tap the card, then the place
flag-two-taps-detail = Choose the place without dragging
flag-left-hand = Left hand
flag-left-hand-detail = The stock and Undo go to the left
flag-four-colors = Four-colour suits
flag-four-colors-detail = Blue diamonds and green clubs, except in games that build by colour
flag-clock = Show the clock
flag-sound = Sound
flag-haptics = Haptics
about-text = Kabale is free, has no ads and works without a network. It collects nothing: your games stay on your phone and in its own backup.
about-version = Version
