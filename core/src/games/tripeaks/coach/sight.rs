//! What a player of TriPeaks knows, and the ways from there to the next unseen card.

use crate::cards::{Move, Pile, RANKS};
use crate::games::Position;
use crate::games::places::{filled_places, free_places};
use crate::games::shape::PLACES;
use crate::games::tripeaks::board::neighbors_of;
use crate::games::tripeaks::rules::SHAPE;
use crate::search::bits;

/// It holds no unseen card, so nothing that is planned from it can depend on one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sight {
    /// A bit for each place that holds a card.
    pub(super) places: u32,
    /// Those of them whose card has been seen.
    pub(super) open: u32,
    /// Those that are free, but whose card is only about to show.
    pub(super) turning: u32,
    /// The rank of each open card.
    pub(super) ranks: [u8; PLACES],
    /// The rank of the waste's top card, or `None` if that is about to show.
    pub(super) top: Option<u8>,
    pub(super) stock: u8,
    /// How many cards of each rank are unseen. The index is the rank itself.
    pub(super) unseen: [u8; RANKS + 1],
}

/// Some moves, of which the last wins or shows a card, and no other does.
pub(super) struct Plan {
    pub(super) moves: Vec<Move>,
    /// How the game stands just before the new cards show.
    pub(super) end: Sight,
}

impl Sight {
    pub(super) fn of(position: &Position) -> Self {
        let places = filled_places(position);
        let open = free_places(&SHAPE, places);
        let mut ranks = [0; PLACES];
        for place in bits(open.into()) {
            ranks[place] = position.places[place].map_or(0, |card| card.rank);
        }
        let mut unseen = [0; RANKS + 1];
        for card in position.unseen() {
            unseen[usize::from(card.rank)] += 1;
        }
        let top = position.waste.last().map(|card| card.rank);
        Self { places, open, turning: 0, ranks, top, stock: position.stock.len() as u8, unseen }
    }

    pub(super) fn is_won(&self) -> bool {
        self.places == 0
    }

    /// Whether no card is about to show.
    pub(super) fn is_settled(&self) -> bool {
        self.turning == 0 && self.top.is_some()
    }

    /// The sight once the first of the cards that are about to show has turned out to have `rank`, which is unseen.
    pub(super) fn showing(mut self, rank: u8) -> Self {
        self.unseen[usize::from(rank)] -= 1;
        match bits(self.turning.into()).next() {
            Some(place) => {
                self.ranks[place] = rank;
                self.open |= 1 << place;
                self.turning &= !(1 << place);
            }
            None => self.top = Some(rank),
        }
        self
    }

    /// Every plan, but only one of those that end alike. A plan comes before any that taps the stock sooner.
    pub(super) fn plans(&self) -> Vec<Plan> {
        let mut plans = Vec::new();
        self.add_plans(&mut Vec::new(), &mut Vec::new(), &mut plans);
        plans
    }

    /// `moves` have led here, and `passed` has the sights whose plans are added already.
    fn add_plans(&self, moves: &mut Vec<Move>, passed: &mut Vec<Self>, plans: &mut Vec<Plan>) {
        let fits = |&place: &usize| self.top.is_some_and(|top| neighbors_of(top).contains(&self.ranks[place]));
        for place in bits(self.open.into()).filter(fits) {
            let after = self.after_taking(place);
            if passed.contains(&after) {
                continue;
            }
            passed.push(after);
            moves.push(Move::cards(Pile::Place(place as u8), Pile::Waste, 1));
            if after.is_won() || !after.is_settled() {
                plans.push(Plan { moves: moves.clone(), end: after });
            } else {
                after.add_plans(moves, passed, plans);
            }
            moves.pop();
        }
        if let Some(stock) = self.stock.checked_sub(1) {
            plans.push(Plan { moves: [moves, &[Move::STOCK][..]].concat(), end: Self { top: None, stock, ..*self } });
        }
    }

    fn after_taking(&self, place: usize) -> Self {
        let (places, open) = (self.places & !(1 << place), self.open & !(1 << place));
        Self { places, open, turning: free_places(&SHAPE, places) & !open, top: Some(self.ranks[place]), ..*self }
    }
}
