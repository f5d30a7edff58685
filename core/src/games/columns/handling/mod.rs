//! How the player handles the cards of a game with columns, and how its rules are explained.

mod finish;
mod rule_points;
mod shortcuts;
mod tap;
mod why_not;

use super::{Build, ColumnRules};
use crate::cards::{Card, Move, Pile};
use crate::games::handling::{Handling, RulePoint, WhyNot};
use crate::games::{Position, Variant};

impl Handling for ColumnRules {
    fn reach(&self, position: &Position, from: Pile) -> usize {
        shortcuts::reach(self, position, from)
    }

    fn offered_moves(&self, position: &Position, from: Pile, count: usize) -> Vec<Move> {
        let mut moves = position.moves_of(from, count);
        moves.extend(shortcuts::shortcuts(self, position, from, count));
        moves
    }

    fn single_moves(&self, position: &Position, shortcut: Move) -> Option<Vec<Move>> {
        shortcuts::single_moves(self, position, shortcut)
    }

    fn hints_at_shortcuts(&self) -> bool {
        self.cells > 0
    }

    fn places_for_tap(&self, position: &Position, from: Pile, count: usize) -> Vec<Move> {
        tap::places_for_tap(self, position, from, count)
    }

    fn finishing_moves(&self, position: &Position) -> Option<Vec<Move>> {
        finish::finishing_moves(self, position)
    }

    fn is_stock_tapped_quickly(&self) -> bool {
        self.stock.has_waste()
    }

    fn why_not(&self, position: &Position, card: Card, wanted: Option<Pile>) -> WhyNot {
        why_not::why_not(self, position, card, wanted)
    }

    fn is_in_order(&self, card: Card, beneath: Card) -> bool {
        self.fits_on(card, beneath)
    }

    fn are_neighbors(&self, card: Card, other: Card) -> bool {
        self.belongs_on(card, other) || self.belongs_on(other, card)
    }

    fn goes_by_color(&self) -> bool {
        self.build == Build::OtherColor
    }

    fn rule_points(&self, variant: Variant) -> Vec<RulePoint> {
        rule_points::rule_points(self, variant)
    }
}
