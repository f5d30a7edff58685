//! The plan of the table. The stock's top card plays, so a button turns it.

use super::rules::SHAPE;
use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, StockPlan, TablePlan, WastePlan};

pub(super) const PLAN: TablePlan = TablePlan {
    columns: ColumnsPlan::NONE,
    shape: Some(&SHAPE),
    stock: Some(StockPlan { has_button: true, ..StockPlan::TURNED }),
    waste: Some(WastePlan::Stacked { shown: 1 }),
    reserve: None,
    foundations: FoundationsPlan::NONE,
    has_discard_pile: true,
};
