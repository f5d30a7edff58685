//! A proof of loss by counting partners.
//!
//! It plays an easier game, in which any card of the stock or the waste can be taken at any time. Only the number of such
//! *spare* cards of each rank matters then, so that game is small. Every real win is a win of it too.
//!
//! Say that the top of the pyramid is 5♣, and that every eight that is left lies in the pyramid too. They must all go
//! before 5♣ is free, so 5♣ can never go. The easier game finds that, and also knots in which ranks wait for each other.

use super::board::{ByRank, partner_of, without_free_kings};
use super::rules::SHAPE;
use crate::cards::{ACE, KING, RANKS};
use crate::games::places::free_places;
use crate::search::bits;
use rustc_hash::FxHashMap;

/// What a look at a state costs, and what it costs to try its moves, counted in steps of the search.
const WORK_TO_LOOK: u64 = 2;
const WORK_TO_TRY: u64 = 6;
/// A number of spare cards is at most four.
const BITS_PER_RANK: u32 = 3;

/// A state of the easier game.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// A bit for each place that holds a card. None of them is a free king.
    pub(super) places: u32,
    /// How many cards of each rank the stock and the waste have. The index is the rank itself.
    pub(super) spare: [u8; RANKS + 1],
}

pub(super) struct Pairing {
    places_of: ByRank,
    /// Whether each state that has been tried can be won.
    known: FxHashMap<u64, bool>,
}

impl Pairing {
    pub(super) fn new(places_of: ByRank) -> Self {
        Self { places_of, known: FxHashMap::default() }
    }

    /// Whether the easier game can be won. It adds to `work` what that has cost.
    pub(super) fn adds_up(&mut self, tally: Tally, work: &mut u64) -> bool {
        if tally.places == 0 {
            return true;
        }
        *work += WORK_TO_LOOK;
        let key =
            ranks().fold(u64::from(tally.places), |key, rank| key << BITS_PER_RANK | u64::from(tally.spare[rank]));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        *work += WORK_TO_TRY;
        let adds_up = self.next_tallies(tally).into_iter().any(|next| self.adds_up(next, work));
        self.known.insert(key, adds_up);
        adds_up
    }

    /// What each move that is worth trying leads to.
    fn next_tallies(&self, tally: Tally) -> Vec<Tally> {
        let free = free_places(&SHAPE, tally.places);
        let mut next = Vec::new();
        for rank in ranks() {
            let partner = partner_of(rank);
            for place in bits((free & self.places_of[rank]).into()) {
                let with_spare = self.after_pair_with_spare(tally, place, partner);
                // If the spare cards are enough for both ranks, no card is ever short of a partner, and no choice is wrong.
                if self.has_enough_spare(tally, rank) && self.has_enough_spare(tally, partner) {
                    return Vec::from_iter(with_spare);
                }
                let later_partners = bits((free & self.places_of[partner]).into()).filter(|&other| other > place);
                next.extend(later_partners.map(|other| self.without(tally, 1 << place | 1 << other)));
                next.extend(with_spare);
            }
        }
        next
    }

    /// Whether there is a spare partner for each card of `rank` in the pyramid.
    fn has_enough_spare(&self, tally: Tally, rank: usize) -> bool {
        (tally.places & self.places_of[rank]).count_ones() <= tally.spare[partner_of(rank)].into()
    }

    fn after_pair_with_spare(&self, mut tally: Tally, place: usize, partner: usize) -> Option<Tally> {
        tally.spare[partner] = tally.spare[partner].checked_sub(1)?;
        Some(self.without(tally, 1 << place))
    }

    fn without(&self, tally: Tally, taken: u32) -> Tally {
        Tally { places: without_free_kings(&self.places_of, tally.places & !taken), ..tally }
    }
}

/// The ranks that have partners.
fn ranks() -> std::ops::Range<usize> {
    ACE.into()..KING.into()
}
