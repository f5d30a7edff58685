//! One pass of the best-first search.
//!
//! Within a [layer](Board::has_layers), the cheapest state is *expanded* first: its moves become candidates. Only so
//! many states are expanded, which is the pass's *width*, and each of those then starts the next layer.
//!
//! ```text
//!   layer 1        layer 2        last layer
//!   start ─ a ───► a' ─ c ──────► c' ─ e ─ win
//!       └── b ───► b' ─ d ──────► d'
//!       └── (too costly for this width)
//! ```

use super::{Board, Costs, Limit, NextLayer, SearchResult, Weights};
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// More candidates than this are never kept, which bounds the memory.
const MOST_CANDIDATES: usize = 1 << 20;
/// The last layer is this many times wider, since it has no next layer to leave work to.
pub(super) const LAST_LAYER_FACTOR: usize = 8;
/// So many states that are blocked from the next layer take up as much of the width as one that isn't.
const BLOCKED_PER_STATE: usize = 4;

/// A move that fits in 16 bits, so that a candidate fits in 64.
pub(crate) trait PackableMove: Copy + Into<u16> + From<u16> {}

impl<Move: Copy + Into<u16> + From<u16>> PackableMove for Move {}

/// Which moves a pass tries.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Breadth {
    All,
    /// Only the [likely](Board::is_likely) ones. If it leaves any out, the pass can't prove a loss.
    Likely,
}

/// A move from an expanded state. The greatest candidate is the cheapest, and of equally cheap ones the newest.
///
/// It is one number, so that comparing is quick. From the highest bits: the cost, the parent's number inverted, the move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(Reverse<u64>);

impl Candidate {
    /// The cost and the parent have this many bits each.
    const FIELD_BITS: u32 = 24;
    const FIELD_MASK: u64 = (1 << Self::FIELD_BITS) - 1;
    const PARENT_SHIFT: u32 = u16::BITS;
    const COST_SHIFT: u32 = Self::PARENT_SHIFT + Self::FIELD_BITS;
    /// This is added to a cost, which may be negative.
    const COST_OFFSET: i32 = 1 << (Self::FIELD_BITS - 1);

    fn new(cost: i32, parent: usize, next: u16) -> Self {
        let cost = (cost + Self::COST_OFFSET).clamp(0, Self::FIELD_MASK as i32) as u64;
        let inverted_parent = !(parent as u64) & Self::FIELD_MASK;
        Self(Reverse(cost << Self::COST_SHIFT | inverted_parent << Self::PARENT_SHIFT | u64::from(next)))
    }

    fn parent(self) -> usize {
        let Self(Reverse(fields)) = self;
        (!(fields >> Self::PARENT_SHIFT) & Self::FIELD_MASK) as usize
    }

    fn next<Move: PackableMove>(self) -> Move {
        let Self(Reverse(fields)) = self;
        Move::from(fields as u16)
    }
}

/// States are numbered in the order in which they are expanded. The start is number 0.
pub(crate) struct Pass<'a, B: Board> {
    board: &'a B,
    breadth: Breadth,
    /// How each state was reached, by its number. Of earlier layers, nothing else is kept.
    trail: Vec<Candidate>,
    previous_layer: Vec<B::State>,
    layer: Vec<B::State>,
    /// The fingerprints of this layer's states.
    seen: HashSet<u64, FxBuildHasher>,
    candidates: BinaryHeap<Candidate>,
    /// Room for the moves of the state in hand.
    moves: Vec<B::Move>,
    /// Either of these rules out a proof.
    was_too_narrow: bool,
    has_left_out_moves: bool,
}

impl<'a, B: Board<Move: PackableMove>> Pass<'a, B> {
    pub(crate) fn new(board: &'a B, breadth: Breadth) -> Self {
        Self {
            board,
            breadth,
            trail: Vec::new(),
            previous_layer: Vec::new(),
            layer: Vec::new(),
            seen: HashSet::default(),
            candidates: BinaryHeap::new(),
            moves: Vec::new(),
            was_too_narrow: false,
            has_left_out_moves: false,
        }
    }

    /// Searches layer after layer.
    pub(crate) fn run(&mut self, weights: &impl Weights<B>, width: usize, limit: &mut Limit) -> SearchResult<B::Move> {
        let board = self.board;
        let mut first = board.start();
        let mut costs = weights.costs(board, first);
        self.begin(&mut costs);
        loop {
            let is_last = matches!(board.next_layer(&first), NextLayer::None);
            self.explore(&mut costs, if is_last { width * LAST_LAYER_FACTOR } else { width }, limit);
            if self.has_won() {
                return SearchResult::Won(self.path_to(self.layer.len() - 1));
            }
            self.was_too_narrow |= !self.candidates.is_empty();
            if limit.is_over() {
                return SearchResult::Unknown;
            }
            match self.layer.iter().find_map(|state| self.step_into_next_layer(state)) {
                Some((_, state)) => first = state,
                None if self.was_too_narrow || self.has_left_out_moves => return SearchResult::Unknown,
                None => return SearchResult::Lost,
            }
            costs = weights.costs(board, first);
            self.start_next_layer(&mut costs);
        }
    }

    /// Keeps the first layer away from the states that have these fingerprints.
    pub(crate) fn avoid(&mut self, fingerprints: impl IntoIterator<Item = u64>) {
        self.seen.extend(fingerprints);
    }

    /// Searches the first layer alone.
    pub(crate) fn look_ahead(&mut self, costs: &mut impl Costs<B>, width: usize) {
        self.begin(costs);
        self.explore(costs, width, &mut Limit::unlimited());
    }

    /// The states that were expanded in the latest layer, in order.
    pub(crate) fn layer(&self) -> &[B::State] {
        &self.layer
    }

    /// Whether any state was left out for lack of room.
    pub(super) fn was_too_narrow(&self) -> bool {
        self.was_too_narrow
    }

    /// The moves that lead from the start to the state at this index of the latest layer.
    pub(crate) fn path_to(&self, index: usize) -> Vec<B::Move> {
        let mut path = Vec::new();
        let mut number = self.first_number_in_layer() + index;
        while number != 0 {
            path.push(self.trail[number].next());
            number = self.trail[number].parent();
        }
        path.reverse();
        path
    }

    fn begin(&mut self, costs: &mut impl Costs<B>) {
        let start = self.board.start();
        self.seen.insert(self.board.fingerprint(&start));
        // No move leads to the start, and its place in the trail is never read.
        self.expand(costs, start, Candidate::new(0, 0, 0));
    }

    /// Expands the cheapest states until one is won, none is left, or the width is used up.
    fn explore(&mut self, costs: &mut impl Costs<B>, width: usize, limit: &mut Limit) {
        let board = self.board;
        let mut room = width * BLOCKED_PER_STATE;
        while room > 0 && !self.has_won() {
            let Some(candidate) = self.candidates.pop() else { return };
            let mut state = self.state(candidate.parent());
            board.apply(&mut state, candidate.next());
            if !self.seen.insert(board.fingerprint(&state)) {
                continue;
            }
            if !limit.spend() {
                return;
            }
            let is_blocked = matches!(board.next_layer(&state), NextLayer::Blocked);
            room = room.saturating_sub(if is_blocked { 1 } else { BLOCKED_PER_STATE });
            self.expand(costs, state, candidate);
        }
    }

    fn has_won(&self) -> bool {
        self.layer.last().is_some_and(|state| self.board.is_won(state))
    }

    fn first_number_in_layer(&self) -> usize {
        self.trail.len() - self.layer.len()
    }

    /// A state of this layer or the one before, by its number.
    fn state(&self, number: usize) -> B::State {
        let first = self.first_number_in_layer();
        match number.checked_sub(first) {
            Some(index) => self.layer[index],
            None => self.previous_layer[number + self.previous_layer.len() - first],
        }
    }

    fn expand(&mut self, costs: &mut impl Costs<B>, state: B::State, reached_by: Candidate) {
        let board = self.board;
        let number = self.trail.len();
        self.trail.push(reached_by);
        self.layer.push(state);
        if board.is_hopeless(&state) {
            return;
        }
        self.list_moves(&state);
        if self.candidates.len() + self.moves.len() > MOST_CANDIDATES {
            self.drop_costlier_half();
        }
        costs.set_parent(&state);
        for &next in &self.moves {
            let mut child = state;
            let change = board.apply(&mut child, next);
            let cost = if board.is_won(&child) { i32::MIN } else { costs.cost_of_child(&child, change) };
            self.candidates.push(Candidate::new(cost, number, next.into()));
        }
    }

    fn list_moves(&mut self, state: &B::State) {
        self.moves.clear();
        self.board.for_each_move(state, |next| self.moves.push(next));
        if self.breadth == Breadth::Likely {
            let all = self.moves.len();
            self.moves.retain(|&next| self.board.is_likely(state, next));
            self.has_left_out_moves |= self.moves.len() < all;
        }
    }

    fn drop_costlier_half(&mut self) {
        let mut kept = std::mem::take(&mut self.candidates).into_vec();
        let half = kept.len() / 2;
        kept.select_nth_unstable_by(half, |a, b| b.cmp(a));
        kept.truncate(half);
        self.candidates = kept.into();
        self.was_too_narrow = true;
    }

    /// The move that starts the next layer from a state, and the state that it leads to.
    fn step_into_next_layer(&self, state: &B::State) -> Option<(B::Move, B::State)> {
        let NextLayer::Open(next) = self.board.next_layer(state) else { return None };
        let mut child = *state;
        self.board.apply(&mut child, next);
        Some((next, child))
    }

    /// Gives the next layer one candidate from each state of this one that can go on.
    fn start_next_layer(&mut self, costs: &mut impl Costs<B>) {
        let first = self.first_number_in_layer();
        std::mem::swap(&mut self.previous_layer, &mut self.layer);
        self.layer.clear();
        self.seen.clear();
        self.candidates.clear();
        for (index, state) in self.previous_layer.iter().enumerate() {
            if let Some((next, child)) = self.step_into_next_layer(state) {
                self.candidates.push(Candidate::new(costs.cost(&child), first + index, next.into()));
            }
        }
    }
}
