//! Trying a known win from a later position of the same game. It costs far less than a search, and often works.

use super::polish;
use super::state::{PackedMove, Problem};
use crate::rules::{Move, Position, Talon};

/// A winning line, told by cards so that it keeps its sense in other positions.
pub(crate) struct KnownWin {
    steps: Vec<polish::Step>,
    stock: usize,
}

impl KnownWin {
    pub(crate) fn new(position: &Position, moves: &[Move]) -> Option<Self> {
        Some(Self { steps: polish::to_steps(position, moves)?, stock: position.stock.len() })
    }

    /// The line from `position`, less what can't be played there, and perhaps after one move that puts things right.
    pub(crate) fn replayed_from(&self, position: &Position) -> Option<Vec<Move>> {
        let (problem, rules) = (Problem::new(position), position.rules());
        let per_tap = if rules.talon == Talon::Waste { 1 } else { rules.columns() };
        let taps_made = self.stock.checked_sub(position.stock.len())?.div_ceil(per_tap);
        let mut openings = Vec::new();
        problem.moves(&problem.start, &mut openings);
        let mut tries = [None].into_iter().chain(openings.into_iter().map(Some));
        let path = tries.find_map(|opening| self.replay(&problem, opening, taps_made))?;
        polish::winning_moves(position, path)
    }

    fn replay(&self, problem: &Problem, opening: Option<PackedMove>, mut taps_made: usize) -> Option<Vec<PackedMove>> {
        let (mut state, mut path) = (problem.start, Vec::from_iter(opening));
        opening.inspect(|&packed| _ = problem.apply(&mut state, packed));
        for step in &self.steps {
            if step.is_deal() && taps_made > 0 {
                taps_made -= 1;
            } else if let Some(packed) = step.packed(problem, &state) {
                problem.apply(&mut state, packed);
                path.push(packed);
            }
        }
        state.is_won().then_some(path)
    }
}
