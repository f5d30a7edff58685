//! The cards that a player can't see, and the moves that show them.

use super::Position;
use crate::cards::{Card, Move};

impl Position {
    /// The unseen cards of the stock from its top, and then the hidden cards.
    pub(crate) fn unseen(&self) -> impl Iterator<Item = Card> {
        self.unseen_stock().iter().rev().copied().chain(self.hidden())
    }

    /// How many cards the player hasn't seen.
    pub(crate) fn unseen_cards(&self) -> usize {
        self.hidden_cards() + self.unseen_stock().len()
    }

    /// Whether the card lies face up, or is in a stock that the player has gone through.
    pub(crate) fn is_seen(&self, card: Card) -> bool {
        !self.unseen().any(|unseen| unseen == card)
    }

    /// The bottom of the stock that the player hasn't seen. After a redeal, there is none.
    pub(crate) fn unseen_stock(&self) -> &[Card] {
        if self.redeals > 0 { &[] } else { self.face_down_stock() }
    }

    /// The cards that are unseen here and seen in a `later` position.
    pub(crate) fn shown_in(&self, later: &Self) -> Vec<Card> {
        self.unseen().filter(|&card| later.is_seen(card)).collect()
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
