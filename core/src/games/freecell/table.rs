//! The plan of the table. The free cells are its reserve.

use crate::games::columns::ColumnRules;
use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, ReservePlan, TablePlan};

pub(super) fn plan(rules: &ColumnRules) -> TablePlan {
    TablePlan {
        columns: ColumnsPlan {
            count: rules.columns(),
            dealt_length: rules.rows.len(),
            grow_long: false,
            covered_cards: 10.0,
            covered_cards_in_two_rows: None,
            only_kings: false,
        },
        shape: None,
        stock: None,
        waste: None,
        reserve: Some(ReservePlan { places: rules.cells, shows_when_empty: true }),
        foundations: FoundationsPlan { per_suit: 1, takes_whole_suits: false },
        has_discard_pile: false,
    }
}
