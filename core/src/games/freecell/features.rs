//! What the cost of a state is made of.
//!
//! Each card that isn't home has a [`Site`], and adds that site's weight for each [`Factor`] that is true of it. The
//! [`Term`]s are about the table as a whole.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

/// How a card lies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(super) enum Site {
    /// On a card that it doesn't fit on.
    Loose,
    /// On a card that it fits on.
    Built,
    /// At the bottom of a column.
    Bottom,
    Cell,
}

/// What is true of a card. It lies *over* all the cards that are further down in its column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(super) enum Factor {
    Any,
    /// It counts once for each rank.
    Rank,
    King,
    OverLower,
    /// It counts once for each rank down to the lowest card that it lies over.
    RanksOverLowest,
    OverLowerOfItsSuit,
    /// It lies over a card that it fits on, and not right on that card.
    OverParent,
    /// It lies over a card that a foundation takes next.
    OverNext,
    OverSeveralNext,
    /// It lies over a card that one of the lowest foundations takes next.
    OverLowestNext,
    OverNextButOne,
    /// It lies over a card that fits on it.
    OverChild,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(super) enum Term {
    /// There is neither a free cell nor a gap.
    NoRoom,
    /// There is one of them in all.
    RoomForOne,
    RoomForTwo,
    AnyGap,
    /// A card in a cell fits on the top of a column.
    CellCardFits,
    /// The top card of a column fits on that of another.
    TopCardFits,
    CardCanGoHome,
    /// It counts once for each rank between the lowest foundation and the highest.
    UnevenFoundations,
}
