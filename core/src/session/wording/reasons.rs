//! A hinted move and why it is good, in words.

use super::Wording;
use super::causes::place_key;
use super::twins::Namer;
use crate::cards::{Card, Move, Pile, Play};
use crate::games::{Gain, Placing, Position, Reason, WastePlan, reason};

/// The table's message box holds about this much on the smallest phone.
const MOST_CHARACTERS: usize = 100;

impl Wording<'_> {
    /// A hinted move as something to do, without a full stop. Where a twin would do as well, it points to the card that
    /// the table marks.
    pub(super) fn pointed_order(&self, position: &Position, next: Move) -> String {
        let (Play::Cards { from: Pile::Column(_), .. }, Some(Placing { card, place })) =
            (next.0, position.placing(next))
        else {
            return self.order(position, next);
        };
        if matches!(next.0, Play::Cards { to: Pile::Foundation, count: 2.., .. }) {
            return self.order(position, next);
        }
        let name = |card: Card, has_rival: bool| match (self.name)(card) {
            name if has_rival => self.language.fill("this-card", [("card", name.into()), ("rank", card.rank.into())]),
            name => name,
        };
        let has_twin_on_top = |parent: Card| {
            let mut tops = position.columns.iter().filter_map(|column| column.top());
            tops.any(|top| top != parent && top.face() == parent.face())
        };
        let target = place.parent().map(|parent| name(parent, has_twin_on_top(parent))).unwrap_or_default();
        let values = [("card", name(card, position.has_rival(next)).into()), ("target", target.into())];
        self.language.fill(&format!("do-{}", place_key(place)), values)
    }

    /// `order` puts the first hint of `line` in words. Its reason follows, and the game's tip if one applies and fits.
    pub(super) fn hint(
        &self,
        order: impl Fn(Move) -> String,
        before: &Position,
        line: &[Move],
        automatic: bool,
    ) -> String {
        let Some(hinted) = before.first_hint(line) else { return String::new() };
        let reason = reason(before, line, automatic);
        let order = match reason {
            Reason::Finds(Placing { card, .. }) => {
                let shows_several =
                    matches!(before.variant.table_plan().waste, Some(WastePlan::Stacked { shown: 2.. }));
                let key = if shows_several { "do-turn-until-on-top" } else { "do-turn-until" };
                self.language.fill(key, [("card", (self.name)(card).into())])
            }
            _ => order(hinted),
        };
        let hint = format!("{order}. {}", self.claim(reason, Namer::after(before.placing(hinted), self, before)));
        let with_tip =
            reason.principle(before, hinted).and_then(|principle| principle.tip(before.variant)).map(|tip| {
                let lead = self.language.game_text(before.variant, &format!("tip-{tip}-lead"));
                format!("{hint} {}", self.language.fill("why-tip", [("tip", lead.into())]))
            });
        with_tip.filter(|text| !self.is_on_table || text.chars().count() <= MOST_CHARACTERS).unwrap_or(hint)
    }

    fn claim(&self, reason: Reason, mut namer: Namer) -> String {
        let words = self.language;
        match reason {
            Reason::Gains { gain, turns: 1 } => words.say(&format!("why-{}", gain_key(gain))),
            Reason::Gains { gain, turns } => words.count(&format!("leads-to-{}", gain_key(gain)), turns),
            Reason::UntiesKnot { card, parent } => namer.fill("why-knot", card, Some(parent), 0),
            Reason::Allows(Placing { card, place }) => {
                namer.fill(&format!("then-{}", place_key(place)), card, place.card(), 0)
            }
            Reason::MakesPlace { card, parent } => namer.fill("why-room-for", card, Some(parent), 0),
            Reason::Uncovers(card) => namer.fill("why-uncovers", card, None, 0),
            Reason::EscapesWaste => words.say("why-waste"),
            Reason::Finds(Placing { card, place }) => {
                namer.fill(&format!("found-{}", place_key(place)), card, place.card(), 0)
            }
            Reason::ShowsStock => words.say("why-shows-stock"),
            Reason::DigsOut { card, turns } => namer.fill("why-digs-out", card, None, turns),
            Reason::StartsChain(cards) => words.count("why-chain", cards),
            Reason::SavesCard(card) => namer.fill("why-saves", card, None, 0),
            Reason::ClearsTwoPlaces => words.say("why-clears-two"),
            Reason::ClearsPlace => words.say("why-clears-one"),
            Reason::NeedsNoPartner => words.say("why-no-partner"),
            Reason::LastPartnerOf(card) => namer.fill("why-last-partner", card, None, 0),
            Reason::EmptiesCell => words.say("why-cell"),
            Reason::GoesHome => words.say("why-home"),
            Reason::BuildsRun => words.say("why-run"),
            Reason::OnlyMove => words.say("why-only-move"),
            Reason::NotKnown => words.say("why-not-known"),
        }
    }
}

/// The last part of the keys of the texts about a gain.
fn gain_key(gain: Gain) -> &'static str {
    match gain {
        Gain::Win => "wins",
        Gain::WholeSuit => "suit",
        Gain::HiddenCard => "hidden",
        Gain::Gap => "gap",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{moves, table};
    use crate::text::Language;

    fn hint(language: Language, position: &Position, line: &str, automatic: bool) -> String {
        let (line, name) = (moves(line), |card: Card| card.to_string());
        let wording = Wording::on_table(language, &name);
        wording.hint(|hinted| wording.pointed_order(position, hinted), position, &line, automatic)
    }

    #[test]
    fn twins_are_told_apart() {
        let position = table("josephine", "KS 7H 6H | KC 6H 9C | KD TC | QS 5H", "");
        let line = "1-f 2-3 2-1";
        let said = Language::ALL.map(|language| hint(language, &position, line, false));
        assert_eq!(said[0], "Læg 6H på grundbunken. Så bliver der plads til den anden 6H på 7H.");
        assert_eq!(said[1], "Put 6H on its foundation. That makes a place for the other 6H on 7H.");

        let rivals = table("josephine", "KS 9C 6H | KC 6H | KD 7H | QS 8C | 5H 5H QD", "");
        let said = hint(Language::English, &rivals, "1-3 4-1", false);
        assert_eq!(said, "Put this 6H on 7H. Then 8C can go on 9C. Tip: Choose the right twin.");
    }

    #[test]
    fn automatic_moves_are_not_counted() {
        let position = table("josephine", "5H 4H 9C | KD TC | KC 3H 8D | KS 9D | AC AD AS QS", "");
        let line = "1-2 3-4 3-f 1-f 1-f";
        let gap_in = |automatic: bool| hint(Language::English, &position, line, automatic);
        assert_eq!(gap_in(true), "Put 9C on TC. That way you can empty a column in 2 moves.");
        assert_eq!(gap_in(false), "Put 9C on TC. That way you can empty a column in 5 moves.");
    }
}
