//! A depth-first search of every state that the counts don't rule out. It can be put aside and taken up again.

use super::close_count::CloseCount;
use super::quick_count::has_too_many_runs;
use super::{Problem, State, Step};
use crate::solver::Limit;
use rustc_hash::{FxHashMap, FxHashSet};

/// These bound the memory; see docs/solver.md. They are as many as hash tables of 2²⁰ and 2¹⁸ places hold.
const MOST_STATES: usize = 7 << 17;
const MOST_COUNTS: usize = 7 << 15;
/// The close count pays best when it is seldom and thorough: after every so many cards that come to rest on the waste,
/// with so many tries.
const COUNT_EVERY: u8 = 4;
const PATIENCE: u32 = 4000;
/// With fewer cards than this in the stock, searching is quicker than the close count.
const SHORT_STOCK: usize = 8;
/// This many states, or tries of the close count, take as long as one position of the other search.
const STATES_PER_POSITION: u64 = 8;
const TRIES_PER_POSITION: u64 = 24;

#[derive(Debug, PartialEq)]
pub(in crate::solver) enum Result {
    /// These steps win, with the forced ones between them.
    Won(Vec<Step>),
    Lost,
    Unknown,
}

pub(in crate::solver) struct Prover<'a> {
    problem: &'a Problem,
    /// The states from the start to the one in hand, and the steps between them.
    states: Vec<State>,
    steps: Vec<Step>,
    /// The steps still to try, each with the index of the state that it is from.
    untried: Vec<(usize, Step)>,
    seen: FxHashSet<u64>,
    /// It is set up when it is first needed. Its answers don't depend on which cards are on the foundations.
    close_count: Option<CloseCount>,
    counted: FxHashMap<u64, bool>,
    looked_at: u64,
    charged: u64,
}

impl<'a> Prover<'a> {
    pub(in crate::solver) fn new(problem: &'a Problem, start: State) -> Self {
        let mut prover = Self {
            problem,
            states: vec![problem.settled(start)],
            steps: Vec::new(),
            untried: Vec::new(),
            seen: FxHashSet::default(),
            close_count: None,
            counted: FxHashMap::default(),
            looked_at: 0,
            charged: 0,
        };
        if !has_too_many_runs(problem, &prover.states[0]) {
            prover.offer_steps();
        }
        prover
    }

    /// Whether the quick count alone has shown the start to be lost, or the search has.
    pub(in crate::solver) fn is_lost(&self) -> bool {
        self.untried.is_empty() && !self.states.last().is_some_and(State::is_won)
    }

    pub(in crate::solver) fn has_room(&self) -> bool {
        self.seen.len() < MOST_STATES
    }

    /// Goes on for about as long as the other search takes for so many `positions`.
    pub(in crate::solver) fn run(&mut self, positions: u64, limit: &mut Limit) -> Result {
        let (start, end) = (self.states[0], self.charged.saturating_add(positions));
        if self.looked_at == 0 && self.fails_close_count(&start) {
            self.untried.clear();
        }
        while !self.states.last().is_some_and(State::is_won) {
            if self.is_lost() {
                return Result::Lost;
            }
            if !self.charge(limit) || self.charged >= end || !self.has_room() {
                return Result::Unknown;
            }
            self.try_next_step();
        }
        Result::Won(self.steps.clone())
    }

    fn try_next_step(&mut self) {
        let Some((from, step)) = self.untried.pop() else { return };
        self.states.truncate(from + 1);
        self.steps.truncate(from);
        let state = self.problem.after(self.states[from], step);
        self.looked_at += 1;
        let is_due = state.waste > self.states[from].waste && state.dealt.is_multiple_of(COUNT_EVERY);
        if !self.seen.insert(state.hash())
            || has_too_many_runs(self.problem, &state)
            || is_due && self.fails_close_count(&state)
        {
            return;
        }
        self.states.push(state);
        self.steps.push(step);
        self.offer_steps();
    }

    fn offer_steps(&mut self) {
        let from = self.states.len() - 1;
        self.problem.steps(&self.states[from], |step| self.untried.push((from, step)));
    }

    fn fails_close_count(&mut self, state: &State) -> bool {
        if self.problem.stock(state).len() < SHORT_STOCK {
            return false;
        }
        if self.counted.len() >= MOST_COUNTS {
            self.counted.clear();
        }
        let count = self.close_count.get_or_insert_with(CloseCount::new);
        let answer = self.counted.entry(state.unmoved_hash());
        *answer.or_insert_with(|| count.has_too_many_runs(self.problem, state, PATIENCE))
    }

    /// False once the limit is reached.
    fn charge(&mut self, limit: &mut Limit) -> bool {
        let tries = self.close_count.as_ref().map_or(0, |count| count.tries);
        while self.charged < self.looked_at / STATES_PER_POSITION + tries / TRIES_PER_POSITION {
            self.charged += 1;
            limit.spend();
        }
        !limit.is_over()
    }
}
