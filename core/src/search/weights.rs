//! How a family guides the best-first search.

use super::Board;
use serde::{Deserialize, Serialize};

/// The numbers by which a family judges its states. The search varies them, and the tuner improves them.
pub(crate) trait Weights<B: Board>: Clone {
    /// The weights, worked out for the layer that the state `first` is in.
    fn costs(&self, board: &B, first: B::State) -> impl Costs<B>;

    /// All of the numbers, always in the same order.
    fn values_mut(&mut self) -> &mut [f32];
}

/// How far the states of one layer look from a win. The search follows the lowest cost.
pub(crate) trait Costs<B: Board> {
    fn cost(&mut self, state: &B::State) -> i32;

    /// Prepares for calls of `cost_of_child`.
    fn set_parent(&mut self, parent: &B::State);

    /// The cost of a state that one move made of the parent.
    fn cost_of_child(&self, child: &B::State, change: B::Change) -> i32;
}

/// How the tuner improves a file of weights. Each file has its own.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    /// The width of each search.
    pub(crate) width: usize,
    /// The size of the first step. It falls to nothing by the last deal.
    pub(crate) rate: f32,
    pub(crate) deals: u32,
    pub(crate) seed: u64,
}
