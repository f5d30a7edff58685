//! Josephine and its relatives, with the moves that can be taken back left out. docs/proofs.md has the argument.

mod count;
mod faces;
mod moves;
mod search;
mod state;
#[cfg(test)]
mod tests;

pub(super) use count::Out;
pub(super) use faces::{Face, Faces, NO_FACE, bit, rank, suit};
pub(super) use moves::to_moves;
pub(super) use search::{Prover, Result as Proof};
pub(super) use state::{Problem, State, Step};
