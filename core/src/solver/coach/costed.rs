//! Planning by the solver's costs, in the games that have no learned value.
//!
//! The coach can't plan past a card that it hasn't seen. So every line ends with a move that *reveals* one, by turning
//! up a hidden card or by dealing. A best-first search goes through the moves that reveal nothing, notes each ending
//! that it meets on the way, and returns the line with the cheapest:
//!
//! ```text
//!   start ─┬─ move ─┬─ move ── turn up a card     cost 900
//!          │        └─ deal                       cost 700   ◄─ the plan
//!          └─ deal                                cost 800
//! ```

use crate::rules::{Gap, Move, Position, Rules, Talon};
use crate::solver::cost::{Costs, PlaceCosts};
use crate::solver::polish;
use crate::solver::state::{HIDDEN, NONE, PackedMove, Problem, State};
use crate::solver::weights::Weights;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// If the usual breadth reveals no card, the search expands up to this many states before the coach gives up.
const LAST_RESORT_BREADTH: usize = 4000;
/// The cost of a gap that stops a row from being dealt. It is more than filling a gap can cost.
const GAP_IN_THE_WAY: i32 = 4000;
/// Only this many gaps earn a reward, so that the coach doesn't give up much for a third.
const REWARDED_GAPS: usize = 2;

/// What a player who can't see ahead adds to the solver's costs. The amounts are in the units of the solver's weights.
#[derive(Clone, Copy)]
struct Caution {
    /// This is added for each move, so that no cards are joined before the next card needs it.
    move_cost: i32,
    /// This is taken off for each gap, up to `most_gaps` of them, since the next card may need one.
    gap_reward: i32,
    most_gaps: usize,
    /// This is added to a line that ends by dealing, where dealt cards would cover the columns.
    deal_cost: i32,
    /// How many states the search expands, provided that it has found an ending by then.
    breadth: usize,
}

impl Caution {
    fn of(rules: &Rules) -> Self {
        let most_gaps = REWARDED_GAPS;
        match (rules.talon, rules.gap) {
            // Forty Thieves and Maria deal to a waste.
            (Talon::Waste, _) => Self { move_cost: 0, gap_reward: 300, most_gaps, deal_cost: 0, breadth: 100 },
            // The Spiders deal rows.
            (Talon::Rows, _) => Self { move_cost: 500, gap_reward: 1000, most_gaps, deal_cost: 10_000, breadth: 200 },
            // Yukon has no stock.
            (Talon::None, _) => Self { move_cost: 4000, gap_reward: 0, most_gaps, deal_cost: 0, breadth: 100 },
            // A gap takes any card in Wasp, and so is worth more than in the Scorpions, where it takes only a king.
            (_, Gap::Anything) => Self { move_cost: 400, gap_reward: 1100, most_gaps, deal_cost: 3500, breadth: 250 },
            (_, Gap::King) => Self { move_cost: 400, gap_reward: 800, most_gaps, deal_cost: 3000, breadth: 250 },
        }
    }
}

/// Plans in a position that has some card in the place of each unseen one. Returns `None` if it finds no line that
/// reveals a card.
pub(super) fn plan(imagined: &Position) -> Option<Vec<Move>> {
    let caution = Caution::of(imagined.rules());
    let has_rows_to_deal = imagined.rows_left().is_some_and(|rows| rows > 0);
    if !has_rows_to_deal {
        return cheapest_line(imagined, caution, LAST_RESORT_BREADTH);
    }
    // A row can't be dealt until the gaps are filled. If rewarding them leads nowhere, they must go at any price.
    let filling_gaps = Caution { gap_reward: -GAP_IN_THE_WAY, most_gaps: usize::MAX, ..caution };
    cheapest_line(imagined, caution, caution.breadth)
        .or_else(|| cheapest_line(imagined, filling_gaps, LAST_RESORT_BREADTH))
}

/// As long as it has found no ending, the search goes on until it has expanded `most_states`.
fn cheapest_line(imagined: &Position, caution: Caution, most_states: usize) -> Option<Vec<Move>> {
    let problem = Problem::new(imagined);
    let mut search = Search::new(&problem, Costs::blind(&problem, Weights::of(imagined.variant)), caution);
    search.expand(Node { state: problem.start, link: None });
    while search.nodes.len() < if search.best_ending.is_some() { caution.breadth } else { most_states } {
        let Some(node) = search.cheapest_new_node() else { break };
        search.expand(node);
    }
    let ending = search.best_ending?;
    polish::to_moves(imagined, search.path_through(ending.link))
}

/// A move from a state that has been expanded.
#[derive(Clone, Copy)]
struct Link {
    /// The index of that state's node.
    from: usize,
    packed: PackedMove,
}

struct Node {
    state: State,
    /// How the state was reached. It is `None` at the start.
    link: Option<Link>,
}

/// A move that reveals nothing and is yet to be followed. Candidates are ordered by their fields, from the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: i32,
    /// The index of the node that the move is made from.
    from: usize,
    /// The move, as `PackedMove::pack` gives it.
    move_bits: u16,
}

/// A move that reveals a card, with the cost of the line that it ends.
#[derive(Clone, Copy)]
struct Ending {
    cost: i32,
    link: Link,
}

struct Search<'a> {
    problem: &'a Problem,
    costs: Costs<'a>,
    caution: Caution,
    hidden_at_start: u8,
    /// The states that have been expanded, and their fingerprints.
    nodes: Vec<Node>,
    seen: FxHashSet<u64>,
    candidates: BinaryHeap<Reverse<Candidate>>,
    best_ending: Option<Ending>,
    /// A buffer for the moves of one state.
    moves: Vec<PackedMove>,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Problem, costs: Costs<'a>, caution: Caution) -> Self {
        Self {
            problem,
            costs,
            caution,
            hidden_at_start: hidden_cards(&problem.start),
            nodes: Vec::new(),
            seen: FxHashSet::default(),
            candidates: BinaryHeap::new(),
            best_ending: None,
            moves: Vec::new(),
        }
    }

    /// Records a node, and sorts each of its moves into an ending or a candidate.
    fn expand(&mut self, node: Node) {
        let state = node.state;
        let from = self.nodes.len();
        self.nodes.push(node);
        self.seen.insert(self.problem.fingerprint(&state));
        let places = self.costs.places(&state);

        // The coach can't know which cards a deal would bring, so a state to deal from is judged as it is.
        if self.problem.may_deal(&state) {
            let cost = self.cost(&state, &places, 0) + self.caution.deal_cost;
            self.offer_ending(cost, Link { from, packed: PackedMove::STOCK });
        }
        let mut moves = std::mem::take(&mut self.moves);
        self.problem.moves(&state, &mut moves);
        for &packed in &moves {
            let mut after = state;
            let changed = self.problem.apply(&mut after, packed);
            let cost = self.cost(&after, &places, changed);
            if hidden_cards(&after) < self.hidden_at_start {
                self.offer_ending(cost, Link { from, packed });
            } else {
                self.candidates.push(Reverse(Candidate { cost, from, move_bits: packed.pack() }));
            }
        }
        self.moves = moves;
    }

    /// The cost of a state that differs only in the places `changed` from the one whose `places` are given.
    fn cost(&self, state: &State, places: &PlaceCosts, changed: u64) -> i32 {
        let gaps = state.top[..self.problem.columns].iter().filter(|&&top| top == NONE).count();
        let reward = gaps.min(self.caution.most_gaps) as i32 * self.caution.gap_reward;
        let of_moves = self.costs.of_moves(state.depth) + i32::from(state.depth) * self.caution.move_cost;
        self.costs.after(state, places, changed) + of_moves - reward
    }

    /// Keeps the ending if it is cheaper than any before it.
    fn offer_ending(&mut self, cost: i32, link: Link) {
        if self.best_ending.is_none_or(|best| cost < best.cost) {
            self.best_ending = Some(Ending { cost, link });
        }
    }

    /// Follows the cheapest candidate that leads to a state that hasn't been expanded.
    fn cheapest_new_node(&mut self) -> Option<Node> {
        while let Some(Reverse(Candidate { from, move_bits, .. })) = self.candidates.pop() {
            let packed = PackedMove::unpack(move_bits);
            let mut state = self.nodes[from].state;
            self.problem.apply(&mut state, packed);
            if !self.seen.contains(&self.problem.fingerprint(&state)) {
                return Some(Node { state, link: Some(Link { from, packed }) });
            }
        }
        None
    }

    /// The moves from the start, up to and including `last`.
    fn path_through(&self, last: Link) -> Vec<PackedMove> {
        let backwards = std::iter::successors(Some(last), |link| self.nodes[link.from].link);
        let mut path: Vec<PackedMove> = backwards.map(|link| link.packed).collect();
        path.reverse();
        path
    }
}

fn hidden_cards(state: &State) -> u8 {
    state.under.iter().map(|&entry| u8::from(entry & HIDDEN != 0)).sum()
}
