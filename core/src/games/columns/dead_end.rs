//! Positions in which the moves that are left lead nowhere.

use super::state::{NONE, OUTSIDE, PackedMove, Problem, State};
use crate::rules::{Move, Position};
use rustc_hash::FxHashSet;

/// With more arrangements than this to go round in, it is left to the solver.
const MOST_STATES: usize = 1500;

/// Whether cards can at most be shifted between places where they fit, or into empty columns, for ever. No card can then
/// go home, so the game is lost. It takes nothing hidden to see that.
pub(crate) fn is_dead_end(position: &Position) -> bool {
    if position.is_won() || position.check(Move::STOCK).is_ok() || position.safe_move().is_some() {
        return false;
    }
    let problem = Problem::new(position);
    let mut seen = FxHashSet::from_iter([problem.fingerprint(&problem.start)]);
    let (mut waiting, mut moves) = (vec![problem.start], Vec::new());
    while let Some(state) = waiting.pop() {
        problem.moves(&state, &mut moves);
        if seen.len() > MOST_STATES || moves.iter().any(|&packed| gains(&problem, &state, packed)) {
            return false;
        }
        for &packed in &moves {
            let mut after = state;
            problem.apply(&mut after, packed);
            if after.home != state.home || problem.may_deal(&after) {
                return false;
            }
            waiting.extend(seen.insert(problem.fingerprint(&after)).then_some(after));
        }
    }
    true
}

/// Whether a move takes a card from the waste or the reserve, turns one up, or takes one from where it doesn't fit to a
/// card that it does.
fn gains(problem: &Problem, state: &State, PackedMove { card, from, to }: PackedMove) -> bool {
    if from == OUTSIDE || to == OUTSIDE {
        return true;
    }
    let (below, onto) = (state.below(card), state.top[usize::from(to)]);
    state.is_hidden(below) || below != NONE && onto != NONE && !problem.lands(card, below)
}
