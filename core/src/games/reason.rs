//! Why a hinted move is good.

use super::Position;
use crate::cards::{Card, Move};

/// The sentence that follows a hint. Each `&str` is the key of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Plain(&'static str),
    /// The text names this card as `$card`.
    AboutCard(&'static str, Card),
    /// The text says that something happens within so many moves, the hinted one included.
    InMoves(&'static str, usize),
    /// The plan makes this move later. It is legal as soon as the hinted one is made, and not before.
    Allows(Move),
}

/// The reason for the first move of `line`.
pub(crate) fn reason(position: &Position, line: &[Move]) -> Reason {
    position.variant.family().reason(position, line)
}
