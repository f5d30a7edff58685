//! The part of a position that no step changes: the order of the cards in the stubs, the waste and the stock.

use super::faces::{BASES, Face, Faces, NO_FACE, face};
use super::state::State;
use crate::cards::Pack;
use crate::games::Position;
use crate::games::columns::board::MOST_COLUMNS;
use crate::games::columns::{Build, ColumnRules, Gap, Goal};
use crate::search::bits;

/// These games deal four cards to a column, and a stub never grows.
const TALLEST_STUB: usize = 4;
/// `State::waste` has one bit for each card of the talon.
const LONGEST_TALON: usize = u64::BITS as usize;

/// What stays the same throughout one search. A `State` says how much of it is left.
#[derive(Clone)]
pub(crate) struct RunBoard {
    pub(crate) columns: usize,
    /// Each column's stub at the start, from the bottom.
    stubs: [[Face; TALLEST_STUB]; MOST_COLUMNS],
    /// The waste at the start, from the bottom, and then the stock in the order of dealing.
    talon: Vec<Face>,
    /// The state of the position itself, before any forced step.
    pub(crate) start: State,
}

/// Whether the prover's arguments hold under these rules.
fn are_suitable(rules: &ColumnRules) -> bool {
    rules.pack == Pack::TWO_DECKS
        && rules.build == Build::SameSuit
        && rules.gap == Gap::Anything
        && rules.goal == Goal::AceUp
}

impl RunBoard {
    /// Returns `None` if the game is of another kind, or if a stub or the talon is too long.
    ///
    /// A game that moves one card at a time is treated as if runs could move. That only allows more, so a proof of
    /// loss still holds there, but a win may not.
    pub(crate) fn new(rules: &ColumnRules, position: &Position) -> Option<Self> {
        let talon: Vec<Face> = position.waste.iter().chain(position.stock.iter().rev()).copied().map(face).collect();
        if !are_suitable(rules) || talon.len() > LONGEST_TALON {
            return None;
        }
        let mut start = State {
            waste: ((1_u128 << position.waste.len()) - 1) as u64,
            dealt: position.waste.len() as u8,
            foundations: Faces { once: BASES, twice: BASES },
            ..State::default()
        };
        for &card in position.foundations.iter().flatten() {
            start.foundations.add(face(card));
        }
        let mut stubs = [[NO_FACE; TALLEST_STUB]; MOST_COLUMNS];
        for (index, column) in position.columns.iter().enumerate() {
            let buried = column.cards.len() - column.run();
            let height = if buried == 0 { 0 } else { buried + 1 };
            for (place, &card) in stubs[index].get_mut(..height)?.iter_mut().zip(&column.cards) {
                *place = face(card);
            }
            for &card in &column.cards[buried..] {
                start.in_runs.add(face(card));
            }
            for &card in &column.cards[height..] {
                start.loose.add(face(card));
            }
            start.heights[index] = height as u8;
            start.cleared += u8::from(height == 0);
        }
        Some(Self { columns: position.columns.len(), stubs, talon, start })
    }

    /// The board of a position in any game of this family.
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn of(position: &Position) -> Option<Self> {
        Self::new(ColumnRules::of(position.variant)?, position)
    }

    /// A column's stub, from the bottom to its anchor.
    pub(crate) fn stub(&self, state: &State, column: usize) -> &[Face] {
        &self.stubs[column][..usize::from(state.heights[column])]
    }

    /// A column's anchor, or `NO_FACE` if the column is cleared.
    pub(super) fn anchor(&self, state: &State, column: u8) -> Face {
        self.stub(state, column.into()).last().copied().unwrap_or(NO_FACE)
    }

    /// The stock, with its next card first.
    pub(crate) fn stock(&self, state: &State) -> &[Face] {
        &self.talon[usize::from(state.dealt)..]
    }

    /// Reorders the stock so that `face` is dealt next, if the stock holds it.
    pub(crate) fn put_next(&mut self, state: &State, face: Face) {
        let stock = &mut self.talon[usize::from(state.dealt)..];
        if let Some(index) = stock.iter().position(|&other| other == face) {
            stock.swap(0, index);
        }
    }

    /// The waste, from its top card down.
    pub(crate) fn waste(&self, state: &State) -> impl Iterator<Item = Face> {
        bits(state.waste.reverse_bits()).map(|from_end| self.talon[LONGEST_TALON - 1 - from_end])
    }

    /// The top card of the waste, or `NO_FACE` if the waste is empty.
    pub(super) fn waste_top(&self, state: &State) -> Face {
        state.waste.checked_ilog2().map_or(NO_FACE, |place| self.talon[place as usize])
    }
}
