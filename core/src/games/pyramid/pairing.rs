//! A proof of loss by counting partners.
//!
//! It plays an easier game, in which any card of the stock or the waste can be taken at any time. Only the number of such
//! *spare* cards of each rank matters then, so that game is small. Every real win is a win of it too.
//!
//! Say that the top of the pyramid is 5♣, and that the last eight lies in the pyramid too. The eight must go before 5♣ is
//! free, so 5♣ can never go. The easier game finds that, and also knots in which several ranks wait for each other.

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

/// How many cards of each rank the stock and the waste have. The index is the rank itself.
pub(super) type Spare = [u8; RANKS + 1];

pub(super) struct Pairing {
    places_of: ByRank,
    /// Whether each state that has been tried can be won.
    known: FxHashMap<u64, bool>,
}

impl Pairing {
    pub(super) fn new(places_of: ByRank) -> Self {
        Self { places_of, known: FxHashMap::default() }
    }

    /// Whether the easier game can be won. `places` has no free king.
    pub(super) fn can_clear(&mut self, places: u32, spare: Spare, work: &mut u64) -> bool {
        if places == 0 {
            return true;
        }
        *work += WORK_TO_LOOK;
        let key = ranks().fold(u64::from(places), |key, rank| key << BITS_PER_RANK | u64::from(spare[rank]));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        *work += WORK_TO_TRY;
        let can_clear = self.has_winning_move(places, spare, work);
        self.known.insert(key, can_clear);
        can_clear
    }

    fn has_winning_move(&mut self, places: u32, spare: Spare, work: &mut u64) -> bool {
        let free = free_places(&SHAPE, places);
        let places_of = self.places_of;
        // Where two ranks have a spare partner for each of their cards in the pyramid, no choice among them can be wrong.
        let has_enough = |rank: usize| (places & places_of[rank]).count_ones() <= spare[partner_of(rank)].into();
        let is_easy = |&rank: &usize| free & places_of[rank] != 0 && has_enough(rank) && has_enough(partner_of(rank));
        if let Some(rank) = ranks().find(is_easy) {
            let taken = free & places_of[rank];
            let mut left = spare;
            left[partner_of(rank)] -= taken.count_ones() as u8;
            return self.can_clear_without(taken, places, left, work);
        }
        ranks().any(|rank| {
            bits((free & places_of[rank]).into()).any(|place| self.wins_with(place, rank, places, free, spare, work))
        })
    }

    /// Whether it wins to pair the card in `place`, which has `rank`, with one of the `free` cards or with a spare one.
    fn wins_with(&mut self, place: usize, rank: usize, places: u32, free: u32, spare: Spare, work: &mut u64) -> bool {
        let mut later_partners = bits((free & self.places_of[partner_of(rank)]).into()).filter(|&other| other > place);
        if later_partners.any(|other| self.can_clear_without(1 << place | 1 << other, places, spare, work)) {
            return true;
        }
        let Some(fewer) = spare[partner_of(rank)].checked_sub(1) else { return false };
        let mut left = spare;
        left[partner_of(rank)] = fewer;
        self.can_clear_without(1 << place, places, left, work)
    }

    fn can_clear_without(&mut self, taken: u32, places: u32, spare: Spare, work: &mut u64) -> bool {
        self.can_clear(without_free_kings(&self.places_of, places & !taken), spare, work)
    }
}

/// The ranks that have partners.
fn ranks() -> std::ops::Range<usize> {
    ACE.into()..KING.into()
}
