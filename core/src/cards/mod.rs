//! What all games are played with: cards, packs, deal numbers, piles and moves. It holds no rule of any game.

mod card;
mod column;
mod deal;
mod moves;
mod pack;

pub(crate) use card::{ACE, Card, KING, RANKS, Suit};
pub(crate) use column::Column;
pub(crate) use deal::is_invisible;
pub use deal::{DealNumber, DealNumberError};
pub(crate) use moves::{DASHES, Pile, Play, Violation, keep_first_cell};
pub use moves::{Move, MoveError};
pub(crate) use pack::Pack;
