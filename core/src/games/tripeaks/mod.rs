//! TriPeaks. An open card goes onto the waste if it is one rank above or below the card there.

mod board;
mod coach;
mod games;
mod handling;
mod reasons;
mod rules;
mod table;
#[cfg(test)]
mod tests;

pub(super) use games::TRIPEAKS;

use super::causes::{Comparison, Harm};
use super::places::PlaceFamily;
use super::table_plan::TablePlan;
use super::{Position, Reason};
use crate::cards::Move;

struct TriPeaks;

impl PlaceFamily for TriPeaks {
    type Board = board::TriPeaksBoard;

    fn table_plan(&self) -> TablePlan {
        table::PLAN
    }

    fn coach(&self, imagined: &Position) -> Option<Vec<Move>> {
        coach::plan(imagined)
    }

    fn chance(&self, imagined: &Position) -> Option<f32> {
        Some(coach::chance(imagined))
    }

    fn reason(&self, position: &Position, line: &[Move], _automatic: bool) -> Reason {
        reasons::reason(position, line)
    }

    fn harm(&self, comparison: &Comparison) -> Option<Harm> {
        reasons::harm(comparison)
    }

    #[cfg(feature = "lab")]
    fn trained_network(&self, variant: super::Variant) -> Option<Vec<u8>> {
        Some(coach::train(variant))
    }
}
