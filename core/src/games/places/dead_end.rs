//! Positions in which the moves that are left lead nowhere.

use super::board::{Board, filled_places};
use crate::games::Position;
use rustc_hash::FxHashSet;

/// With more ways than this to pair the stock and the waste, the question is left to the solver.
const MOST_STATES: usize = 1500;

/// Whether the player has seen the whole stock, and no card can ever leave its place. Taps may be left, and so may pairs
/// within the stock and the waste. Only the free cards of the places count here, so no hidden card is looked at.
pub(super) fn is_dead_end(board: &impl Board, position: &Position) -> bool {
    if !position.unseen_stock().is_empty() {
        return false;
    }
    let places = filled_places(position);
    let mut seen = FxHashSet::default();
    let mut waiting = vec![board.start()];
    while let Some(state) = waiting.pop() {
        if state.places != places || seen.len() > MOST_STATES {
            return false;
        }
        let reached = board.steps(state).into_iter().map(|step| step.after);
        waiting.extend(reached.filter(|after| seen.insert((after.key(), after.clock))));
    }
    true
}
