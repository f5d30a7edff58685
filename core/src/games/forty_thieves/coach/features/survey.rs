//! The three things that the features ask about a single card: its outlet, its wait and its cover.

use crate::cards::RANKS;
use crate::games::forty_thieves::prover::{Face, Faces, RunBoard, SUITS, State, bit, children, rank, ranks_in, suit};

/// The best way in which a card could leave the place where it lies.
#[derive(Clone, Copy)]
pub(super) enum Outlet {
    Foundation,
    BareParent,
    /// It is a king, which has no parent.
    OnlyGap,
    BothParentsInStock,
    OneParentInStock,
    NoParentInStock,
}

/// The ranks that a suit's two foundations have reached.
#[derive(Clone, Copy)]
pub(super) struct FoundationHeights {
    pub(super) higher: usize,
    pub(super) lower: usize,
}

/// A state, with the facts about it that are needed for many of its cards.
pub(super) struct Survey<'a> {
    pub(super) board: &'a RunBoard,
    pub(super) state: &'a State,
    pub(super) stock: Faces,
    pub(super) foundations: [FoundationHeights; SUITS],
    with_bare_parent: u64,
    next_on_foundations: u64,
}

impl<'a> Survey<'a> {
    pub(super) fn new(board: &'a RunBoard, state: &'a State, stock: Faces) -> Self {
        // The lowest bit is the foundation's base, which is no card.
        let height = |mask: u64, suit: usize| (ranks_in(mask, suit) >> 1).trailing_ones() as usize;
        let foundations = std::array::from_fn(|suit| FoundationHeights {
            higher: height(state.foundations.once, suit),
            lower: height(state.foundations.twice, suit),
        });
        Self {
            board,
            state,
            stock,
            foundations,
            with_bare_parent: state.with_bare_parent(),
            next_on_foundations: state.next_on_foundations(),
        }
    }

    /// `played_first` is the mask of the cards that leave before this one does, and may then serve as its parent.
    pub(super) fn outlet(&self, face: Face, played_first: u64) -> Outlet {
        if self.next_on_foundations & bit(face) != 0 {
            Outlet::Foundation
        } else if (self.with_bare_parent | children(played_first)) & bit(face) != 0 {
            Outlet::BareParent
        } else if rank(face) == RANKS {
            Outlet::OnlyGap
        } else {
            let parent = face + 1;
            match self.stock.copies(parent) {
                2 => Outlet::BothParentsInStock,
                1 => Outlet::OneParentInStock,
                _ => Outlet::NoParentInStock,
            }
        }
    }

    /// How long a card must wait for a foundation. It is from 0 to 3, or from 4 to 7 if its twin is already on one.
    pub(super) fn wait(&self, face: Face) -> usize {
        const GRADES: usize = 4;
        const RANKS_PER_GRADE: usize = 2;
        let grade = |height: usize| ((rank(face) - height) / RANKS_PER_GRADE).min(GRADES - 1);
        let FoundationHeights { higher, lower } = self.foundations[suit(face)];
        if rank(face) > higher { grade(higher) } else { GRADES + grade(lower) }
    }
}

/// Sums up which cards of its own suit lie above a card, given the mask of all that do. It is 1 for its twin, plus 2
/// for its parent, plus 4 for each higher rank up to two of them. The parent's is one of those ranks.
pub(super) fn cover(face: Face, above: u64) -> usize {
    let from_own_rank_up = usize::from(ranks_in(above, suit(face))) >> rank(face);
    let twin_and_parent = from_own_rank_up & 0b11;
    let higher_ranks = (from_own_rank_up >> 1).count_ones() as usize;
    4 * higher_ranks.min(2) + twin_and_parent
}
