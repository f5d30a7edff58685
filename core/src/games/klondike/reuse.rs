//! Trying a known win from another position of the same game.

use super::layout::Layout;
use super::line::{followable_win, steps_of};
use super::sets::{ALL, each};
use super::state::{State, Step, Way};
use crate::cards::Move;
use crate::games::{KnownWin, Position};

/// The known steps without those that have been made. A step that isn't allowed waits until it is.
pub(super) fn adapt_win(known: &KnownWin, position: &Position, layout: &Layout) -> Option<Vec<Move>> {
    let mut state = layout.start;
    let taken_down = State::of(&known.from).home & !state.home;
    let mut waiting: Vec<Step> = each(taken_down).map(Step::up).collect();
    let mut made = Vec::new();
    for step in steps_of(&known.from, &known.moves)? {
        // Whatever waits for this card is out of date.
        waiting.retain(|earlier| earlier.card != step.card);
        waiting.extend(step_to_same_place(&state, step));
        while let Some(index) = waiting.iter().position(|&step| layout.allows(&state, step)) {
            layout.make(&mut state, waiting[index]);
            made.push(waiting.remove(index));
        }
    }
    (state.home == ALL).then(|| followable_win(position, layout, &made))?
}

/// The step that takes the card from where it lies in `state` to where `step` took it, unless it is there.
fn step_to_same_place(state: &State, Step { card, way }: Step) -> Option<Step> {
    let is_home = card & state.home != 0;
    match way {
        Way::Up => (!is_home).then_some(Step::up(card)),
        Way::Across | Way::Down if is_home => Some(Step::down(card)),
        Way::Across | Way::Down => (card & state.built == 0).then_some(Step::across(card)),
    }
}
