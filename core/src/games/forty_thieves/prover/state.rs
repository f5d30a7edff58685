//! A position without the arrangement of its runs.
//!
//! A column is a *stub* of cards that still lie as they were dealt, with a run on top. The two share one card, the
//! *anchor*. The cards under the anchor are *buried*, and those on it are *loose*:
//!
//! ```text
//!   bottom   4♦  J♣  9♠  8♠  7♠   top
//!            └──stub──┘
//!                    └───run──┘
//!            buried  │   loose
//!                  anchor
//! ```
//!
//! A column that is empty or a single run is *cleared*. It has no stub, and all of its cards are loose.
//!
//! Loose cards can be moved back and forth between twin parents and empty columns, so it doesn't matter where they lie.
//! A state records only which cards are loose, and assumes that as many of them as possible lie on parents.

use super::faces::{ALL_FACES, Faces, parents};
use crate::games::columns::board::MOST_COLUMNS;
use crate::search::mix;

/// Any number but 0 would do: from 0, an empty waste would add nothing to a hash.
const HASH_SEED: u64 = 0x51_7CC1_B727;
/// This is enough for the height of the tallest stub.
const BITS_PER_HEIGHT: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct State {
    /// Bit `i` is set if card `i` of the board's talon is in the waste. The highest such card is on top.
    pub(crate) waste: u64,
    pub(crate) loose: Faces,
    /// The loose cards and the anchors, which are all the cards that can be built on.
    pub(crate) in_runs: Faces,
    /// The cards on the foundations, with both bases of each suit.
    pub(crate) foundations: Faces,
    /// The height of each column's stub. It is 0 if the column is cleared, and otherwise at least 2.
    pub(crate) heights: [u8; MOST_COLUMNS],
    /// How many columns are cleared.
    pub(crate) cleared: u8,
    /// How many cards of the talon have left the stock.
    pub(crate) dealt: u8,
}

impl State {
    pub(crate) fn is_won(&self) -> bool {
        self.foundations.twice == ALL_FACES
    }

    /// How many columns are empty. Each loose card that has no parent to lie on takes up a cleared column.
    pub(crate) fn gaps(&self) -> usize {
        let without_parent = self.loose.minus(self.in_runs.children());
        usize::from(self.cleared).saturating_sub(without_parent.len())
    }

    /// The mask of the faces that have a parent in a run with nothing on it.
    pub(crate) fn with_bare_parent(&self) -> u64 {
        self.in_runs.children().minus(self.loose).once
    }

    /// The mask of the faces that some foundation takes next.
    pub(crate) fn next_on_foundations(&self) -> u64 {
        let next_on_higher = parents(self.foundations.once) & !self.foundations.once;
        (next_on_higher & ALL_FACES) | self.next_on_lower_foundations()
    }

    /// The mask of the faces that the lower of a suit's two foundations takes next.
    pub(super) fn next_on_lower_foundations(&self) -> u64 {
        parents(self.foundations.twice) & !self.foundations.twice & ALL_FACES
    }

    pub(crate) fn anchors(&self) -> Faces {
        self.in_runs.minus(self.loose)
    }

    /// A hash of which cards are still in the stubs, the waste and the stock.
    pub(super) fn unmoved_hash(&self) -> u64 {
        let mut packed = u64::from(self.dealt);
        for height in self.heights {
            packed = (packed << BITS_PER_HEIGHT) | u64::from(height);
        }
        mix(mix(HASH_SEED, self.waste), packed)
    }

    /// A hash of the whole state. The loose cards needn't go into it, since they are all the cards that are left.
    pub(crate) fn hash(&self) -> u64 {
        mix(mix(self.unmoved_hash(), self.foundations.once), self.foundations.twice)
    }
}
