//! The moves that the table points out.

use crate::cards::Move;
use crate::session::{Advice, Blame, Finding, Review, Session};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pointer {
    Hint(Move),
    /// The move that the player made next, in a review.
    Played(Move),
    /// A move that is proved to have lost the game, or that a review calls a mistake.
    Mistake(Move),
}

/// The moves to point out now. Where two arrows cross, the later one lies on top.
pub(super) fn pointers(session: &Session) -> Vec<Pointer> {
    if let Some(review) = session.review() {
        return in_review(review);
    }
    match session.advice() {
        Some(&Advice::WentBack { mistake, .. }) => mistake.map(Pointer::Mistake).into_iter().collect(),
        _ => session.hinted_move().map(Pointer::Hint).into_iter().collect(),
    }
}

/// The better move is pointed out only once the player has asked to be shown it.
fn in_review(review: &Review) -> Vec<Pointer> {
    let Some(next) = review.next_move() else { return Vec::new() };
    let is_marked = review
        .moment()
        .is_some_and(|moment| matches!(moment.finding, Finding::Loss(_)) || moment.blame() == Some(Blame::Mistake));
    vec![match review.demonstration() {
        Some(_) => Pointer::Hint(next),
        None if is_marked => Pointer::Mistake(next),
        None => Pointer::Played(next),
    }]
}
