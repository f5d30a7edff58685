//! Wins of few turns, for hints and for par.

use super::board::FreeCellBoard;
use super::features::Feature;
use super::path::{drag_for, placings, winning_moves};
use super::state::Drag;
use super::weights::FOR_SHORTNESS;
use crate::cards::Move;
use crate::games::steps::counted_moves;
use crate::games::{Placing, Position};
use crate::search::{self, Limit};
use rustc_hash::FxHashMap;

/// How many states the search for a hint's line keeps after each turn.
const WIDTH: u64 = 800;
/// That search is given up after this many turns, however long the line is that it tries to beat.
pub(super) const MOST_TURNS: usize = 70;

/// A win from one search that is as wide as `limit` allows, if it takes no more than about so many `turns`.
pub(super) fn short_win(position: &Position, turns: usize, limit: &mut Limit) -> Option<Vec<Move>> {
    // To the counter, a turn that takes a card home is like any other.
    let weights = FOR_SHORTNESS.without(Feature::HomeByHand);
    let path = search::short_win(&FreeCellBoard::new(position), &weights, turns, limit)?;
    winning_moves(position, &path)
}

/// The shorter of a winning line and the one that a new search finds. It is `None` if the line doesn't win.
pub(super) fn tidy(position: &Position, moves: &[Move], limit: &Limit) -> Option<Vec<Move>> {
    let board = FreeCellBoard::new(position);
    position.after_moves(moves).filter(Position::is_won)?;
    let given = without_circles(&board, &placings(position, moves)?);

    let turns = given.len().min(MOST_TURNS);
    let positions = limit.positions_left().min(WIDTH * (turns as u64 + 1));
    let found = search::short_win(&board, &*FOR_SHORTNESS, turns, &mut limit.positions(positions));

    // Of two equally long lines the given one is kept, so that the player isn't sent another way for nothing.
    let lines = [Some(given), found].into_iter().flatten().filter_map(|path| winning_moves(position, &path));
    lines.min_by_key(|line| counted_moves(position, line, true))
}

/// The drags of a legal line, without those that the safe moves make needless, and without any stretch that returns to
/// a state.
fn without_circles(board: &FreeCellBoard, line: &[Placing]) -> Vec<Drag> {
    let mut path = Vec::new();
    let mut states = vec![board.start];
    let mut indices = FxHashMap::from_iter([(board.start.fingerprint(), 0)]);
    for &placing in line {
        let before = states[path.len()];
        let Some(drag) = drag_for(board, &before, placing) else { continue };
        let state = before.after(drag);
        if let Some(&index) = indices.get(&state.fingerprint()) {
            path.truncate(index);
            for left in states.drain(index + 1..) {
                indices.remove(&left.fingerprint());
            }
        } else {
            path.push(drag);
            states.push(state);
            indices.insert(state.fingerprint(), path.len());
        }
    }
    path
}
