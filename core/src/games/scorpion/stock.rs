//! The deal leaves a few cards over, which wait for one tap.

use crate::games::Position;
use crate::games::columns::stock::{Stock, deal_row, is_left_by_rows};

/// One tap deals the cards onto the first columns, at any time, and also onto empty ones.
pub(super) struct OneTap;

impl Stock for OneTap {
    fn tap(&self, position: &mut Position) {
        deal_row(position);
    }

    fn is_possible(&self, position: &Position, dealt: usize) -> bool {
        is_left_by_rows(position, dealt)
    }
}
