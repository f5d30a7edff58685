//! The moves that the table points out.

use crate::cards::Move;
use crate::session::{Advice, Session};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pointer {
    Hint(Move),
    /// The move that the player made next, in a review.
    Played(Move),
    /// A move that is proved to have lost the game.
    Mistake(Move),
}

/// The moves to point out now. Where two arrows cross, the later one lies on top.
pub(super) fn pointers(session: &Session) -> Vec<Pointer> {
    if let Some(review) = session.review() {
        return match review.losing_move().filter(|losing| losing.turn == review.game().turns()) {
            Some(losing) => {
                review.next_move().map(Pointer::Mistake).into_iter().chain([Pointer::Hint(losing.better)]).collect()
            }
            None => review.next_move().map(Pointer::Played).into_iter().collect(),
        };
    }
    match session.advice() {
        Some(&Advice::WentBack { mistake, .. }) => mistake.map(Pointer::Mistake).into_iter().collect(),
        _ => session.hinted_move().map(Pointer::Hint).into_iter().collect(),
    }
}
