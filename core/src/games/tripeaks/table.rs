//! The plan of the table.

use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, StockPlan, TablePlan, WastePlan};

pub(super) const PLAN: TablePlan = TablePlan {
    columns: ColumnsPlan {
        count: 7,
        dealt_length: 7,
        grow_long: false,
        covered_cards: 6.0,
        covered_cards_in_two_rows: None,
        only_kings: false,
    },
    stock: Some(StockPlan { row_length: None, shows_when_empty: true }),
    waste: Some(WastePlan { visible_below_top: 0 }),
    reserve: None,
    foundations: FoundationsPlan { per_suit: 1, takes_whole_suits: true },
};
