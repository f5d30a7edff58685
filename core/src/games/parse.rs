//! Reading a position from text. One that no play could lead to is refused, with the cause.

use super::{Position, Redeals, Variant};
use crate::cards::{ACE, Card, Column, DealNumber};
use serde::Deserialize;

/// This stands for a card whose face is not known.
const UNSEEN: &str = "??";
/// This stands before a card that lies face down.
pub(super) const HIDDEN: char = '#';
/// A message quotes no more than so many characters of the JSON parser's complaint, and of a card's name.
const LONGEST_COMPLAINT: usize = 120;
const LONGEST_NAME: usize = 10;

/// The text is no position, or none that a game could come to. It reads as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PositionError(#[from] Flaw);

/// What is wrong with a position. Columns and places count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Flaw {
    #[error("not a position: {0}")]
    Json(String),
    #[error("{0:?} is not a card")]
    NotACard(String),
    #[error("there are too many of {0}")]
    Surplus(Card),
    #[error("{0} is missing")]
    Missing(Card),
    #[error("the game has {0} columns")]
    ColumnCount(usize),
    #[error("the hidden cards of column {0} aren't as a deal leaves them")]
    Hidden(usize),
    #[error("the game has {0} places")]
    PlaceCount(usize),
    #[error("place {0} is empty, but a card still lies on it")]
    EmptyUnderCover(usize),
    #[error("the card in place {0} isn't face up or down as the rules leave it")]
    HiddenPlace(usize),
    #[error("the game doesn't allow {0} redeals")]
    Redeals(u32),
    #[error("a card that the player has seen is written as unseen")]
    SeenAsUnseen,
    #[error("no foundation of this game ends with {0}")]
    Foundation(Card),
    #[error("the stock, waste or reserve can't have that many cards in this game")]
    Talon,
    #[error("there are {places} unseen cards, but {cards} are left for them")]
    UnseenCount { places: usize, cards: usize },
    /// It breaks a rule of the family, which words the cause.
    #[error("{0}")]
    AgainstRules(String),
}

/// A `Notation` as it was read, before anything is checked.
#[derive(Deserialize)]
pub(super) struct Written {
    pub(super) game: Variant,
    pub(super) columns: Vec<Vec<String>>,
    pub(super) stock: Vec<String>,
    pub(super) waste: Vec<String>,
    pub(super) reserve: Vec<Option<String>>,
    pub(super) foundations: Vec<String>,
    #[serde(default)]
    pub(super) places: Vec<Option<String>>,
    #[serde(default)]
    pub(super) redeals: u32,
}

impl Written {
    pub(super) fn from_json(json: &str) -> Result<Self, Flaw> {
        serde_json::from_str(json)
            .map_err(|error| Flaw::Json(error.to_string().chars().take(LONGEST_COMPLAINT).collect()))
    }

    /// A text of a game that names no card and no pile.
    pub(super) fn empty(game: Variant) -> Self {
        Self {
            game,
            columns: Vec::new(),
            stock: Vec::new(),
            waste: Vec::new(),
            reserve: Vec::new(),
            foundations: Vec::new(),
            places: Vec::new(),
            redeals: 0,
        }
    }

    /// The validated position, with cards that are named nowhere in the places of the unseen ones.
    pub(super) fn with_made_up_cards(mut self) -> Result<Position, Flaw> {
        let mut made_up = self.unnamed_cards()?.0;
        let unseen_in_stock: Vec<bool> = self.stock.iter().rev().map(|name| name == UNSEEN).collect();
        let on_table = self.columns.iter_mut().flatten().chain(self.places.iter_mut().flatten());
        let mut places: Vec<&mut String> = on_table.filter(|name| without_mark(name) == UNSEEN).collect();
        // An unseen card on the table lies face down, whether or not the text marks it so.
        places.iter_mut().for_each(|name| **name = format!("{HIDDEN}{UNSEEN}"));
        places.extend(self.stock.iter_mut().filter(|name| without_mark(name) == UNSEEN));
        self.game.rules().take_removable(&mut made_up, places.len());
        if places.len() != made_up.len() {
            return Err(Flaw::UnseenCount { places: places.len(), cards: made_up.len() });
        }
        for (name, card) in places.into_iter().zip(made_up) {
            *name = name.replace(UNSEEN, &card.to_string());
        }
        let position = self.validated()?;
        let is_seen_made_up = unseen_in_stock[position.unseen_stock().len()..].contains(&true);
        if is_seen_made_up { Err(Flaw::SeenAsUnseen) } else { Ok(position) }
    }

    /// The cards of the pack that the text doesn't place.
    pub(super) fn unnamed_cards(&self) -> Result<Unplaced, Flaw> {
        let mut unplaced = Unplaced::whole_pack(self.game);
        let maybe_unseen = self.columns.iter().flatten().chain(self.places.iter().flatten()).chain(&self.stock);
        let maybe_unseen = maybe_unseen.map(|name| without_mark(name));
        let always_seen = self.waste.iter().chain(self.reserve.iter().flatten()).map(String::as_str);
        for name in maybe_unseen.filter(|&name| name != UNSEEN).chain(always_seen) {
            unplaced.take_named(name)?;
        }
        for name in &self.foundations {
            unplaced.take_up_to(face(name)?)?;
        }
        Ok(unplaced)
    }

    /// The position, if the game's rules could lead to it.
    pub(super) fn validated(&self) -> Result<Position, Flaw> {
        let position = self.placed()?;
        self.game.rules().validate(&position)?;
        Ok(position)
    }

    /// The position, if it has each card once, the piles that a deal has, and no more hidden cards than a deal has.
    pub(super) fn placed(&self) -> Result<Position, Flaw> {
        let mut position = any_deal(self.game);
        let mut unplaced = Unplaced::whole_pack(self.game);
        if self.columns.len() != position.columns.len() {
            return Err(Flaw::ColumnCount(position.columns.len()));
        }
        for (index, (column, names)) in position.columns.iter_mut().zip(&self.columns).enumerate() {
            let cards = unplaced.take_all(names.iter().map(|name| without_mark(name)))?;
            let hidden =
                hidden_cards(names).filter(|&hidden| hidden <= column.hidden).ok_or(Flaw::Hidden(index + 1))?;
            *column = Column { cards, hidden };
        }
        if self.reserve.len() != position.reserve.len() {
            return Err(Flaw::Talon);
        }
        for (place, name) in position.reserve.iter_mut().zip(&self.reserve) {
            *place = name.as_ref().map(|name| unplaced.take_named(name)).transpose()?;
        }
        position.stock = unplaced.take_all(self.stock.iter().map(String::as_str))?;
        position.stock.reverse();
        position.waste = unplaced.take_all(self.waste.iter().map(String::as_str))?;
        for name in &self.foundations {
            let top = face(name)?;
            let empty_foundation = position.foundation_for(top.with_rank(ACE)).ok_or(Flaw::Foundation(top))?;
            position.foundations[empty_foundation] = unplaced.take_up_to(top)?;
        }
        self.fill_places(&mut position, &mut unplaced)?;
        position.redeals = self.allowed_redeals()?;
        position.removed = self.game.rules().take_removable(&mut unplaced.0, 0);
        match unplaced.0.first() {
            Some(&card) => Err(Flaw::Missing(card)),
            None => Ok(position),
        }
    }

    fn fill_places(&self, position: &mut Position, unplaced: &mut Unplaced) -> Result<(), Flaw> {
        if self.places.len() != position.places.len() {
            return Err(Flaw::PlaceCount(position.places.len()));
        }
        for (place, name) in position.places.iter_mut().zip(&self.places) {
            *place = name.as_ref().map(|name| unplaced.take_named(without_mark(name))).transpose()?;
        }
        let Some(shape) = self.game.shape() else { return Ok(()) };
        for (place, name) in self.places.iter().enumerate() {
            match name {
                None if shape.is_covered(place, &position.places) => return Err(Flaw::EmptyUnderCover(place + 1)),
                Some(name) if name.starts_with(HIDDEN) != position.is_place_hidden(place) => {
                    return Err(Flaw::HiddenPlace(place + 1));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn allowed_redeals(&self) -> Result<u32, Flaw> {
        let most = match self.game.redeals() {
            Redeals::Never => 0,
            Redeals::AtMost(most) => most,
            Redeals::Unlimited => u32::MAX,
        };
        if self.redeals <= most { Ok(self.redeals) } else { Err(Flaw::Redeals(self.redeals)) }
    }
}

/// A deal shows which piles a game has, and how many cards each starts with.
pub(super) fn any_deal(variant: Variant) -> Position {
    Position::deal(variant, DealNumber::wrapping(1))
}

/// How many cards of a column are hidden, or `None` unless they all lie at the bottom, under an open card.
fn hidden_cards(names: &[String]) -> Option<usize> {
    let hidden = names.iter().take_while(|name| name.starts_with(HIDDEN)).count();
    let open = &names[hidden..];
    let is_covered = hidden == 0 || !open.is_empty();
    (is_covered && !open.iter().any(|name| name.starts_with(HIDDEN))).then_some(hidden)
}

fn without_mark(name: &str) -> &str {
    name.strip_prefix(HIDDEN).unwrap_or(name)
}

fn face(name: &str) -> Result<Card, Flaw> {
    Card::parse(name).ok_or_else(|| Flaw::NotACard(name.chars().take(LONGEST_NAME).collect()))
}

/// The cards of a pack that have no place yet.
pub(super) struct Unplaced(pub(super) Vec<Card>);

impl Unplaced {
    fn whole_pack(variant: Variant) -> Self {
        Self(variant.pack().cards().collect())
    }

    /// Takes the first card that has the same face as `wanted`.
    pub(super) fn take(&mut self, wanted: Card) -> Result<Card, Flaw> {
        let index = self.0.iter().position(|card| card.face() == wanted.face()).ok_or(Flaw::Surplus(wanted))?;
        Ok(self.0.remove(index))
    }

    fn take_named(&mut self, name: &str) -> Result<Card, Flaw> {
        self.take(face(name)?)
    }

    fn take_all<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Result<Vec<Card>, Flaw> {
        names.map(|name| self.take_named(name)).collect()
    }

    /// Takes the cards of a foundation that ends with `top`.
    pub(super) fn take_up_to(&mut self, top: Card) -> Result<Vec<Card>, Flaw> {
        (ACE..=top.rank).map(|rank| self.take(top.with_rank(rank))).collect()
    }
}

#[cfg(any(test, feature = "lab"))]
impl Position {
    /// Reads what `to_json` writes. Which twin is which is not written, and so not kept.
    pub(crate) fn from_json(json: &str) -> Result<Self, PositionError> {
        Ok(Written::from_json(json)?.validated()?)
    }
}
