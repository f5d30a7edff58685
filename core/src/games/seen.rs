//! A position as the player sees it.

use super::parse::{PositionError, UNSEEN, Written};
use super::{Card, Column, Position, Suit, Variant};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use std::str::FromStr;

/// A position without the faces of its hidden cards and its stock.
///
/// It is read from the JSON of a [`Notation`](super::Notation) with `"??"` for each of those cards. Any that is named
/// all the same is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenPosition {
    /// Without the unseen cards.
    visible: Position,
    /// How many cards each column hides, and how many the stock has.
    hidden: Vec<usize>,
    stock: usize,
}

impl From<&Position> for SeenPosition {
    fn from(position: &Position) -> Self {
        let columns = position.columns.iter().map(|column| Column { cards: column.open().to_vec(), hidden: 0 });
        let mut visible = Position { columns: columns.collect(), stock: Vec::new(), ..position.clone() };
        // Nobody can see which twin is which, or which of a suit's foundations was started first.
        let rules = position.rules();
        Suit::ALL.into_iter().for_each(|suit| visible.foundations[rules.foundations_of(suit)].sort_by_key(Vec::len));
        let mut pack: Vec<Card> = rules.pack().collect();
        for card in visible.cards_mut() {
            *card = pack.iter().position(|twin| twin.face() == card.face()).map_or(*card, |first| pack.remove(first));
        }
        Self {
            visible,
            hidden: position.columns.iter().map(|column| column.hidden).collect(),
            stock: position.stock.len(),
        }
    }
}

impl FromStr for SeenPosition {
    type Err = PositionError;

    fn from_str(json: &str) -> Result<Self, PositionError> {
        let mut written = Written::from_json(json)?;
        for name in written.columns.iter_mut().flatten().filter(|name| *name == UNSEEN) {
            name.insert(0, '#');
        }
        let position = Position::build(written.with_unseen_cards_named()?)?;
        position.check_stubs()?;
        Ok(Self::from(&position))
    }
}

impl SeenPosition {
    pub(crate) fn variant(&self) -> Variant {
        self.visible.variant
    }

    /// A position that looks like this one. The unseen cards lie in an order that depends on nothing but what is seen.
    pub(crate) fn imagined(&self) -> Position {
        let mut position = self.visible.clone();
        let mut is_seen = [false; Card::MOST];
        position.cards_mut().for_each(|card| is_seen[card.index()] = true);
        let mut unseen: Vec<Card> = position.rules().pack().filter(|card| !is_seen[card.index()]).collect();
        unseen.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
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
    fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let piles = self.columns.iter_mut().map(|column| &mut column.cards);
        let piles = piles.chain(&mut self.foundations).chain([&mut self.waste, &mut self.stock]);
        piles.flatten().chain(self.reserve.iter_mut().flatten())
    }
}
