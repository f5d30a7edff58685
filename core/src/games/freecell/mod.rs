//! FreeCell. Every card is open, one moves at a time, and four cells hold those that are in the way.
//!
//! The rules are those of `columns`. The thinking has a board of its own, which docs/freecell.md describes.

// The game and its table.
mod games;
mod table;

// The fast board.
mod board;
mod cards;
mod path;
mod state;

// How good a state looks.
mod costs;
mod features;
#[cfg(feature = "lab")]
mod tuning;
mod weights;

// The answers.
mod dead_end;
mod guess;
mod player;
mod reuse;
mod shortening;
mod solver;

#[cfg(test)]
mod tests;

pub(super) use games::FREECELL;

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

/// Nearly every deal is won within this many.
const POSITIONS_PER_DEAL: u64 = 4_000;

struct FreeCell {
    rules: ColumnRules,
}

impl Family for FreeCell {
    fn rules(&self) -> &dyn Rules {
        &self.rules
    }

    fn handling(&self) -> &dyn Handling {
        &self.rules
    }

    fn table_plan(&self) -> TablePlan {
        table::plan(&self.rules)
    }

    fn heading_key(&self) -> &'static str {
        "family-classics"
    }

    fn solve(&self, position: &Position, limit: &mut Limit) -> Verdict {
        solver::solve(position, limit)
    }

    fn has_tidy_wins(&self) -> bool {
        false
    }

    /// The states that the search compares have all taken equally many turns, so haste makes no difference to it.
    fn short_win(&self, position: &Position, aim: Aim, limit: &mut Limit) -> Option<Vec<Move>> {
        shortening::short_win(position, aim.moves, limit)
    }

    fn tidy(&self, position: &Position, moves: &[Move], limit: &Limit) -> Option<Vec<Move>> {
        shortening::tidy(position, moves, limit)
    }

    fn adapt_win(&self, known: &KnownWin, position: &Position) -> Option<Vec<Move>> {
        reuse::adapt_win(known, position)
    }

    fn guess(&self, position: &Position, earlier: &[Position]) -> Option<Move> {
        guess::guess(position, earlier)
    }

    fn is_dead_end(&self, position: &Position) -> bool {
        dead_end::is_dead_end(position)
    }

    fn positions_per_deal(&self) -> u64 {
        POSITIONS_PER_DEAL
    }

    fn simulated_wins(&self, dealt: &Position, tries: u32) -> u32 {
        player::wins(dealt, tries)
    }

    /// No card is ever unseen, so the solver answers in the coach's place.
    fn coach(&self, _imagined: &Position) -> Option<Vec<Move>> {
        None
    }

    /// A few deals take the solver longer than the coach first allows it.
    fn way_to_new_card(&self, imagined: &Position) -> Option<Vec<Move>> {
        const POSITIONS_FOR_HARDEST_DEAL: u64 = 3_000_000;
        let mut limit = Limit::unlimited().positions(POSITIONS_FOR_HARDEST_DEAL);
        let Verdict::Won(win) = self.solve(imagined, &mut limit) else { return None };
        Some(super::coaching::fit_for_hints(imagined, win))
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

    #[cfg(feature = "lab")]
    fn tuned_weights(&self, variant: super::Variant, deals: Option<u32>) -> serde_json::Result<String> {
        tuning::tuned_weights(variant, deals)
    }

    #[cfg(test)]
    fn compare_board_with_rules(&self, position: &Position, choices: &[usize]) {
        super::tests::agreement::compare(&board::FreeCellBoard::new(position), position, choices);
    }
}
