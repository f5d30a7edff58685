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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Variant, lessons};
    use crate::text::Language;

    /// A longer text would take too much of a small table.
    const MOST_LETTERS: usize = 130;

    #[test]
    fn each_text_is_short_and_a_step_names_only_open_cards_that_are_still_in_play() {
        // This takes three letters, as the longest name on the table does.
        let name = |card: Card| format!("@{card}");
        for (variant, language) in Variant::all().flat_map(|variant| Language::ALL.map(|language| (variant, language)))
        {
            let words = Wording::on_table(language, &name);
            for lesson in lessons(variant) {
                let mut position = lesson.start(variant).position(variant).unwrap();
                for step in lesson.steps(variant) {
                    let text = words.lesson(&step.key);
                    let in_play = position.sources().flat_map(|pile| position.pile(pile));
                    let open: Vec<String> =
                        in_play.filter(|&&card| position.is_face_up(card)).map(Card::to_string).collect();
                    let is_open = |rest: &str| open.iter().any(|card| rest.starts_with(card));
                    assert!(text.split('@').skip(1).all(is_open), "{text}");
                    let target = step.turn[0].target().and_then(|pile| position.lead(pile, 1));
                    assert!(!step.is_told || target.is_none_or(|card| text.contains(&name(card))), "{text}");
                    assert!(text.chars().count() <= MOST_LETTERS, "{text}");
                    position = position.after_moves(&step.turn).unwrap();
                }
                assert!(words.lesson(&lesson.closing_key(variant)).chars().count() <= MOST_LETTERS);
            }
        }
    }
}
