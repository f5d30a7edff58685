//! Wasp, Scorpion and their relatives. Any open card moves, together with all that lies on it.

mod games;
mod lessons;
mod locks;
mod stock;
mod table;

pub(super) use games::{SCORPION, SCORPION_II, THREE_BLIND_MICE, WASP, YUKON};

use super::columns::board::ColumnBoard;
use super::columns::coach::{self, Caution};
use super::columns::{ColumnFamily, ColumnRules, WeightFile};
use super::table_plan::TablePlan;
use super::{Coaching, Position};

/// A game of this family.
struct Scorpion {
    rules: ColumnRules,
    weights: &'static WeightFile,
    caution: Caution,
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

    fn plan_blind(&self, imagined: &Position) -> Coaching {
        Coaching::of_plan(coach::plan(self, imagined, self.caution))
    }

    fn board(&self, position: &Position) -> ColumnBoard {
        let mut board = ColumnBoard::new(&self.rules, position);
        if locks::apply_to(&self.rules) {
            board.proof_of_loss = Some(locks::is_locked);
        }
        board
    }
}
