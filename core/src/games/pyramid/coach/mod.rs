//! The coach of Pyramid. It plans only the first pass. All is known after that, and the solver takes over.
//!
//! Every plan is tried in the same *samples*, which are positions that look like the real one. It earns points in two tests:
//!
//! - **What it risks.** Do the partners still add up afterwards? This is quick, so it is asked in many samples.
//! - **What it gains.** Would the last two passes be enough, if nothing more were taken in this one? The solver is denied
//!   the rest of this pass because it would look ahead there, and so never be in a hurry.

mod plans;

use super::board::{PyramidBoard, after_rest_of_pass};
use crate::cards::{KING, Move};
use crate::games::places::{Board, Search, spelled_out};
use crate::games::{Position, SeenPosition};
use crate::search::{Limit, SearchResult};
use plans::Plan;

/// In how many samples the partners are counted. A plan earns a point for each in which they add up.
const COUNTED_SAMPLES: u64 = 200;
/// In how many of those the solver is asked too, for how long, and what a win earns. They are the last ones, since most
/// plans have been dropped by then.
const SOLVED_SAMPLES: u64 = 32;
const POSITIONS_PER_SAMPLE: u64 = 15;
const POINTS_FOR_WIN: f32 = 1.0;
/// This makes the coach take a pair where the samples show no difference.
const POINTS_PER_CARD: f32 = 0.3;
/// A plan that falls this far behind the best is tried no further.
const WIDEST_GAP: f32 = 5.0;

struct Rival {
    plan: Plan,
    points: f32,
}

pub(super) fn plan(imagined: &Position) -> Option<Vec<Move>> {
    if imagined.stock.last()?.rank == KING {
        return spelled_out::<PyramidBoard>(imagined, &[]);
    }
    let best = best_plan(&SeenPosition::from(imagined), plans::plans(&PyramidBoard::new(imagined)))?;
    let mut moves = spelled_out::<PyramidBoard>(imagined, &best.steps)?;
    moves.extend(best.ends_with_tap.then_some(Move::STOCK));
    Some(moves)
}

/// Of plans that earn the same, it is the first.
fn best_plan(seen: &SeenPosition, plans: Vec<Plan>) -> Option<Plan> {
    let as_rival = |plan: Plan| Rival { points: -POINTS_PER_CARD * plan.cards_left_in_places() as f32, plan };
    let mut rivals: Vec<Rival> = plans.into_iter().map(as_rival).collect();
    let mut previous = PyramidBoard::new(&seen.imagined());
    for seed in 1..=COUNTED_SAMPLES {
        if rivals.len() < 2 {
            break;
        }
        let mut search = Search::new(PyramidBoard::new(&seen.shuffled(seed)));
        search.board.learn_from(previous);
        for rival in &mut rivals {
            rival.points += points(&rival.plan, &mut search, seed > COUNTED_SAMPLES - SOLVED_SAMPLES);
        }
        previous = search.board;
        let most = rivals.iter().map(|rival| rival.points).fold(f32::MIN, f32::max);
        rivals.retain(|rival| rival.points + WIDEST_GAP > most);
    }
    rivals.into_iter().min_by(|one, other| other.points.total_cmp(&one.points)).map(|rival| rival.plan)
}

/// What a plan earns in the sample that `search` has for its board.
fn points(plan: &Plan, search: &mut Search<PyramidBoard>, asks_solver: bool) -> f32 {
    let end = plan.end_on(&search.board);
    if search.board.is_hopeless(end, &mut 0) {
        return 0.0;
    }
    let mut limit = Limit::unlimited().positions(POSITIONS_PER_SAMPLE);
    let is_won = asks_solver && matches!(search.run(after_rest_of_pass(end), &mut limit), SearchResult::Won(_));
    if is_won { 1.0 + POINTS_FOR_WIN } else { 1.0 }
}
