//! Klondike. Most cards are hidden or in a stock that goes round and round, and a card may come down from its foundation.

// The games.
mod games;
mod stock;
mod table;

// The game, restated for speed.
mod layout;
mod leaps;
mod sets;
mod state;

// Searching.
mod board;
mod locks;
mod progress;
mod shorten;
mod solver;
mod tree;

// From steps to moves, and back.
mod line;
mod polish;
mod reuse;

// Playing without seeing the hidden cards.
mod coach;
mod player;

#[cfg(test)]
mod tests;

pub(super) use games::{KLONDIKE, KLONDIKE_THREE};

use super::causes::{Comparison, Harm};
use super::columns::{ColumnRules, harm, reasons};
use super::family::Family;
use super::handling::Handling;
use super::learning::Network;
use super::par::Aim;
use super::rules::Rules;
use super::table_plan::TablePlan;
use super::{KnownWin, Position, Reason, Verdict};
use crate::cards::Move;
use crate::search::Limit;
use layout::Layout;
use once_cell::sync::Lazy;

/// A game of this family.
struct Klondike {
    rules: ColumnRules,
    /// How many cards a tap on the stock turns.
    draw: usize,
    /// The coach's learned value.
    network: &'static Lazy<Network>,
}

impl Klondike {
    fn layout(&self, position: &Position) -> Layout {
        Layout::new(position, self.draw)
    }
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

    fn solve(&self, position: &Position, limit: &mut Limit) -> Verdict {
        solver::solve(position, &self.layout(position), limit)
    }

    fn short_win(&self, position: &Position, _aim: Aim, limit: &mut Limit) -> Option<Vec<Move>> {
        let layout = self.layout(position);
        line::followable_win(position, &layout, &shorten::short_win(&layout, limit)?)
    }

    fn tidy(&self, position: &Position, moves: &[Move], limit: &Limit) -> Option<Vec<Move>> {
        position.after_moves(moves).filter(Position::is_won)?;
        solver::best_line(position, &self.layout(position), &line::steps_of(position, moves)?, &mut { *limit })
    }

    fn adapt_win(&self, known: &KnownWin, position: &Position) -> Option<Vec<Move>> {
        reuse::adapt_win(known, position, &self.layout(position))
    }

    fn guess(&self, position: &Position, earlier: &[Position]) -> Option<Move> {
        progress::guess(position, &self.layout(position), earlier)
    }

    fn is_dead_end(&self, position: &Position) -> bool {
        progress::is_dead_end(position, &self.layout(position))
    }

    fn positions_per_deal(&self) -> u64 {
        4_000
    }

    fn simulated_wins(&self, dealt: &Position, tries: u32) -> u32 {
        player::wins(&self.layout(dealt), tries)
    }

    fn coach(&self, imagined: &Position) -> Option<Vec<Move>> {
        coach::plan(self, imagined)
    }

    fn way_to_new_card(&self, imagined: &Position) -> Option<Vec<Move>> {
        progress::way_to_new_card(imagined, &self.layout(imagined))
    }

    fn chance(&self, imagined: &Position) -> Option<f32> {
        Some(coach::chance(self, imagined))
    }

    fn reason(&self, position: &Position, line: &[Move], automatic: bool) -> Reason {
        reasons::reason(&self.rules, position, line, automatic)
    }

    fn harm(&self, comparison: &Comparison) -> Option<Harm> {
        harm::harm(comparison)
    }

    #[cfg(feature = "lab")]
    fn trained_network(&self, variant: super::Variant) -> Option<Vec<u8>> {
        Some(coach::train(variant, self.draw))
    }

    #[cfg(test)]
    fn compare_board_with_rules(&self, position: &Position, choices: &[usize]) {
        tests::agreement::compare(position, &self.layout(position), choices);
    }
}
