//! The steps from one state to the next. Each stands for a move that changes more than where the loose cards lie.
//!
//! A step is *forced* if it can never cost the win. The search takes forced steps at once, without trying anything
//! else. A state in which none is left is *settled*.

use super::board::RunBoard;
use super::faces::{ALL_FACES, Face, bit, children, parents};
use super::state::State;
use crate::search::bits;

/// A card that goes "to a column" becomes loose. The step doesn't say which parent or empty column takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Deal,
    WasteToColumn,
    WasteToFoundation,
    AnchorToColumn { column: u8 },
    AnchorToFoundation { column: u8 },
    LooseToFoundation(Face),
}

impl RunBoard {
    /// Offers every step that is possible. The most promising come last, because the search tries the last one first.
    pub(crate) fn steps(&self, state: &State, mut offer: impl FnMut(Step)) {
        let has_gap = state.gaps() > 0;
        let with_bare_parent = state.with_bare_parent();
        let next_on_foundations = state.next_on_foundations();
        let waste_top = bit(self.waste_top(state));

        if !self.stock(state).is_empty() {
            offer(Step::Deal);
        }
        if has_gap {
            let needs_gap = ALL_FACES & !with_bare_parent;
            for column in 0..self.columns as u8 {
                if bit(self.anchor(state, column)) & needs_gap != 0 {
                    offer(Step::AnchorToColumn { column });
                }
            }
            if waste_top & needs_gap != 0 {
                offer(Step::WasteToColumn);
            }
        }

        // A card in a run must be bare to go to a foundation. If no copy of it is, its child needs a gap to move to.
        let can_be_bared = if has_gap { ALL_FACES } else { parents(with_bare_parent) };
        let can_go_to_foundation = next_on_foundations & can_be_bared;
        for face in bits(can_go_to_foundation & state.loose.once) {
            offer(Step::LooseToFoundation(face as Face));
        }
        // One test of all the anchors together usually saves the loop.
        if state.anchors().once & (with_bare_parent | can_go_to_foundation) != 0 {
            for column in 0..self.columns as u8 {
                let anchor = bit(self.anchor(state, column));
                if anchor & with_bare_parent != 0 {
                    offer(Step::AnchorToColumn { column });
                }
                if anchor & can_go_to_foundation != 0 {
                    offer(Step::AnchorToFoundation { column });
                }
            }
        }
        if waste_top & with_bare_parent != 0 {
            offer(Step::WasteToColumn);
        }
        if waste_top & next_on_foundations != 0 {
            offer(Step::WasteToFoundation);
        }
    }

    /// The first forced step, if there is any. docs/proofs.md shows why each of the three kinds is harmless.
    pub(super) fn forced_step(&self, state: &State) -> Option<Step> {
        // Both children of a safe card are on foundations, so nothing can ever need to lie on it.
        let safe = state.next_on_lower_foundations();
        // If a foundation takes one of two loose twins, at most one child is left, and the other twin can hold it.
        let loose_twins = state.next_on_foundations() & state.loose.twice;
        if let Some(face) = bits((safe & state.loose.once) | loose_twins).next() {
            return Some(Step::LooseToFoundation(face as Face));
        }

        // If both parents are in runs, or one is and the other is on a foundation, a card has a parent for as long as
        // it needs one.
        let with_lasting_parent = children(state.in_runs.twice | (state.in_runs.once & state.foundations.once));
        let waste_top = bit(self.waste_top(state));
        if waste_top & safe != 0 {
            return Some(Step::WasteToFoundation);
        }
        if waste_top & with_lasting_parent != 0 {
            return Some(Step::WasteToColumn);
        }
        if state.anchors().once & (safe | with_lasting_parent) == 0 {
            return None;
        }
        for column in 0..self.columns as u8 {
            let anchor = bit(self.anchor(state, column));
            if anchor & safe != 0 {
                return Some(Step::AnchorToFoundation { column });
            }
            if anchor & with_lasting_parent != 0 {
                return Some(Step::AnchorToColumn { column });
            }
        }
        None
    }

    /// The state after all of its forced steps.
    pub(crate) fn settled(&self, mut state: State) -> State {
        while let Some(step) = self.forced_step(&state) {
            self.take(&mut state, step);
        }
        state
    }

    /// The state after `step` and the forced steps that follow it.
    pub(crate) fn after(&self, mut state: State, step: Step) -> State {
        self.take(&mut state, step);
        self.settled(state)
    }

    /// Takes one step, which must be possible, and no forced step after it.
    pub(super) fn take(&self, state: &mut State, step: Step) {
        match step {
            Step::Deal => {
                state.waste |= 1 << state.dealt;
                state.dealt += 1;
            }
            Step::WasteToColumn => {
                let face = self.pop_waste(state);
                state.in_runs.add(face);
                state.loose.add(face);
            }
            Step::WasteToFoundation => {
                let face = self.pop_waste(state);
                state.foundations.add(face);
            }
            Step::AnchorToColumn { column } => {
                state.loose.add(self.anchor(state, column));
                self.shorten_stub(state, column.into());
            }
            Step::AnchorToFoundation { column } => {
                let face = self.anchor(state, column);
                state.in_runs.remove(face);
                state.foundations.add(face);
                self.shorten_stub(state, column.into());
            }
            Step::LooseToFoundation(face) => {
                state.in_runs.remove(face);
                state.loose.remove(face);
                state.foundations.add(face);
            }
        }
    }

    fn pop_waste(&self, state: &mut State) -> Face {
        let face = self.waste_top(state);
        let place = state.waste.checked_ilog2().unwrap_or_default();
        state.waste &= !(1 << place);
        face
    }

    /// Finds a stub's new anchor when the old one has left. A card that was dealt on its parent is loose as soon as it
    /// is uncovered, and so is the bottom card, so the stub may lose several cards or all of them.
    fn shorten_stub(&self, state: &mut State, column: usize) {
        let stub = self.stub(state, column);
        for (index, &face) in stub.iter().enumerate().rev().skip(1) {
            state.in_runs.add(face);
            let parent = face + 1;
            let is_new_anchor = index > 0 && stub[index - 1] != parent;
            if is_new_anchor {
                state.heights[column] = index as u8 + 1;
                return;
            }
            state.loose.add(face);
        }
        state.heights[column] = 0;
        state.cleared += 1;
    }
}
