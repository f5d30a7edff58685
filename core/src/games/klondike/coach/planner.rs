//! Finding the ways to uncover a card, and judging them by a learned value.

use super::features;
use crate::games::klondike::layout::Layout;
use crate::games::klondike::leaps::{Leap, Leaps};
use crate::games::klondike::sets::{CardSet, count, each, lowest};
use crate::games::klondike::state::State;
use crate::games::klondike::tree::Node;
use crate::games::learning::{Features, Network, chance};
use rustc_hash::FxHashSet;

/// A search that has found no plan gives up at this many states.
const MOST_STATES: usize = 2000;

/// A way to uncover a card.
pub(super) struct Plan {
    pub(super) path: Vec<Leap>,
    /// The state that it ends in, before the card is turned up.
    pub(super) end: State,
    /// How often the coach wins from there.
    pub(super) chance: f32,
}

/// Every layout that it is given must be blind.
pub(super) struct Planner<'a> {
    network: &'a Network,
    /// This is kept only so that its memory is used again.
    features: Features,
}

impl<'a> Planner<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        Self { network, features: Features::default() }
    }

    /// The nearest plans, the best first. The search is breadth first. Once it has found a plan, it goes on for half as
    /// long again, and for `breadth` states more.
    pub(super) fn plans(&mut self, layout: &Layout, start: State, breadth: usize) -> Vec<Plan> {
        let leaps = Leaps::in_app(layout);
        let root = Node::root(leaps.settled(start));
        if uncovers(&root.state) {
            return vec![self.plan(layout, &root, &[])];
        }
        let mut plans = Vec::new();
        let mut nodes = vec![root];
        // For each node, the bases that could have uncovered a card earlier on the way there. Those are left out, since
        // what was done after that can wait until the card has been seen.
        let mut passed_over: Vec<CardSet> = vec![0];
        let mut seen = FxHashSet::from_iter([leaps.fingerprint(&root.state)]);
        let mut most_states = MOST_STATES;
        let mut index = 0;
        while index < nodes.len().min(most_states) {
            let (state, passed) = (nodes[index].state, passed_over[index]);
            leaps.for_each(&state, |leap| {
                let node = Node::child(index, leap, leaps.after(&state, leap));
                if leap.step.card & passed != 0 || !seen.insert(leaps.fingerprint(&node.state)) {
                    return;
                }
                if uncovers(&node.state) {
                    plans.push(self.plan(layout, &node, &nodes));
                } else {
                    nodes.push(node);
                }
            });
            passed_over.resize(nodes.len(), passed | bases_that_can_uncover(layout, &state));
            if !plans.is_empty() {
                most_states = most_states.min(index + index / 2 + breadth);
            }
            index += 1;
        }
        sort_best_first(&mut plans);
        plans
    }

    fn plan(&mut self, layout: &Layout, end: &Node, nodes: &[Node]) -> Plan {
        features::read(layout, &end.state, &mut self.features);
        Plan { path: end.path(nodes), end: end.state, chance: chance(self.network.value(&self.features)) }
    }

    /// A closer look at the end of a plan: the mean chance of the best next plan, over the cards that may turn up.
    pub(super) fn chance_after_next_plan(&mut self, layout: &Layout, end: &State, breadth: usize) -> f32 {
        let uncovered = lowest(layout.uncovered(end));
        let mut sum = 0.0;
        for card in each(end.hidden) {
            let layout = layout.with_swapped(uncovered, card);
            let mut state = *end;
            layout.turn_up(&mut state, card);
            sum += self.plans(&layout, state, breadth).first().map_or(0.0, |best| best.chance);
        }
        sum / count(end.hidden) as f32
    }
}

pub(super) fn sort_best_first(plans: &mut [Plan]) {
    plans.sort_by(|one, other| other.chance.total_cmp(&one.chance));
}

/// Whether a hidden card lies bare.
fn uncovers(state: &State) -> bool {
    count(state.bases) < state.piles.into()
}

/// The bases on hidden cards that can move with nothing fetched.
fn bases_that_can_uncover(layout: &Layout, state: &State) -> CardSet {
    let movable = state.bases & (state.ready() | state.fitting());
    each(movable).filter(|&base| layout.depth(base) > 0).fold(0, |bases, base| bases | base)
}
