//! The search for the line with the highest learned value.
//!
//! It goes through the moves that reveal nothing, always on from the state with the highest value, and notes each *ending*
//! that it meets: a move that uncovers a hidden card, or a tap on the stock. An ending is valued as things stand just
//! before the new cards show.

use super::by_value::{Judge, Moment};
use super::tree::{Link, Tree};
use crate::games::columns::board::{ColumnBoard, NO_CARD, PackedMove, State};
use crate::games::learning::{Features, Network, Queued};
use crate::search::Board;
use rustc_hash::FxHashSet;
use std::collections::BinaryHeap;

/// As long as it has found no ending, the search may be this many times as broad.
const PATIENCE: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub(super) value: f32,
    /// The value, less the price of the line's moves. Endings are compared by this.
    pub(super) merit: f32,
    pub(super) link: Link,
}

/// It keeps its buffers from one search to the next.
pub(super) struct Planner<'a> {
    judge: &'a Judge,
    network: &'a Network,
    features: Features,
    pub(super) tree: Tree,
    seen: FxHashSet<u64>,
    unexpanded: BinaryHeap<Queued>,
    /// The endings of the last search, in the order that it met them.
    pub(super) endings: Vec<Ending>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(judge: &'a Judge, network: &'a Network) -> Self {
        Self {
            judge,
            network,
            features: Features::default(),
            tree: Tree::default(),
            seen: FxHashSet::default(),
            unexpanded: BinaryHeap::new(),
            endings: Vec::new(),
        }
    }

    /// Looks at about `breadth` states, and returns the first ending that has the most merit.
    pub(super) fn best(&mut self, board: &ColumnBoard, start: State, breadth: usize) -> Option<Ending> {
        self.tree.clear();
        self.seen.clear();
        self.unexpanded.clear();
        self.endings.clear();
        self.seen.insert(board.fingerprint(&start));
        self.queue(board, State { depth: 0, ..start }, None);
        let mut best_expanded = None;
        while self.seen.len() < if self.endings.is_empty() { PATIENCE * breadth } else { breadth }
            && let Some(next) = self.unexpanded.pop()
        {
            self.expand(board, next.index);
            best_expanded = best_expanded.max(Some(next));
        }
        if let Some(best) = best_expanded {
            self.fill_gaps_for_tap(board, best.index);
        }
        self.endings.iter().copied().reduce(|best, other| if other.merit > best.merit { other } else { best })
    }

    fn expand(&mut self, board: &ColumnBoard, from: usize) {
        let state = self.tree.state(from);
        if board.may_tap_stock(&state) {
            self.note_ending(board, &state, Link { from, packed: PackedMove::STOCK });
        }
        board.for_each_card_move(&state, |packed| {
            if !(self.judge.is_worth_trying)(board, &state, packed) {
                return;
            }
            let mut after = state;
            let reveals = board.apply_blind(&mut after, packed);
            if !self.seen.insert(board.fingerprint(&after)) {
                return;
            }
            if reveals {
                self.note_ending(board, &after, Link { from, packed });
            } else {
                self.queue(board, after, Some(Link { from, packed }));
            }
        });
    }

    /// Gaps have a high value, so the search seldom fills them. Where they stop a tap, this fills one after another.
    fn fill_gaps_for_tap(&mut self, board: &ColumnBoard, mut from: usize) {
        let mut state = self.tree.state(from);
        while board.stock_left(&state) > 0 && !board.may_tap_stock(&state) {
            let Some(gap) = state.tops.iter().position(|&top| top == NO_CARD) else { return };
            let mut best: Option<(f32, State, PackedMove)> = None;
            for packed in board.card_moves(&state).into_iter().filter(|packed| usize::from(packed.to) == gap) {
                let mut after = state;
                if !board.apply_blind(&mut after, packed) && board.gaps(&after) < board.gaps(&state) {
                    let value = self.value(board, &after, Moment::BeforeTap);
                    best = best.filter(|&(highest, ..)| highest >= value).or(Some((value, after, packed)));
                }
            }
            let Some((_, after, packed)) = best else { return };
            state = after;
            from = self.tree.add(state, Some(Link { from, packed }));
            if board.may_tap_stock(&state) {
                self.note_ending(board, &state, Link { from, packed: PackedMove::STOCK });
            }
        }
    }

    fn queue(&mut self, board: &ColumnBoard, state: State, link: Option<Link>) {
        let merit = self.value(board, &state, Moment::InPlay) - self.price_of_moves(&state);
        self.unexpanded.push(Queued::new(self.tree.add(state, link), merit));
    }

    fn note_ending(&mut self, board: &ColumnBoard, state: &State, link: Link) {
        let value = self.value(board, state, Moment::of_ending(link.packed));
        self.endings.push(Ending { value, merit: value - self.price_of_moves(state), link });
    }

    fn value(&mut self, board: &ColumnBoard, state: &State, moment: Moment) -> f32 {
        (self.judge.read)(&mut self.features, board, state, moment);
        self.network.value(&self.features)
    }

    fn price_of_moves(&self, state: &State) -> f32 {
        f32::from(state.depth) * self.judge.per_move
    }
}
