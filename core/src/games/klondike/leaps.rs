//! The moves that searches choose between. docs/klondike.md says why they miss no win.
//!
//! Every built card goes home as soon as it can, which costs nothing, since it can come down again. It comes down only
//! when it is *fetched*: when a step lacks a parent. A *leap* is a step together with what is fetched for it. Say that the
//! 5♣ is a base, and no red six is open, but the hearts are home up to the 7♥. Then one leap takes the 7♥ down to a black
//! eight, the 6♥ down to a black seven, and the 5♣ across to the 6♥.

use super::layout::Layout;
use super::sets::{
    CardSet, KINGS, RANK, count, each, lacking, lower_in_suit, lowest, next_home, upward_in_suit, with_mates,
};
use super::state::{State, Step, Way};

#[derive(Clone, Copy, Debug)]
pub(super) struct Leap {
    pub(super) step: Step,
    /// The cards that first come to the columns, from the foundations or a free talon.
    pub(super) fetched: CardSet,
}

/// How a search treats the talon.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Talon {
    /// Each card that taps can bring up has leaps of its own.
    InOrder,
    /// Any card can be had at any time, as in draw one. So it stays until another card needs it.
    Free,
}

/// Which leaps there are, and what follows from them by itself.
#[derive(Clone, Copy)]
pub(super) struct Leaps<'a> {
    pub(super) layout: &'a Layout,
    pub(super) talon: Talon,
    /// Whether the safe moves are made, as the app makes them. That may cost the win, so then only a win counts.
    pub(super) makes_safe_moves: bool,
}

/// The open cards as they would be just before a step, with what has been fetched so far.
#[derive(Clone, Copy)]
struct Demand {
    /// The cards that may be lain on.
    holders: CardSet,
    /// The cards that need a parent or a column.
    riders: CardSet,
}

impl<'a> Leaps<'a> {
    /// The leaps that miss no win, and find none that the rules forbid.
    pub(super) fn exact(layout: &'a Layout) -> Self {
        Self { layout, talon: if layout.draw == 1 { Talon::Free } else { Talon::InOrder }, makes_safe_moves: false }
    }

    /// The same, for a player whose safe moves the app makes.
    pub(super) fn in_app(layout: &'a Layout) -> Self {
        Self { makes_safe_moves: true, ..Self::exact(layout) }
    }

    /// The exact leaps, but every card of the talon has its own in draw one too.
    pub(super) fn in_order(layout: &'a Layout) -> Self {
        Self { talon: Talon::InOrder, ..Self::exact(layout) }
    }

    /// The cards of the talon that can be had at any time.
    fn free_talon(&self, state: &State) -> CardSet {
        if self.talon == Talon::InOrder { 0 } else { state.talon }
    }

    /// Whether nothing is left but to send the cards home, from the lowest up.
    pub(super) fn is_won(&self, state: &State) -> bool {
        state.unmoved() == self.free_talon(state)
    }

    pub(super) fn for_each(&self, state: &State, mut offer: impl FnMut(Leap)) {
        let free = self.free_talon(state);
        let next = next_home(state.home);
        let in_order = state.talon & !free;
        let is_at_hand = |&card: &CardSet| card & in_order == 0 || self.layout.taps_to(state, card).is_some();
        let room = self.room_with_fetching(state);

        for card in each(in_order & next).filter(is_at_hand) {
            offer(Leap { step: Step::up(card), fetched: 0 });
        }
        for card in each(next_home_after(state.home, free) & state.open() & room) {
            let demand = Demand { holders: state.open() & !card, riders: state.built };
            self.fetch(state, demand, Leap { step: Step::up(card), fetched: 0 }, &mut offer);
        }
        // A card that can go home would do so right after going across.
        let movers = (state.bases & !state.ready()) | (in_order & !next);
        let fitting = (room >> RANK) | if state.gaps() > 0 { KINGS } else { 0 };
        for card in each(movers & fitting).filter(is_at_hand) {
            let demand = Demand { holders: state.open(), riders: state.built | card };
            self.fetch(state, demand, Leap { step: Step::across(card), fetched: 0 }, &mut offer);
        }
    }

    /// The pairs of mates that have room, and at least all that fetching can give room. It only saves time.
    fn room_with_fetching(&self, state: &State) -> CardSet {
        let at_hand = with_mates(state.home | self.free_talon(state));
        let mut room = state.room() | if state.gaps() > 0 { at_hand & KINGS } else { 0 };
        loop {
            let more = (room >> RANK) & at_hand & !room;
            if more == 0 {
                return room;
            }
            room |= more;
        }
    }

    /// Offers `leap` with each way of meeting the demand. What is fetched needs parents in its turn, of ever higher rank.
    fn fetch(&self, state: &State, demand: Demand, leap: Leap, offer: &mut impl FnMut(Leap)) {
        let new_kings = (demand.riders | leap.fetched) & KINGS & !state.built;
        if new_kings != 0 && count(new_kings) > state.gaps() {
            return;
        }
        let lack = lacking(demand.holders | leap.fetched, demand.riders | leap.fetched);
        if lack == 0 {
            return offer(leap);
        }
        let at_hand = (state.home | self.free_talon(state)) & !leap.fetched;
        for parent in each(with_mates(lowest(lack)) & at_hand) {
            let fetched = leap.fetched | parent | (upward_in_suit(parent) & state.home);
            self.fetch(state, demand, Leap { fetched, ..leap }, offer);
        }
    }

    /// What `state` comes to by itself.
    pub(super) fn settled(&self, mut state: State) -> State {
        self.settle(&mut state, |_| {});
        state
    }

    pub(super) fn after(&self, state: &State, leap: Leap) -> State {
        let mut after = *state;
        self.make(&mut after, leap, |_| {});
        after
    }

    /// Makes a leap and all that follows by itself. `note` is told each step.
    fn make(&self, state: &mut State, leap: Leap, mut note: impl FnMut(Step)) {
        self.prepare(state, leap, &mut note);
        self.layout.make(state, leap.step);
        note(leap.step);
        self.settle(state, note);
    }

    /// Makes the steps that come before a leap's own.
    fn prepare(&self, state: &mut State, leap: Leap, mut note: impl FnMut(Step)) {
        let mut left = leap.fetched;
        while let Some(highest) = left.checked_ilog2() {
            let card = 1 << highest;
            let step = if card & state.home == 0 { Step::across(card) } else { Step::down(card) };
            self.layout.make(state, step);
            note(step);
            left &= !card;
        }
        if leap.step.way == Way::Up {
            for step in each(lower_in_suit(leap.step.card) & state.talon).map(Step::up) {
                self.layout.make(state, step);
                note(step);
            }
        }
    }

    /// Sends home the built cards that can go, and the other cards that aren't worth keeping.
    fn settle(&self, state: &mut State, mut note: impl FnMut(Step)) {
        loop {
            let spare = state.needless() | if self.makes_safe_moves { state.safe() } else { 0 };
            let from_talon = next_home(state.home) & self.free_talon(state) & spare;
            let card = lowest((state.ready() & (state.built | spare)) | from_talon);
            if card == 0 {
                return;
            }
            self.layout.make(state, Step::up(card));
            note(Step::up(card));
        }
    }

    /// The steps from `state` that a path of leaps stands for.
    pub(super) fn steps(&self, mut state: State, path: &[Leap]) -> Vec<Step> {
        let mut steps = Vec::new();
        self.settle(&mut state, |step| steps.push(step));
        for &leap in path {
            self.make(&mut state, leap, |step| steps.push(step));
        }
        steps
    }

    /// A hash that is equal for states that play alike.
    pub(super) fn fingerprint(&self, state: &State) -> u64 {
        // A waste that a new pass would come to as well offers the same cards as an empty one.
        let waste = usize::from(state.waste);
        let is_like_empty =
            self.talon == Talon::Free || waste.is_multiple_of(self.layout.draw) || waste == count(state.talon);
        State { waste: if is_like_empty { 0 } else { state.waste }, ..*state }.fingerprint()
    }
}

/// The cards that the foundations take next, after as many of the `free` cards as they take.
fn next_home_after(mut home: CardSet, free: CardSet) -> CardSet {
    while next_home(home) & free != 0 {
        home |= next_home(home) & free;
    }
    next_home(home)
}
