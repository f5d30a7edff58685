//! The deal leaves at most a few cards over. They wait for one tap, or lie open.

use crate::cards::Card;
use crate::games::Position;
use crate::games::columns::stock::{PackedStock, Stock, deal_row, is_left_by_rows};

const WITHOUT_LAYERS: PackedStock = PackedStock { turns_to_waste: false, needs_full_columns: false, has_layers: false };

/// One tap deals the cards onto the first columns, at any time, and also onto empty ones.
pub(super) struct OneTap;

impl Stock for OneTap {
    fn tap(&self, position: &mut Position) {
        deal_row(position);
    }

    fn is_possible(&self, position: &Position, dealt: usize) -> bool {
        is_left_by_rows(position, dealt)
    }

    fn packed(&self) -> PackedStock {
        WITHOUT_LAYERS
    }
}

/// There is no stock. Each card that is left over, if any, lies open in a place of the reserve.
pub(super) struct Reserve;

impl Stock for Reserve {
    fn lay_out(&self, position: &mut Position, talon: Vec<Card>) {
        position.reserve = talon.into_iter().map(Some).collect();
    }

    fn is_on_table(&self) -> bool {
        false
    }

    /// The stock is always empty, so no tap is ever allowed.
    fn tap(&self, _position: &mut Position) {}

    fn is_possible(&self, position: &Position, _dealt: usize) -> bool {
        position.stock.is_empty() && position.waste.is_empty()
    }

    fn packed(&self) -> PackedStock {
        WITHOUT_LAYERS
    }
}
