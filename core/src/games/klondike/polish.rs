//! Taking the needless trips to the foundations out of a line of steps.
//!
//! A search sends each built card home at once, and fetches it when it needs it. A player leaves it until it has to go.

use super::layout::Layout;
use super::sets::{CardSet, each};
use super::state::{State, Step, Way};

/// The same line from the layout's start, but a built card goes up only when a later step needs that.
/// So some may be left in the columns at the end. It is `None` if a step isn't allowed.
pub(super) fn polished(layout: &Layout, steps: &[Step]) -> Option<Vec<Step>> {
    let mut best = with_late_ups(layout, steps)?;
    let taken_down: Vec<CardSet> = best.iter().filter(|step| step.way == Way::Down).map(|step| step.card).collect();
    for card in taken_down {
        // A base or a card of the talon that goes up and comes down may do better to go across.
        let Some(first_move) = best.iter().position(|step| step.card == card) else { continue };
        let mut other = best.clone();
        other.insert(first_move, Step::across(card));
        if let Some(shorter) = with_late_ups(layout, &other).filter(|other| other.len() < best.len()) {
            best = shorter;
        }
    }
    Some(best)
}

fn with_late_ups(layout: &Layout, steps: &[Step]) -> Option<Vec<Step>> {
    let mut state = layout.start;
    let mut line = Vec::new();
    // The built cards that `steps` have sent up by now, and that `line` hasn't.
    let mut owed = 0;
    for &step in steps {
        if step.way == Way::Up && step.card & state.built != 0 {
            owed |= step.card;
        } else if step.way == Way::Down && step.card & owed != 0 {
            owed &= !step.card;
        } else {
            let due = due_before(layout, &state, owed, step);
            state = layout.after(state, ups_and_then(due, step))?;
            line.extend(ups_and_then(due, step));
            owed &= !due;
        }
    }
    Some(line)
}

/// Those of the `owed` cards that must go up before `step` is allowed.
fn due_before(layout: &Layout, state: &State, owed: CardSet, step: Step) -> CardSet {
    if layout.allows(state, step) {
        return 0;
    }
    let mut due = owed;
    let cards: Vec<CardSet> = each(owed).collect();
    for card in cards.into_iter().rev() {
        if layout.after(*state, ups_and_then(due & !card, step)).is_some() {
            due &= !card;
        }
    }
    due
}

fn ups_and_then(cards: CardSet, step: Step) -> impl Iterator<Item = Step> {
    each(cards).map(Step::up).chain([step])
}
