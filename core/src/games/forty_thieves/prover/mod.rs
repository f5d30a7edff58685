//! The prover of Josephine and her relatives. docs/proofs.md has its arguments, with examples.
//!
//! Most moves in these games only shift a run between two places where it fits, and can be taken back. The prover
//! leaves those out. It describes a position by a *state*, which doesn't say where such runs lie (`state.rs`), and
//! searches the *steps* that change the state (`steps.rs`). Two counts of runs show many states to be lost without
//! any search (`quick_count.rs` and `close_count.rs`). If it finds a win, `moves.rs` turns the steps into moves.

mod board;
mod close_count;
#[cfg(test)]
mod examples;
mod faces;
mod moves;
mod quick_count;
mod search;
mod state;
mod steps;
#[cfg(test)]
mod tests;

pub(super) use board::RunBoard;
pub(super) use faces::{Face, Faces, NO_FACE, SUITS, bit, children, face_of, rank, ranks_in, suit};
pub(super) use moves::to_moves;
pub(super) use quick_count::Freed;
pub(super) use search::{Prover, prover};
pub(super) use state::State;
pub(super) use steps::Step;
