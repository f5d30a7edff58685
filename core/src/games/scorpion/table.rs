//! The plan of the table. Whole tails move, so a column may come to hold most of the pack.

use crate::games::columns::{ColumnRules, Goal, long_columns};
use crate::games::table_plan::{FoundationsPlan, ReservePlan, StockPlan, TablePlan};

pub(super) fn plan(rules: &ColumnRules) -> TablePlan {
    let has_stock = rules.stock.is_on_table();
    let reserve_places = if has_stock { 0 } else { rules.talon_cards() };
    TablePlan {
        columns: long_columns(rules),
        shape: None,
        stock: has_stock.then_some(StockPlan { row_length: None, shows_when_empty: false, has_button: false }),
        waste: None,
        reserve: (reserve_places > 0).then_some(ReservePlan { places: reserve_places, shows_when_empty: false }),
        foundations: FoundationsPlan { per_suit: rules.pack.decks, takes_whole_suits: rules.goal == Goal::WholeSuits },
        has_discard_pile: false,
    }
}
