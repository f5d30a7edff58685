//! The rules of Pyramid.

use super::Pyramid;
use crate::cards::{Card, KING, Move, Pack, Pile, Play, Violation};
use crate::games::parse::Flaw;
use crate::games::rules::{Redeals, Rules};
use crate::games::shape::PLACES;
use crate::games::{Position, Shape, Variant, places};

pub(super) static SHAPE: Shape = Shape::new(
    &[
        "      o", //
        "     o o",
        "    o o o",
        "   o o o o",
        "  o o o o o",
        " o o o o o o",
        "o o o o o o o",
    ],
    false,
);

pub(super) const MOST_REDEALS: u32 = 2;

/// Whether two cards add up to 13.
pub(super) fn are_pair(one: Card, other: Card) -> bool {
    one.rank + other.rank == KING
}

/// The top card of a pile, if nothing covers it.
pub(super) fn free_card(position: &Position, pile: Pile) -> Result<Card, Violation> {
    let card = position.lead(pile, 1).ok_or(Violation::NoSuchCard)?;
    if places::covers(position, pile).is_empty() { Ok(card) } else { Err(Violation::Covered) }
}

impl Rules for Pyramid {
    fn pack(&self) -> Pack {
        Pack::ONE_DECK
    }

    fn deal(&self, variant: Variant, cards: Vec<Card>) -> Position {
        places::deal(variant, cards)
    }

    fn check(&self, position: &Position, next: Move) -> Result<(), Violation> {
        if self.is_won(position) {
            return Err(Violation::GameWon);
        }
        match next.0 {
            Play::Stock if !position.stock.is_empty() => Ok(()),
            Play::Stock if position.waste.is_empty() => Err(Violation::StockEmpty),
            Play::Stock => (position.redeals < MOST_REDEALS).then_some(()).ok_or(Violation::NoPassLeft),
            Play::Pair([one, other]) => {
                let is_pair = are_pair(free_card(position, one)?, free_card(position, other)?);
                is_pair.then_some(()).ok_or(Violation::NotAPair)
            }
            Play::Cards { from, to, count } => {
                let is_king = free_card(position, from)?.rank == KING;
                (is_king && to == Pile::Foundation && count == 1).then_some(()).ok_or(Violation::DoesNotFit)
            }
        }
    }

    fn apply(&self, position: &mut Position, next: Move) {
        let mut remove = |pile: Pile| {
            let card = places::take(position, pile);
            position.removed.extend(card);
        };
        match next.0 {
            Play::Pair(piles) => piles.into_iter().for_each(remove),
            Play::Cards { from, .. } => remove(from),
            Play::Stock => match position.stock.pop() {
                Some(card) => position.waste.push(card),
                None => position.turn_waste_over(),
            },
        }
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.check(position, Move::STOCK).is_ok().then_some(Move::STOCK));
        for next in position.playing_piles().flat_map(|from| self.moves_of(position, from, 1)) {
            // A pair is a move of both of its cards.
            if !moves.contains(&next) {
                moves.push(next);
            }
        }
        moves
    }

    fn moves_of(&self, position: &Position, from: Pile, count: usize) -> Vec<Move> {
        let Ok(card) = free_card(position, from) else { return Vec::new() };
        let has_partner = |&other: &Pile| position.lead(other, 1).is_some_and(|partner| are_pair(card, partner));
        let pairs = position.playing_piles().filter(has_partner).map(|other| Move::pair(from, other));
        let candidates = pairs.chain([Move::cards(from, Pile::Foundation, 1)]);
        candidates.filter(|&next| count == 1 && self.check(position, next).is_ok()).collect()
    }

    fn grip(&self, position: &Position, from: Pile) -> usize {
        free_card(position, from).is_ok().into()
    }

    fn is_won(&self, position: &Position) -> bool {
        places::is_cleared(position)
    }

    fn safe_move(&self, _position: &Position, _held: &[Card]) -> Option<Move> {
        None
    }

    fn has_stock(&self) -> bool {
        true
    }

    fn redeals(&self) -> Redeals {
        Redeals::AtMost(MOST_REDEALS)
    }

    fn has_open_stock(&self) -> bool {
        true
    }

    fn shape(&self) -> Option<&'static Shape> {
        Some(&SHAPE)
    }

    fn take_removable(&self, cards: &mut Vec<Card>, kept: usize) -> Vec<Card> {
        let mut removed = Vec::new();
        let mut index = 0;
        while let Some(&card) = cards.get(index).filter(|_| cards.len() > kept) {
            let partner = cards.iter().copied().find(|&other| are_pair(card, other));
            let group: Vec<Card> = [card].into_iter().chain(partner).collect();
            let rest: Vec<Card> = cards.iter().copied().filter(|other| !group.contains(other)).collect();
            // With none to keep, all that can go must go. What is left is then what a typed position lacks.
            if (card.rank == KING || partner.is_some()) && (kept == 0 || can_come_down_to(&rest, kept)) {
                removed.extend(group);
                *cards = rest;
            } else {
                index += 1;
            }
        }
        removed
    }

    fn validate(&self, position: &Position) -> Result<(), Flaw> {
        if position.stock.len() + position.waste.len() <= Card::FACES - PLACES { Ok(()) } else { Err(Flaw::Talon) }
    }
}

/// Whether removing kings and pairs can leave exactly `kept` of the cards, as far as even and odd numbers go. Only a king
/// can change which of the two it is.
fn can_come_down_to(cards: &[Card], kept: usize) -> bool {
    let has_king = cards.iter().any(|card| card.rank == KING);
    cards.len().checked_sub(kept).is_some_and(|surplus| has_king || surplus.is_multiple_of(2))
}
