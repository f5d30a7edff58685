//! What a session answers when it is asked to change.

use crate::games::Position;
use crate::play::Refusal;

pub(crate) type Outcome = Result<Vec<Event>, Refusal>;

/// What a change to the session did to the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// Another game has come to the table.
    Dealt,
    /// The table is bare while a deal is looked for.
    Cleared,
    /// The game has gone from `before` to its present position.
    Moved { before: Position, by: MovedBy },
    /// There is advice on the present position.
    Advised,
    /// A review has been opened or closed, or has gone to another turn. The table showed `before`.
    Looked { before: Position },
    /// The table shows another game, for a review of the archive an exercise, or after one of them.
    Switched,
    /// The review has found out all that it can.
    Reviewed,
    /// An exercise has more to say about the present position.
    Judged,
}

/// What has taken a game from one of its positions to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MovedBy {
    /// The last turn was made or redone.
    Turn,
    /// The last turn was made in place of another.
    Replacement,
    /// One turn was taken back.
    Undo,
    /// The game went back by any number of turns, as in a restart, or such a jump was itself taken back.
    Jump,
}
