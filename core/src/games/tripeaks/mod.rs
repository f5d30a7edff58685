//! TriPeaks. An open card goes onto the waste if it is one rank above or below the card there.

mod games;
mod handling;
mod reasons;
mod rules;
mod table;

pub(super) use games::TRIPEAKS;

use super::causes::{Comparison, Harm};
use super::family::Family;
use super::handling::Handling;
use super::par::Aim;
use super::rules::Rules;
use super::table_plan::TablePlan;
use super::{KnownWin, Position, Reason, Verdict};

use crate::cards::Move;
use crate::search::Limit;

struct TriPeaks;

impl Family for TriPeaks {
    fn rules(&self) -> &dyn Rules {
        self
    }

    fn handling(&self) -> &dyn Handling {
        self
    }

    fn table_plan(&self) -> TablePlan {
        table::PLAN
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

    fn reason(&self, position: &Position, line: &[Move], _automatic: bool) -> Reason {
        reasons::reason(position, line)
    }

    fn harm(&self, comparison: &Comparison) -> Option<Harm> {
        reasons::harm(comparison)
    }

    #[cfg(test)]
    fn compare_board_with_rules(&self, _position: &Position, _choices: &[usize]) {}
}
