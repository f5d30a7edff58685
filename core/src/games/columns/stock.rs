//! What becomes of the *talon*: the cards that aren't dealt to the columns. Each family has its own kinds of stock.

use crate::cards::{Card, Violation};
use crate::games::{Position, Redeals};

pub(crate) trait Stock: Sync {
    /// Gives the talon its place at the deal. Its cards come in the order of dealing.
    fn lay_out(&self, position: &mut Position, mut talon: Vec<Card>) {
        talon.reverse();
        position.stock = talon;
    }

    /// Whether there is a stock on the table to be tapped, empty or not.
    fn is_on_table(&self) -> bool {
        true
    }

    /// Says which rule a tap would break, if any.
    fn check_tap(&self, position: &Position) -> Result<(), Violation> {
        if position.stock.is_empty() { Err(Violation::StockEmpty) } else { Ok(()) }
    }

    /// Makes a tap that `check_tap` allows.
    fn tap(&self, position: &mut Position);

    /// Whether play could have left the stock and the waste as large as they are, from a stock of `dealt` cards.
    fn is_possible(&self, position: &Position, dealt: usize) -> bool;

    /// Whether a tap turns cards to a waste. Otherwise it deals them onto the columns.
    fn has_waste(&self) -> bool {
        false
    }

    fn redeals(&self) -> Redeals {
        Redeals::Never
    }

    /// Whether a card that leaves the waste changes which cards later taps bring to its top.
    fn shifts_with_waste(&self) -> bool {
        false
    }

    /// The same stock, as the board in `columns/board` plays it.
    fn packed(&self) -> PackedStock {
        PackedStock { turns_to_waste: self.has_waste(), needs_full_columns: false, has_layers: false }
    }
}

/// There is no stock. Each card that is left over, if any, lies open in a place of the reserve.
pub(crate) struct Reserve;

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
}

#[derive(Clone, Copy)]
pub(crate) struct PackedStock {
    /// Whether a tap turns one card to the waste. Otherwise it deals a row onto the columns.
    pub(crate) turns_to_waste: bool,
    /// Whether a tap is refused while a column is empty and there are cards enough to fill it.
    pub(crate) needs_full_columns: bool,
    /// Whether each tap starts a layer of the search. A stock that takes only one tap is just another move.
    pub(crate) has_layers: bool,
}

/// Deals one card onto each column from the left, for as long as the stock lasts.
pub(crate) fn deal_row(position: &mut Position) {
    for column in &mut position.columns {
        column.cards.extend(position.stock.pop());
    }
}

/// Whether the stock is what is left of `dealt` cards after some calls of [`deal_row`].
pub(crate) fn is_left_by_rows(position: &Position, dealt: usize) -> bool {
    let has_lost_whole_rows =
        dealt.checked_sub(position.stock.len()).is_some_and(|gone| gone.is_multiple_of(position.columns.len()));
    position.waste.is_empty() && (position.stock.is_empty() || has_lost_whole_rows)
}
