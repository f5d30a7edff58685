//! A position without the arrangement of its runs, and the steps that can't be taken back.
//!
//! A column is a *stub* of cards that lie as they were dealt, and a run on top. The stub's top card is its *anchor*.
//! The cards on an anchor are *loose*, and so are all cards of a *cleared* column, which is empty or one run. Loose
//! cards pass freely between twin parents and cleared columns, so it doesn't matter where they lie.

use super::faces::{ALL, EMPTY_FOUNDATIONS, Face, Faces, NO_FACE, bit, face};
use crate::rules::{Build, Gap, Goal, Position, Talon};
use crate::solver::state::{COLUMNS, bits, mix};

const TALLEST_STUB: usize = 4;
const LONGEST_TALON: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::solver) enum Step {
    Deal,
    /// Onto a parent or into an empty column.
    LiftWaste,
    LiftAnchor(u8),
    WasteHome,
    AnchorHome(u8),
    LooseHome(Face),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::solver) struct State {
    /// Bit `i`: card `i` of the talon is in the waste.
    pub(in crate::solver) waste: u64,
    pub(in crate::solver) loose: Faces,
    /// The loose cards and the anchors: all that can be built on.
    pub(in crate::solver) open: Faces,
    pub(in crate::solver) home: Faces,
    /// Of each column's stub: 0 if it is cleared, and otherwise at least 2.
    pub(in crate::solver) heights: [u8; COLUMNS],
    pub(in crate::solver) cleared: u8,
    /// How much of the talon has left the stock.
    pub(in crate::solver) dealt: u8,
}

impl State {
    pub(in crate::solver) fn is_won(&self) -> bool {
        self.home.twice == ALL
    }

    /// How many columns are empty when every loose card that can lie on a parent does.
    pub(in crate::solver) fn gaps(&self) -> usize {
        usize::from(self.cleared).saturating_sub(self.loose.minus(self.open.children()).len())
    }

    /// The faces that a parent is then free for.
    pub(in crate::solver) fn wanted(&self) -> u64 {
        self.open.children().minus(self.loose).once
    }

    pub(in crate::solver) fn next_home(&self) -> u64 {
        let Faces { once, twice } = self.home;
        (once << 1 & !once | twice << 1 & !twice) & ALL
    }

    pub(in crate::solver) fn anchors(&self) -> Faces {
        self.open.minus(self.loose)
    }

    /// Of the cards that are still in stubs, waste and stock.
    pub(super) fn unmoved_hash(&self) -> u64 {
        let heights = self.heights.iter().fold(u64::from(self.dealt), |all, &height| all << 3 | u64::from(height));
        mix(mix(0x51_7CC1_B727, self.waste), heights)
    }

    /// All cards that are neither unmoved nor home are loose, so this stands for the whole state.
    pub(in crate::solver) fn hash(&self) -> u64 {
        mix(mix(self.unmoved_hash(), self.home.once), self.home.twice)
    }
}

/// What stays the same throughout one search.
#[derive(Clone)]
pub(in crate::solver) struct Problem {
    pub(in crate::solver) columns: usize,
    stubs: [[Face; TALLEST_STUB]; COLUMNS],
    /// The waste from the bottom, then the stock in the order of dealing.
    talon: Vec<Face>,
    /// As the position has it, before any forced step.
    pub(in crate::solver) start: State,
}

impl Problem {
    /// Nothing, in a game of another kind. A game that moves one card at a time is treated as if runs could move.
    pub(in crate::solver) fn new(position: &Position) -> Option<Self> {
        let rules = position.rules();
        let kind = (rules.decks, rules.talon, rules.build, rules.gap, rules.goal);
        let talon: Vec<Face> = position.waste.iter().chain(position.stock.iter().rev()).copied().map(face).collect();
        if kind != (2, Talon::Waste, Build::SameSuit, Gap::Anything, Goal::AceUp) || talon.len() > LONGEST_TALON {
            return None;
        }
        let mut start = State {
            waste: ((1_u128 << position.waste.len()) - 1) as u64,
            dealt: position.waste.len() as u8,
            home: Faces { once: EMPTY_FOUNDATIONS, twice: EMPTY_FOUNDATIONS },
            ..State::default()
        };
        position.foundations.iter().flatten().for_each(|&card| start.home.add(face(card)));
        let mut stubs = [[NO_FACE; TALLEST_STUB]; COLUMNS];
        for (index, column) in position.columns.iter().enumerate() {
            let buried = column.cards.len() - column.run();
            let height = if buried == 0 { 0 } else { buried + 1 };
            for (place, &card) in stubs[index].get_mut(..height)?.iter_mut().zip(&column.cards) {
                *place = face(card);
            }
            column.cards[buried..].iter().for_each(|&card| start.open.add(face(card)));
            column.cards[height..].iter().for_each(|&card| start.loose.add(face(card)));
            start.heights[index] = height as u8;
            start.cleared += u8::from(height == 0);
        }
        Some(Self { columns: position.columns.len(), stubs, talon, start })
    }

    /// From the bottom.
    pub(in crate::solver) fn stub(&self, state: &State, column: usize) -> &[Face] {
        &self.stubs[column][..usize::from(state.heights[column])]
    }

    /// Next card first.
    pub(in crate::solver) fn stock(&self, state: &State) -> &[Face] {
        &self.talon[usize::from(state.dealt)..]
    }

    /// Makes a card of the stock the next one.
    pub(in crate::solver) fn put_next(&mut self, state: &State, face: Face) {
        let stock = &mut self.talon[usize::from(state.dealt)..];
        if let Some(index) = stock.iter().position(|&other| other == face) {
            stock.swap(0, index);
        }
    }

    /// From the top.
    pub(in crate::solver) fn waste(&self, state: &State) -> impl Iterator<Item = Face> {
        bits(state.waste.reverse_bits()).map(|place| self.talon[63 - place])
    }

    /// Every step that is possible, the likeliest last.
    pub(in crate::solver) fn steps(&self, state: &State, mut offer: impl FnMut(Step)) {
        let (has_gap, wanted, next_home) = (state.gaps() > 0, state.wanted(), state.next_home());
        let top = bit(self.waste_top(state));
        let anchors = || (0..self.columns as u8).map(|column| (column, bit(self.anchor(state, column))));
        if !self.stock(state).is_empty() {
            offer(Step::Deal);
        }
        if has_gap {
            let needs_gap = |&(_, anchor): &(u8, u64)| anchor & ALL & !wanted != 0;
            anchors().filter(needs_gap).for_each(|(column, _)| offer(Step::LiftAnchor(column)));
            if top & ALL & !wanted != 0 {
                offer(Step::LiftWaste);
            }
        }
        // A card that goes home must be rid of its child, which takes a gap unless a copy has none.
        let can_go_home = if has_gap { next_home } else { next_home & wanted << 1 };
        bits(can_go_home & state.loose.once).for_each(|face| offer(Step::LooseHome(face as Face)));
        if state.anchors().once & (wanted | can_go_home) != 0 {
            for (column, anchor) in anchors() {
                if anchor & wanted != 0 {
                    offer(Step::LiftAnchor(column));
                }
                if anchor & can_go_home != 0 {
                    offer(Step::AnchorHome(column));
                }
            }
        }
        if top & wanted != 0 {
            offer(Step::LiftWaste);
        }
        if top & next_home != 0 {
            offer(Step::WasteHome);
        }
    }

    /// A step that can't cost the win.
    pub(super) fn forced_step(&self, state: &State) -> Option<Step> {
        let safe = state.home.twice << 1 & !state.home.twice & ALL;
        let loose_home = safe & state.loose.once | state.next_home() & state.loose.twice;
        if let Some(face) = bits(loose_home).next() {
            return Some(Step::LooseHome(face as Face));
        }
        // With both parents open, or one open and one home, a card has a parent for as long as it needs one.
        let has_lasting_parent = (state.open.twice | state.open.once & state.home.once) >> 1;
        let choose = |face: Face, home: Step, lift: Step| {
            (bit(face) & safe != 0).then_some(home).or((bit(face) & has_lasting_parent != 0).then_some(lift))
        };
        choose(self.waste_top(state), Step::WasteHome, Step::LiftWaste).or_else(|| {
            let columns = if state.anchors().once & (safe | has_lasting_parent) == 0 { 0 } else { self.columns as u8 };
            (0..columns).find_map(|at| choose(self.anchor(state, at), Step::AnchorHome(at), Step::LiftAnchor(at)))
        })
    }

    pub(in crate::solver) fn settled(&self, mut state: State) -> State {
        while let Some(step) = self.forced_step(&state) {
            self.take(&mut state, step);
        }
        state
    }

    /// After `step`, and the steps that it forces.
    pub(in crate::solver) fn after(&self, mut state: State, step: Step) -> State {
        self.take(&mut state, step);
        self.settled(state)
    }

    pub(super) fn take(&self, state: &mut State, step: Step) {
        match step {
            Step::Deal => {
                state.waste |= 1 << state.dealt;
                state.dealt += 1;
            }
            Step::LiftWaste | Step::WasteHome => {
                let top = self.waste_top(state);
                state.waste &= !(1 << state.waste.checked_ilog2().unwrap_or_default());
                if step == Step::WasteHome {
                    state.home.add(top);
                } else {
                    state.open.add(top);
                    state.loose.add(top);
                }
            }
            Step::LiftAnchor(column) => {
                state.loose.add(self.anchor(state, column));
                self.uncover(state, column);
            }
            Step::AnchorHome(column) => {
                state.open.remove(self.anchor(state, column));
                state.home.add(self.anchor(state, column));
                self.uncover(state, column);
            }
            Step::LooseHome(face) => {
                state.open.remove(face);
                state.loose.remove(face);
                state.home.add(face);
            }
        }
    }

    fn anchor(&self, state: &State, column: u8) -> Face {
        self.stub(state, column.into()).last().copied().unwrap_or(NO_FACE)
    }

    fn waste_top(&self, state: &State) -> Face {
        state.waste.checked_ilog2().map_or(NO_FACE, |place| self.talon[place as usize])
    }

    /// Opens the card under the anchor that has left, and any run that it was dealt in.
    fn uncover(&self, state: &mut State, column: u8) {
        let column = usize::from(column);
        let stub = self.stub(state, column);
        for (index, &face) in stub.iter().enumerate().rev().skip(1) {
            state.open.add(face);
            if index > 0 && stub[index - 1] != face + 1 {
                state.heights[column] = index as u8 + 1;
                return;
            }
            state.loose.add(face);
        }
        state.heights[column] = 0;
        state.cleared += 1;
    }
}
