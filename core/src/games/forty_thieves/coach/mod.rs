//! The coach of this family. Where runs move and the prover applies, it plans by a learned value; see docs/coach.md.

mod features;
mod network;
mod planner;
#[cfg(feature = "lab")]
mod train;

#[cfg(feature = "lab")]
pub use train::train;

use super::FortyThieves;
use super::prover::{self, RunBoard, Step};
use crate::games::columns::Grip;
use crate::games::columns::coach::{self, Caution};
use crate::games::{Coaching, Position};
use planner::Planner;

/// How many states the network is asked about.
const BREADTH: usize = 600;
/// The value was learned by a coach that doesn't try each next card. Doing so adds this much to the log-odds.
const GAIN_BY_NEXT_CARD: f32 = 0.17;
/// The other games plan by the solver's costs. A tap covers no column, so it needs no caution of its own.
const CAUTION: Caution = Caution { per_move: 0, per_gap: 300, for_tap: 0, breadth: 100 };

pub(super) fn plan(game: &FortyThieves, imagined: &Position) -> Coaching {
    match RunBoard::new(&game.rules, imagined) {
        Some(board) if game.rules.grip == Grip::Run => by_value(&board, imagined),
        _ => Coaching::of_plan(coach::plan(game, imagined, CAUTION)),
    }
}

fn by_value(board: &RunBoard, imagined: &Position) -> Coaching {
    let mut planner = Planner::new(&network::TRAINED);
    let best = planner.best_with_next_card(board, board.settled(board.start), BREADTH);
    let mut steps = planner.steps_to(best);
    steps.push(Step::Deal);
    // The chance is rounded to three places, since the last digits of `exp` differ between systems.
    let chance = (network::chance(best.value + GAIN_BY_NEXT_CARD) * 1000.0).round() / 1000.0;
    Coaching { moves: prover::to_moves(board, imagined, &steps).unwrap_or_default(), chance: Some(chance) }
}
