//! A position without its arrangement, which is what all of the family's thinking works on.
//!
//! The lowest open card of a column is its *base*, unless it is a king with nothing beneath it. Every other open card is
//! *built*: it lies on a parent, or is such a king. A state doesn't say which of its two parents a built card lies on,
//! since that never decides what can be done. If the 7♥ is covered and the 7♦ bare, one move makes it the other way round.

use super::sets::{ACES, ALL, CardSet, KINGS, RANK, TWOS, count, next_home, pairs, set_of, with_room};
use crate::cards::Card;
use crate::games::Position;
use crate::search::mix;

pub(super) const COLUMNS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) hidden: CardSet,
    pub(super) bases: CardSet,
    pub(super) built: CardSet,
    /// The stock and the waste.
    pub(super) talon: CardSet,
    pub(super) home: CardSet,
    /// How many cards of the talon are in the waste.
    pub(super) waste: u8,
    /// How many columns have a hidden card or a base.
    pub(super) piles: u8,
}

/// A move that changes the state. Taps, and moves from one parent to the other, are left unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) card: CardSet,
    pub(super) way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// To its foundation.
    Up,
    /// A base, or a card of the talon, becomes built.
    Across,
    /// From its foundation.
    Down,
}

impl Step {
    pub(super) fn up(card: CardSet) -> Self {
        Self { card, way: Way::Up }
    }

    pub(super) fn across(card: CardSet) -> Self {
        Self { card, way: Way::Across }
    }

    pub(super) fn down(card: CardSet) -> Self {
        Self { card, way: Way::Down }
    }
}

impl State {
    pub(super) fn of(position: &Position) -> Self {
        let mut state = Self {
            hidden: 0,
            bases: 0,
            built: 0,
            talon: set_of(&position.stock) | set_of(&position.waste),
            home: set_of(position.foundations.iter().flatten()),
            waste: position.waste.len() as u8,
            piles: 0,
        };
        for column in &position.columns {
            let lowest_open = set_of(column.open().first());
            let base = if column.hidden == 0 { lowest_open & !KINGS } else { lowest_open };
            state.hidden |= set_of(&column.cards[..column.hidden]);
            state.bases |= base;
            state.built |= set_of(column.open()) & !base;
            state.piles += u8::from(base != 0);
        }
        state
    }

    pub(super) fn open(&self) -> CardSet {
        self.bases | self.built
    }

    /// The cards that lie where the deal left them. No move adds to these.
    pub(super) fn unmoved(&self) -> CardSet {
        self.hidden | self.bases | self.talon
    }

    /// The pairs of mates of which one is bare.
    pub(super) fn room(&self) -> CardSet {
        with_room(self.open(), self.built)
    }

    pub(super) fn gaps(&self) -> usize {
        COLUMNS.saturating_sub(usize::from(self.piles) + count(self.built & KINGS))
    }

    /// The cards that some column would take.
    pub(super) fn fitting(&self) -> CardSet {
        (self.room() >> RANK) | if self.gaps() > 0 { KINGS } else { 0 }
    }

    /// The open cards that can go home.
    pub(super) fn ready(&self) -> CardSet {
        next_home(self.home) & self.open() & self.room()
    }

    /// The cards that no win needs as parents, since their children and grandchildren are home or can go there at once.
    pub(super) fn needless(&self) -> CardSet {
        let near_home = pairs(self.home | next_home(self.home));
        ((near_home << RANK) & (near_home << (2 * RANK)) & ALL) | ACES | TWOS
    }

    /// The cards that the app sends home when it can, since their children are home. A win may need one all the same.
    pub(super) fn safe(&self) -> CardSet {
        ((pairs(self.home) << RANK) & ALL) | ACES | TWOS
    }

    /// A hash that tells apart the states of one layout.
    pub(super) fn fingerprint(&self) -> u64 {
        mix(mix(0, self.unmoved() | (u64::from(self.waste) << Card::FACES)), self.home)
    }
}
