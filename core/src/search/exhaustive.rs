//! A depth-first search of every state that isn't ruled out. It can be put aside and taken up again.

use super::{Board, Limit, NextLayer, SearchResult};
use rustc_hash::FxHashSet;

/// A search remembers no more states than this, which bounds its memory. It is what a hash table of 2²⁰ places holds.
pub(crate) const MOST_STATES: usize = 7 << 17;

/// A family's slower test of loss, which may keep notes from one state to the next.
pub(crate) trait Pruner<B: Board> {
    /// Whether it proves `state` lost. `parent` is the state before it, or `None` at the start.
    fn rules_out(&mut self, board: &B, parent: Option<&B::State>, state: &B::State) -> bool;

    /// What the search has cost so far, its own work included, counted in positions of the best-first search.
    fn positions_spent(&self, states_looked_at: u64) -> u64;
}

/// A move that is still to be tried.
struct Untried<Move> {
    /// The index in `Exhaustive::states` of the state that it is made from.
    depth: usize,
    next: Move,
}

pub(crate) struct Exhaustive<'a, B: Board, P> {
    board: &'a B,
    pruner: P,
    /// The states from the start to the one in hand, and the moves between them.
    states: Vec<B::State>,
    moves: Vec<B::Move>,
    untried: Vec<Untried<B::Move>>,
    seen: FxHashSet<u64>,
    states_looked_at: u64,
    /// How many positions have been counted against a limit.
    charged: u64,
}

impl<'a, B: Board, P: Pruner<B>> Exhaustive<'a, B, P> {
    pub(crate) fn new(board: &'a B, pruner: P) -> Self {
        let start = board.start();
        let mut search = Self {
            board,
            pruner,
            states: vec![start],
            moves: Vec::new(),
            untried: Vec::new(),
            seen: FxHashSet::default(),
            states_looked_at: 0,
            charged: 0,
        };
        if !board.is_hopeless(&start) {
            search.add_moves_from(&start);
        }
        search
    }

    /// Whether the start is known to be lost. It may be so before any call of `run`.
    pub(crate) fn is_lost(&self) -> bool {
        self.untried.is_empty() && !self.has_won()
    }

    /// Whether it has the memory to go on.
    pub(crate) fn has_room(&self) -> bool {
        self.seen.len() < MOST_STATES
    }

    /// Goes on for about as long as the best-first search takes for so many `positions`.
    pub(crate) fn run(&mut self, positions: u64, limit: &mut Limit) -> SearchResult<B::Move> {
        let end = self.charged.saturating_add(positions);
        if self.states_looked_at == 0 && self.pruner.rules_out(self.board, None, &self.states[0]) {
            self.untried.clear();
        }
        while !self.has_won() {
            if self.is_lost() {
                return SearchResult::Lost;
            }
            self.charge(limit);
            if limit.is_over() || self.charged >= end || !self.has_room() {
                return SearchResult::Unknown;
            }
            self.try_next_move();
        }
        SearchResult::Won(self.moves.clone())
    }

    fn has_won(&self) -> bool {
        self.states.last().is_some_and(|state| self.board.is_won(state))
    }

    fn try_next_move(&mut self) {
        let Some(Untried { depth, next }) = self.untried.pop() else { return };
        self.states.truncate(depth + 1);
        self.moves.truncate(depth);
        let parent = &self.states[depth];
        let mut state = *parent;
        self.board.apply(&mut state, next);
        self.states_looked_at += 1;
        let is_new = self.seen.insert(self.board.fingerprint(&state));
        if !is_new || self.board.is_hopeless(&state) || self.pruner.rules_out(self.board, Some(parent), &state) {
            return;
        }
        self.states.push(state);
        self.moves.push(next);
        self.add_moves_from(&state);
    }

    /// `state` is the last of `states`. The move that is offered last is tried first.
    fn add_moves_from(&mut self, state: &B::State) {
        let depth = self.states.len() - 1;
        if let NextLayer::Open(next) = self.board.next_layer(state) {
            self.untried.push(Untried { depth, next });
        }
        self.board.for_each_move(state, |next| self.untried.push(Untried { depth, next }));
    }

    /// Counts the work since the last call against the limit.
    fn charge(&mut self, limit: &mut Limit) {
        let spent = self.pruner.positions_spent(self.states_looked_at);
        while self.charged < spent {
            self.charged += 1;
            limit.spend();
        }
    }
}
