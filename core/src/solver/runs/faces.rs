//! Sets of cards from two decks, as bits. A card's parent is the next higher bit.

use crate::rules::Card;

/// 16 times the suit, plus the rank. Rank 0 is what an ace is laid on: an empty foundation.
pub(in crate::solver) type Face = u8;

/// It is in no set.
pub(in crate::solver) const NO_FACE: Face = 63;
pub(super) const EMPTY_FOUNDATIONS: u64 = 0x0001_0001_0001_0001;
/// Ranks 0 to 13 of each suit.
pub(super) const ALL: u64 = EMPTY_FOUNDATIONS * 0x3FFF;

pub(super) fn face(card: Card) -> Face {
    16 * card.suit as u8 + card.rank
}

pub(in crate::solver) fn rank(face: Face) -> usize {
    usize::from(face & 15)
}

pub(in crate::solver) fn suit(face: Face) -> usize {
    usize::from(face >> 4 & 3)
}

pub(in crate::solver) fn bit(face: Face) -> u64 {
    1 << (face & 63)
}

/// The faces that a set has at least once, and those that it has twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::solver) struct Faces {
    pub(in crate::solver) once: u64,
    pub(in crate::solver) twice: u64,
}

impl Faces {
    pub(in crate::solver) fn add(&mut self, face: Face) {
        self.twice |= self.once & bit(face);
        self.once |= bit(face);
    }

    pub(super) fn remove(&mut self, face: Face) {
        self.once &= !(bit(face) & !self.twice);
        self.twice &= !bit(face);
    }

    pub(in crate::solver) fn plus(self, other: Self) -> Self {
        Self { once: self.once | other.once, twice: self.twice | other.twice | self.once & other.once }
    }

    /// What is left when a copy is taken away for each one in `other`, as far as there are any.
    pub(in crate::solver) fn minus(self, other: Self) -> Self {
        Self { once: self.once & !other.once | self.twice & !other.twice, twice: self.twice & !other.once }
    }

    /// The cards that would follow these in runs.
    pub(super) fn children(self) -> Self {
        Self { once: self.once >> 1, twice: self.twice >> 1 }
    }

    pub(in crate::solver) fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    pub(in crate::solver) fn copies(self, face: Face) -> usize {
        usize::from(self.once & bit(face) != 0) + usize::from(self.twice & bit(face) != 0)
    }
}

impl FromIterator<Face> for Faces {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let mut set = Self::default();
        faces.into_iter().for_each(|face| set.add(face));
        set
    }
}
