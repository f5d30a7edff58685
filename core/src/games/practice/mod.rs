//! Positions to practise on: the daily puzzles and the lessons. See docs/puzzles.md.

#[cfg(any(test, feature = "lab"))]
pub(crate) mod careless;
pub(crate) mod daily;
pub(crate) mod lead_in;
mod lesson;
mod puzzle;
mod rounds;
#[cfg(test)]
mod tests;

pub(super) use daily::DailyPuzzles;
pub use daily::daily_puzzle;
pub(super) use lesson::Prompt;
pub(crate) use lesson::{Lesson, LessonStep, lessons};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{is_rest_easy, play_turn};
