//! What a lesson says.

use super::Wording;
use crate::cards::Card;

impl Wording<'_> {
    /// A text of a lesson. It may name any card by a variable with the suit first: `$HQ` is the queen of hearts.
    pub(crate) fn lesson(&self, key: &str) -> String {
        let cards: [Card; Card::FACES] = std::array::from_fn(Card::from_index);
        // A variable can't begin with a digit, so the card's notation is turned round.
        let variables = cards.map(|card| card.to_string().chars().rev().collect::<String>());
        self.language.fill(key, cards.map(|card| (variables[card.face()].as_str(), (self.name)(card).into())))
    }
}
