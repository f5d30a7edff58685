//! How far a state looks from a win.

use super::board::FreeCellBoard;
use super::features::{Feature, weighted_sum};
use super::state::State;
use super::weights::FreeCellWeights;
use crate::search::{Costs, mix};

/// Sets of loose cards share this many counters. Where two meet in one, only the order of the search suffers.
const COUNTERS: usize = 1024;

pub(super) struct FreeCellCosts {
    weights: [i32; Feature::COUNT],
    /// How many states the search has looked at, by their loose cards. See [`Feature::Familiar`].
    visits: [u8; COUNTERS],
}

impl FreeCellCosts {
    pub(super) fn new(weights: &FreeCellWeights) -> Self {
        Self { weights: weights.0.map(|weight| weight as i32), visits: [0; _] }
    }

    /// The cost that a state has whatever the search has seen before.
    pub(super) fn of_state(&self, state: &State) -> i32 {
        weighted_sum(state, &self.weights)
    }
}

impl Costs<FreeCellBoard> for FreeCellCosts {
    fn cost(&mut self, state: &State) -> i32 {
        self.of_state(state)
    }

    fn set_parent(&mut self, parent: &State) {
        let visits = &mut self.visits[counter_of(parent)];
        *visits = visits.saturating_add(1);
    }

    fn cost_of_child(&self, child: &State, (): ()) -> i32 {
        self.of_state(child) + self.weights[Feature::Familiar as usize] * i32::from(self.visits[counter_of(child)])
    }
}

fn counter_of(state: &State) -> usize {
    (mix(0, state.loose) % COUNTERS as u64) as usize
}
