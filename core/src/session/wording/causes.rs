//! Why a turn was worse than a better line, in words.

use super::Wording;
use super::twins::Namer;
use crate::cards::Card;
use crate::games::{Cause, Chance, Ending, Harm, Need, Payoff, Place, Placing, Position};
use crate::text::Language;

impl Wording<'_> {
    /// A sentence or two to follow the one that tells the move, such as "You put 9♠ on 10♠."
    pub(crate) fn cause(&self, cause: &Cause, before: &Position) -> String {
        // A phone has no room for both an ending and what a gap would have brought.
        let is_brief = cause.ending.is_some();
        let harm = cause
            .harm
            .map(|harm| harm_in_words(harm, is_brief, self.language, Namer::after(cause.played, self, before)));
        let ending = cause.ending.map(|ending| {
            self.language.say(match ending {
                Ending::NoMove => "cause-no-move",
                Ending::DeadEnd => "cause-dead-end",
            })
        });
        harm.into_iter().chain(ending).collect::<Vec<_>>().join(" ")
    }

    /// As `cause`, but for a player who is yet to look for the better move. If that is to put another card in the place that
    /// the turn took, the card isn't named.
    pub(super) fn cause_before_try(&self, cause: &Cause, before: &Position) -> String {
        let words = self.language;
        let about = |key: &str, card: Card| Namer::after(cause.played, self, before).fill(key, card, None, 0);
        let harm = match (cause.harm, cause.answer().map(|need| need.place)) {
            (Some(Harm::GapFilled { was_last: true, payoff: Some(payoff), .. }), Some(_)) => match payoff {
                Payoff::GapBack(turns) => words.count("cause-untold-gap-back", turns),
                Payoff::Frees(freed) => about("cause-untold-gap-frees", freed),
            },
            (_, Some(Place::Gap)) => words.say("cause-untold-gap"),
            (_, Some(Place::On(parent))) => about("cause-untold-place", parent),
            (_, Some(Place::Cell | Place::Home | Place::Out | Place::With(_)) | None) => {
                return self.cause(cause, before);
            }
        };
        let ending = self.cause(&Cause { harm: None, ..*cause }, before);
        format!("{harm} {ending}").trim_end().to_owned()
    }
}

fn harm_in_words(harm: Harm, is_brief: bool, words: Language, mut namer: Namer) -> String {
    let mut about = |key: &str, need: Need| namer.fill(key, need.card, need.place.card(), need.later);
    match harm {
        Harm::GapFilled { need, was_last: true, payoff: Some(payoff), .. } if !is_brief => match payoff {
            Payoff::GapBack(turns) => namer.fill("cause-last-gap-back", need.card, None, turns),
            Payoff::Frees(freed) => namer.fill("cause-last-gap-frees", need.card, Some(freed), need.later),
        },
        Harm::GapFilled { need, was_last: true, .. } => about("cause-last-gap", need),
        Harm::GapFilled { need, .. } => about("cause-gap", need),
        Harm::GapNotKept => words.say("cause-gap-not-kept"),
        Harm::PlaceCovered(need) => about("cause-place-covered", need),
        Harm::InStocksWay(need) => about("cause-in-stocks-way", need),
        Harm::PlaceSentHome(need) => about("cause-place-sent-home", need),
        Harm::Buried(need) => about(&format!("cause-buried-{}", place_key(need.place)), need),
        Harm::WasteCovered(need) => about(&format!("cause-waste-{}", place_key(need.place)), need),
        Harm::WrongTwin { need, frees: Some(freed) } if !is_brief => {
            namer.fill("cause-twin-frees", need.card, Some(freed), 0)
        }
        Harm::WrongTwin { need, .. } => about("cause-twin", need),
        Harm::OutOfReach(need) => about("cause-out-of-reach", need),
        Harm::CellFilled(need) => about("cause-cell", need),
        Harm::RoomLost(need) => about("cause-room", need),
        Harm::PartnerTaken(need) => about("cause-partner", need),
        Harm::LinkUsedUp(need) => about("cause-link", need),
        Harm::ChainMissed { first, cards } => namer.fill("cause-chain", first, None, cards),
        Harm::PassedUp(Placing { card, place }) => {
            namer.fill(&format!("cause-passed-up-{}", place_key(place)), card, place.card(), 0)
        }
        Harm::Knot { card, parent } => namer.fill("cause-knot", card, Some(parent), 0),
        Harm::KnotAhead { card, parent } => namer.fill("cause-knot-ahead", card, Some(parent), 0),
        Harm::Missed { chance, turns } => match chance {
            Chance::HiddenCardUnder(card) => namer.fill("cause-missed-hidden-card", card, None, turns),
            Chance::GapUnder(card) => namer.fill("cause-missed-gap", card, None, turns),
            Chance::LowCardHome(card) => namer.fill("cause-missed-low-card", card, None, turns),
        },
    }
}

/// The last part of the key of a text that says where a card goes.
pub(super) fn place_key(place: Place) -> &'static str {
    match place {
        Place::On(_) => "build",
        Place::Gap => "gap",
        Place::Cell => "cell",
        Place::Home => "home",
        Place::Out => "out",
        Place::With(_) => "pair",
    }
}
