//! A column of cards.

use super::Card;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Column {
    /// The top card, which nothing covers, is the last.
    pub(crate) cards: Vec<Card>,
    /// How many cards at the bottom lie face down.
    pub(crate) hidden: usize,
}

impl Column {
    /// The cards that lie face up.
    pub(crate) fn open(&self) -> &[Card] {
        &self.cards[self.hidden..]
    }

    pub(crate) fn top(&self) -> Option<Card> {
        self.cards.last().copied()
    }

    /// The length of the run at the top: open cards of one suit in falling order.
    pub(crate) fn run(&self) -> usize {
        self.cards_in_order(Card::follows)
    }

    /// How many open cards at the top lie in order, by a test of each card and the one beneath it.
    pub(crate) fn cards_in_order(&self, fits_on: impl Fn(Card, Card) -> bool) -> usize {
        let open = self.open();
        let fitting_pairs = open.windows(2).rev().take_while(|pair| fits_on(pair[1], pair[0])).count();
        if open.is_empty() { 0 } else { fitting_pairs + 1 }
    }

    /// Takes the top `count` cards off, and turns up a hidden card that this uncovers.
    pub(crate) fn take(&mut self, count: usize) -> Vec<Card> {
        let taken = self.cards.split_off(self.cards.len() - count);
        self.hidden = self.hidden.min(self.cards.len().saturating_sub(1));
        taken
    }
}
