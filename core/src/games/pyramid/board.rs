//! Pyramid, restated for speed.
//!
//! The waste from its bottom and then the stock from its top make one row, the *talon*, whose order never changes. Each of
//! its cards has a *slot*. [`State::talon`] has a bit for each slot that still holds its card, and the clock tells the
//! pass, and where in the row the waste ends:
//!
//! ```text
//!   slot    0   1   2   3   4   5
//!   card   9♣   .  4♦ | .  Q♠  2♥      4♦ is the top of the waste, and Q♠ that of the stock.
//! ```
//!
//! Kings are removed as a matter of course. So the talon has none, and no state has a free one.

use super::pairing::{Pairing, Tally};
use super::rules::{MOST_REDEALS, SHAPE};
use crate::cards::{Card, KING, Move, Pile, RANKS};
use crate::games::Position;
use crate::games::places::{Board, State, Step, card_bit, filled_places, free_places};
use crate::games::shape::PLACES;
use crate::search::bits;

const SLOTS: usize = Card::FACES - PLACES;
/// The clock is this much for each redeal, and then the number of the first slot beyond the waste.
const CLOCK_PER_PASS: u8 = 32;

/// For each rank, a bit for each place or slot that has a card of it. The index is the rank itself.
pub(super) type ByRank = [u32; RANKS + 1];

pub(super) struct PyramidBoard {
    start: State,
    in_place: [Face; PLACES],
    in_slot: [Face; SLOTS],
    places_of: ByRank,
    slots_of: ByRank,
    pairing: Pairing,
}

/// What the board needs to know of a card.
#[derive(Clone, Copy, Default)]
struct Face {
    rank: usize,
    bit: u64,
}

impl Face {
    fn of(card: Card) -> Self {
        Self { rank: card.rank.into(), bit: card_bit(card) }
    }
}

pub(super) fn partner_of(rank: usize) -> usize {
    usize::from(KING) - rank
}

/// The state after some taps, while the steps from it are listed.
#[derive(Clone, Copy)]
struct Tapped {
    state: State,
    taps: u8,
}

impl Board for PyramidBoard {
    fn new(position: &Position) -> Self {
        let (mut in_place, mut places_of) = ([Face::default(); PLACES], ByRank::default());
        for (place, face) in in_place.iter_mut().enumerate() {
            if let Some(card) = position.lead(Pile::Place(place as u8), 1) {
                *face = Face::of(card);
                places_of[face.rank] |= 1 << place;
            }
        }
        let (mut in_slot, mut slots_of) = ([Face::default(); SLOTS], ByRank::default());
        let is_no_king = |card: &&Card| card.rank != KING;
        let talon = position.waste.iter().chain(position.stock.iter().rev()).filter(is_no_king);
        for (slot, (face, &card)) in in_slot.iter_mut().zip(talon).enumerate() {
            *face = Face::of(card);
            slots_of[face.rank] |= 1 << slot;
        }
        let start = State {
            places: without_free_kings(&places_of, filled_places(position)),
            talon: slots_of.iter().sum(),
            clock: position.redeals as u8 * CLOCK_PER_PASS + position.waste.iter().filter(is_no_king).count() as u8,
        };
        Self { start, in_place, in_slot, places_of, slots_of, pairing: Pairing::new(places_of) }
    }

    fn start(&self) -> State {
        self.start
    }

    /// It taps once round the talon. Each card is then met, and so is each pair of neighbours.
    fn add_steps(&self, state: State, steps: &mut Vec<Step>) {
        let free = free_places(&SHAPE, state.places);
        self.add_pairs_of_places(state, free, steps);
        let mut tapped = Tapped { state, taps: 0 };
        let first_top = waste_top(state);
        if let Some(slot) = first_top {
            self.add_pairs_with_places(tapped, slot, Pile::Waste, free, steps);
        }
        let mut unmet = state.talon;
        while unmet != 0 {
            let Some(slot) = stock_top(tapped.state) else {
                let Some(turned) = turned_over(tapped.state) else { return };
                tapped = Tapped { state: turned, taps: tapped.taps + 1 };
                continue;
            };
            if Some(slot) != first_top {
                self.add_pairs_with_places(tapped, slot, Pile::Stock, free, steps);
            }
            self.add_pair_of_tops(tapped, slot, steps);
            unmet &= !(1 << slot);
            tapped = Tapped { state: after_tap(tapped.state), taps: tapped.taps + 1 };
        }
    }

    /// The kings of the pyramid go first, since they may win the game.
    fn matter_of_course(position: &Position) -> Option<Move> {
        let has_king = |&pile: &Pile| position.lead(pile, 1).is_some_and(|card| card.rank == KING);
        let mut removals = position.playing_piles().filter(has_king).map(|pile| Move::cards(pile, Pile::Foundation, 1));
        removals.find(|&next| position.check(next).is_ok())
    }

    /// A pair that needs no tap is safe if it is the last of its two ranks.
    fn is_safe(&self, step: &Step) -> bool {
        if step.taps > 0 {
            return false;
        }
        let rank = usize::from(Card::from_index(step.cards.trailing_zeros() as usize).rank);
        let [places, slots] = [&self.places_of, &self.slots_of].map(|of| of[rank] | of[partner_of(rank)]);
        step.after.places & places == 0 && step.after.talon & slots == 0
    }

    fn is_hopeless(&mut self, state: State, work: &mut u64) -> bool {
        let spare = self.slots_of.map(|slots| (slots & state.talon).count_ones() as u8);
        !self.pairing.adds_up(Tally { places: state.places, spare }, work)
    }
}

impl PyramidBoard {
    /// Takes over what a board with the same pyramid has found out by counting partners.
    pub(super) fn learn_from(&mut self, other: Self) {
        self.pairing = other.pairing;
    }

    fn add_pairs_of_places(&self, state: State, free: u32, steps: &mut Vec<Step>) {
        for one in bits(free.into()) {
            let partners = free & self.places_of[partner_of(self.in_place[one].rank)];
            for other in bits(partners.into()).filter(|&other| other > one) {
                steps.push(Step {
                    taps: 0,
                    play: Move::pair(Pile::Place(one as u8), Pile::Place(other as u8)),
                    cards: self.in_place[one].bit | self.in_place[other].bit,
                    after: self.without(state, 1 << one | 1 << other, 0),
                });
            }
        }
    }

    /// The card in `slot` is the top of `pile`.
    fn add_pairs_with_places(&self, tapped: Tapped, slot: usize, pile: Pile, free: u32, steps: &mut Vec<Step>) {
        let partners = free & self.places_of[partner_of(self.in_slot[slot].rank)];
        for place in bits(partners.into()) {
            steps.push(Step {
                taps: tapped.taps,
                play: Move::pair(Pile::Place(place as u8), pile),
                cards: self.in_place[place].bit | self.in_slot[slot].bit,
                after: self.without(tapped.state, 1 << place, 1 << slot),
            });
        }
    }

    /// The card in `slot` is the top of the stock.
    fn add_pair_of_tops(&self, tapped: Tapped, slot: usize, steps: &mut Vec<Step>) {
        let is_partner = |&top: &usize| self.in_slot[top].rank == partner_of(self.in_slot[slot].rank);
        if let Some(top) = waste_top(tapped.state).filter(is_partner) {
            steps.push(Step {
                taps: tapped.taps,
                play: Move::pair(Pile::Waste, Pile::Stock),
                cards: self.in_slot[top].bit | self.in_slot[slot].bit,
                after: self.without(tapped.state, 0, 1 << top | 1 << slot),
            });
        }
    }

    /// The state once these places and slots are empty. Its clock is the lowest that gives the same waste.
    fn without(&self, state: State, places: u32, slots: u32) -> State {
        let places = without_free_kings(&self.places_of, state.places & !places);
        let after = State { places, talon: state.talon & !slots, clock: state.clock };
        State { clock: start_of_pass(after) + waste_top(after).map_or(0, |top| top as u8 + 1), ..after }
    }
}

/// The rows nearest the player come first, so that a king which only a king has covered goes too.
pub(super) fn without_free_kings(places_of: &ByRank, mut places: u32) -> u32 {
    let mut kings = places & places_of[usize::from(KING)];
    while let Some(place) = kings.checked_ilog2() {
        kings &= !(1 << place);
        if SHAPE.covers[place as usize] & places == 0 {
            places &= !(1 << place);
        }
    }
    places
}

fn start_of_pass(state: State) -> u8 {
    state.clock - state.clock % CLOCK_PER_PASS
}

fn waste_slots(state: State) -> u32 {
    state.talon & ((1 << (state.clock % CLOCK_PER_PASS)) - 1)
}

fn waste_top(state: State) -> Option<usize> {
    waste_slots(state).checked_ilog2().map(|slot| slot as usize)
}

fn stock_top(state: State) -> Option<usize> {
    bits((state.talon & !waste_slots(state)).into()).next()
}

/// The state at the start of the next pass, if there is one.
fn turned_over(state: State) -> Option<State> {
    let redeals = u32::from(state.clock / CLOCK_PER_PASS);
    (redeals < MOST_REDEALS).then(|| State { clock: start_of_pass(state) + CLOCK_PER_PASS, ..state })
}

/// The state once the stock's top card, if there is one, has gone to the waste.
pub(super) fn after_tap(state: State) -> State {
    stock_top(state).map_or(state, |slot| State { clock: start_of_pass(state) + slot as u8 + 1, ..state })
}

/// The state once the whole stock has gone to the waste.
pub(super) fn after_rest_of_pass(state: State) -> State {
    State { clock: start_of_pass(state) + SLOTS as u8, ..state }
}
