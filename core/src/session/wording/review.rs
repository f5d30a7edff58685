//! What a review says of a game and its turns.

use super::causes::place_key;
use super::twins::Namer;
use super::{Wording, percent};
use crate::cards::Move;
use crate::games::{Place, Placing, Position};
use crate::play::Outlook;
use crate::session::moment::{Fall, Fault, Finding, KeyMoment};
use crate::session::review::{Demonstration, Review};

/// A smaller change in the chance than this isn't spoken of.
const NOTICEABLE_CHANGE: f32 = 0.05;

impl Wording<'_> {
    /// What happens at the turn in view, in few enough words for the table.
    pub(crate) fn review(&self, review: &Review) -> String {
        let (words, game) = (self.language, review.game());
        let (position, turn) = (game.position(), game.turns());
        if let Some(shown) = review.demonstration() {
            return self.demonstration(shown, review);
        }
        let Some(played) = review.next_move() else {
            let end = match game.outlook() {
                Outlook::No => self.loss(game),
                _ => words.say(if position.is_won() { "won" } else { "review-given-up" }),
            };
            return format!("{end} {}", self.summary(review));
        };
        let did = self.about_move("did", position, played);
        if let Some(moment) = review.moment() {
            let why = self.why(moment, position, review.awaits_try(moment));
            return format!("{did} {}", why.unwrap_or_else(|| self.finding(moment, review)));
        }
        if let (Some(before), Some(after)) = (review.chance_at(turn), review.chance_at(turn + 1))
            && before - after >= NOTICEABLE_CHANGE
        {
            let fall = words.fill("review-fell", [("from", percent(before).into()), ("to", percent(after).into())]);
            return format!("{did} {fall}");
        }
        let key = match game.outlook_at(turn + 1) {
            _ if review.wasted_turns().contains(&turn) => "review-wasted",
            Outlook::Yes if review.is_won() => return did,
            Outlook::Yes => "review-kept",
            Outlook::No if game.outlook() == Outlook::No => "review-was-lost",
            Outlook::No => "review-lost-after",
            Outlook::NotKnown if review.is_complete() => "review-not-known",
            Outlook::NotKnown => "thinking",
        };
        format!("{did} {}", words.say(key))
    }

    /// What the player did at a key moment, what came of it, and why. If the player `is_to_try` for a better move, it
    /// gives less away.
    pub(crate) fn moment(&self, moment: &KeyMoment, review: &Review, is_to_try: bool) -> String {
        let position = review.played().position_at(moment.turn);
        let did = self.about_move("did", &position, review.played().move_made(moment.turn, &position));
        let why = self.why(moment, &position, is_to_try);
        let sentences = match moment.finding {
            Finding::CostlyChoice(fall) => {
                vec![Some(did), why, Some(self.finding(moment, review)), self.card_that_came(fall, moment.turn, review)]
            }
            // A cause that tells of a dead end has said that the game was lost.
            Finding::Loss(_) if moment.cause.is_some_and(|cause| cause.ending.is_some()) => vec![Some(did), why],
            _ => vec![Some(did), why, Some(self.finding(moment, review))],
        };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn moment_name(&self, moment: &KeyMoment) -> String {
        self.language.say(match moment.finding {
            Finding::CostlyChoice(fall) if fall.is_small() => "blame-small-mistake",
            Finding::Loss(Fault::Player) | Finding::CostlyChoice(_) => "blame-mistake",
            Finding::Loss(Fault::UnseenCards { .. }) | Finding::UnluckyCard(_) => "blame-bad-luck",
            Finding::Loss(Fault::NotKnown) => "losing-move",
            Finding::LastKnownWin => "last-known-win",
            Finding::CloseCall { .. } => "close-call",
        })
    }

    /// Which move is in view.
    pub(crate) fn place_in(&self, review: &Review) -> String {
        let (next, last) = match review.demonstration() {
            Some(shown) => (shown.step() + 1, shown.steps()),
            None => (review.game().turns() + 1, review.last_turn()),
        };
        let key = if next > last { "review-end" } else { "review-move" };
        self.language.fill(key, [("move", next.into()), ("last", last.into())])
    }

    /// How the whole game went.
    pub(crate) fn summary(&self, review: &Review) -> String {
        let (words, game) = (self.language, review.played());
        if review.is_won() {
            words.count("summary-won", review.last_turn())
        } else if game.outlook_at(review.last_turn()) == Outlook::Yes {
            words.say("review-kept")
        } else if !review.is_complete() {
            words.say(if review.is_lost() { "summary-looking" } else { "summary-looking-through" })
        } else if game.is_lost_deal() {
            words.say("summary-lost-deal")
        } else if let Some(turn) = game.losing_turn() {
            words.count("summary-lost-at", turn + 1)
        } else if let Some(turn) = review.turning_point() {
            words.count(if review.is_lost() { "summary-kept-until" } else { "summary-known-until" }, turn)
        } else {
            words.say("no-way-back")
        }
    }

    /// Compares a won game of so many `moves` with its par.
    pub(crate) fn against_par(&self, moves: usize, par: usize) -> String {
        let key = match moves.cmp(&par) {
            std::cmp::Ordering::Less => "par-beaten",
            std::cmp::Ordering::Equal => "par-met",
            std::cmp::Ordering::Greater => "par-missed",
        };
        self.language.fill(key, [("par", par.into()), ("count", moves.abs_diff(par).into())])
    }

    fn why(&self, moment: &KeyMoment, before: &Position, is_to_try: bool) -> Option<String> {
        let cause = moment.cause.as_ref()?;
        Some(if is_to_try { self.cause_before_try(cause, before) } else { self.cause(cause, before) })
    }

    /// What came of a key moment's turn.
    fn finding(&self, moment: &KeyMoment, review: &Review) -> String {
        let words = self.language;
        match moment.finding {
            Finding::Loss(Fault::Player | Fault::NotKnown) => words.say("moment-lost"),
            Finding::Loss(Fault::UnseenCards { swap: None }) => words.say("moment-lost-by-luck"),
            Finding::Loss(Fault::UnseenCards { swap: Some([one, other]) }) => words
                .fill("moment-lost-by-swap", [("card", (self.name)(one).into()), ("other", (self.name)(other).into())]),
            Finding::LastKnownWin => words.say("moment-last-known"),
            Finding::CostlyChoice(fall) => words.fill(
                "moment-choice",
                [("from", percent(fall.before).into()), ("to", percent(fall.after_choice).into())],
            ),
            Finding::UnluckyCard(fall) => {
                let before = words.count("moment-before-card", percent(fall.after_choice));
                format!("{before} {}", self.card_that_came(fall, moment.turn, review).unwrap_or_default())
            }
            Finding::CloseCall { losing, all, trap } => {
                let count = words.fill("moment-close-call", [("losing", losing.into()), ("all", all.into())]);
                format!("{count} {}", self.trap(trap, moment.turn, review))
            }
        }
    }

    /// Tells of a move that would have lost, after a sentence about the one that was made after `turn` turns.
    fn trap(&self, trap: Move, turn: usize, review: &Review) -> String {
        let position = review.played().position_at(turn);
        let Some(Placing { card, place }) = position.placing(trap) else {
            return self.about_move("trap", &position, trap);
        };
        let played = position.placing(review.played().move_made(turn, &position));
        Namer::after(played, self, &position).fill(&format!("trap-{}", place_key(place)), card, place.card(), 0)
    }

    /// What the cards that a turn showed did to the chance. It is `None` if they did little.
    fn card_that_came(&self, fall: Fall, turn: usize, review: &Review) -> Option<String> {
        let shown = review.played().position_at(turn).shown_in(&review.played().position_at(turn + 1));
        let card = (self.name)(*shown.first().filter(|_| fall.cost_of_card().abs() >= NOTICEABLE_CHANGE)?);
        let key = if fall.cost_of_card() > 0.0 { "moment-card-cost" } else { "moment-card-gave" };
        let values = [("card", card.into()), ("count", shown.len().into()), ("to", percent(fall.after_card).into())];
        Some(self.language.fill(key, values))
    }

    fn demonstration(&self, shown: &Demonstration, review: &Review) -> String {
        let (words, position) = (self.language, review.game().position());
        let Some(next) = review.next_move() else {
            return words.say(if position.is_won() { "won" } else { "shown-to-new-card" });
        };
        if position.finishing_moves().is_some() {
            return words.say("shown-finish");
        }
        if shown.is_at_point() && shown.is_win() {
            return words.say("shown-to-point");
        }
        let is_in_place_of_played = shown.step() == 0 && !shown.is_par();
        if is_in_place_of_played && position.search_of_stock(shown.rest()).is_some() {
            let hint = self.hint(|tap| self.order(position, tap), position, shown.rest(), review.automatic());
            return words.fill("shown-instead", [("move", hint.into())]);
        }
        let order = if is_in_place_of_played {
            self.instead(position, review.played().move_made(shown.start(), position), next)
        } else {
            self.pointed_order(position, next)
        };
        self.hint(|_| order.clone(), position, shown.rest(), review.automatic())
    }

    /// Says to make `better` in place of the move that was `played`, without a full stop.
    fn instead(&self, position: &Position, played: Move, better: Move) -> String {
        let is_part_of_played = position.single_moves(played).is_some_and(|moves| moves.first() == Some(&better));
        let order = if is_part_of_played && better.target() == played.target() && !position.variant.has_cells() {
            self.about_move("only", position, better)
        } else if let Some(placing) = position
            .placing(better)
            .filter(|&placing| placing.place == Place::Gap && Some(placing) == position.placing(played))
        {
            self.language.fill("other-gap", [("card", (self.name)(placing.card).into())])
        } else {
            self.pointed_order(position, better)
        };
        self.language.fill("shown-instead", [("move", order.into())])
    }
}
