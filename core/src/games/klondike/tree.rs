//! The states that a search has come to, each with the way there.

use super::leaps::Leap;
use super::state::State;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: State,
    /// It is `None` at the root.
    pub(super) link: Option<Link>,
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The index of the node that the leap is made from.
    pub(super) parent: usize,
    pub(super) leap: Leap,
}

impl Node {
    pub(super) fn root(state: State) -> Self {
        Self { state, link: None }
    }

    pub(super) fn child(parent: usize, leap: Leap, state: State) -> Self {
        Self { state, link: Some(Link { parent, leap }) }
    }

    /// The leaps from the root to this node. `nodes` holds those on the way.
    pub(super) fn path(&self, nodes: &[Self]) -> Vec<Leap> {
        let links = std::iter::successors(self.link, |link| nodes[link.parent].link);
        let mut path: Vec<Leap> = links.map(|link| link.leap).collect();
        path.reverse();
        path
    }
}
