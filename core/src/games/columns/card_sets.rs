//! Sets of the cards of one deck. A set is a `u64` with a bit for each card, and the suits follow each other from the ace to the king.

use crate::cards::{Card, RANKS};

pub(in crate::games) const ALL_CARDS: u64 = (1 << Card::FACES) - 1;
pub(in crate::games) const ACES: u64 = 1 | (1 << RANKS) | (1 << (2 * RANKS)) | (1 << (3 * RANKS));
pub(in crate::games) const KINGS: u64 = ACES << (RANKS - 1);
