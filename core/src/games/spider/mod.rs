//! Spider and its relatives. Cards are built on any suit, but only runs of one suit move, and the stock deals whole rows.

mod coach;
mod games;
mod stock;
mod table;

pub(super) use games::{SPIDER, SPIDER_ONE_SUIT, SPIDER_TWO_SUITS, SPIDERETTE};

use super::Position;
use super::columns::{ColumnFamily, ColumnRules, WeightFile};
use super::table_plan::TablePlan;
use crate::cards::Move;

/// A game of this family.
struct Spider {
    rules: ColumnRules,
    weights: &'static WeightFile,
}

impl ColumnFamily for Spider {
    const HEADING_KEY: &str = "family-spider";
    /// These games need wide searches to be won at all.
    const POSITIONS_PER_DEAL: u64 = 20_000;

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
        coach::JUDGE.plan(self, imagined)
    }

    #[cfg(feature = "lab")]
    fn train(&self, _variant: super::Variant) -> Option<Vec<u8>> {
        Some(coach::train())
    }
}
