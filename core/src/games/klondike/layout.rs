//! The order of the cards that haven't moved, and what steps do to a state.

use super::sets::{CardSet, KINGS, count, each, index, next_home, only, successors};
use super::state::{State, Step, Way};
use crate::cards::Card;
use crate::games::Position;

/// What stays the same through a search.
#[derive(Clone)]
pub(super) struct Layout {
    pub(super) start: State,
    /// How many cards a tap turns.
    pub(super) draw: usize,
    /// Whether an uncovered card stays hidden, for planning without it.
    is_blind: bool,
    /// For each base and hidden card, the card right beneath it, if any.
    beneath: [CardSet; Card::FACES],
    /// For each base and hidden card, how many cards lie beneath it.
    depths: [u8; Card::FACES],
    /// For each card of the talon, those that are drawn before it in a pass.
    drawn_before: [CardSet; Card::FACES],
}

impl Layout {
    pub(super) fn new(position: &Position, draw: usize) -> Self {
        let mut layout = Self {
            start: State::of(position),
            draw,
            is_blind: false,
            beneath: [0; Card::FACES],
            depths: [0; Card::FACES],
            drawn_before: [0; Card::FACES],
        };
        for column in &position.columns {
            for (pair, depth) in column.cards.windows(2).take(column.hidden).zip(1..) {
                layout.beneath[index(only(pair[1]))] = only(pair[0]);
                layout.depths[index(only(pair[1]))] = depth;
            }
        }
        let mut drawn = 0;
        for &card in position.waste.iter().chain(position.stock.iter().rev()) {
            layout.drawn_before[index(only(card))] = drawn;
            drawn |= only(card);
        }
        layout
    }

    pub(super) fn blind(&self) -> Self {
        Self { is_blind: true, ..self.clone() }
    }

    /// The same layout, but with two hidden cards in each other's places.
    pub(super) fn with_swapped(&self, one: CardSet, other: CardSet) -> Self {
        let mut swapped = self.clone();
        swapped.beneath.swap(index(one), index(other));
        swapped.depths.swap(index(one), index(other));
        for card in swapped.beneath.iter_mut().filter(|card| **card & (one | other) != 0) {
            *card ^= one ^ other;
        }
        swapped
    }

    /// The hidden cards that nothing covers. Only a blind layout leaves any.
    pub(super) fn uncovered(&self, state: &State) -> CardSet {
        each(state.hidden | state.bases).fold(state.hidden, |left, card| left & !self.beneath(card))
    }

    pub(super) fn beneath(&self, card: CardSet) -> CardSet {
        self.beneath[index(card)]
    }

    pub(super) fn depth(&self, card: CardSet) -> usize {
        self.depths[index(card)].into()
    }

    /// How many cards the waste holds when this card of the talon is its top.
    pub(super) fn place_in_talon(&self, state: &State, card: CardSet) -> usize {
        count(state.talon & self.drawn_before[index(card)]) + 1
    }

    /// How many taps bring a card of the talon to the top of the waste, if any number does.
    pub(super) fn taps_to(&self, state: &State, card: CardSet) -> Option<usize> {
        let (place, waste, size) = (self.place_in_talon(state, card), usize::from(state.waste), count(state.talon));
        let taps_from = |drawn: usize| {
            let ahead = place.checked_sub(drawn)?;
            (ahead.is_multiple_of(self.draw) || place == size).then(|| ahead.div_ceil(self.draw))
        };
        let taps_to_new_pass = || size.saturating_sub(waste).div_ceil(self.draw) + 1;
        taps_from(waste).or_else(|| Some(taps_to_new_pass() + taps_from(0)?))
    }

    pub(super) fn allows(&self, state: &State, Step { card, way }: Step) -> bool {
        let is_drawn = card & state.talon != 0 && self.taps_to(state, card).is_some();
        let drawn = if is_drawn { card } else { 0 };
        let able = match way {
            Way::Up => state.ready() | (drawn & next_home(state.home)),
            Way::Across => (state.bases | drawn) & state.fitting(),
            Way::Down if successors(card) & state.home == 0 => state.home & state.fitting(),
            Way::Down => 0,
        };
        card & able != 0
    }

    /// The state after the steps, or `None` if one of them isn't allowed.
    pub(super) fn after(&self, mut state: State, steps: impl IntoIterator<Item = Step>) -> Option<State> {
        for step in steps {
            self.allows(&state, step).then(|| self.make(&mut state, step))?;
        }
        Some(state)
    }

    /// Makes a step that is allowed.
    pub(super) fn make(&self, state: &mut State, Step { card, way }: Step) {
        let mut uncovered = 0;
        if card & state.talon != 0 {
            state.waste = self.place_in_talon(state, card) as u8 - 1;
        } else if card & state.bases != 0 {
            uncovered = self.beneath(card);
            state.piles -= u8::from(uncovered == 0);
        }
        state.talon &= !card;
        state.bases &= !card;
        if way == Way::Up {
            state.built &= !card;
            state.home |= card;
        } else {
            state.home &= !card;
            state.built |= card;
        }
        if uncovered != 0 && !self.is_blind {
            self.turn_up(state, uncovered);
        }
    }

    pub(super) fn turn_up(&self, state: &mut State, card: CardSet) {
        state.hidden &= !card;
        if card & KINGS != 0 && self.beneath(card) == 0 {
            state.built |= card;
            state.piles -= 1;
        } else {
            state.bases |= card;
        }
    }
}
