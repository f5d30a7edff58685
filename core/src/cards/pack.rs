//! The cards that a game is played with.

use super::{Card, DealNumber, Suit};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pack {
    /// One or two.
    pub(crate) decks: usize,
    /// Four, or else two or one: see [`Card::merged`].
    pub(crate) suits: usize,
}

impl Pack {
    pub(crate) const ONE_DECK: Self = Self { decks: 1, suits: 4 };
    pub(crate) const TWO_DECKS: Self = Self { decks: 2, suits: 4 };

    pub(crate) const fn size(self) -> usize {
        self.decks * Card::FACES
    }

    /// The card that has this [index](Card::index).
    pub(crate) fn card(self, index: usize) -> Card {
        Card::from_index(index).merged(self.suits)
    }

    /// Every card, in the order of their indices.
    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        (0..self.size()).map(move |index| self.card(index))
    }

    /// Every card, in the order in which this deal gives them out.
    pub(crate) fn shuffled(self, deal: DealNumber) -> Vec<Card> {
        deal.cards(self.decks).into_iter().map(|card| card.merged(self.suits)).collect()
    }

    /// How many foundations the pack fills, each from ace to king.
    pub(crate) const fn foundations(self) -> usize {
        self.decks * Suit::ALL.len()
    }

    /// The indices of a suit's foundations. The suits that are in play share them evenly, and the others have none.
    pub(crate) fn foundations_of(self, suit: Suit) -> Range<usize> {
        // The suits that are in play are the last ones of `Suit::ALL`.
        let first_in_play = Suit::ALL.len() - self.suits;
        let Some(order) = (suit as usize).checked_sub(first_in_play) else { return 0..0 };
        let each = self.foundations() / self.suits;
        order * each..(order + 1) * each
    }
}
