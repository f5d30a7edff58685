//! The moves that the table points out.

use crate::rules::Move;
use crate::session::{Advice, Session};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pointer {
    Hint(Move),
    /// In a review, the move that was made.
    Played(Move),
    Mistake(Move),
}

/// The later ones lie on top.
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
