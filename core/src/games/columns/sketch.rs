//! A short way to write a position, for the pictures of the rules page and for tests.

use super::ColumnRules;
use crate::cards::{ACE, Card, KING};
use crate::games::parse::{Flaw, Unplaced, Written, any_deal};
use crate::games::{Position, Redeals, Variant};

impl ColumnRules {
    /// A position from the few cards that matter. `columns` are parted by `|`, and `stock` has its next card first.
    ///
    /// The cards that aren't named go home if they can. The rest lie in the waste, or else on the last column, with the
    /// highest on top.
    pub(in crate::games) fn sketch(&self, game: Variant, columns: &str, stock: &str) -> Result<Position, Flaw> {
        let names = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
        let mut columns: Vec<Vec<String>> = columns.split('|').map(names).collect();
        columns.resize(self.columns().max(columns.len()), Vec::new());
        let reserve = vec![None; any_deal(game).reserve.len()];
        let mut written = Written { columns, stock: names(stock), reserve, ..Written::empty(game) };

        let mut unnamed = written.unnamed_cards()?;
        for ace in self.pack.cards().filter(|card| card.rank == ACE) {
            if let Some(top) = self.highest_foundation(ace, &unnamed) {
                unnamed.take_up_to(top)?;
                written.foundations.push(top.to_string());
            }
        }
        let Unplaced(mut rest) = unnamed;
        rest.sort_by_key(|card| card.rank);
        let has_waste = self.stock.has_waste();
        let pile = if has_waste { &mut written.waste } else { &mut written.columns[self.columns() - 1] };
        pile.extend(rest.iter().map(Card::to_string));

        let position = written.placed()?;
        // A waste may have been given more cards than the stock ever had.
        if !has_waste || self.stock.redeals() == Redeals::Never {
            self.validate_piles(&position)?;
        }
        Ok(position)
    }

    /// The top of the highest foundation of this ace's suit that the cards can make, if the game could have such a foundation.
    fn highest_foundation(&self, ace: Card, Unplaced(cards): &Unplaced) -> Option<Card> {
        let is_there = |wanted: &Card| cards.iter().any(|card| card.face() == wanted.face());
        let top = (ACE..=KING).map(|rank| ace.with_rank(rank)).take_while(is_there).last()?;
        (self.goal.is_card_by_card() || top.rank == KING).then_some(top)
    }
}
