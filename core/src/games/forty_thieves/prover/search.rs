//! The exhaustive search of every state that the two counts don't rule out.

use super::close_count::CloseCount;
use super::quick_count::has_too_many_runs;
use super::{RunBoard, State, Step};
use crate::search::{Board, Exhaustive, Pruner};
use rustc_hash::FxHashMap;

/// No more answers of the close count than this are kept. It is what a hash table of 2¹⁸ places holds.
const MOST_ANSWERS: usize = 7 << 15;
/// The close count pays best when it is seldom and thorough. It is made for every so many cards that come to rest on the
/// waste, and gets so many tries.
const COUNT_EVERY: u8 = 4;
const PATIENCE: u32 = 4000;
/// With fewer cards than this in the stock, searching is quicker than the close count.
const SHORT_STOCK: usize = 8;
/// This many states, or this many tries of the close count, take as long as one position of the best-first search.
const STATES_PER_POSITION: u64 = 8;
const TRIES_PER_POSITION: u64 = 24;

/// A win that it finds leaves out the forced steps.
pub(crate) type Prover<'a> = Exhaustive<'a, RunBoard, CloseCounts>;

pub(crate) fn prover(board: &RunBoard) -> Prover<'_> {
    Exhaustive::new(board, CloseCounts::default())
}

/// The search sees only settled states.
impl Board for RunBoard {
    type State = State;
    type Move = Step;
    type Change = ();

    fn start(&self) -> State {
        self.settled(self.start)
    }

    fn is_won(&self, state: &State) -> bool {
        state.is_won()
    }

    fn for_each_move(&self, state: &State, offer: impl FnMut(Step)) {
        self.steps(state, offer);
    }

    fn apply(&self, state: &mut State, step: Step) {
        *state = self.after(*state, step);
    }

    fn fingerprint(&self, state: &State) -> u64 {
        state.hash()
    }

    fn is_hopeless(&self, state: &State) -> bool {
        has_too_many_runs(self, state)
    }
}

/// Makes the close count now and then, and remembers its answers.
#[derive(Default)]
pub(crate) struct CloseCounts {
    /// It is set up when it is first needed.
    count: Option<CloseCount>,
    /// An answer doesn't depend on which cards are on the foundations, so the key is `State::unmoved_hash`.
    answers: FxHashMap<u64, bool>,
}

impl Pruner<RunBoard> for CloseCounts {
    fn rules_out(&mut self, board: &RunBoard, parent: Option<&State>, state: &State) -> bool {
        let is_due = parent.is_none_or(|parent| state.waste > parent.waste && state.dealt.is_multiple_of(COUNT_EVERY));
        if !is_due || board.stock(state).len() < SHORT_STOCK {
            return false;
        }
        if self.answers.len() >= MOST_ANSWERS {
            self.answers.clear();
        }
        let count = self.count.get_or_insert_with(CloseCount::new);
        *self.answers.entry(state.unmoved_hash()).or_insert_with(|| count.has_too_many_runs(board, state, PATIENCE))
    }

    fn positions_spent(&self, states_looked_at: u64) -> u64 {
        let tries = self.count.as_ref().map_or(0, |count| count.tries);
        states_looked_at / STATES_PER_POSITION + tries / TRIES_PER_POSITION
    }
}
