//! Whether a position can be won, and how. See docs/solver.md.

mod cost;
mod deals;
mod features;
mod guess;
mod limit;
mod locks;
mod player;
mod polish;
mod search;
mod state;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
pub(crate) mod tune;
mod weights;

pub(crate) use deals::{Level, winnable_deal};
pub(crate) use guess::guess;
pub(crate) use limit::Limit;

use crate::host::Clock;
use crate::rules::{Move, Position};
use search::Outcome;
use state::Problem;
use std::time::Duration;
use weights::Weights;

/// What the solver found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Won(Vec<Move>),
    /// It is proved that no moves win.
    Lost,
    Unknown,
}

/// Looks for a win on this thread, knowing every card, for at most `time`.
///
/// ```
/// use kabale_core::{Position, Verdict, solve};
/// let position = Position::deal("wasp".parse()?, "1".parse()?);
/// assert!(matches!(solve(&position, std::time::Duration::from_secs(60)), Verdict::Won(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, time: Duration) -> Verdict {
    solve_within(position, Limit::unlimited().time(&Clock::system(), time))
}

pub(crate) fn solve_within(position: &Position, mut limit: Limit) -> Verdict {
    let problem = Problem::new(position);
    let weights = Weights::of(position.variant);
    match search::search(&problem, weights, &mut limit) {
        Outcome::Won(path) => polish::plan(&problem, position, &path, &limit).map_or(Verdict::Unknown, Verdict::Won),
        Outcome::Lost => Verdict::Lost,
        Outcome::Unknown => Verdict::Unknown,
    }
}

/// A winning line in the form that the solver's own have: no detours, and safe moves first.
pub(crate) fn tidy(position: &Position, moves: &[Move], limit: Limit) -> Option<Vec<Move>> {
    let problem = Problem::new(position);
    polish::plan(&problem, position, &polish::to_path(&problem, position, moves)?, &limit)
}
