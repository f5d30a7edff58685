//! The plan of the table. The columns are many but stay short, so a narrow window may lay them in two rows.

use crate::games::columns::{ColumnRules, Gap};
use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, StockPlan, TablePlan, WastePlan};

pub(super) fn plan(rules: &ColumnRules) -> TablePlan {
    TablePlan {
        columns: ColumnsPlan {
            count: rules.columns(),
            dealt_length: rules.rows.len(),
            grow_long: false,
            covered_cards: 6.0,
            covered_cards_in_two_rows: Some(3.4),
            only_kings: rules.gap == Gap::King,
        },
        shape: None,
        stock: Some(StockPlan::TURNED),
        // The stock is gone through once, so the player must plan for the cards that the waste has buried.
        waste: Some(WastePlan::LaidOut { below_top: 20 }),
        reserve: None,
        foundations: FoundationsPlan { per_suit: rules.pack.decks, takes_whole_suits: false },
        has_discard_pile: false,
    }
}
