//! The plan of the table. Each row that is dealt makes the columns longer.

use crate::games::columns::{ColumnRules, Gap};
use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, StockPlan, TablePlan};

pub(super) fn plan(rules: &ColumnRules) -> TablePlan {
    TablePlan {
        columns: ColumnsPlan {
            count: rules.columns(),
            dealt_length: rules.rows.len(),
            grow_long: true,
            covered_cards: 10.0,
            covered_cards_in_two_rows: None,
            only_kings: rules.gap == Gap::King,
        },
        stock: Some(StockPlan { row_length: Some(rules.columns()), shows_when_empty: false }),
        waste: None,
        reserve: None,
        foundations: FoundationsPlan { per_suit: rules.pack.decks, takes_whole_suits: true },
    }
}
