//! The plan of the table. The waste shows as many cards as a tap turns.

use super::Klondike;
use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, StockPlan, TablePlan, WastePlan};

pub(super) fn plan(game: &Klondike) -> TablePlan {
    TablePlan {
        columns: ColumnsPlan {
            count: game.rules.columns(),
            dealt_length: game.rules.rows.len(),
            grow_long: false,
            covered_cards: 9.0,
            covered_cards_in_two_rows: None,
            only_kings: true,
        },
        shape: None,
        stock: Some(StockPlan::TURNED),
        waste: Some(WastePlan::Stacked { shown: game.draw }),
        reserve: None,
        foundations: FoundationsPlan { per_suit: 1, takes_whole_suits: false },
        has_discard_pile: false,
    }
}
