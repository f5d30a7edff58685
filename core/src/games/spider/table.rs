//! The plan of the table. Each row that is dealt makes the columns longer.

use crate::games::columns::{ColumnRules, long_columns};
use crate::games::table_plan::{FoundationsPlan, StockPlan, TablePlan};

pub(super) fn plan(rules: &ColumnRules) -> TablePlan {
    TablePlan {
        columns: long_columns(rules),
        shape: None,
        stock: Some(StockPlan { row_length: Some(rules.columns()), shows_when_empty: false, has_button: false }),
        waste: None,
        reserve: None,
        foundations: FoundationsPlan { per_suit: rules.pack.decks, takes_whole_suits: true },
        has_discard_pile: false,
    }
}
