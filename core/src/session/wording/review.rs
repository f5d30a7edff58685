//! What a review says of a game and its turns.

use super::Wording;
use crate::play::Outlook;
use crate::session::analysis::Blame;
use crate::session::review::Review;

impl Wording<'_> {
    /// What happened at the turn in view.
    pub(crate) fn review(&self, review: &Review) -> String {
        let (words, game) = (self.language, review.game());
        let (position, turn) = (game.position(), game.turns());
        let Some(played) = review.next_move() else {
            let end = match game.outlook() {
                Outlook::No => self.loss(game),
                _ => words.say(if position.is_won() { "won" } else { "review-given-up" }),
            };
            return format!("{end} {}", self.summary(review));
        };
        let did = self.about_move("did", position, played);
        match review.losing_move().filter(|losing| losing.turn == turn) {
            Some(losing) => {
                let key = match losing.blame {
                    Blame::Mistake(_) => "review-mistake",
                    Blame::BadLuck => "review-bad-luck",
                    Blame::NotKnown => "review-lost-here",
                };
                format!("{did} {} {}", words.say(key), self.about_move("could", position, losing.better))
            }
            None if review.is_complete() && review.turning_point() == Some(turn) => {
                format!("{did} {}", words.say("review-last-known"))
            }
            None => {
                let key = match game.outlook_at(turn + 1) {
                    Outlook::Yes => "review-kept",
                    Outlook::No if game.outlook() == Outlook::No => "review-was-lost",
                    Outlook::No => "review-lost-after",
                    Outlook::NotKnown if review.is_complete() => "review-not-known",
                    Outlook::NotKnown => "thinking",
                };
                format!("{did} {}", words.say(key))
            }
        }
    }

    /// Which move is in view.
    pub(crate) fn place_in(&self, review: &Review) -> String {
        let (next, last) = (review.game().turns() + 1, review.last_turn());
        let key = if next > last { "review-end" } else { "review-move" };
        self.language.fill(key, [("move", next.into()), ("last", last.into())])
    }

    /// How the whole game went.
    pub(crate) fn summary(&self, review: &Review) -> String {
        let (words, game) = (self.language, review.game());
        let is_won = game.progress.plan.as_ref().is_some_and(|plan| plan.moves.is_empty());
        if is_won {
            words.say("summary-won")
        } else if game.outlook_at(review.last_turn()) == Outlook::Yes {
            words.say("review-kept")
        } else if !review.is_complete() {
            words.say("summary-looking")
        } else if game.is_lost_deal() {
            words.say("summary-lost-deal")
        } else if let Some(losing) = review.losing_move() {
            words.count("summary-lost-at", losing.turn + 1)
        } else if let Some(turn) = review.turning_point() {
            words.count("summary-kept-until", turn)
        } else {
            words.say("no-way-back")
        }
    }
}
