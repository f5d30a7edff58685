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

    /// Each turn's moves parted by spaces, and the turns by commas.
    pub(super) fn to_text(&self) -> String {
        self.turn_texts().collect::<Vec<_>>().join(",")
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        Self::from_turn_texts(text.split_terminator(',')).filter(|history| history.moves.len() <= MOST_MOVES)
    }

    pub(crate) fn turn_texts(&self) -> impl Iterator<Item = String> {
        self.turns().map(|turn| turn.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }

    /// It stops reading once there are more than `MOST_MOVES` moves.
    pub(crate) fn from_turn_texts<'a>(turns: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut history = Self::default();
        for turn in turns {
            history.push(
                &turn.split(' ').take(MOST_MOVES + 1).map(|text| text.parse().ok()).collect::<Option<Vec<Move>>>()?,
            );
            if history.moves.len() > MOST_MOVES {
                break;
            }
        }
        Some(history)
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
