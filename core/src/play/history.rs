use crate::rules::Move;
use std::ops::Range;

/// The longest game, automatic moves included. Real ones stay below a thousand.
pub const MOST_MOVES: usize = 100_000;

/// Turns, each the player's move and the automatic ones that it set off, and how many of them are not undone.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    moves: Vec<Move>,
    ends: Vec<usize>,
    pub(super) cursor: usize,
}

impl History {
    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn moves(&self, turns: Range<usize>) -> &[Move] {
        let start = |turn: usize| turn.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.moves[start(turns.start)..start(turns.end)]
    }

    pub(crate) fn turn(&self, index: usize) -> &[Move] {
        self.moves(index..index + 1)
    }

    /// Every turn, undone ones too.
    pub(crate) fn turns(&self) -> impl Iterator<Item = &[Move]> {
        (0..self.len()).map(|index| self.turn(index))
    }

    /// The moves from the deal to the cursor.
    pub(crate) fn made(&self) -> &[Move] {
        self.moves(0..self.cursor)
    }

    pub(crate) fn with_cursor(self, cursor: usize) -> Self {
        Self { cursor, ..self }
    }

    pub(super) fn forget_undone(&mut self) {
        self.moves.truncate(self.made().len());
        self.ends.truncate(self.cursor);
    }

    /// Adds a turn at the cursor, in place of any that were undone.
    pub(crate) fn push(&mut self, turn: &[Move]) {
        self.forget_undone();
        self.moves.extend(turn);
        self.ends.push(self.moves.len());
        self.cursor += 1;
    }
}
