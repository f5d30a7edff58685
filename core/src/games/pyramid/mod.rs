//! Pyramid. Two free cards that add up to 13 are removed together.

mod board;
mod coach;
mod games;
mod handling;
mod pairing;
mod rules;
mod table;

pub(super) use games::PYRAMID;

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

    fn chance(&self, imagined: &Position) -> Option<f32> {
        Some(coach::chance(imagined))
    }

    fn reason(&self, position: &Position, line: &[Move], automatic: bool) -> Reason {
        let _ = (position, line, automatic);
        Reason::NotKnown
    }
}
