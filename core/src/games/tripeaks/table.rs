//! The plan of the table. Every card ends on the waste, where only the top one matters.

use super::rules::SHAPE;
use crate::games::table_plan::{ColumnsPlan, FoundationsPlan, StockPlan, TablePlan, WastePlan};

pub(super) const PLAN: TablePlan = TablePlan {
    columns: ColumnsPlan::NONE,
    shape: Some(&SHAPE),
    stock: Some(StockPlan::TURNED),
    waste: Some(WastePlan::Stacked { shown: 1 }),
    reserve: None,
    foundations: FoundationsPlan::NONE,
    has_discard_pile: false,
};
