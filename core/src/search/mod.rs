//! Searching for a win, in any game. It knows no cards: a family of games describes itself by implementing [`Board`].
//!
//! - [`best_first`] follows the costs that a family's [`Weights`] give. It finds most wins.
//! - [`Exhaustive`] looks at every state that isn't ruled out. It is mostly for proving a loss.
//! - [`short_win`] looks for a win of few moves.
//! - [`Limit`] says how long each may go on.
//! - `tuned` improves a family's weights, with the `lab` feature.

mod best_first;
mod bits;
mod board;
mod exhaustive;
mod limit;
mod pass;
mod shortest;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
mod tuner;
mod weights;

pub(crate) use best_first::{best_first, best_first_in_turn_with, varied};
pub(crate) use bits::{bits, mix};
pub(crate) use board::{Board, NextLayer, SearchResult};
pub(crate) use exhaustive::{Exhaustive, MOST_STATES, Pruner};
pub(crate) use limit::Limit;
pub(crate) use pass::{Breadth, Pass};
pub(crate) use shortest::short_win;
#[cfg(feature = "lab")]
pub(crate) use tuner::{tuned, tuned_for};
pub(crate) use weights::{Costs, Tuning, Weights};
