//! Pyramid. Two free cards that add up to 13 are removed together.

mod board;
mod coach;
mod games;
mod handling;
mod pairing;
mod reasons;
mod rules;
mod table;
#[cfg(test)]
mod tests;

pub(super) use games::PYRAMID;

use super::causes::{Comparison, Harm};
use super::places::PlaceFamily;
use super::table_plan::TablePlan;
use super::{Position, Reason};
use crate::cards::Move;

struct Pyramid;

impl PlaceFamily for Pyramid {
    type Board = board::PyramidBoard;

    fn table_plan(&self) -> TablePlan {
        table::PLAN
    }

    fn coach(&self, imagined: &Position) -> Option<Vec<Move>> {
        coach::plan(imagined)
    }

    fn reason(&self, position: &Position, line: &[Move], _automatic: bool) -> Reason {
        reasons::reason(position, line)
    }

    fn harm(&self, comparison: &Comparison) -> Option<Harm> {
        reasons::harm(comparison)
    }
}
