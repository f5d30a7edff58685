//! A position, packed so that it is cheap to copy.
//!
//! A column is a linked list that starts at its top, so moving any number of cards changes only three bytes.
//!
//! ```text
//!   tops[column] ──► 4♥ ──beneath──► 9♣ ──beneath──► K♦ ──beneath──► NO_CARD
//! ```

use super::cards::{CARD_BITS, NO_CARD, printed_suit, rank};
use crate::cards::{Card, KING};

/// The most columns that a game may have.
pub(crate) const MOST_COLUMNS: usize = 12;
/// This bit is set in a card's entry of `State::beneath` if the card itself lies face down.
pub(crate) const HIDDEN: u8 = !CARD_BITS;

/// The heights of each suit's two foundations, the lower first. With one deck, the second counts as full.
pub(crate) type FoundationHeights = [[u8; 2]; 4];

#[derive(Clone, Copy)]
pub(crate) struct State {
    /// Bit `i` is set if card `i` of the board's talon lies open, in the waste or the reserve.
    pub(crate) open_talon: u128,
    /// For each card that is in a column, the card beneath it, and perhaps the bit [`HIDDEN`].
    pub(crate) beneath: [u8; Card::MOST],
    pub(crate) tops: [u8; MOST_COLUMNS],
    pub(crate) foundations: FoundationHeights,
    /// How many cards of the talon have left the stock.
    pub(crate) dealt: u8,
    /// How many moves led here.
    pub(crate) depth: u16,
}

impl State {
    pub(super) const EMPTY: Self = Self {
        open_talon: 0,
        beneath: [NO_CARD; Card::MOST],
        tops: [NO_CARD; MOST_COLUMNS],
        foundations: [[0; 2]; 4],
        dealt: 0,
        depth: 0,
    };

    pub(crate) fn is_won(&self) -> bool {
        self.foundations == [[KING; 2]; 4]
    }

    /// The card beneath one that is in a column, or `NO_CARD` at the bottom.
    pub(crate) fn below(&self, card: u8) -> u8 {
        self.beneath[usize::from(card)] & CARD_BITS
    }

    /// It is false of `NO_CARD`.
    pub(crate) fn is_hidden(&self, card: u8) -> bool {
        self.beneath.get(usize::from(card)).is_some_and(|link| link & HIDDEN != 0)
    }

    /// The cards of a column, from the top.
    pub(crate) fn column(&self, column: usize) -> impl Iterator<Item = u8> {
        let mut next = self.tops[column];
        std::iter::from_fn(move || {
            let card = next;
            // `NO_CARD` has no entry, which ends the column.
            next = self.beneath.get(usize::from(card))? & CARD_BITS;
            Some(card)
        })
    }

    /// Takes `card` and all that lies on it off a column, and turns up the card beneath.
    pub(super) fn cut(&mut self, column: usize, card: u8) {
        let below = self.below(card);
        self.tops[column] = below;
        if let Some(link) = self.beneath.get_mut(usize::from(below)) {
            *link &= !HIDDEN;
        }
    }

    /// Lays the linked cards from `lowest` up to `top` on a column.
    pub(super) fn lay(&mut self, column: usize, lowest: u8, top: u8) {
        self.beneath[usize::from(lowest)] = self.tops[column];
        self.tops[column] = top;
    }

    /// Puts `count` cards, from `lowest` up, on the foundation that `lowest` is next on.
    pub(super) fn raise_foundation(&mut self, lowest: u8, count: u8) {
        let heights = &mut self.foundations[printed_suit(lowest)];
        let [low, high] = *heights;
        let raised = rank(lowest) - 1 + count;
        let other = if low + 1 == rank(lowest) { high } else { low };
        *heights = [raised.min(other), raised.max(other)];
    }
}
