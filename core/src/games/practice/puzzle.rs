//! A position to be won, and when it is as good as won.

use crate::cards::{DealNumber, Move};
use crate::games::{Position, Variant};

/// The rest is easy if the simulated player wins every one of this many tries.
const TRIES_OF_EASY_REST: u32 = 12;

/// A position in the middle of a game, given by the way there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) deal: DealNumber,
    /// Each turn is a move and the safe moves after it.
    pub(crate) turns: Vec<Vec<Move>>,
}

impl Puzzle {
    /// The deal that it is from.
    pub fn deal(&self) -> DealNumber {
        self.deal
    }

    /// The moves from the deal to the position, with the safe moves spelled out.
    pub fn moves(&self) -> Vec<Move> {
        self.turns.concat()
    }

    /// The position, or `None` if the moves aren't legal in this game.
    pub fn position(&self, variant: Variant) -> Option<Position> {
        Position::deal(variant, self.deal).after_moves(&self.moves())
    }
}

/// Whether rules of thumb win from here every time. That takes a win, so it is never true of a lost position.
pub(crate) fn is_rest_easy(position: &Position) -> bool {
    let wins_all = |tries: u32| position.variant.family().simulated_wins(position, tries) == tries;
    // Most positions fail at the first try, which spares the others.
    wins_all(1) && wins_all(TRIES_OF_EASY_REST)
}

/// Makes a move and every safe move after it, and returns them all. If the move is illegal, nothing changes.
pub(crate) fn play_turn(position: &mut Position, next: Move) -> Option<Vec<Move>> {
    let held = position.cards_held_down(&[], &[next]);
    position.try_play(next).ok()?;
    let mut turn = vec![next];
    turn.extend(position.make_safe_moves_but_for(&held));
    Some(turn)
}
