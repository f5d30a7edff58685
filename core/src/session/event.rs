use crate::rules::Position;

/// What a change to the session did to the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// Another game has come to the table.
    Dealt,
    /// The table is bare while a deal is looked for.
    Cleared,
    /// The game has gone from `before` to its present position.
    Moved { before: Position, step: Step },
    /// There is advice on the present position.
    Advised,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The last turn was made or redone.
    Turn,
    /// The last turn was made in place of another.
    Replacement,
    Undo,
    /// Back by any number of turns.
    Jump,
}
