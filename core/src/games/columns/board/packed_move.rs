//! Moves as the fast board has them.

use super::cards::NO_CARD;
use super::state::MOST_COLUMNS;

/// The place that is no column. A card comes from the waste or the reserve, and goes to a foundation.
pub(crate) const OUTSIDE: u8 = MOST_COLUMNS as u8;

/// A card, with all that lies on it, from one place to another. A place is the index of a column, or [`OUTSIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMove {
    pub(crate) card: u8,
    pub(crate) from: u8,
    pub(crate) to: u8,
}

impl PackedMove {
    /// A tap on the stock.
    pub(crate) const STOCK: Self = Self { card: NO_CARD, from: 0, to: 0 };

    pub(crate) fn is_stock(self) -> bool {
        self.card == NO_CARD
    }
}

/// In 16 bits, the card has the high byte, and the two places share the low one.
const PLACE_BITS: u32 = 4;
const PLACE_MASK: u8 = (1 << PLACE_BITS) - 1;

impl From<PackedMove> for u16 {
    fn from(PackedMove { card, from, to }: PackedMove) -> Self {
        Self::from_be_bytes([card, from << PLACE_BITS | to])
    }
}

impl From<u16> for PackedMove {
    fn from(bits: u16) -> Self {
        let [card, places] = bits.to_be_bytes();
        Self { card, from: places >> PLACE_BITS, to: places & PLACE_MASK }
    }
}
