//! What an exercise says.

use super::Wording;
use crate::games::lessons;
use crate::play::learning::Exercise;
use crate::session::practice::{Practice, Standing};

impl Wording<'_> {
    /// The start of the keys of the texts that differ from one kind of exercise to the next.
    pub(crate) fn exercise_key(practice: &Practice, part: &str) -> String {
        let kind = match practice.exercise() {
            Some(Exercise::Daily(_)) => "puzzle",
            Some(Exercise::Lesson(_)) => "lesson",
            Some(Exercise::Mistake(_)) => "own-mistake",
            None => "own-try",
        };
        format!("{kind}-{part}")
    }

    /// What is asked of the player, or how they are doing.
    pub(crate) fn exercise(&self, practice: &Practice) -> String {
        let words = self.language;
        if let Some(verdict) = self.own_try(practice) {
            return verdict;
        }
        match practice.standing() {
            Standing::Start => words.say(&Self::exercise_key(practice, "start")),
            Standing::Step(step) => self.lesson(&step.key),
            Standing::Judging => words.say("exercise-judging"),
            Standing::Kept if practice.is_at_first_turn_of_try() => words.say("own-try-kept"),
            Standing::Kept if practice.is_solved() => words.say("exercise-kept-after-end"),
            Standing::Kept => words.say("exercise-kept"),
            Standing::Undecided => words.say("exercise-undecided"),
            Standing::Lost => self.lost_exercise(practice),
            Standing::Solved => self.solved_exercise(practice),
            Standing::Free => words.say("lesson-free"),
        }
    }

    /// The same for those who don't see the table, with the move that an arrow points out.
    pub(crate) fn full_exercise(&self, practice: &Practice) -> String {
        let (words, said) = (self.language, self.exercise(practice));
        match practice.shown_move() {
            Some(next) => format!("{said} {}.", words.instruction(practice.game().position(), next)),
            None if practice.standing() == Standing::Solved => {
                format!("{} {said}", words.say(&Self::exercise_key(practice, "solved")))
            }
            None => said,
        }
    }

    /// A turn is blamed only if it is proved to have lost.
    fn lost_exercise(&self, practice: &Practice) -> String {
        let game = practice.game();
        let Some(turn) = game.losing_turn() else {
            return self.language.say(if game.is_lost_deal() { "exercise-hopeless" } else { "exercise-lost" });
        };
        let before = game.position_at(turn);
        if turn + 1 < game.turns() {
            let erred = self.about_move("erred", &before, game.move_made(turn, &before));
            return format!("{} {erred}", self.language.say("exercise-lost"));
        }
        // In a try, the cause would give away the answer, and perhaps a hidden card.
        let cause = practice.cause.filter(|_| practice.exercise().is_some()).map(|cause| self.cause(&cause, &before));
        let then = cause.unwrap_or_else(|| self.language.say("exercise-try-another"));
        format!("{} {then}", self.language.say("exercise-losing-move"))
    }

    fn solved_exercise(&self, practice: &Practice) -> String {
        let (variant, game) = (practice.variant(), practice.game());
        let is_this = |tip: u8| practice.exercise() == Some(&Exercise::Lesson(tip));
        if let Some(lesson) = lessons(variant).iter().find(|lesson| is_this(lesson.tip)) {
            return self.lesson(&lesson.closing_key(variant));
        }
        let key = if game.progress.helped { "exercise-solved-helped" } else { "exercise-solved" };
        let result = self.language.count(key, game.turns());
        if game.position().is_won() {
            result
        } else {
            format!("{result} {}", self.language.say("exercise-rest-is-easy"))
        }
    }
}
