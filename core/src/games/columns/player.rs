//! A simulated player with rules of thumb and no foresight, who rates how hard a deal is.
//!
//! It chooses by open cards alone: it knows that a card is hidden, never which, and nothing of the stock's order.

use super::state::{NONE, OUTSIDE, PackedMove, Problem, State, rank};
use crate::rules::{Grip, KING};
use rand::{Rng, RngExt};

const GIVE_UP_AFTER: usize = 400;
/// How much chance adds to a move's appeal, at most.
const NOISE: i32 = 40;

pub(super) fn wins(problem: &Problem, random: &mut impl Rng) -> bool {
    let mut state = problem.start;
    let mut moves = Vec::new();
    for _ in 0..GIVE_UP_AFTER {
        problem.moves(&state, &mut moves);
        let appealing = moves.iter().filter_map(|&packed| Some((appeal(problem, &state, packed)?, packed)));
        let choice =
            appealing.max_by_key(|&(appeal, _)| appeal + random.random_range(0..NOISE)).map(|(_, packed)| packed);
        let Some(packed) = choice.or_else(|| problem.may_deal(&state).then_some(PackedMove::STOCK)) else { break };
        problem.apply(&mut state, packed);
    }
    state.is_won()
}

/// Nothing, for a move that it would never make.
fn appeal(problem: &Problem, state: &State, PackedMove { card, from, to }: PackedMove) -> Option<i32> {
    let below = if from == OUTSIDE { NONE } else { state.below(card) };
    let uncovers = state.is_hidden(below);
    let empties = from != OUTSIDE && below == NONE;
    let is_placed = below != NONE && !uncovers && problem.follows(card, below);
    let gain = 40 * i32::from(uncovers) + 50 * i32::from(empties) + 30 * i32::from(from == OUTSIDE);
    if to == OUTSIDE {
        return Some(60 + gain);
    }
    if is_placed {
        return None;
    }
    let target = usize::from(to);
    if state.top[target] != NONE {
        // Where only runs move, a card laid on a jumble buries it deeper.
        let buried = state.column(target).count() - problem.grips(state, target).count();
        let harm = if problem.rules.grip == Grip::Tail { 0 } else { 8 * buried as i32 };
        return Some(70 + gain + i32::from(rank(card)) - harm);
    }
    let frees = !empties && (uncovers || below != NONE && is_wanted(problem, state, below, from));
    let gaps = state.top[..problem.columns].iter().filter(|&&top| top == NONE).count();
    let worth_a_gap = frees || !empties && (gaps > 1 || rank(card) == KING || from == OUTSIDE);
    worth_a_gap.then(|| 25 * i32::from(frees) + gain / 2 + 2 * i32::from(rank(card)) - 20)
}

/// Whether uncovering the open card `card` would give a move at once.
fn is_wanted(problem: &Problem, state: &State, card: u8, column: u8) -> bool {
    let others = || (0..problem.columns).filter(move |&other| other != usize::from(column));
    let mut movable = others().flat_map(|other| problem.grips(state, other)).chain(problem.playable_spares(state));
    let can_leave = || problem.goes_home(state, card) || others().any(|other| problem.follows(card, state.top[other]));
    movable.any(|child| problem.follows(child, card)) || problem.rules.grip != Grip::Tail && can_leave()
}
