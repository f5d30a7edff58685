//! What a review says of a game and its turns.

use super::{Wording, percent};
use crate::cards::Move;
use crate::games::Position;
use crate::play::Outlook;
use crate::session::moment::{Fall, Fault, Finding, KeyMoment};
use crate::session::review::{Demonstration, Review};

/// A card that moved the chance by less than this isn't spoken of.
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
            let why = moment.cause.as_ref().map(|cause| self.cause(cause, position));
            return format!("{did} {}", why.unwrap_or_else(|| self.finding(moment, review)));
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
        let in_words = if is_to_try { Self::cause_before_try } else { Self::cause };
        let why = moment.cause.as_ref().map(|cause| in_words(self, cause, &position));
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
            words.say("summary-looking")
        } else if game.is_lost_deal() {
            words.say("summary-lost-deal")
        } else if let Some(turn) = game.losing_turn() {
            words.count("summary-lost-at", turn + 1)
        } else if let Some(turn) = review.turning_point() {
            words.count("summary-kept-until", turn)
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
                format!("{count} {}", self.about_move("trap", &review.played().position_at(moment.turn), trap))
            }
        }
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
        if shown.is_at_point() && shown.is_win() {
            return words.say("shown-to-point");
        }
        let is_in_place_of_played = shown.step() == 0 && !shown.is_par();
        let order = if is_in_place_of_played {
            self.instead(position, review.played().move_made(shown.start(), position), next)
        } else {
            self.pointed_order(position, next)
        };
        self.hint(&order, position, shown.rest(), review.automatic())
    }

    /// Says to make `better` in place of the move that was `played`, without a full stop.
    fn instead(&self, position: &Position, played: Move, better: Move) -> String {
        let is_part_of_played = position.single_moves(played).is_some_and(|moves| moves.first() == Some(&better));
        let order = if is_part_of_played && better.target() == played.target() {
            self.about_move("only", position, better)
        } else {
            self.pointed_order(position, better)
        };
        self.language.fill("shown-instead", [("move", order.into())])
    }
}
