//! Why a turn was worse than a better line, in words.

use super::Wording;
use super::twins::Namer;
use crate::games::{Cause, Chance, Ending, Harm, Need, Place, Position};

impl Wording<'_> {
    /// A sentence or two to follow the one that tells the move, such as "You put 9♠ on 10♠."
    pub(crate) fn cause(&self, cause: &Cause, before: &Position) -> String {
        let harm = cause.harm.map(|harm| self.harm(harm, Namer::after(cause.played, self, before)));
        let ending = cause.ending.map(|ending| {
            self.language.say(match ending {
                Ending::NoMove => "cause-no-move",
                Ending::DeadEnd => "cause-dead-end",
            })
        });
        harm.into_iter().chain(ending).collect::<Vec<_>>().join(" ")
    }

    fn harm(&self, harm: Harm, mut namer: Namer) -> String {
        let words = self.language;
        let mut knot =
            |key, card, parent| words.fill(key, [("card", namer.name(card)), ("target", namer.name(parent))]);
        match harm {
            Harm::Knot { card, parent } => knot("cause-knot", card, parent),
            Harm::KnotAhead { card, parent } => knot("cause-knot-ahead", card, parent),
            Harm::GapFilled { need, was_last: true, .. } => self.need("cause-last-gap", need, namer),
            Harm::GapFilled { need, .. } => self.need("cause-gap", need, namer),
            Harm::PlaceCovered(need) => self.need("cause-place-covered", need, namer),
            Harm::InStocksWay(need) => self.need("cause-in-stocks-way", need, namer),
            Harm::PlaceSentHome(need) => self.need("cause-place-sent-home", need, namer),
            Harm::WrongTwin { need, frees: None } => self.need("cause-twin", need, namer),
            Harm::WrongTwin { need, frees: Some(freed) } => {
                words.fill("cause-twin-frees", [("card", namer.name(need.card)), ("target", namer.name(freed))])
            }
            Harm::Buried(need) => self.need(&format!("cause-buried-{}", place_key(need.place)), need, namer),
            Harm::WasteCovered(need) => self.need(&format!("cause-waste-{}", place_key(need.place)), need, namer),
            Harm::Missed { chance, turns } => {
                let (key, card) = match chance {
                    Chance::HiddenCardUnder(card) => ("cause-missed-hidden-card", card),
                    Chance::GapUnder(card) => ("cause-missed-gap", card),
                    Chance::LowCardHome(card) => ("cause-missed-low-card", card),
                };
                words.fill(key, [("card", namer.name(card)), ("count", turns.into())])
            }
        }
    }

    fn need(&self, key: &str, need: Need, mut namer: Namer) -> String {
        let card = namer.name(need.card);
        let target = need.place.parent().map_or("".into(), |parent| namer.name(parent));
        self.language.fill(key, [("card", card), ("target", target), ("count", need.later.into())])
    }
}

/// The last part of the key of a text that says where a card goes.
pub(super) fn place_key(place: Place) -> &'static str {
    match place {
        Place::On(_) => "build",
        Place::Gap => "gap",
        Place::Home => "home",
    }
}
