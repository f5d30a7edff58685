//! TriPeaks, restated for speed.
//!
//! [`State::talon`] is the rank of the waste's top card, or 0 without one, and the clock is the number of taps made.

use super::rules::SHAPE;
use crate::cards::{ACE, Card, KING, Move, Pile, RANKS};
use crate::games::Position;
use crate::games::places::{Board, State, Step, card_bit, filled_places, free_places};
use crate::search::bits;

pub(super) struct TriPeaksBoard {
    start: State,
    in_place: Vec<Option<Card>>,
    /// For each rank, a bit for each place whose card fits on it. The index is the rank itself.
    fitting_on: [u32; RANKS + 1],
    /// The ranks of the stock, with the next card first.
    stock: Vec<u8>,
}

/// The ranks below and above. King and ace are neighbours too.
pub(super) fn neighbors_of(rank: u8) -> [u8; 2] {
    [if rank == ACE { KING } else { rank - 1 }, if rank == KING { ACE } else { rank + 1 }]
}

impl Board for TriPeaksBoard {
    fn new(position: &Position) -> Self {
        let mut fitting_on = [0; RANKS + 1];
        for (place, card) in position.places.iter().enumerate() {
            for neighbor in card.iter().flat_map(|card| neighbors_of(card.rank)) {
                fitting_on[usize::from(neighbor)] |= 1 << place;
            }
        }
        let top = position.waste.last().map_or(0, |card| card.rank);
        Self {
            start: State { places: filled_places(position), talon: top.into(), clock: 0 },
            in_place: position.places.clone(),
            fitting_on,
            stock: position.stock.iter().rev().map(|card| card.rank).collect(),
        }
    }

    fn start(&self) -> State {
        self.start
    }

    /// Of the cards that fit at the same time, those nearest the peaks come first.
    fn add_steps(&self, state: State, steps: &mut Vec<Step>) {
        let mut waiting = free_places(&SHAPE, state.places);
        let stock = self.stock.iter().copied().skip(state.clock.into());
        for (taps, top) in (0..).zip([state.talon as u8].into_iter().chain(stock)) {
            let fitting = waiting & self.fitting_on[usize::from(top)];
            for place in bits(fitting.into()) {
                steps.extend(self.in_place[place].map(|card| Step {
                    taps,
                    play: Move::cards(Pile::Place(place as u8), Pile::Waste, 1),
                    cards: card_bit(card),
                    after: State {
                        places: state.places & !(1 << place),
                        talon: card.rank.into(),
                        clock: state.clock + taps,
                    },
                }));
            }
            waiting &= !fitting;
            if waiting == 0 {
                return;
            }
        }
    }
}
