//! The games: their rules, their solvers and their coaches.
//!
//! Each *family* of games has a folder that holds all that is particular to it, and answers the questions of the trait
//! [`Family`](family::Family). Within a family, a game is a row of data. The rest of the core knows only a [`Variant`] and a
//! [`Position`], and never asks which game it has. docs/adding-a-game.md has the recipes.
//!
//! Those two types and the traits refer to each other: a position names its variant, whose rules judge positions.

// The families, what those with columns share, what those with places share, and what their coaches learn with.
mod columns;
mod forty_thieves;
mod freecell;
mod klondike;
mod learning;
mod places;
mod pyramid;
mod scorpion;
mod spider;
mod tripeaks;

// What a game is, and the list of them.
mod definition;
mod family;
mod handling;
mod principle;
mod reason;
mod rules;
mod shape;
mod table_plan;
mod variant;

// Positions.
mod notation;
mod parse;
mod position;
mod seen;
mod unseen;

// What is built on any family's answers.
mod causes;
mod circles;
mod coaching;
pub(crate) mod daily;
mod deals;
mod hints;
mod par;
pub(crate) mod practice;
mod solving;
mod steps;
mod wasted;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use causes::{Cause, Chance, Ending, Harm, MistakeKind, Need, Payoff, cause};
pub(crate) use circles::without_circles;
pub(crate) use coaching::chance;
pub use coaching::{Coaching, advise};
pub(crate) use deals::{Level, winnable_deal};
#[cfg(feature = "lab")]
pub(crate) use forty_thieves::is_counted_out;
pub(crate) use handling::{RulePoint, WhyNot};
pub use notation::Notation;
pub(crate) use par::shortest_win;
pub use parse::PositionError;
pub use position::{Position, Status};
#[cfg(feature = "lab")]
pub(crate) use practice::play_turn;
pub(crate) use practice::{LessonStep, is_rest_easy, lessons};
pub use practice::{Puzzle, daily_puzzle};
pub(crate) use principle::Principle;
pub(crate) use reason::{Gain, Reason, reason};
pub(crate) use rules::Redeals;
pub use seen::SeenPosition;
pub(crate) use shape::Shape;
pub(crate) use solving::{KnownWin, guess, is_dead_end, solve_spending, solve_within, tidy};
pub use solving::{Verdict, solve};
pub(crate) use steps::{Place, Placing, counted_turns};
pub(crate) use table_plan::{FoundationsPlan, TablePlan, WastePlan};
pub use variant::Variant;
pub(crate) use wasted::wasted_turns;
#[cfg(feature = "lab")]
pub(crate) use {coaching::fit_for_hints, steps::counted_moves};
