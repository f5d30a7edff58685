//! Planning by the learned value, in Josephine and Napoleon's Square.
//!
//! Until the next card is dealt, nothing is left to chance. So the planner searches the prover's states that can be
//! reached without dealing, always going on from the one with the highest value, and picks the best one to deal from.
//!
//! The values are only estimates. When some *rivals* come close to the best state, it looks one card further: it deals
//! each card that the stock could bring to each rival, plans briefly from there, and picks the rival with the best
//! average chance.

use super::features;
use crate::games::forty_thieves::prover::{Faces, RunBoard, State, Step};
use crate::games::learning::{FOREGONE, Features, Network, Queued, chance};
use rustc_hash::FxHashSet;
use std::collections::BinaryHeap;

/// Each rival costs a search for every face in the stock, so there are at most this many, the best state included.
const MOST_RIVALS: usize = 12;
/// A rival's value is at most this far below the best. At even odds, that is 15 percentage points of chance.
const RIVAL_MARGIN: f32 = 0.6;
/// How many states each of those many searches looks at.
const BREADTH_AFTER_DEAL: usize = 60;

/// A state that the search has reached.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: State,
    pub(super) value: f32,
    /// It is `None` at the start.
    link: Option<Link>,
}

/// How a node was reached.
#[derive(Clone, Copy)]
struct Link {
    /// The index of the node before it.
    from: usize,
    step: Step,
}

struct Rival {
    node: Node,
    /// Its chances after each card of the stock, added up.
    total_chance: f32,
}

/// It keeps its buffers from one search to the next.
pub(super) struct Planner<'a> {
    network: &'a Network,
    features: Features,
    nodes: Vec<Node>,
    seen: FxHashSet<u64>,
    unexpanded: BinaryHeap<Queued>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        Self {
            network,
            features: Features::default(),
            nodes: Vec::new(),
            seen: FxHashSet::default(),
            unexpanded: BinaryHeap::new(),
        }
    }

    /// Looks at about `breadth` states, and returns the first one that has the highest value.
    pub(super) fn best(&mut self, board: &RunBoard, start: State, breadth: usize) -> Node {
        let stock: Faces = board.stock(&start).iter().copied().collect();
        self.nodes.clear();
        self.seen.clear();
        self.unexpanded.clear();
        self.add(board, start, stock, None);
        while self.nodes.len() < breadth
            && let Some(Queued { index, .. }) = self.unexpanded.pop()
        {
            let state = self.nodes[index].state;
            board.steps(&state, |step| {
                if step != Step::Deal {
                    self.add(board, board.after(state, step), stock, Some(Link { from: index, step }));
                }
            });
        }
        let mut best = &self.nodes[0];
        for node in &self.nodes {
            if node.value > best.value {
                best = node;
            }
        }
        *best
    }

    /// Searches as `best` does, and then decides between the rivals by the cards that could come next.
    pub(super) fn best_with_next_card(&mut self, board: &RunBoard, start: State, breadth: usize) -> Node {
        let best = self.best(board, start, breadth);
        let mut rivals = self.rivals();
        if rivals.len() == 1 || best.value.abs() > FOREGONE {
            return best;
        }
        // A second planner leaves this one's nodes in place for `steps_to`.
        let mut planner = Self::new(self.network);
        let mut reordered = board.clone();
        let stock = board.stock(&start);
        let stock_set: Faces = stock.iter().copied().collect();
        for (index, &face) in stock.iter().enumerate() {
            let is_twin_of_earlier = stock[..index].contains(&face);
            if is_twin_of_earlier {
                continue;
            }
            reordered.put_next(&start, face);
            for rival in &mut rivals {
                let dealt = reordered.after(rival.node.state, Step::Deal);
                let value = planner.best(&reordered, dealt, BREADTH_AFTER_DEAL).value;
                rival.total_chance += stock_set.copies(face) as f32 * chance(value);
            }
        }
        // `max_by` takes the last of equals, so going backwards gives a tie to the rival with the higher value.
        let winner = rivals.iter().rev().max_by(|a, b| a.total_chance.total_cmp(&b.total_chance));
        winner.map_or(best, |rival| rival.node)
    }

    /// The steps from the start of the last search to one of its nodes, without the forced ones.
    pub(super) fn steps_to(&self, mut node: Node) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(link) = node.link {
            steps.push(link.step);
            node = self.nodes[link.from];
        }
        steps.reverse();
        steps
    }

    /// The best state of the last search and those that come close to it, best first.
    fn rivals(&self) -> Vec<Rival> {
        let mut heap: BinaryHeap<Queued> =
            self.nodes.iter().enumerate().map(|(index, node)| Queued::new(index, node.value)).collect();
        let mut rivals = Vec::new();
        while rivals.len() < MOST_RIVALS
            && let Some(Queued { index, .. }) = heap.pop()
        {
            rivals.push(Rival { node: self.nodes[index], total_chance: 0.0 });
        }
        let lowest_value = rivals[0].node.value - RIVAL_MARGIN;
        rivals.retain(|rival| rival.node.value >= lowest_value);
        rivals
    }

    /// Values a state and queues it, unless the search has already seen it.
    fn add(&mut self, board: &RunBoard, state: State, stock: Faces, link: Option<Link>) {
        if self.seen.insert(state.hash()) {
            features::read(&mut self.features, board, &state, stock);
            let value = self.network.value(&self.features);
            self.unexpanded.push(Queued::new(self.nodes.len(), value));
            self.nodes.push(Node { state, value, link });
        }
    }
}
