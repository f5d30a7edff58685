//! Values that are learned by self-play, for any family's coach. See docs/coach.md.
//!
//! A family says what it notices in a state, as [`Features`], and a [`Network`] turns that into a *value*: the log-odds
//! that the coach wins from there.

mod features;
mod network;
#[cfg(feature = "lab")]
pub(super) mod training;

pub(super) use features::{Feature, Features};
pub(super) use network::{FOREGONE, Network, chance};

/// A node of a search in a heap. The highest value comes out first, and among equals the newest node.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Queued {
    priority: i32,
    pub(super) index: usize,
}

impl Queued {
    /// A heap needs whole numbers to order by, so a value is multiplied by this and its fraction is dropped.
    const SCALE: f32 = 4096.0;

    pub(super) fn new(index: usize, value: f32) -> Self {
        Self { priority: (value * Self::SCALE) as i32, index }
    }
}
