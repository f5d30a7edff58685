use crate::cards::Move;
use std::ops::Range;

/// The longest game, automatic moves included. Real ones stay below a thousand.
pub const MOST_MOVES: usize = 100_000;

/// The turns of a game, undone ones too. A turn is the player's move and the automatic moves that it set off.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// The moves of all turns, in one list.
    moves: Vec<Move>,
    /// Each turn's moves end just before this index in `moves`.
    ends: Vec<usize>,
    /// How many turns are made. The rest are undone.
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
        let start = |turn: usize| if turn == 0 { 0 } else { self.ends[turn - 1] };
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

    /// Writes all turns as one text, with commas between them and spaces between the moves of each.
    pub(crate) fn to_text(&self) -> String {
        self.turn_texts().collect::<Vec<_>>().join(",")
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        Self::from_turn_texts(text.split_terminator(',')).filter(|history| history.moves.len() <= MOST_MOVES)
    }

    pub(crate) fn turn_texts(&self) -> impl Iterator<Item = String> {
        self.turns().map(|turn| turn.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }

    /// Returns `None` if a move can't be read. Reading stops as soon as there are more than `MOST_MOVES` moves, so that the
    /// caller can refuse a huge game without it filling the memory.
    pub(crate) fn from_turn_texts<'a>(turns: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut history = Self::default();
        for turn in turns {
            let moves: Option<Vec<Move>> = turn.split(' ').take(MOST_MOVES + 1).map(|text| text.parse().ok()).collect();
            history.push(&moves?);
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
