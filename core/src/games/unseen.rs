//! The cards that a player can't see, and the moves that show them.

use super::Position;
use crate::cards::{Card, Move};

impl Position {
    /// The stock from its top, and then the hidden cards of each column.
    pub(crate) fn unseen(&self) -> impl Iterator<Item = Card> {
        let hidden = self.columns.iter().flat_map(|column| &column.cards[..column.hidden]);
        self.stock.iter().rev().chain(hidden).copied()
    }

    /// The cards that are unseen here and seen in a `later` position.
    pub(crate) fn shown_in(&self, later: &Self) -> Vec<Card> {
        self.unseen().filter(|&card| !later.unseen().any(|still_unseen| still_unseen == card)).collect()
    }

    /// The first of `moves`, up to and including the first that shows a card or can't be made.
    pub(crate) fn until_a_card_shows<'a>(&self, moves: &'a [Move]) -> &'a [Move] {
        let mut position = self.clone();
        let shows_card = |&next: &Move| position.play(next).is_err() || position.unseen_cards() < self.unseen_cards();
        moves.iter().position(shows_card).map_or(moves, |last| &moves[..=last])
    }

    /// The same position, but with two cards in each other's places.
    pub(crate) fn with_swapped(&self, [one, other]: [Card; 2]) -> Self {
        let mut swapped = self.clone();
        for card in swapped.cards_mut() {
            if *card == one {
                *card = other;
            } else if *card == other {
                *card = one;
            }
        }
        swapped
    }
}
