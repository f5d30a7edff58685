//! The solver of this family: the best-first search and the prover take turns.

use super::FortyThieves;
use super::prover::{self, Prover, RunBoard};
use crate::games::Position;
use crate::games::columns::board::{ColumnBoard, PackedMove};
use crate::games::columns::{Grip, path};
use crate::search::{Limit, SearchResult, best_first, best_first_in_turn_with};

/// Most wins come from passes of fewer positions than this, and most proofs take longer.
const NARROW_PASS: u64 = 8000;

/// Searches `board`, which was made from `position`.
pub(super) fn search(
    game: &FortyThieves,
    board: &ColumnBoard,
    position: &Position,
    limit: &mut Limit,
) -> SearchResult<PackedMove> {
    let weights = game.weights.get();
    let Some(run_board) = RunBoard::new(&game.rules, position) else { return best_first(board, weights, limit) };
    // It becomes `None` when the prover has no more to give, which frees its memory.
    let mut running: Option<Prover> = Some(prover::prover(&run_board));
    if running.as_ref().is_some_and(Prover::is_lost) {
        return SearchResult::Lost;
    }
    best_first_in_turn_with(board, weights, limit, |positions_of_pass, limit| {
        let Some(prover) = &mut running else { return SearchResult::Unknown };
        match prover.run(provers_share(game.rules.grip, positions_of_pass), limit) {
            SearchResult::Lost => SearchResult::Lost,
            SearchResult::Won(steps) => {
                running = None;
                // Where only one card may move at a time, the rules may refuse this win.
                let moves = prover::to_moves(&run_board, position, &steps);
                let path = moves.and_then(|moves| path::winning_path(board, position, &moves));
                path.map_or(SearchResult::Unknown, SearchResult::Won)
            }
            SearchResult::Unknown => {
                if !prover.has_room() {
                    running = None;
                }
                SearchResult::Unknown
            }
        }
    })
}

/// For how many positions the prover goes on after a pass of the best-first search.
fn provers_share(grip: Grip, positions_of_pass: u64) -> u64 {
    /// The prover lets runs move, so it seldom settles a game in which they can't.
    const PASS_TO_PROVER_WITHOUT_RUNS: u64 = 3;
    /// A wide pass that finds no win makes a loss likely, so the prover then gets more positions than the pass had.
    const PERCENT_AFTER_WIDE_PASS: u64 = 250;
    match grip {
        Grip::OneCard => positions_of_pass / PASS_TO_PROVER_WITHOUT_RUNS,
        _ if positions_of_pass < NARROW_PASS => positions_of_pass,
        _ => positions_of_pass * PERCENT_AFTER_WIDE_PASS / 100,
    }
}

/// Whether the counts of runs, or the first few steps of the prover's search, call a position lost.
#[cfg(feature = "lab")]
pub(crate) fn is_counted_out(position: &Position) -> bool {
    const FEW_POSITIONS: u64 = 4;
    let is_lost =
        |board: RunBoard| prover::prover(&board).run(FEW_POSITIONS, &mut Limit::unlimited()) == SearchResult::Lost;
    RunBoard::of(position).is_some_and(is_lost)
}
