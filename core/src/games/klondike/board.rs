//! The leaps as a [`Board`], for the depth-first search.

use super::leaps::{Leap, Leaps};
use super::locks::is_locked;
use super::sets::{RANK, count, index, with_mates};
use super::state::{State, Way};
use crate::search::{Board, Pruner, mix};

/// So many states take about as long as one position of a [`Limit`](crate::search::Limit).
const STATES_PER_POSITION: u64 = 16;

// What makes a leap promising. These only order the search.
const FOR_BASE: i32 = 100;
const PER_CARD_BENEATH: i32 = 15;
const PER_FETCHED: i32 = -20;
const MOST_LUCK: u64 = 500;
// The same for a card of the talon. One that lies late in it shifts few others.
const FOR_GOING_HOME: i32 = 30;
const FOR_TAKING_BASE: i32 = 20;
const PER_PLACE_IN_TALON: i32 = 4;
const PER_RANK: i32 = -9;

#[derive(Clone, Copy)]
pub(super) struct LeapBoard<'a> {
    pub(super) leaps: Leaps<'a>,
    /// Each seed tries the leaps in an order of its own. With 0, chance has no part in it.
    pub(super) seed: u64,
}

impl LeapBoard<'_> {
    /// The leaps from a state, with the most promising last.
    pub(super) fn ranked_leaps(&self, state: &State) -> Vec<Leap> {
        let mut leaps = Vec::with_capacity(16);
        self.leaps.for_each(state, |leap| leaps.push(leap));
        leaps.sort_by_key(|&leap| self.promise(state, leap));
        leaps
    }

    fn promise(&self, state: &State, Leap { step, fetched }: Leap) -> i32 {
        let layout = self.leaps.layout;
        let of_step = if step.card & state.bases != 0 {
            FOR_BASE + PER_CARD_BENEATH * layout.depth(step.card) as i32
        } else if step.card & state.talon != 0 {
            let takes_base = (with_mates(step.card) >> RANK) & state.bases != 0;
            let for_way = if step.way == Way::Up { FOR_GOING_HOME } else { FOR_TAKING_BASE * i32::from(takes_base) };
            let place = layout.place_in_talon(state, step.card);
            for_way + PER_PLACE_IN_TALON * place as i32 + PER_RANK * (index(step.card) / RANK) as i32
        } else {
            0
        };
        let luck = if self.seed == 0 { 0 } else { mix(mix(self.seed, step.card), fetched) % MOST_LUCK };
        of_step + PER_FETCHED * count(fetched) as i32 + luck as i32
    }
}

impl Board for LeapBoard<'_> {
    type State = State;
    type Move = Leap;
    type Change = ();

    fn start(&self) -> State {
        self.leaps.settled(self.leaps.layout.start)
    }

    fn is_won(&self, state: &State) -> bool {
        self.leaps.is_won(state)
    }

    fn for_each_move(&self, state: &State, offer: impl FnMut(Leap)) {
        self.ranked_leaps(state).into_iter().for_each(offer);
    }

    fn apply(&self, state: &mut State, leap: Leap) {
        *state = self.leaps.after(state, leap);
    }

    fn fingerprint(&self, state: &State) -> u64 {
        self.leaps.fingerprint(state)
    }

    fn is_hopeless(&self, state: &State) -> bool {
        is_locked(self.leaps.layout, state)
    }
}

/// The board has no slower test of loss than its locks.
pub(super) struct LocksOnly;

impl Pruner<LeapBoard<'_>> for LocksOnly {
    fn rules_out(&mut self, _board: &LeapBoard, _parent: Option<&State>, _state: &State) -> bool {
        false
    }

    fn positions_spent(&self, states_looked_at: u64) -> u64 {
        states_looked_at.div_ceil(STATES_PER_POSITION)
    }
}
