//! Looking for a win of few moves and taps, with a beam search.
//!
//! States are compared with those that have as many unmoved cards, and only the cheapest few go on. A beam may miss every
//! win. It is then tried again from further along a win that is known.

use super::layout::Layout;
use super::leaps::{Leap, Leaps, Talon};
use super::locks::is_locked;
use super::sets::count;
use super::state::{State, Step, Way};
use super::tree::Node;
use crate::search::Limit;
use rustc_hash::FxHashSet;

/// The widest beam that a hint waits for.
const HINT_WIDTH: usize = 64;
/// A beam is made so narrow that it takes about one part in so many of what is left of the limit.
const SHARE_OF_LIMIT: u64 = 8;
/// A narrower beam than this seldom wins.
const LEAST_WIDTH: usize = 4;
/// How many beams are tried, at even distances along the known win.
const TRIES: usize = 8;
/// So many states are weighed in the time of one position of a limit.
const STATES_PER_POSITION: usize = 20;
/// About how many positions it takes to make a beam one state wider.
const POSITIONS_PER_WIDTH: u64 = 16;

// The costs. A card that is fetched costs two moves, but often it needn't have gone up, and then it costs none.
const PER_MOVE: usize = 10;
const PER_FETCHED: usize = 15;
const PER_HIDDEN: usize = 5;
const PER_CARD_IN_WASTE: usize = 2;

/// A state that may get a place in the beam.
#[derive(Clone, Copy)]
struct Candidate {
    node: Node,
    /// What the way there costs.
    spent: usize,
    /// That, and a guess at what the rest costs.
    cost: usize,
}

/// The steps of a short win, from one beam. It aims at half of the limit, since a beam that is stopped finds nothing.
pub(super) fn short_win(layout: &Layout, limit: &mut Limit) -> Option<Vec<Step>> {
    beam(layout, layout.start, width_for(limit.positions_left() / 2), limit)
}

/// The widest beam that so many positions allow.
fn width_for(positions: u64) -> usize {
    /// This bounds the memory.
    const WIDEST: u64 = 2000;
    (positions / POSITIONS_PER_WIDTH).min(WIDEST) as usize
}

/// A win that is likely to be shorter than `known`, if the limit has room to find one.
pub(super) fn shortened(layout: &Layout, known: &[Step], limit: &mut Limit) -> Option<Vec<Step>> {
    let width = width_for(limit.positions_left() / SHARE_OF_LIMIT).min(HINT_WIDTH);
    if width < LEAST_WIDTH {
        return None;
    }
    (0..TRIES).find_map(|tried| {
        let kept = &known[..known.len() * tried / TRIES];
        let ending = beam(layout, layout.after(layout.start, kept.iter().copied())?, width, limit)?;
        Some([kept, &ending].concat())
    })
}

/// The steps of the shortest win from `start` that a beam of this width finds.
fn beam(layout: &Layout, start: State, width: usize, limit: &mut Limit) -> Option<Vec<Step>> {
    let leaps = Leaps { talon: Talon::InOrder, ..Leaps::in_app(layout) };
    let root = Node::root(leaps.settled(start));
    // The candidates, by their number of unmoved cards.
    let mut layers = vec![Vec::new(); count(root.state.unmoved())];
    let mut layer = vec![Candidate { node: root, spent: 0, cost: 0 }];
    let mut nodes = Vec::new();
    let mut seen = FxHashSet::default();
    while let Some(last_layer) = layers.len().checked_sub(1) {
        if !(0..layer.len().div_ceil(STATES_PER_POSITION)).all(|_| limit.spend()) {
            return None;
        }
        layer.sort_by_cached_key(|candidate| candidate.cost);
        let is_worth_a_place = |candidate: &&Candidate| {
            seen.insert(candidate.node.state.fingerprint()) && !is_locked(layout, &candidate.node.state)
        };
        for &Candidate { node, spent, .. } in layer.iter().filter(is_worth_a_place).take(width) {
            leaps.for_each(&node.state, |leap| {
                let state = leaps.after(&node.state, leap);
                let spent = spent + cost_of_leap(layout, &node.state, leap);
                let node = Node::child(nodes.len(), leap, state);
                let candidate = Candidate { node, spent, cost: spent + cost_of_rest(&state) };
                // A leap that moves only built cards goes on to the next layer too.
                layers[count(state.unmoved()).min(last_layer)].push(candidate);
            });
            nodes.push(node);
        }
        layer = layers.pop()?;
    }
    let wins = layer.iter().filter(|candidate| leaps.is_won(&candidate.node.state));
    Some(leaps.steps(start, &wins.min_by_key(|win| win.spent)?.node.path(&nodes)))
}

/// Every card must go home once, so that move costs nothing.
fn cost_of_leap(layout: &Layout, state: &State, Leap { step, fetched }: Leap) -> usize {
    let taps = if step.card & state.talon == 0 { 0 } else { layout.taps_to(state, step.card).unwrap_or_default() };
    PER_MOVE * (taps + usize::from(step.way == Way::Across)) + PER_FETCHED * count(fetched)
}

fn cost_of_rest(state: &State) -> usize {
    PER_HIDDEN * count(state.hidden) + PER_CARD_IN_WASTE * usize::from(state.waste)
}
