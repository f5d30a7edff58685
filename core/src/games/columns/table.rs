//! The part of a table plan that families share.

use super::{ColumnRules, Gap};
use crate::games::table_plan::ColumnsPlan;

/// The plan for columns that may come to hold much of the pack.
pub(in crate::games) fn long_columns(rules: &ColumnRules) -> ColumnsPlan {
    ColumnsPlan {
        count: rules.columns(),
        dealt_length: rules.rows.len(),
        grow_long: true,
        covered_cards: 10.0,
        covered_cards_in_two_rows: None,
        only_kings: rules.gap == Gap::King,
    }
}
