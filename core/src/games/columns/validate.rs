//! Refusing a typed position that the rules could not have led to.

use super::{ColumnRules, Goal, Grip};
use crate::cards::{Column, KING, RANKS};
use crate::games::Position;
use crate::games::parse::Flaw;

impl ColumnRules {
    /// Checks that no whole suit was left in a column, and that the foundations, the stock and the waste have possible sizes.
    pub(super) fn validate_piles(&self, position: &Position) -> Result<(), Flaw> {
        if self.goal == Goal::WholeSuits {
            if let Some(number) = first_column(position, |column| column.run() == RANKS) {
                return Err(Flaw::AgainstRules(format!("the whole suit in column {number} would have gone home")));
            }
            let mut tops = position.foundations.iter().filter_map(|foundation| foundation.last());
            if let Some(&top) = tops.find(|top| top.rank != KING) {
                return Err(Flaw::Foundation(top));
            }
        }
        if self.stock.is_possible(position, self.talon_cards()) { Ok(()) } else { Err(Flaw::Talon) }
    }

    /// Where no tail moves and the stock never deals onto the columns, every card above the dealt ones must fit on the
    /// card beneath it. So must every open card, where only one is dealt to a column.
    pub(super) fn validate_order(&self, position: &Position) -> Result<(), Flaw> {
        if self.stock.is_on_table() && !self.stock.has_waste() || self.grip == Grip::Tail {
            return Ok(());
        }
        let has_misfit_above_deal = |column: &Column| {
            let open_rows = self.rows.iter().filter(|row| row.contains('o')).count();
            let mut pairs = column.open().windows(2).skip(open_rows - 1);
            pairs.any(|pair| !self.fits_on(pair[1], pair[0]))
        };
        match first_column(position, has_misfit_above_deal) {
            Some(number) => {
                Err(Flaw::AgainstRules(format!("column {number} has more cards out of order than a deal gives it")))
            }
            None => Ok(()),
        }
    }
}

/// The number of the first column that passes the test, counted from 1.
fn first_column(position: &Position, test: impl Fn(&Column) -> bool) -> Option<usize> {
    position.columns.iter().position(test).map(|index| index + 1)
}
