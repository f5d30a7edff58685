//! A stock that is turned onto a waste.

use crate::games::Position;
use crate::games::columns::stock::{PackedStock, Stock};

/// Each tap turns one card. The waste is never turned over.
pub(super) struct OnceThrough;

impl Stock for OnceThrough {
    fn tap(&self, position: &mut Position) {
        position.waste.extend(position.stock.pop());
    }

    fn is_possible(&self, position: &Position, dealt: usize) -> bool {
        position.stock.len() + position.waste.len() <= dealt
    }

    fn has_waste(&self) -> bool {
        true
    }

    fn packed(&self) -> PackedStock {
        PackedStock { turns_to_waste: true, needs_full_columns: false, has_layers: true }
    }
}
