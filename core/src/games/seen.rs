//! A position as the player sees it.

use super::Position;
use super::parse::{HIDDEN, PositionError, UNSEEN, Written};
use crate::cards::{Card, Column, Suit};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use std::str::FromStr;

/// A position without the faces of its hidden cards and its stock.
///
/// It is read from the JSON of a [`Notation`](super::Notation) with `"??"` for each of those cards. Any that is named
/// all the same is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenPosition {
    /// The position with its unseen cards taken out.
    visible: Position,
    /// How many cards each column hides.
    hidden: Vec<usize>,
    /// How many cards the stock has.
    stock: usize,
}

impl From<&Position> for SeenPosition {
    fn from(position: &Position) -> Self {
        let columns = position.columns.iter().map(|column| Column { cards: column.open().to_vec(), hidden: 0 });
        let mut visible = Position { columns: columns.collect(), stock: Vec::new(), ..position.clone() };
        // Nobody can see which of a suit's foundations was started first, or which twin is which.
        let pack = position.pack();
        for suit in Suit::ALL {
            visible.foundations[pack.foundations_of(suit)].sort_by_key(Vec::len);
        }
        let mut unused: Vec<Card> = pack.cards().collect();
        for card in visible.cards_mut() {
            if let Some(first_twin) = unused.iter().position(|twin| twin.face() == card.face()) {
                *card = unused.remove(first_twin);
            }
        }
        let hidden = position.columns.iter().map(|column| column.hidden).collect();
        Self { visible, hidden, stock: position.stock.len() }
    }
}

impl FromStr for SeenPosition {
    type Err = PositionError;

    fn from_str(json: &str) -> Result<Self, PositionError> {
        let mut written = Written::from_json(json)?;
        // An unseen card in a column lies face down, whether or not the text marks it so.
        for name in written.columns.iter_mut().flatten().filter(|name| *name == UNSEEN) {
            name.insert(0, HIDDEN);
        }
        written.name_unseen_cards()?;
        Ok(Self::from(&written.validated()?))
    }
}

impl SeenPosition {
    /// A position that looks like this one. The unseen cards lie in an order that depends on nothing but what is seen.
    pub(super) fn imagined(&self) -> Position {
        self.shuffled(0)
    }

    /// Another such position for each seed.
    pub(crate) fn shuffled(&self, seed: u64) -> Position {
        let mut position = self.visible.clone();
        let mut is_seen = [false; Card::MOST];
        for card in position.cards_mut() {
            is_seen[card.index()] = true;
        }
        let mut unseen: Vec<Card> = position.pack().cards().filter(|card| !is_seen[card.index()]).collect();
        unseen.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut unseen = unseen.into_iter();
        position.stock.extend(unseen.by_ref().take(self.stock));
        for (column, &hidden) in position.columns.iter_mut().zip(&self.hidden) {
            column.cards.splice(..0, unseen.by_ref().take(hidden));
            column.hidden = hidden;
        }
        position
    }
}

impl Position {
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

    fn unseen_cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        self.columns.iter_mut().flat_map(|column| &mut column.cards[..column.hidden]).chain(&mut self.stock)
    }

    pub(super) fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let piles = self.columns.iter_mut().map(|column| &mut column.cards);
        let piles = piles.chain(&mut self.foundations).chain([&mut self.waste, &mut self.stock]);
        piles.flatten().chain(self.reserve.iter_mut().flatten())
    }
}
