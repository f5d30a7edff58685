//! Plays the games of Josephine that the value is trained on.

use super::features::{self, FEATURE_ROWS};
use super::planner::Planner;
use crate::games::Variant;
use crate::games::forty_thieves::prover::{RunBoard, State, Step, prover};
use crate::games::learning::Features;
use crate::games::learning::training::{self, Phase, Rehearsal};
use crate::search::{Limit, SearchResult};

/// When the stock is empty, the game counts as won if the prover finds a win within this budget.
const ENDGAME_POSITIONS: u64 = 400;

/// The early phases play quickly and learn coarsely. The later ones play better, and let the weights come to rest.
const PHASES: [Phase; 5] = [
    Phase { games: 20_000, first_rate: 0.01, last_rate: 0.02, breadth: 16, is_fine: false },
    Phase { games: 100_000, first_rate: 0.04, last_rate: 0.03, breadth: 40, is_fine: false },
    Phase { games: 150_000, first_rate: 0.03, last_rate: 0.012, breadth: 100, is_fine: false },
    Phase { games: 150_000, first_rate: 0.012, last_rate: 0.001, breadth: 200, is_fine: false },
    Phase { games: 60_000, first_rate: 0.005, last_rate: 0.0002, breadth: 200, is_fine: true },
];

/// It is `None` for a game that doesn't plan by the value.
pub(in crate::games::forty_thieves) fn train(game: &super::FortyThieves, variant: Variant) -> Option<Vec<u8>> {
    let play = |rehearsal: &mut Rehearsal| play(variant, rehearsal).unwrap_or_default();
    super::moves_runs(game).then(|| training::train(FEATURE_ROWS, &PHASES, play))
}

/// Plays a random deal, and returns its result.
fn play(variant: Variant, rehearsal: &mut Rehearsal) -> Option<f32> {
    let board = RunBoard::of(&rehearsal.deal(variant))?;
    let mut planner = Planner::new(rehearsal.network);
    let mut state = board.settled(board.start);
    while !board.stock(&state).is_empty() {
        let best = planner.best(&board, state, rehearsal.breadth);
        let mut noticed = Features::default();
        features::read(&mut noticed, &board, &best.state, board.stock(&state).iter().copied().collect());
        if let Some(result) = rehearsal.note(noticed) {
            return Some(result);
        }
        state = board.after(best.state, Step::Deal);
    }
    Some(if wins_endgame(&board, state) { 1.0 } else { 0.0 })
}

fn wins_endgame(board: &RunBoard, state: State) -> bool {
    let mut endgame = board.clone();
    endgame.start = state;
    matches!(prover(&endgame).run(ENDGAME_POSITIONS, &mut Limit::unlimited()), SearchResult::Won(_))
}
