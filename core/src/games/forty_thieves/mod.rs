//! Josephine, Forty Thieves and their relatives. Two decks are played from the ace up, and the stock is turned once, card by card.

mod coach;
mod games;
mod lessons;
mod prover;
mod solver;
mod stock;
mod table;

#[cfg(feature = "lab")]
pub use coach::train;
pub(super) use games::{FORTY_THIEVES, JOSEPHINE, MARIA, NAPOLEONS_SQUARE};
#[cfg(feature = "lab")]
pub(crate) use solver::is_counted_out;

use super::columns::board::{ColumnBoard, PackedMove};
use super::columns::{ColumnFamily, ColumnRules, WeightFile};
use super::table_plan::TablePlan;
use super::{Coaching, Position, Reason};
use crate::cards::{Move, Pile, Play};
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

    fn plan_blind(&self, imagined: &Position) -> Coaching {
        coach::plan(self, imagined)
    }

    fn search(&self, board: &ColumnBoard, position: &Position, limit: &mut Limit) -> SearchResult<PackedMove> {
        solver::search(self, board, position, limit)
    }

    /// A card leaves the waste just before the stock would cover it.
    fn own_reason(&self, line: &[Move]) -> Option<Reason> {
        let escapes = matches!(line, [Move(Play::Cards { from: Pile::Waste, .. }), Move::STOCK, ..]);
        escapes.then_some(Reason::Plain("why-waste"))
    }
}
