//! Planning by the learned value: the best state to deal from, among those that the open cards lead to.

use super::features::Features;
use super::network::{FOREGONE, Network, chance};
use crate::solver::runs::{Faces, Problem, State, Step};
use rustc_hash::FxHashSet;
use std::collections::BinaryHeap;

/// Values are ordered in steps of one part in this many.
const PRECISION: f32 = 4096.0;

/// So many states, within this much of the best value, are tried with each next card, looking at so many states after it.
const RIVALS: usize = 6;
const CLOSE: f32 = 0.5;
const NEXT_BREADTH: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: State,
    pub(super) value: f32,
    /// The node that it was reached from, and how.
    from: Option<(usize, Step)>,
}

pub(super) struct Planner<'a> {
    network: &'a Network,
    features: Features,
    nodes: Vec<Node>,
    seen: FxHashSet<u64>,
    unexpanded: BinaryHeap<(i32, usize)>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        let (seen, unexpanded) = Default::default();
        Self { network, features: Features::default(), nodes: Vec::new(), seen, unexpanded }
    }

    /// Looks at about `breadth` states, the best first.
    pub(super) fn best(&mut self, problem: &Problem, start: State, breadth: usize) -> Node {
        let stock: Faces = problem.stock(&start).iter().copied().collect();
        self.nodes.clear();
        self.seen.clear();
        self.unexpanded.clear();
        self.add(problem, start, stock, None);
        while self.nodes.len() < breadth
            && let Some((_, index)) = self.unexpanded.pop()
        {
            let state = self.nodes[index].state;
            problem.steps(&state, |step| {
                if step != Step::Deal {
                    self.add(problem, problem.after(state, step), stock, Some((index, step)));
                }
            });
        }
        self.nodes.iter().fold(self.nodes[0], |best, &node| if node.value > best.value { node } else { best })
    }

    /// The best few states of the last search, best first, as far as they come close to the best.
    fn rivals(&self) -> Vec<Node> {
        let mut order: BinaryHeap<(i32, usize)> = self.nodes.iter().map(|node| rank(node.value)).zip(0..).collect();
        let mut rivals: Vec<Node> =
            std::iter::from_fn(|| order.pop()).take(RIVALS).map(|(_, index)| self.nodes[index]).collect();
        let best = rivals[0].value;
        rivals.retain(|node| node.value >= best - CLOSE);
        rivals
    }

    /// Where some states look nearly as good as the best, each is tried with every card that the stock could bring.
    pub(super) fn best_with_next_card(&mut self, problem: &Problem, start: State, breadth: usize) -> Node {
        let best = self.best(problem, start, breadth);
        let rivals = self.rivals();
        if rivals.len() == 1 || best.value.abs() > FOREGONE {
            return best;
        }
        let (mut planner, mut problem) = (Self::new(self.network), problem.clone());
        let (stock, mut sums) = (problem.stock(&start).to_vec(), vec![0.0; rivals.len()]);
        let copies: Faces = stock.iter().copied().collect();
        for (_, &face) in stock.iter().enumerate().filter(|&(index, face)| !stock[..index].contains(face)) {
            problem.put_next(&start, face);
            for (sum, rival) in sums.iter_mut().zip(&rivals) {
                let value = planner.best(&problem, problem.after(rival.state, Step::Deal), NEXT_BREADTH).value;
                *sum += copies.copies(face) as f32 * chance(value);
            }
        }
        let ranked = rivals.into_iter().zip(sums).rev().max_by(|(_, a), (_, b)| a.total_cmp(b));
        ranked.map_or(best, |(node, _)| node)
    }

    /// To a node of the last search.
    pub(super) fn steps_to(&self, node: Node) -> Vec<Step> {
        let links = std::iter::successors(node.from, |&(index, _)| self.nodes[index].from);
        let mut steps: Vec<Step> = links.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }

    fn add(&mut self, problem: &Problem, state: State, stock: Faces, from: Option<(usize, Step)>) {
        if self.seen.insert(state.hash()) {
            self.features.read(problem, &state, stock);
            let value = self.network.evaluate(&self.features).value;
            self.unexpanded.push((rank(value), self.nodes.len()));
            self.nodes.push(Node { state, value, from });
        }
    }
}

fn rank(value: f32) -> i32 {
    (value * PRECISION) as i32
}
