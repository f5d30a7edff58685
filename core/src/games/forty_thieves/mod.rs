//! Josephine, Forty Thieves and their relatives. Two decks are played from the ace up, and the stock is turned once, card by card.

mod coach;
mod games;
mod lessons;
mod prover;
mod solver;
mod stock;
mod table;

pub(super) use games::{FORTY_THIEVES, JOSEPHINE, MARIA, NAPOLEONS_SQUARE};
#[cfg(feature = "lab")]
pub(crate) use solver::is_counted_out;

use super::Position;
use super::columns::board::{ColumnBoard, PackedMove};
use super::columns::{ColumnFamily, ColumnRules, WeightFile};
use super::table_plan::TablePlan;
use crate::cards::Move;
use crate::search::{Limit, SearchResult};

/// A game of this family.
struct FortyThieves {
    rules: ColumnRules,
    weights: &'static WeightFile,
}

impl ColumnFamily for FortyThieves {
    const HEADING_KEY: &str = "family-josephine";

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

    fn search(&self, board: &ColumnBoard, position: &Position, limit: &mut Limit) -> SearchResult<PackedMove> {
        solver::search(self, board, position, limit)
    }
}
