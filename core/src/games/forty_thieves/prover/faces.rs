//! Sets of cards from two decks, kept as bits.
//!
//! A *face* is a suit and a rank, and the two cards that have the same face are *twins*. A card's *parent* is the next
//! higher card of its suit, which it may be laid on, and it is that card's *child*.
//!
//! A *mask* is a `u64` with one bit for each face. Each suit has 16 of the bits:
//!
//! ```text
//! bit    15 14 13 12 11 10  9  8  7  6  5  4  3  2  1  0
//! rank    -  -  K  Q  J 10  9  8  7  6  5  4  3  2  A  base
//! ```
//!
//! So a shift by one turns every face into its parent or its child at once. The *base* is an empty foundation, treated
//! as a card of rank 0 so that an ace follows it as a two follows an ace.

use crate::cards::{Card, RANKS, Suit};

/// The number of a face's bit in a mask.
pub(crate) type Face = u8;

pub(crate) const SUITS: usize = Suit::ALL.len();
const BITS_PER_SUIT: usize = 16;

/// It stands for the top of an empty pile. Its bit is an unused one, so no set holds it.
pub(crate) const NO_FACE: Face = 63;
/// The mask of the four bases.
pub(super) const BASES: u64 = 0x0001_0001_0001_0001;
/// The mask of all faces, and of the bases.
pub(super) const ALL_FACES: u64 = BASES * ((1 << (RANKS + 1)) - 1);

pub(crate) fn face_of(suit: usize, rank: usize) -> Face {
    (BITS_PER_SUIT * suit + rank) as Face
}

pub(super) fn face(card: Card) -> Face {
    face_of(card.suit as usize, card.rank.into())
}

pub(crate) fn rank(face: Face) -> usize {
    usize::from(face) % BITS_PER_SUIT
}

pub(crate) fn suit(face: Face) -> usize {
    // The remainder changes nothing, but lets the compiler drop the bounds check where a suit is an index.
    usize::from(face) / BITS_PER_SUIT % SUITS
}

/// The mask that holds only `face`.
pub(crate) fn bit(face: Face) -> u64 {
    1_u64.wrapping_shl(face.into())
}

/// The mask of the faces that are one rank higher than those of `mask`.
pub(super) fn parents(mask: u64) -> u64 {
    mask << 1
}

/// The mask of the faces that are one rank lower than those of `mask`.
pub(crate) fn children(mask: u64) -> u64 {
    mask >> 1
}

/// One suit's part of a mask, in which a bit's number is its rank.
pub(crate) fn ranks_in(mask: u64, suit: usize) -> u16 {
    (mask >> (BITS_PER_SUIT * suit)) as u16
}

/// A set that holds each face at most twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faces {
    /// The mask of the faces that it holds at least once.
    pub(crate) once: u64,
    /// The mask of the faces that it holds twice.
    pub(crate) twice: u64,
}

impl Faces {
    pub(crate) fn add(&mut self, face: Face) {
        self.twice |= self.once & bit(face);
        self.once |= bit(face);
    }

    /// Removes one copy.
    pub(super) fn remove(&mut self, face: Face) {
        let last_copy = bit(face) & !self.twice;
        self.once &= !last_copy;
        self.twice &= !bit(face);
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { once: self.once | other.once, twice: self.twice | other.twice | (self.once & other.once) }
    }

    /// What is left when a copy is taken away for each one in `other`, as far as there are any.
    pub(crate) fn minus(self, other: Self) -> Self {
        Self { once: (self.once & !other.once) | (self.twice & !other.twice), twice: self.twice & !other.once }
    }

    /// The cards that could be laid on these, one on each.
    pub(super) fn children(self) -> Self {
        Self { once: children(self.once), twice: children(self.twice) }
    }

    pub(crate) fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    pub(crate) fn copies(self, face: Face) -> usize {
        usize::from(self.once & bit(face) != 0) + usize::from(self.twice & bit(face) != 0)
    }
}

impl FromIterator<Face> for Faces {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let mut set = Self::default();
        for face in faces {
            set.add(face);
        }
        set
    }
}
