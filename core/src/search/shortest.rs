//! Searching for a win of few moves.

use super::pass::{LAST_LAYER_FACTOR, PackableMove};
use super::{Board, Breadth, Costs, Limit, NextLayer, Pass, SearchResult, Weights};
use rustc_hash::FxHashSet;

/// A pass leaves room for so many more layers than it counts, since one that is stopped finds nothing.
const SPARE_WIDTHS: usize = 2;

/// A short win, from one search that is about as wide as the positions of `limit` allow. The weights should make each
/// move costly, and `moves` tells about how many a win takes.
pub(crate) fn short_win<B: Board<Move: PackableMove>>(
    board: &B,
    weights: &impl Weights<B>,
    moves: usize,
    limit: &mut Limit,
) -> Option<Vec<B::Move>> {
    let positions = usize::try_from(limit.positions_left()).unwrap_or(usize::MAX);
    if !board.has_layers() {
        return beam(board, weights, positions / (moves + 1), limit);
    }
    let mut state = board.start();
    let mut widths = LAST_LAYER_FACTOR + SPARE_WIDTHS;
    while let NextLayer::Open(next) = board.next_layer(&state) {
        board.apply(&mut state, next);
        widths += 1;
    }
    match Pass::new(board, Breadth::Likely).run(weights, positions / widths, limit) {
        SearchResult::Won(path) => Some(path),
        SearchResult::Lost | SearchResult::Unknown => None,
    }
}

/// Goes on one move at a time, with the `width` cheapest states that have taken so many moves.
fn beam<B: Board>(board: &B, weights: &impl Weights<B>, width: usize, limit: &mut Limit) -> Option<Vec<B::Move>> {
    let mut costs = weights.costs(board, board.start());
    let mut seen = FxHashSet::default();
    let mut states = vec![board.start()];
    // For each number of moves and each state, the index of its parent and the move from there.
    let mut trail: Vec<Vec<(usize, B::Move)>> = Vec::new();
    while !states.is_empty() {
        if let Some(won) = states.iter().position(|state| board.is_won(state)) {
            return Some(path_to(won, &trail));
        }
        let mut candidates = Vec::new();
        for (parent, state) in states.iter().enumerate() {
            if !limit.spend() {
                return None;
            }
            costs.set_parent(state);
            board.for_each_move(state, |next| {
                if board.is_likely(state, next) {
                    let mut child = *state;
                    let change = board.apply(&mut child, next);
                    let cost = if board.is_won(&child) { i32::MIN } else { costs.cost_of_child(&child, change) };
                    candidates.push((cost, parent, next));
                }
            });
        }
        candidates.sort_by_key(|&(cost, ..)| cost);
        let children = candidates.into_iter().filter_map(|(_, parent, next)| {
            let mut child = states[parent];
            board.apply(&mut child, next);
            (seen.insert(board.fingerprint(&child)) && !board.is_hopeless(&child)).then_some((child, (parent, next)))
        });
        let (kept, links) = children.take(width).unzip();
        states = kept;
        trail.push(links);
    }
    None
}

fn path_to<Move: Copy>(mut index: usize, trail: &[Vec<(usize, Move)>]) -> Vec<Move> {
    let mut path = Vec::new();
    for links in trail.iter().rev() {
        let (parent, next) = links[index];
        path.push(next);
        index = parent;
    }
    path.reverse();
    path
}
