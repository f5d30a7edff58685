//! The search for all games: best first within each point of the stock, keeping only so many states from each to the next.

use super::Limit;
use super::cost::Costs;
use super::locks;
use super::state::{NONE, OUTSIDE, PackedMove, Problem, State};
use super::weights::Weights;
use crate::rules::Grip;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const NARROWEST: usize = 16;
/// These two bound the memory; see docs/solver.md.
const WIDEST: usize = 12_288;
const MOST_CANDIDATES: usize = 1 << 20;
/// How far each weight may be off, as a share of itself, after a restart.
const VARIATION: f32 = 0.65;
/// Once the stock is gone there is no next layer to leave work to.
const LAST_LAYER_FACTOR: usize = 8;
/// How many states that can't deal a layer may expand for each one that can.
const UNDEALABLE_FACTOR: usize = 4;

pub(super) enum Outcome {
    Won(Vec<PackedMove>),
    /// Every state was looked at.
    Lost,
    Unknown,
}

/// Searches again and again, wider and with other weights, until there is an answer or the limit is reached.
/// After each pass `other_search` has a turn, and is told how many positions the pass took.
pub(super) fn search(
    problem: &Problem,
    weights: &Weights,
    limit: &mut Limit,
    mut other_search: impl FnMut(u64, &mut Limit) -> Outcome,
) -> Outcome {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut width = if problem.is_layered() { NARROWEST } else { 4 * NARROWEST };
    let mut breadth = Breadth::Likely;
    let mut tried = weights.clone();
    loop {
        let (mut pass, earlier, then) = (Pass::new(problem, breadth), *limit, limit.time_left());
        let mut outcome = pass.run(&tried, width, limit);
        let was_cut = pass.cut;
        drop(pass);
        if matches!(outcome, Outcome::Unknown) {
            outcome = other_search(limit.spent - earlier.spent, limit);
        }
        if !matches!(outcome, Outcome::Unknown) || limit.is_over() {
            return outcome;
        }
        // The likely moves all fail, so it is time to try for a proof.
        if !was_cut {
            breadth = Breadth::All;
        }
        // A layered pass that runs out of time finds nothing, so the last one is made to fit what is left.
        let room = limit.room(&earlier, then);
        let growth = match problem.is_layered() {
            true if was_cut && room < 6.0 => 0.85 * room,
            true => 2.0,
            false => 4.0,
        };
        width = ((width as f64 * growth) as usize).clamp(NARROWEST, WIDEST);
        tried = weights.varied(VARIATION, &mut random);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Breadth {
    All,
    /// Leaves out moves that hardly ever help, and so can't prove a loss if there were any.
    Likely,
}

/// A move not yet made, in the order of its cost and then newest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(Reverse<u64>);

impl Candidate {
    const MASK: u64 = (1 << 24) - 1;

    fn new(cost: i32, parent: usize, packed: PackedMove) -> Self {
        let cost = (cost + (1 << 23)).clamp(0, Self::MASK as i32) as u64;
        Self(Reverse(cost << 40 | (!(parent as u64) & Self::MASK) << 16 | u64::from(packed.pack())))
    }

    fn parent(self) -> usize {
        (!(self.0.0 >> 16) & Self::MASK) as usize
    }

    fn packed(self) -> PackedMove {
        PackedMove::unpack(self.0.0 as u16)
    }
}

/// One search at one width. States are numbered in the order of expansion, the start being 0.
pub(super) struct Pass<'a> {
    problem: &'a Problem,
    breadth: Breadth,
    /// How each state was reached.
    trail: Vec<Candidate>,
    /// The states of the layer before this one, and of this one: the last of the trail.
    earlier: Vec<State>,
    pub(super) states: Vec<State>,
    pub(super) seen: HashSet<u64, FxBuildHasher>,
    candidates: BinaryHeap<Candidate>,
    moves: Vec<PackedMove>,
    /// Whether any state was left out for lack of room, or any move as unlikely. Either rules out a proof.
    cut: bool,
    pruned: bool,
}

impl<'a> Pass<'a> {
    pub(super) fn new(problem: &'a Problem, breadth: Breadth) -> Self {
        Self {
            problem,
            breadth,
            trail: Vec::new(),
            earlier: Vec::new(),
            states: Vec::new(),
            seen: HashSet::default(),
            candidates: BinaryHeap::new(),
            moves: Vec::new(),
            cut: false,
            pruned: false,
        }
    }

    pub(super) fn run(&mut self, weights: &Weights, width: usize, limit: &mut Limit) -> Outcome {
        let problem = self.problem;
        let mut costs = Costs::new(problem, weights, &problem.start);
        self.begin(&mut costs);
        loop {
            let is_last = costs.dealt == problem.talon.len();
            self.explore(&mut costs, if is_last { width * LAST_LAYER_FACTOR } else { width }, limit);
            if self.states.last().is_some_and(State::is_won) {
                return Outcome::Won(self.path(self.states.len() - 1));
            }
            self.cut |= !self.candidates.is_empty();
            if limit.is_over() {
                return Outcome::Unknown;
            }
            let Some(&(mut next)) = self.states.iter().find(|state| !is_last && problem.may_deal(state)) else {
                return if self.cut || self.pruned { Outcome::Unknown } else { Outcome::Lost };
            };
            problem.apply(&mut next, PackedMove::STOCK);
            costs = Costs::new(problem, weights, &next);
            self.deal_from_all(&mut costs);
        }
    }

    pub(super) fn begin(&mut self, costs: &mut Costs) {
        let start = self.problem.start;
        self.seen.insert(self.problem.fingerprint(&start));
        self.expand(costs, start, Candidate::new(0, 0, PackedMove::STOCK));
    }

    /// Expands the cheapest states until one is won, none is left or `width` of them could go on to the next layer.
    pub(super) fn explore(&mut self, costs: &mut Costs, width: usize, limit: &mut Limit) {
        let problem = self.problem;
        let mut room = width * UNDEALABLE_FACTOR;
        while room > 0 && !self.states.last().is_some_and(State::is_won) {
            let Some(candidate) = self.candidates.pop() else { return };
            let mut state = self.state(candidate.parent());
            problem.apply(&mut state, candidate.packed());
            if !self.seen.insert(problem.fingerprint(&state)) {
                continue;
            }
            if !limit.spend() {
                return;
            }
            let is_held_up = problem.stock_left(&state) > 0 && !problem.may_deal(&state);
            room = room.saturating_sub(if is_held_up { 1 } else { UNDEALABLE_FACTOR });
            self.expand(costs, state, candidate);
        }
    }

    /// The moves that lead to one of `states`.
    pub(super) fn path(&self, index: usize) -> Vec<PackedMove> {
        let last = self.trail.len() - self.states.len() + index;
        let numbers = std::iter::successors(Some(last), |&number| Some(self.trail[number].parent()));
        let mut path: Vec<PackedMove> =
            numbers.take_while(|&number| number != 0).map(|number| self.trail[number].packed()).collect();
        path.reverse();
        path
    }

    fn state(&self, number: usize) -> State {
        let first = self.trail.len() - self.states.len();
        if number >= first { self.states[number - first] } else { self.earlier[number + self.earlier.len() - first] }
    }

    fn expand(&mut self, costs: &mut Costs, state: State, reached_by: Candidate) {
        let problem = self.problem;
        let number = self.trail.len();
        self.trail.push(reached_by);
        self.states.push(state);
        if locks::is_locked(problem, &state) {
            return;
        }
        problem.moves(&state, &mut self.moves);
        if self.breadth == Breadth::Likely {
            let count = self.moves.len();
            self.moves.retain(|&packed| !splits_a_run_for_nothing(problem, &state, packed));
            self.pruned |= self.moves.len() < count;
        }
        if !problem.is_layered() && problem.may_deal(&state) {
            self.moves.push(PackedMove::STOCK);
        }
        if self.candidates.len() + self.moves.len() > MOST_CANDIDATES {
            self.drop_worse_half();
        }
        let places = costs.places(&state);
        for &packed in &self.moves {
            let mut child = state;
            let changed = problem.apply(&mut child, packed);
            let cost = if child.is_won() {
                i32::MIN
            } else {
                costs.after(&child, &places, changed) + costs.of_moves(child.depth)
            };
            self.candidates.push(Candidate::new(cost, number, packed));
        }
    }

    fn drop_worse_half(&mut self) {
        let mut kept = std::mem::take(&mut self.candidates).into_vec();
        let half = kept.len() / 2;
        kept.select_nth_unstable_by(half, |a, b| b.cmp(a));
        kept.truncate(half);
        self.candidates = kept.into();
        self.cut = true;
    }

    /// Starts the next layer with a tap on the stock from every state of this one.
    fn deal_from_all(&mut self, costs: &mut Costs) {
        let first = self.trail.len() - self.states.len();
        std::mem::swap(&mut self.earlier, &mut self.states);
        self.states.clear();
        self.seen.clear();
        self.candidates.clear();
        for (index, state) in self.earlier.iter().enumerate().filter(|(_, state)| self.problem.may_deal(state)) {
            let mut child = *state;
            self.problem.apply(&mut child, PackedMove::STOCK);
            self.candidates.push(Candidate::new(
                costs.total(&child) + costs.of_moves(child.depth),
                first + index,
                PackedMove::STOCK,
            ));
        }
    }
}

/// Taking a card off one that it fits on gains little, unless that one can then go home.
fn splits_a_run_for_nothing(problem: &Problem, state: &State, PackedMove { card, from, to }: PackedMove) -> bool {
    if from == OUTSIDE || to == OUTSIDE || state.below(card) == NONE {
        return false;
    }
    let below = state.below(card);
    let splits = match problem.rules.grip {
        // A gap is the only way to move a run here, one card at a time.
        Grip::OneCard => problem.lands(card, below) && state.top[usize::from(to)] != NONE,
        Grip::Run | Grip::Tail => problem.follows(card, below),
    };
    splits && !state.is_hidden(below) && !problem.goes_home(state, below)
}
