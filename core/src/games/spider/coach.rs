//! The coach of this family. It plans by the solver's costs, and knows that gaps stop the next row.

use super::Spider;
use crate::cards::Move;
use crate::games::Position;
use crate::games::columns::coach::{self, Caution, Effort};

/// A row covers every column, so it is put off for as long as anything else turns a card up.
const CAUTION: Caution = Caution { per_move: 500, per_gap: 1000, for_tap: 10_000, breadth: 200 };
/// A gap that stops a row costs more than filling it can.
const FILLING_GAPS: Caution = Caution { per_gap: -4000, ..CAUTION };

pub(super) fn plan(game: &Spider, imagined: &Position) -> Option<Vec<Move>> {
    if imagined.stock.is_empty() {
        return coach::plan(game, imagined, CAUTION);
    }
    // If keeping the gaps soon proves to lead nowhere, every one of them must be filled.
    let keeping_gaps = Effort { most_states: CAUTION.breadth, ..Effort::usual(CAUTION) };
    let filling_gaps = Effort { most_gaps: usize::MAX, ..Effort::usual(FILLING_GAPS) };
    coach::plan_with(game, imagined, keeping_gaps).or_else(|| coach::plan_with(game, imagined, filling_gaps))
}
