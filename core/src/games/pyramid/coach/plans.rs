//! The ways to the next unseen card of the stock.

use crate::cards::{Pile, Play};
use crate::games::places::{Board, State, Step};
use crate::games::pyramid::board::{PyramidBoard, after_tap};

/// Once there are this many plans, no new ones are begun. It takes a table full of untaken pairs to get there.
const MOST_PLANS: usize = 24;

/// Some pairs, and a tap unless the last pair wins or takes the stock's top card.
pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
    pub(super) ends_with_tap: bool,
    /// The state that it leads to.
    end: State,
    /// The slots that it empties.
    slots_taken: u32,
}

impl Plan {
    /// The state that it leads to on the board of a position that looks the same. The seen cards have the same slots
    /// there, but the number of slots differs with the number of unseen kings.
    pub(super) fn end_on(&self, board: &PyramidBoard) -> State {
        State { talon: board.start().talon & !self.slots_taken, ..self.end }
    }

    pub(super) fn cards_left_in_places(&self) -> u32 {
        self.end.places.count_ones()
    }
}

/// Every plan, but only one of those that end alike. The stock's top card must be no king, since the board would take
/// the unseen card beneath it for the top.
pub(super) fn plans(board: &PyramidBoard) -> Vec<Plan> {
    let mut plans = Vec::new();
    add_plans(board, &[], &mut plans);
    plans
}

/// Adds the plans that begin with `steps`. A plan comes before any that has only the first of its steps.
fn add_plans(board: &PyramidBoard, steps: &[Step], plans: &mut Vec<Plan>) {
    let last = steps.last();
    let state = last.map_or(board.start(), |step| step.after);
    let is_complete = state.is_won() || last.is_some_and(|step| matches!(step.play.0, Play::Pair([_, Pile::Stock])));
    let end = if is_complete { state } else { after_tap(state) };
    if plans.len() >= MOST_PLANS || plans.iter().any(|plan| plan.end == end) {
        return;
    }
    if !is_complete {
        for step in board.steps(state).into_iter().filter(|step| step.taps == 0) {
            add_plans(board, &[steps, &[step]].concat(), plans);
        }
    }
    let slots_taken = board.start().talon & !end.talon;
    plans.push(Plan { steps: steps.to_vec(), ends_with_tap: !is_complete, end, slots_taken });
}
