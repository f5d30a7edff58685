//! A game with places, restated for speed.
//!
//! A tap on the stock is no move of its own here. A *step* is the removal of a card or a pair, with the fewest taps that
//! make it possible. More taps would remove the same cards and only leave less of the stock, and that can never help: a
//! player who is earlier in the stock can always tap on to the later point.

use crate::cards::{Card, Move};
use crate::games::{Position, Shape};
use crate::search::bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games) struct State {
    /// A bit for each place that holds a card.
    pub(in crate::games) places: u32,
    /// What matters of the stock and the waste, apart from the clock. Each board says what that is.
    pub(in crate::games) talon: u32,
    /// How far the taps have come. Of two states that differ only in this, the lower wins whenever the higher does.
    pub(in crate::games) clock: u8,
}

impl State {
    pub(in crate::games) fn is_won(self) -> bool {
        self.places == 0
    }

    /// All of the state but its clock.
    pub(super) fn key(self) -> u64 {
        u64::from(self.talon) << u32::BITS | u64::from(self.places)
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::games) struct Step {
    pub(in crate::games) taps: u8,
    /// The move that follows the taps.
    pub(in crate::games) play: Move,
    /// The cards that it takes, as a sum of their [`card_bit`]s.
    pub(in crate::games) cards: u64,
    pub(in crate::games) after: State,
}

pub(in crate::games) trait Board {
    fn new(position: &Position) -> Self;

    fn start(&self) -> State;

    /// Adds every step from `state`, those of the fewest taps first.
    fn add_steps(&self, state: State, steps: &mut Vec<Step>);

    fn steps(&self, state: State) -> Vec<Step> {
        let mut steps = Vec::new();
        self.add_steps(state, &mut steps);
        steps
    }

    /// A legal move that can do no harm, and that the board takes as made without a step.
    fn matter_of_course(_position: &Position) -> Option<Move> {
        None
    }

    /// Whether `step` is proved to keep a win, if there is one. No other step from its state need then be tried.
    fn is_safe(&self, _step: &Step) -> bool {
        false
    }

    /// Whether a quick test proves that `state` is lost. It adds to `work` what it has cost, counted in steps.
    fn is_hopeless(&mut self, _state: State, _work: &mut u64) -> bool {
        false
    }
}

pub(in crate::games) fn card_bit(card: Card) -> u64 {
    1 << card.face()
}

/// A bit for each place that holds a card.
pub(in crate::games) fn filled_places(position: &Position) -> u32 {
    position.places.iter().enumerate().map(|(place, card)| u32::from(card.is_some()) << place).sum()
}

/// Those of `places` that none of the others covers.
pub(in crate::games) fn free_places(shape: &Shape, places: u32) -> u32 {
    bits(places.into()).map(|place| u32::from(shape.covers[place] & places == 0) << place).sum()
}
