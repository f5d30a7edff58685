//! A stock that deals a row for each tap.

use crate::cards::Violation;
use crate::games::Position;
use crate::games::columns::stock::{PackedStock, Stock, deal_row, is_left_by_rows};

/// A row is refused while a column is empty, unless there are too few cards to fill every column.
pub(super) struct Rows;

impl Stock for Rows {
    fn check_tap(&self, position: &Position) -> Result<(), Violation> {
        let columns = &position.columns;
        let has_gap = columns.iter().any(|column| column.cards.is_empty());
        let cards_in_columns: usize = columns.iter().map(|column| column.cards.len()).sum();
        if position.stock.is_empty() {
            Err(Violation::StockEmpty)
        } else if has_gap && cards_in_columns >= columns.len() {
            Err(Violation::ColumnEmpty)
        } else {
            Ok(())
        }
    }

    fn tap(&self, position: &mut Position) {
        deal_row(position);
    }

    fn is_possible(&self, position: &Position, dealt: usize) -> bool {
        is_left_by_rows(position, dealt)
    }

    fn packed(&self) -> PackedStock {
        PackedStock { turns_to_waste: false, needs_full_columns: true, has_layers: true }
    }
}
