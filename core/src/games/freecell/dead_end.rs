//! Positions in which the moves that are left lead nowhere.

use super::board::FreeCellBoard;
use super::cards::only;
use super::state::{COLUMNS, Drag, NO_CARD, State};
use crate::games::Position;
use rustc_hash::FxHashSet;

/// With more arrangements than this to go round in, the question is left to the solver.
const MOST_STATES: usize = 200;

/// Whether cards can at most be parked, or shifted between places where they fit, for ever. No card can then go home,
/// so the game is lost.
pub(super) fn is_dead_end(position: &Position) -> bool {
    if position.safe_move().is_some() {
        return false;
    }
    let board = FreeCellBoard::without_runs(position);
    let mut seen = FxHashSet::from_iter([board.start.fingerprint()]);
    let mut waiting = vec![board.start];
    while let Some(state) = waiting.pop() {
        for drag in board.drags(&state) {
            let after = state.after(drag);
            if after.home != state.home || builds_loose_card(&state, drag) || seen.len() > MOST_STATES {
                return false;
            }
            if seen.insert(after.fingerprint()) {
                waiting.push(after);
            }
        }
    }
    true
}

/// Whether a drag takes a card from a card that it doesn't fit on to one that it does.
fn builds_loose_card(state: &State, Drag { card, to, .. }: Drag) -> bool {
    state.loose & only(card) != 0 && to < COLUMNS && state.top(to) != NO_CARD
}
