//! What the families share whose cards lie in the places of a [`Shape`](super::Shape), and which are won by clearing it.

mod board;
mod dead_end;
mod family;
mod finish;
mod lines;
mod player;
mod search;
mod shortest;
#[cfg(test)]
mod tests;

pub(super) use board::{Board, State, Step, card_bit, filled_places, free_places};
pub(super) use family::{PlaceFamily, WithPlaces};
pub(super) use finish::finishing_moves;
pub(super) use lines::spelled_out;
pub(super) use search::Search;

use super::handling::WhyNot;
use super::shape::PLACES;
use super::{Position, Variant};
use crate::cards::{Card, Pile};

/// Fills the places from the top, and makes the stock of the other cards.
pub(super) fn deal(variant: Variant, mut cards: Vec<Card>) -> Position {
    let mut stock = cards.split_off(PLACES);
    stock.reverse();
    Position { places: cards.into_iter().map(Some).collect(), stock, ..Position::empty(variant) }
}

pub(super) fn is_cleared(position: &Position) -> bool {
    position.places.iter().all(Option::is_none)
}

/// The cards that lie directly on a pile. There are none unless it is a place.
pub(super) fn covers(position: &Position, pile: Pile) -> Vec<Card> {
    match (pile, position.variant.shape()) {
        (Pile::Place(place), Some(shape)) if usize::from(place) < PLACES => {
            shape.cards_on(place.into(), &position.places).collect()
        }
        _ => Vec::new(),
    }
}

/// Takes the top card off a place, the waste or the stock.
pub(super) fn take(position: &mut Position, from: Pile) -> Option<Card> {
    match from {
        Pile::Place(place) => position.places[usize::from(place)].take(),
        Pile::Stock => position.stock.pop(),
        _ => position.waste.pop(),
    }
}

pub(super) fn why_not(key: &'static str, parent: Card) -> WhyNot {
    WhyNot { key, parent, count: 0 }
}

/// A position with only the cards that are named, for the pictures of the rules page and for tests.
///
/// `places` reads like `22=8H 23=5C`. The waste has its top card last, and the stock its next card first.
pub(super) fn sketch(variant: Variant, places: &str, waste: &str, stock: &str) -> Position {
    let cards = |text: &str| text.split_whitespace().filter_map(Card::parse).collect::<Vec<_>>();
    let mut position = Position { waste: cards(waste), stock: cards(stock), ..Position::empty(variant) };
    position.stock.reverse();
    let card_in = |number: usize| {
        places.split_whitespace().find_map(|word| Card::parse(word.strip_prefix(&format!("{number}="))?))
    };
    position.places = (1..=PLACES).map(card_in).collect();
    position
}
