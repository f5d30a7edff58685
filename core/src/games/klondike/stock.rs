//! A stock that is turned onto a waste, which is then turned over, as often as the player likes.

use crate::cards::Violation;
use crate::games::columns::stock::Stock;
use crate::games::{Position, Redeals};

pub(super) struct RoundAndRound {
    /// How many cards a tap turns, if there are so many.
    pub(super) draw: usize,
}

impl Stock for RoundAndRound {
    fn check_tap(&self, position: &Position) -> Result<(), Violation> {
        if position.stock.is_empty() && position.waste.is_empty() { Err(Violation::StockEmpty) } else { Ok(()) }
    }

    fn tap(&self, position: &mut Position) {
        if position.stock.is_empty() {
            position.turn_waste_over();
        } else {
            let left = position.stock.len().saturating_sub(self.draw);
            position.waste.extend(position.stock.drain(left..).rev());
        }
    }

    fn is_possible(&self, position: &Position, dealt: usize) -> bool {
        position.stock.len() + position.waste.len() <= dealt
    }

    fn has_waste(&self) -> bool {
        true
    }

    fn redeals(&self) -> Redeals {
        Redeals::Unlimited
    }

    fn shifts_with_waste(&self) -> bool {
        self.draw > 1
    }
}
