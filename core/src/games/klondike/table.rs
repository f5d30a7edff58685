//! The plan of the table.

use super::Klondike;
use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, StockPlan, TablePlan, WastePlan};

pub(super) fn plan(game: &Klondike) -> TablePlan {
    TablePlan {
        columns: ColumnsPlan {
            count: game.rules.columns(),
            dealt_length: game.rules.rows.len(),
            grow_long: false,
            covered_cards: 10.0,
            covered_cards_in_two_rows: None,
            only_kings: true,
        },
        stock: Some(StockPlan { row_length: None, shows_when_empty: true }),
        waste: Some(WastePlan { visible_below_top: game.draw - 1 }),
        reserve: None,
        foundations: FoundationsPlan { per_suit: 1, takes_whole_suits: false },
    }
}
