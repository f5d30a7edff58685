//! Klondike. Most cards are hidden or in a stock that goes round and round, and a card may come down from its foundation.

mod games;
mod stock;
mod table;

pub(super) use games::{KLONDIKE, KLONDIKE_THREE};

use super::causes::{Comparison, Harm};
use super::columns::{ColumnRules, harm, reasons};
use super::family::Family;
use super::handling::Handling;
use super::par::Aim;
use super::rules::Rules;
use super::table_plan::TablePlan;
use super::{KnownWin, Position, Reason, Verdict};
use crate::cards::Move;
use crate::search::Limit;

/// A game of this family.
struct Klondike {
    rules: ColumnRules,
    /// How many cards a tap on the stock turns.
    draw: usize,
}

impl Family for Klondike {
    fn rules(&self) -> &dyn Rules {
        &self.rules
    }

    fn handling(&self) -> &dyn Handling {
        &self.rules
    }

    fn table_plan(&self) -> TablePlan {
        table::plan(self)
    }

    fn heading_key(&self) -> &'static str {
        "family-classics"
    }

    fn solve(&self, _position: &Position, _limit: &mut Limit) -> Verdict {
        Verdict::Unknown
    }

    fn short_win(&self, _position: &Position, _aim: Aim, _limit: &mut Limit) -> Option<Vec<Move>> {
        None
    }

    fn tidy(&self, _position: &Position, _moves: &[Move], _limit: &Limit) -> Option<Vec<Move>> {
        None
    }

    fn adapt_win(&self, _known: &KnownWin, _position: &Position) -> Option<Vec<Move>> {
        None
    }

    fn guess(&self, _position: &Position, _earlier: &[Position]) -> Option<Move> {
        None
    }

    fn is_dead_end(&self, position: &Position) -> bool {
        position.legal_moves().is_empty()
    }

    fn positions_per_deal(&self) -> u64 {
        4_000
    }

    fn simulated_wins(&self, _dealt: &Position, _tries: u32) -> u32 {
        0
    }

    fn coach(&self, _imagined: &Position) -> Option<Vec<Move>> {
        None
    }

    fn way_to_new_card(&self, _imagined: &Position) -> Option<Vec<Move>> {
        None
    }

    fn chance(&self, _imagined: &Position) -> Option<f32> {
        None
    }

    fn reason(&self, position: &Position, line: &[Move], automatic: bool) -> Reason {
        reasons::reason(&self.rules, position, line, automatic)
    }

    fn harm(&self, comparison: &Comparison) -> Option<Harm> {
        harm::harm(comparison)
    }

    #[cfg(test)]
    fn compare_board_with_rules(&self, _position: &Position, _choices: &[usize]) {}
}
