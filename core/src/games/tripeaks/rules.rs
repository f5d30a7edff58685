//! The rules of TriPeaks.

use super::TriPeaks;
use crate::cards::{ACE, Card, KING, Move, Pack, Pile, Play, Violation};
use crate::games::parse::Flaw;
use crate::games::rules::{Redeals, Rules};
use crate::games::shape::PLACES;
use crate::games::{Position, Shape, Variant, places};

pub(super) static SHAPE: Shape = Shape::new(
    &[
        "   o     o     o", //
        "  o o   o o   o o",
        " o o o o o o o o o",
        "o o o o o o o o o o",
    ],
    true,
);

/// Whether one card is a rank above the other. King and ace are neighbours too.
pub(super) fn are_neighbors(one: Card, other: Card) -> bool {
    [1, KING - ACE].contains(&one.rank.abs_diff(other.rank))
}

impl Rules for TriPeaks {
    fn pack(&self) -> Pack {
        Pack::ONE_DECK
    }

    fn deal(&self, variant: Variant, cards: Vec<Card>) -> Position {
        let mut position = places::deal(variant, cards);
        self.apply(&mut position, Move::STOCK);
        position
    }

    fn check(&self, position: &Position, next: Move) -> Result<(), Violation> {
        if self.is_won(position) {
            return Err(Violation::GameWon);
        }
        match next.0 {
            Play::Stock if position.stock.is_empty() => Err(Violation::StockEmpty),
            Play::Stock => Ok(()),
            Play::Pair(_) => Err(Violation::NotAPair),
            Play::Cards { from, to, count } => {
                let card = position.lead(from, count.into()).ok_or(Violation::NoSuchCard)?;
                if !matches!(from, Pile::Place(_)) {
                    return Err(Violation::CannotPickUp);
                }
                if self.grip(position, from) == 0 {
                    return Err(Violation::Covered);
                }
                let fits = to == Pile::Waste && position.lead(to, 1).is_some_and(|top| are_neighbors(card, top));
                fits.then_some(()).ok_or(Violation::DoesNotFit)
            }
        }
    }

    fn apply(&self, position: &mut Position, next: Move) {
        let from = if let Play::Cards { from, .. } = next.0 { from } else { Pile::Stock };
        let card = places::take(position, from);
        position.waste.extend(card);
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let tap = self.check(position, Move::STOCK).is_ok().then_some(Move::STOCK);
        tap.into_iter().chain(position.place_piles().flat_map(|from| self.moves_of(position, from, 1))).collect()
    }

    fn moves_of(&self, position: &Position, from: Pile, count: usize) -> Vec<Move> {
        let next = Move::cards(from, Pile::Waste, count);
        Vec::from_iter(self.check(position, next).is_ok().then_some(next))
    }

    fn grip(&self, position: &Position, from: Pile) -> usize {
        let is_open_place = matches!(from, Pile::Place(_)) && places::covers(position, from).is_empty();
        if is_open_place { position.pile(from).len() } else { 0 }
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
        Redeals::Never
    }

    fn shape(&self) -> Option<&'static Shape> {
        Some(&SHAPE)
    }

    fn validate(&self, position: &Position) -> Result<(), Flaw> {
        // One card of the talon starts the waste.
        if position.stock.len() < Card::FACES - PLACES { Ok(()) } else { Err(Flaw::Talon) }
    }
}
