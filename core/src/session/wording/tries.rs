//! What a review says of the move that the player tries in place of a key moment's.

use super::{Wording, percent};
use crate::session::moment::{Fall, Finding};
use crate::session::practice::{Practice, Standing};

/// Two chances that are closer than this are as good as each other.
const SAME_CHANCE: f32 = 0.03;

impl Wording<'_> {
    /// It is `None` after a try's first turn, in other exercises, and where an exercise's usual words will do.
    pub(super) fn own_try(&self, practice: &Practice) -> Option<String> {
        let review = practice.review_beneath().filter(|_| practice.is_try() && !practice.game().is_lost_deal())?;
        let (words, game, moment) = (self.language, practice.game(), review.moment()?);
        let (position, played) = (review.played().position(), review.next_move()?);
        if game.turns() == 0 {
            return Some(format!("{} {}", self.about_move("did", position, played), words.say("own-try-start")));
        }
        if !practice.is_at_first_turn_of_try() {
            return None;
        }
        if practice.repeats_played_turn() {
            return Some(words.say("own-try-same"));
        }
        let Finding::CostlyChoice(fall) = moment.finding else { return None };
        if !practice.is_judged {
            return Some(words.say("exercise-judging"));
        }
        Some(self.against_fall(practice.chance_of_first_turn?, fall, practice.standing() == Standing::Lost))
    }

    /// A choice that cost only a part of the chance is judged by the chance, since the game could still come out after it.
    fn against_fall(&self, chance: f32, fall: Fall, is_lost: bool) -> String {
        let is_best = chance >= fall.before - SAME_CHANCE;
        let key = match (is_lost, is_best) {
            (true, true) => "own-try-unlucky",
            (true, false) => "own-try-lost",
            (false, true) => "own-try-best",
            (false, false) if chance >= fall.after_choice + SAME_CHANCE => "own-try-better",
            (false, false) => "own-try-no-better",
        };
        self.language.fill(key, [("count", percent(chance).into()), ("played", percent(fall.after_choice).into())])
    }
}
