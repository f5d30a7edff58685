//! The best-looking move, for when no win is known.

use super::board::FreeCellBoard;
use super::costs::FreeCellCosts;
use super::path::to_move;
use super::state::State;
use super::weights::FOR_SPEED;
use crate::cards::Move;
use crate::games::Position;
use crate::search::{Breadth, Pass};

/// How many states are looked at.
const LOOKAHEAD: usize = 400;

/// The first move toward the best position nearby, if any is better than this one. It never leads to one of `earlier`.
/// `position` has no safe move.
pub(super) fn guess(position: &Position, earlier: &[Position]) -> Option<Move> {
    let board = FreeCellBoard::without_runs(position);
    let mut costs = FreeCellCosts::new(&FOR_SPEED);
    let mut pass = Pass::new(&board, Breadth::All);
    pass.avoid(earlier.iter().map(|other| State::of(other).fingerprint()));
    pass.look_ahead(&mut costs, LOOKAHEAD);

    let states = pass.layer();
    let best = (0..states.len()).min_by_key(|&index| costs.of_state(&states[index]))?;
    to_move(position, *pass.path_to(best).first()?)
}
