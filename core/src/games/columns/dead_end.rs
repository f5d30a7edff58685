//! Positions in which the moves that are left lead nowhere. docs/proofs.md has an example.

use super::ColumnRules;
use super::board::{ColumnBoard, NO_CARD, OUTSIDE, PackedMove, State};
use crate::cards::Move;
use crate::games::Position;
use crate::search::Board;
use rustc_hash::FxHashSet;

/// With more arrangements than this to go round in, the question is left to the solver.
const MOST_STATES: usize = 1500;

/// Whether cards can at most be shifted between places where they fit, or into empty columns, for ever. No card can then
/// go home, so the game is lost.
pub(super) fn is_dead_end(rules: &ColumnRules, position: &Position) -> bool {
    if position.check(Move::STOCK).is_ok() || position.safe_move().is_some() {
        return false;
    }
    let board = ColumnBoard::new(rules, position);
    let mut seen = FxHashSet::from_iter([board.fingerprint(&board.start)]);
    let mut waiting = vec![board.start];
    while let Some(state) = waiting.pop() {
        let moves = board.card_moves(&state);
        if seen.len() > MOST_STATES || moves.iter().any(|&next| gains(&board, &state, next)) {
            return false;
        }
        for next in moves {
            let mut after = state;
            board.apply(&mut after, next);
            if after.foundations != state.foundations || board.may_tap_stock(&after) {
                return false;
            }
            if seen.insert(board.fingerprint(&after)) {
                waiting.push(after);
            }
        }
    }
    true
}

/// Whether a move plays from the talon, goes home, turns a card up, or takes one from where it doesn't fit to where it does.
fn gains(board: &ColumnBoard, state: &State, PackedMove { card, from, to }: PackedMove) -> bool {
    if from == OUTSIDE || to == OUTSIDE {
        return true;
    }
    let below = state.below(card);
    let leaves_misfit = below != NO_CARD && !board.lands(card, below);
    let lands_on_card = state.tops[usize::from(to)] != NO_CARD;
    state.is_hidden(below) || (leaves_misfit && lands_on_card)
}
