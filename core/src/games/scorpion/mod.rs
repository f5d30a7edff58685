//! Wasp, Scorpion and their relatives. Any open card moves, together with all that lies on it.

mod coach;
mod games;
mod lessons;
mod locks;
mod stock;
mod table;

pub(super) use games::{SCORPION, SCORPION_II, THREE_BLIND_MICE, WASP, YUKON};

use super::Position;
use super::columns::board::ColumnBoard;
use super::columns::{ColumnFamily, ColumnRules, WeightFile};
use super::table_plan::TablePlan;
use crate::cards::Move;
use coach::Coach;

/// A game of this family.
struct Scorpion {
    rules: ColumnRules,
    weights: &'static WeightFile,
    coach: Coach,
}

impl ColumnFamily for Scorpion {
    const HEADING_KEY: &str = "family-wasp";

    fn column_rules(&self) -> &ColumnRules {
        &self.rules
    }

    fn weights(&self) -> &WeightFile {
        self.weights
    }

    fn plan_table(&self) -> TablePlan {
        table::plan(&self.rules)
    }

    fn plan_blind(&self, imagined: &Position) -> Option<Vec<Move>> {
        coach::plan(self, imagined)
    }

    fn chance_blind(&self, imagined: &Position) -> Option<f32> {
        coach::chance(self, imagined)
    }

    #[cfg(feature = "lab")]
    fn train(&self, variant: super::Variant) -> Option<Vec<u8>> {
        coach::train(self, variant)
    }

    fn board(&self, position: &Position) -> ColumnBoard {
        let mut board = ColumnBoard::new(&self.rules, position);
        if locks::apply_to(&self.rules) {
            board.proof_of_loss = Some(locks::is_locked);
        }
        board
    }
}
