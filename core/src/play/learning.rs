//! What the player has practised in one variant: lessons, daily puzzles and own mistakes.

use super::History;
use super::archive::DayWon;
use super::mistakes::Mistakes;
use crate::games::{Puzzle, Variant, daily_puzzle, lessons};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Learning {
    /// The numbers of the tips whose lessons are done.
    pub(crate) lessons_done: BTreeSet<u8>,
    /// The days whose puzzle is solved.
    pub(crate) puzzles_solved: BTreeMap<i32, DayWon>,
    /// The exercise under way. `Settings::exercise_game` tells whether it is on the table.
    pub(crate) attempt: Option<Attempt>,
    pub(crate) mistakes: Mistakes,
}

/// Something to practise on the table. It isn't a game, and the statistics don't count it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Exercise {
    /// The puzzle of this day.
    Daily(i32),
    /// The lesson on the tip that has this number.
    Lesson(u8),
    /// The position just before one of the player's own mistakes.
    Mistake(Puzzle),
}

/// An exercise, and how far the player has come in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) exercise: Exercise,
    /// The turns from the exercise's first position on.
    pub(crate) history: History,
    pub(crate) helped: bool,
    /// The date on which it was last played.
    pub(crate) date: i32,
}

impl Exercise {
    /// Where it begins, or `None` if the game has no such exercise.
    pub(crate) fn start(&self, variant: Variant) -> Option<Puzzle> {
        match self {
            Self::Daily(day) => daily_puzzle(variant, *day),
            Self::Lesson(tip) => Some(lessons(variant).iter().find(|lesson| lesson.tip == *tip)?.start(variant)),
            Self::Mistake(puzzle) => Some(puzzle.clone()),
        }
    }
}

impl Attempt {
    /// Whether the game has this exercise, and the rules allow every turn in it.
    pub(crate) fn is_legal(&self, variant: Variant) -> bool {
        let start = self.exercise.start(variant).and_then(|puzzle| puzzle.position(variant));
        let moves = self.history.moves(0..self.history.len());
        self.history.cursor() <= self.history.len() && start.is_some_and(|start| start.after_moves(moves).is_some())
    }

    /// Of two attempts, a merge keeps the later one, and then the one that has come further. The rest only settles ties.
    fn precedence(&self) -> impl Ord + use<> {
        (self.date, self.history.cursor(), format!("{:?}", self.exercise), self.history.to_text(), self.helped)
    }
}

impl Learning {
    pub(crate) fn is_solved(&self, exercise: &Exercise) -> bool {
        match exercise {
            Exercise::Daily(day) => self.puzzles_solved.contains_key(day),
            Exercise::Lesson(tip) => self.lessons_done.contains(tip),
            Exercise::Mistake(puzzle) => self.mistakes.is_solved(puzzle),
        }
    }

    /// Only a daily puzzle remembers whether it had help, and one that has once been solved without stays so.
    pub(crate) fn mark_solved(&mut self, exercise: &Exercise, helped: bool) {
        match exercise {
            Exercise::Daily(day) => {
                let how = self.puzzles_solved.entry(*day).or_insert(DayWon::Helped);
                if !helped {
                    *how = DayWon::Unhelped;
                }
            }
            Exercise::Lesson(tip) => _ = self.lessons_done.insert(*tip),
            Exercise::Mistake(puzzle) => self.mistakes.mark_solved(puzzle),
        }
    }

    /// All that either has. The order of the two makes no difference, and uniting with either of them again adds nothing.
    pub(super) fn united(&self, other: &Self) -> Self {
        let mut united = Self {
            lessons_done: &self.lessons_done | &other.lessons_done,
            puzzles_solved: self.puzzles_solved.clone(),
            attempt: self.united_attempt(other),
            mistakes: self.mistakes.united(&other.mistakes),
        };
        for (&day, &how) in &other.puzzles_solved {
            united.mark_solved(&Exercise::Daily(day), how == DayWon::Helped);
        }
        united
    }

    /// Help that either side has had with the chosen exercise counts.
    fn united_attempt(&self, other: &Self) -> Option<Attempt> {
        let open = || self.attempt_left_open_by(other).into_iter().chain(other.attempt_left_open_by(self));
        let chosen = open().max_by_key(|attempt| attempt.precedence())?;
        let helped = open().any(|attempt| attempt.helped && attempt.exercise == chosen.exercise);
        Some(Attempt { helped, ..chosen.clone() })
    }

    /// The attempt here, unless it is unsolved and the other side has solved it. Going over a solved exercise again is kept.
    fn attempt_left_open_by(&self, other: &Self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| self.is_solved(&attempt.exercise) || !other.is_solved(&attempt.exercise))
    }
}
