//! The solver: a depth-first search of the steps, which tries those of the fewest taps first.
//!
//! So its line takes a card whenever it can do so and still win, as a good player's does.

use super::board::{Board, State, Step};
use crate::search::{Limit, MOST_STATES, SearchResult};
use rustc_hash::FxHashMap;

/// So many steps take about as long to look at as one position of a [`Limit`].
pub(super) const STEPS_PER_POSITION: u64 = 48;

pub(in crate::games) struct Search<B> {
    pub(in crate::games) board: B,
    /// For the key of each state that is proved lost, the lowest clock at which it is.
    lost_from: FxHashMap<u64, u8>,
    /// The steps from each of the states that lead to the one in hand.
    steps: Vec<Step>,
    /// How many steps have been looked at, but not yet counted against a limit.
    work: u64,
}

impl<B: Board> Search<B> {
    pub(in crate::games) fn new(board: B) -> Self {
        Self { board, lost_from: FxHashMap::default(), steps: Vec::new(), work: 0 }
    }

    /// Searches from any state of the board. What one run has proved, the next one knows.
    pub(in crate::games) fn run(&mut self, state: State, limit: &mut Limit) -> SearchResult<Step> {
        self.steps.clear();
        if !state.is_won() && !limit.spend() {
            return SearchResult::Unknown;
        }
        let mut result = self.visit(state, limit);
        if let SearchResult::Won(steps) = &mut result {
            steps.reverse();
        }
        result
    }

    /// A win has its last step first. Each step takes a card, so the calls go less than 52 deep.
    fn visit(&mut self, state: State, limit: &mut Limit) -> SearchResult<Step> {
        if state.is_won() {
            return SearchResult::Won(Vec::new());
        }
        if self.lost_from.get(&state.key()).is_some_and(|&clock| clock <= state.clock)
            || self.board.is_hopeless(state, &mut self.work)
        {
            return SearchResult::Lost;
        }
        let first = self.steps.len();
        self.add_steps_to_try(state);
        if !spend_work(&mut self.work, limit) {
            return SearchResult::Unknown;
        }
        for index in first..self.steps.len() {
            let step = self.steps[index];
            match self.visit(step.after, limit) {
                SearchResult::Lost => {}
                SearchResult::Unknown => return SearchResult::Unknown,
                SearchResult::Won(mut steps) => {
                    steps.push(step);
                    return SearchResult::Won(steps);
                }
            }
        }
        self.steps.truncate(first);
        self.note_loss(state);
        SearchResult::Lost
    }

    fn add_steps_to_try(&mut self, state: State) {
        let first = self.steps.len();
        self.board.add_steps(state, &mut self.steps);
        let added = &self.steps[first..];
        self.work += 1 + added.len() as u64;
        if let Some(&safe) = added.iter().find(|step| self.board.is_safe(step)) {
            self.steps.truncate(first);
            self.steps.push(safe);
        }
    }

    fn note_loss(&mut self, state: State) {
        if self.lost_from.len() >= MOST_STATES {
            self.lost_from.clear();
        }
        self.lost_from.insert(state.key(), state.clock);
    }
}

/// Counts as much of `work` against the limit as makes whole positions, and tells whether the search may go on.
pub(super) fn spend_work(work: &mut u64, limit: &mut Limit) -> bool {
    let positions = *work / STEPS_PER_POSITION;
    *work %= STEPS_PER_POSITION;
    (0..positions).all(|_| limit.spend())
}
