use crate::cards::{Card, Move, Pile, Violation};

/// Why something that the player asked for was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(Move, Violation),
    /// The tapped card has nowhere to go.
    NoPlace(Card),
    /// The card was dropped where it doesn't fit, on this pile if on any.
    WrongPlace(Card, Option<Pile>),
    FaceDown(Card),
    /// The move is legal, but a lesson asks for another.
    NotInLesson(Move),
    /// The game would have more than `MOST_MOVES` moves.
    TooLong,
    NothingToUndo,
    NothingToRedo,
    /// A deal is being looked for.
    NoGame,
}
