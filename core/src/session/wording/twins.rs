//! Telling a card from a twin that has just been named.

use super::Wording;
use crate::cards::Card;
use crate::games::{Placing, Position};
use fluent_bundle::FluentValue;

/// Names the cards of a sentence that follows one about a move.
pub(super) struct Namer<'a> {
    wording: &'a Wording<'a>,
    /// How many cards of the pack have each face.
    copies: usize,
    /// The cards that the move was told with.
    named: Vec<Card>,
}

impl<'a> Namer<'a> {
    /// `told` is the move that has been told, or `None` for a tap on the stock.
    pub(super) fn after(told: Option<Placing>, wording: &'a Wording<'a>, position: &Position) -> Self {
        let named = told.into_iter().flat_map(|told| [Some(told.card), told.place.card()]).flatten().collect();
        let pack = position.pack();
        Self { wording, copies: pack.foundations() / pack.suits, named }
    }

    /// The text `key`, which may use the variables `$card`, `$target` and `$count`.
    pub(super) fn fill(&mut self, key: &str, card: Card, target: Option<Card>, count: usize) -> String {
        let card = self.name(card);
        let target = target.map_or("".into(), |target| self.name(target));
        self.wording.language.fill(key, [("card", card), ("target", target), ("count", count.into())])
    }

    fn name(&mut self, card: Card) -> FluentValue<'static> {
        let name = (self.wording.name)(card);
        match self.named.iter().find(|named| named.face() == card.face()) {
            Some(&first) if first != card => {
                let key = if self.copies == 2 { "the-other-card" } else { "another-card" };
                self.wording.language.fill(key, [("card", name.into()), ("rank", card.rank.into())]).into()
            }
            _ => {
                self.named.push(card);
                name.into()
            }
        }
    }
}
