//! The states that a search has reached, and the moves that led to them.

use crate::games::columns::board::{PackedMove, State};

/// A move from a state of the tree.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The index of that state.
    pub(super) from: usize,
    pub(super) packed: PackedMove,
}

#[derive(Default)]
pub(super) struct Tree {
    /// Each state with how it was reached, which is `None` at the start.
    nodes: Vec<(State, Option<Link>)>,
}

impl Tree {
    /// Returns the state's index.
    pub(super) fn add(&mut self, state: State, link: Option<Link>) -> usize {
        self.nodes.push((state, link));
        self.nodes.len() - 1
    }

    pub(super) fn state(&self, index: usize) -> State {
        self.nodes[index].0
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
    }

    /// The moves from the start, up to and including `last`.
    pub(super) fn path_through(&self, last: Link) -> Vec<PackedMove> {
        let backwards = std::iter::successors(Some(last), |link| self.nodes[link.from].1);
        let mut path: Vec<PackedMove> = backwards.map(|link| link.packed).collect();
        path.reverse();
        path
    }
}
