//! What the player can ask for. Shells carry the actions of buttons as opaque text, so new ones don't change the bindings.

use super::{FileRequest, Selection};
use crate::cards::{Card, DealNumber, Move, Pile};
use crate::games::{Level, Variant};
use crate::play::{Back, Cloth, DeckStyle, Flag, Hints, Indices, Refusal, Size, Speed, Theme};
use crate::text::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Undo,
    Redo,
    Restart,
    Hint,
    /// Chooses the kind of hints, and asks for one.
    HintBy(Hints),
    /// Asks for a winning hint, even if the player has chosen the coach.
    BetterMove,
    WayBack,
    /// Goes to the later position that the way back has found.
    LaterWayBack,
    StopThinking,
    Review(ReviewAction),
    Exercise(ExerciseAction),
    /// Shows the faces of the hidden cards in an exercise or a review, or hides them again.
    FlipHiddenCards,
    Finish,
    Stock,
    /// Does what `Stock` does, for the button beside a stock. That button stays, so it is the same in every position.
    TurnStock,
    Play(Move),
    /// Does what a tap on the card with this id would.
    TapById(u8),
    SpreadWaste,
    SpreadStock,
    /// Leads a new player through some moves.
    Tour,
    /// Puts away the spread pile, or else the message.
    Dismiss,
    Start(Variant, Start),
    Resume(Variant),
    /// Does what `Resume` does. The home screen may offer a game twice, and no two of its buttons can have one action.
    Choose(Variant),
    /// Opens the rules of the game on the table. The bar may have a button for that too, with an action of its own.
    ReadRules,
    /// Opens the home screen.
    Home,
    /// Leaves the home screen for the table as it is.
    Continue,
    Reset(Variant),
    Change(Change),
    ChooseFile(FileRequest),
    /// Imports the backup with this index.
    AddBackup(usize),
    /// Offers to put that backup in the place of everything.
    Restore(usize),
    Open(PageId),
    Back,
    Close,
    Confirm(Confirmation),
    Decline,
    /// Answers `Confirmation::Rivals` by importing all else. To decline is to import nothing.
    KeepOwnGames,
    /// Names a button that only opens its menu.
    Menu(u8),
    /// Names a menu item that can't be used just now.
    Nothing(u8),
    // Only a finger asks for the rest, so they have no text.
    #[serde(skip)]
    Tap(Card),
    #[serde(skip)]
    Select(Selection),
    #[serde(skip)]
    Spread(Pile),
    #[serde(skip)]
    CloseSpread,
    #[serde(skip)]
    Refuse(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ReviewAction {
    Open,
    /// Opens the game that has this index in the history.
    OpenPast(Variant, usize),
    Close,
    Summary,
    /// Leaves the summary for the deal.
    GoThrough,
    Previous,
    Next,
    /// Shows the position after so many turns.
    GoTo(usize),
    /// Goes to the next turn that the review has something to say of.
    KeyMove,
    FirstWasted,
    /// Lets the player look for a better move after so many turns.
    Try(usize),
    /// Plays out the better line after so many turns.
    ShowBetter(usize),
    ShowPar,
    /// Stops and starts a line that is being played out.
    Pause,
    GoOn,
    /// Goes on with the game after so many turns.
    PlayOn(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ExerciseAction {
    /// Begins the puzzle of this day.
    Puzzle(Variant, i32),
    /// Begins the lesson on the tip that has this number.
    Lesson(Variant, u8),
    /// Begins just before the mistake that the player made in this deal, after so many turns.
    Mistake(Variant, DealNumber, usize),
    Close,
    /// Does what `Close` does. A message may offer that beside the bar, and no two buttons can have one action.
    Done,
    /// Goes back to the last position that is known to come out.
    TakeBack,
    Again,
    /// Plays on after the first turn of a try.
    GoOn,
}

/// Something that is done only if the player confirms it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Confirmation {
    GiveUp(Variant, Start),
    Reset(Variant),
    Import,
    /// Taking the file's games where both sides have one under way.
    Rivals,
    Restore(usize),
}

/// A way to get a game that may replace one under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Start {
    New,
    Number(DealNumber),
    /// The daily deal of the day on which it is asked for, which may be later than that on which it was offered.
    Today,
    /// The daily deal of this day.
    Day(i32),
    /// A game of the archive by its index, with so many of its turns made.
    Past {
        index: usize,
        turns: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    Flag(Flag, bool),
    /// No level means any deal.
    Level(Option<Level>),
    /// New deals are to be winnable, and have the level that was last chosen.
    OnlyWinnable,
    Theme(Option<Theme>),
    Cloth(Cloth),
    Deck(Option<DeckStyle>),
    Back(Back),
    Size(Size),
    Indices(Indices),
    Speed(Speed),
    Hints(Hints),
    Language(Option<Language>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PageId {
    Picker,
    Rules(Variant),
    Statistics(Variant),
    /// It shows the month that this day is in, and is drawn on the table.
    Calendar(DailyKind, Variant, i32),
    Trophies,
    /// The list skips this many of the newest games.
    History(Variant, usize),
    PastGame(Variant, usize),
    Lessons(Variant),
    /// The player's own mistakes, to be practised.
    Mistakes(Variant),
    Number,
    Share,
    Difficulty,
    Moves,
    Settings,
    /// The choices of deck, back and cloth.
    Look,
    Transfer,
    /// It describes the backup with this index.
    Backup(usize),
    Help,
    About,
    Privacy,
    Licences,
}

/// What each day has one of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DailyKind {
    Deal,
    Puzzle,
}

impl Action {
    /// It is `None` if the text is no action, or was offered in another position than the one at `revision`.
    pub(crate) fn parse(token: &str, revision: u64) -> Option<Self> {
        let action: Self = serde_json::from_str(token.split('@').next()?).ok()?;
        (action.token(revision) == token).then_some(action)
    }

    pub(crate) fn token(self, revision: u64) -> String {
        let json = serde_json::to_string(&self).unwrap_or_default();
        if self.is_about_one_position() { format!("{json}@{revision}") } else { json }
    }

    /// Whether its button goes away when it is pressed, and leaves the table under the finger.
    pub(crate) fn uncovers_table(self) -> bool {
        use Action::*;
        matches!(
            self,
            Play(_) | Restart | WayBack | Start(..) | Resume(_) | Confirm(_) | Decline | KeepOwnGames | Dismiss
        ) || matches!(
            self,
            Close
                | Choose(_)
                | Continue
                | Exercise(_)
                | BetterMove
                | LaterWayBack
                | Review(ReviewAction::Open | ReviewAction::Close | ReviewAction::PlayOn(_))
        )
    }

    /// The others mean the same in every position. Shells tell buttons apart by their text, so it must not change
    /// for those that stay, or Undo would lose a screen reader's focus at each press.
    fn is_about_one_position(self) -> bool {
        use Action::*;
        matches!(self, Restart | WayBack | Finish | Stock | Play(_) | TapById(_) | SpreadWaste | Start(..))
            || matches!(self, Exercise(ExerciseAction::TakeBack | ExerciseAction::Again | ExerciseAction::GoOn))
            || matches!(self, BetterMove | LaterWayBack | Review(ReviewAction::Open | ReviewAction::PlayOn(_)))
    }
}
