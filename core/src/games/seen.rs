//! A position as the player sees it.

use super::Position;
use super::parse::{PositionError, Written};
use crate::cards::{Card, Suit};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use std::str::FromStr;

/// A position without the faces of its hidden cards, and of the part of its stock that the player hasn't seen.
///
/// It is read from the JSON of a [`Notation`](super::Notation) with `"??"` for each of those cards. Any that is named
/// all the same is forgotten. So is which cards have been removed from the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenPosition {
    /// The position, with the cards that aren't seen in an order that tells nothing.
    masked: Position,
    /// Those cards, in the order of the pack.
    unknown: Vec<Card>,
}

impl From<&Position> for SeenPosition {
    fn from(position: &Position) -> Self {
        let mut masked = position.clone();
        // Nobody can see which of a suit's foundations was started first, or which twin is which.
        let pack = position.pack();
        for suit in Suit::ALL {
            if let Some(foundations) = masked.foundations.get_mut(pack.foundations_of(suit)) {
                foundations.sort_by_key(Vec::len);
            }
        }
        let mut is_unknown = [false; Card::MOST];
        for card in position.unseen().chain(position.removed.iter().copied()) {
            is_unknown[card.index()] = true;
        }
        let mut unknown: Vec<Card> = pack.cards().collect();
        for card in masked.cards_mut().filter(|card| !is_unknown[card.index()]) {
            if let Some(first_twin) = unknown.iter().position(|twin| twin.face() == card.face()) {
                *card = unknown.remove(first_twin);
            }
        }
        masked.lay_unknown_cards(unknown.clone());
        Self { masked, unknown }
    }
}

impl FromStr for SeenPosition {
    type Err = PositionError;

    fn from_str(json: &str) -> Result<Self, PositionError> {
        Ok(Self::from(&Written::from_json(json)?.with_made_up_cards()?))
    }
}

impl SeenPosition {
    /// A position that looks like this one. The unseen cards lie in an order that depends on nothing but what is seen.
    pub(super) fn imagined(&self) -> Position {
        self.shuffled(0)
    }

    /// Another such position for each seed.
    pub(crate) fn shuffled(&self, seed: u64) -> Position {
        let mut position = self.masked.clone();
        let mut unknown = self.unknown.clone();
        unknown.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        position.lay_unknown_cards(unknown);
        position
    }
}

impl Position {
    /// As [`SeenPosition::shuffled`], but the removed cards stay removed. A player has seen those go.
    pub(crate) fn with_unseen_cards_shuffled(&self, seed: u64) -> Self {
        let SeenPosition { mut masked, mut unknown } = SeenPosition::from(self);
        unknown.retain(|card| !self.removed.contains(card));
        unknown.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        masked.removed.clone_from(&self.removed);
        masked.unseen_cards_mut().zip(unknown).for_each(|(place, card)| *place = card);
        masked
    }

    /// Positions that look like this one, as many as it has unseen cards. Each of those cards comes to each place once.
    pub(crate) fn with_unseen_cards_rotated(&self) -> impl Iterator<Item = Self> {
        let mut position = self.clone();
        let mut unseen: Vec<Card> = position.unseen_cards_mut().map(|card| *card).collect();
        (0..unseen.len()).map(move |_| {
            unseen.rotate_left(1);
            position.unseen_cards_mut().zip(&unseen).for_each(|(place, &card)| *place = card);
            position.clone()
        })
    }

    /// Shares the cards between the removed ones and the places of the unseen ones.
    fn lay_unknown_cards(&mut self, mut cards: Vec<Card>) {
        self.removed = self.rules().take_removable(&mut cards, self.unseen_cards());
        self.unseen_cards_mut().zip(cards).for_each(|(place, card)| *place = card);
    }

    fn unseen_cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let in_stock = self.unseen_stock().len();
        let hidden_places: Vec<usize> = self.hidden_places().collect();
        let in_columns = self.columns.iter_mut().flat_map(|column| &mut column.cards[..column.hidden]);
        let in_places = self.places.iter_mut().enumerate().filter(move |(place, _)| hidden_places.contains(place));
        self.stock[..in_stock].iter_mut().chain(in_columns).chain(in_places.filter_map(|(_, card)| card.as_mut()))
    }

    pub(super) fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let piles = self.columns.iter_mut().map(|column| &mut column.cards);
        let piles = piles.chain(&mut self.foundations).chain([&mut self.waste, &mut self.stock, &mut self.removed]);
        piles.flatten().chain(self.reserve.iter_mut().chain(&mut self.places).flatten())
    }
}
