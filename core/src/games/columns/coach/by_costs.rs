//! Planning by the solver's costs, in the games that have no learned value.
//!
//! A best-first search goes through the moves that reveal nothing, notes each ending that it meets on the way, and returns
//! the line with the cheapest:
//!
//! ```text
//!   start ─┬─ move ─┬─ move ── turn up a card     cost 900
//!          │        └─ deal                       cost 700   ◄─ the plan
//!          └─ deal                                cost 800
//! ```

use super::tree::{Link, Tree};
use crate::cards::Move;
use crate::games::Position;
use crate::games::columns::board::{ColumnBoard, PackedMove, State};
use crate::games::columns::costs::ColumnCosts;
use crate::games::columns::{ColumnFamily, path};
use crate::search::{Board, Costs};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A third gap earns nothing, so that the coach doesn't give up much for it.
const MOST_GAPS: usize = 2;
/// As long as it has found no ending, the search goes on until it has expanded this many states.
const MOST_STATES: usize = 4000;

/// What a player who can't see ahead adds to the solver's costs. The amounts are in the units of the solver's weights.
#[derive(Clone, Copy)]
pub(in crate::games) struct Caution {
    /// This is added for each move, so that no cards are joined before the next card needs it.
    pub(in crate::games) per_move: i32,
    /// This is taken off for each gap, since the next card may need one.
    pub(in crate::games) per_gap: i32,
    /// This is added to a line that ends with a tap on the stock, whose cards may cover the columns.
    pub(in crate::games) for_tap: i32,
    /// How many states the search expands, provided that it has found an ending by then.
    pub(in crate::games) breadth: usize,
}

/// Plans in a position that has some card in the place of each unseen one. It is `None` if no line is found that reveals a card.
pub(in crate::games) fn plan(game: &impl ColumnFamily, imagined: &Position, caution: Caution) -> Option<Vec<Move>> {
    let board = ColumnBoard::new(game.column_rules(), imagined);
    let mut search = Search::new(&board, ColumnCosts::blind(&board, game.weights().get()), caution);
    search.expand(Node { state: board.start, link: None });
    while search.may_go_on()
        && let Some(node) = search.cheapest_new_node()
    {
        search.expand(node);
    }
    let ending = search.best_ending?;
    path::to_moves(imagined, &search.tree.path_through(ending.link))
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
    /// The move, packed into 16 bits.
    move_bits: u16,
}

/// A move that reveals a card, with the cost of the line that it ends.
#[derive(Clone, Copy)]
struct Ending {
    cost: i32,
    link: Link,
}

struct Search<'a> {
    board: &'a ColumnBoard,
    costs: ColumnCosts<'a>,
    caution: Caution,
    unseen_at_start: usize,
    /// The states that have been expanded, and their fingerprints.
    tree: Tree,
    seen: FxHashSet<u64>,
    candidates: BinaryHeap<Reverse<Candidate>>,
    best_ending: Option<Ending>,
}

impl<'a> Search<'a> {
    fn new(board: &'a ColumnBoard, costs: ColumnCosts<'a>, caution: Caution) -> Self {
        Self {
            board,
            costs,
            caution,
            unseen_at_start: board.unseen_cards(&board.start),
            tree: Tree::default(),
            seen: FxHashSet::default(),
            candidates: BinaryHeap::new(),
            best_ending: None,
        }
    }

    fn may_go_on(&self) -> bool {
        let most = if self.best_ending.is_some() { self.caution.breadth } else { MOST_STATES };
        self.tree.len() < most
    }

    /// Records a node, and sorts each of its moves into an ending or a candidate.
    fn expand(&mut self, node: Node) {
        let board = self.board;
        let state = node.state;
        let from = self.tree.add(state, node.link);
        self.seen.insert(board.fingerprint(&state));
        self.costs.set_parent(&state);

        // The coach can't know which cards a tap would bring, so a state to tap from is judged as it is.
        if board.may_tap_stock(&state) {
            let cost = self.cost(&state, 0) + self.caution.for_tap;
            self.offer_ending(cost, Link { from, packed: PackedMove::STOCK });
        }
        board.for_each_card_move(&state, |packed| {
            let mut after = state;
            let changed = board.apply(&mut after, packed);
            let cost = self.cost(&after, changed);
            if board.unseen_cards(&after) < self.unseen_at_start {
                self.offer_ending(cost, Link { from, packed });
            } else {
                self.candidates.push(Reverse(Candidate { cost, from, move_bits: packed.into() }));
            }
        });
    }

    /// The cost of a state that differs only in the places `changed` from the one that is being expanded.
    fn cost(&self, state: &State, changed: u64) -> i32 {
        let for_gaps = self.board.gaps(state).min(MOST_GAPS) as i32 * self.caution.per_gap;
        let for_moves = i32::from(state.depth) * self.caution.per_move;
        self.costs.cost_of_child(state, changed) + for_moves - for_gaps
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
            let packed = PackedMove::from(move_bits);
            let mut state = self.tree.state(from);
            self.board.apply(&mut state, packed);
            if !self.seen.contains(&self.board.fingerprint(&state)) {
                return Some(Node { state, link: Some(Link { from, packed }) });
            }
        }
        None
    }
}
