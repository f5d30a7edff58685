//! Whether a position can be won, and how. See docs/solver.md.

mod circles;
mod coach;
mod cost;
mod dead_end;
mod deals;
mod features;
mod guess;
mod limit;
mod locks;
mod player;
mod polish;
mod reuse;
mod runs;
mod search;
mod state;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
pub(crate) mod tune;
mod weights;

pub(crate) use circles::without_circles;
pub(crate) use coach::knows_chances;
#[cfg(feature = "lab")]
pub use coach::train::train;
pub use coach::{Coaching, advise};
pub(crate) use dead_end::is_dead_end;
#[cfg(feature = "lab")]
pub(crate) use deals::win_of_level;
pub(crate) use deals::{Level, winnable_deal};
pub(crate) use guess::guess;
pub(crate) use limit::Limit;
pub(crate) use reuse::KnownWin;

use crate::host::Clock;
use crate::rules::{Grip, Move, Position};
use runs::{Proof, Prover};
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
    solve_spending(position, &mut limit)
}

/// Afterwards `limit` tells how much it took.
pub(crate) fn solve_spending(position: &Position, limit: &mut Limit) -> Verdict {
    let (problem, runs) = (Problem::new(position), runs::Problem::new(position));
    let mut prover = runs.as_ref().map(|runs| (runs, Prover::new(runs, runs.start)));
    if prover.as_ref().is_some_and(|(_, prover)| prover.is_lost()) {
        return Verdict::Lost;
    }
    let prove = |positions: u64, limit: &mut Limit| {
        let Some((runs, running)) = &mut prover else { return Outcome::Unknown };
        match running.run(provers_share(position, positions), limit) {
            Proof::Lost => Outcome::Lost,
            Proof::Won(steps) => {
                // Where only one card may move at a time, the rules may refuse this win.
                let moves = runs::to_moves(runs, position, &steps);
                prover = None;
                moves
                    .and_then(|moves| polish::to_path(&problem, position, &moves))
                    .map_or(Outcome::Unknown, Outcome::Won)
            }
            Proof::Unknown => {
                prover.take_if(|(_, prover)| !prover.has_room());
                Outcome::Unknown
            }
        }
    };
    match search::search(&problem, Weights::of(position.variant), limit, prove) {
        Outcome::Won(path) => polish::plan(&problem, position, &path, limit).map_or(Verdict::Unknown, Verdict::Won),
        Outcome::Lost => Verdict::Lost,
        Outcome::Unknown => Verdict::Unknown,
    }
}

/// How long the prover goes on after a pass of so many `positions`.
fn provers_share(position: &Position, positions: u64) -> u64 {
    // Most wins come from the narrow passes, and most proofs take long.
    const NARROW_PASS: u64 = 8000;
    match position.rules().grip {
        Grip::OneCard => positions / 3,
        _ if positions < NARROW_PASS => positions,
        _ => 5 * positions / 2,
    }
}

/// Whether the counts of runs, or the first few steps of their search, call a position lost.
#[cfg(feature = "lab")]
pub(crate) fn is_counted_out(position: &Position) -> bool {
    runs::Problem::new(position)
        .is_some_and(|runs| Prover::new(&runs, runs.start).run(4, &mut Limit::unlimited()) == Proof::Lost)
}

/// A winning line in the form that the solver's own have: no detours, and safe moves first.
pub(crate) fn tidy(position: &Position, moves: &[Move], limit: Limit) -> Option<Vec<Move>> {
    let problem = Problem::new(position);
    polish::plan(&problem, position, &polish::to_path(&problem, position, moves)?, &limit)
}
