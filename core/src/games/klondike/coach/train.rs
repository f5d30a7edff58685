//! Trains the value of either game.

use super::features::{self, FEATURE_ROWS};
use super::planner::Planner;
use crate::games::Variant;
use crate::games::klondike::layout::Layout;
use crate::games::klondike::leaps::Leaps;
use crate::games::klondike::sets::{count, each};
use crate::games::klondike::solver::search;
use crate::games::learning::Features;
use crate::games::learning::training::{self, Phase, Rehearsal};
use crate::search::{Limit, SearchResult};

/// How long the solver may search once every card is known.
const ENDGAME_POSITIONS: u64 = 500;

pub(in crate::games::klondike) fn train(variant: Variant, draw: usize) -> Vec<u8> {
    let (g, r) = (5000, 0.003);
    let phases = [
        Phase { games: g, first_rate: r, last_rate: r, breadth: 12, is_fine: false },
        Phase { games: g, first_rate: r, last_rate: r / 2.0, breadth: 12, is_fine: false },
        Phase { games: g, first_rate: r / 2.0, last_rate: r / 5.0, breadth: 12, is_fine: false },
        Phase { games: g, first_rate: r / 5.0, last_rate: r / 100.0, breadth: 12, is_fine: false },
    ];
    training::train(FEATURE_ROWS, &phases, |rehearsal| play(variant, draw, rehearsal))
}

/// Plays a game with the stock known from the start, and returns its result.
fn play(variant: Variant, draw: usize, rehearsal: &mut Rehearsal) -> f32 {
    let mut layout = Layout::new(&rehearsal.deal(variant), draw);
    let blind = layout.blind();
    let mut planner = Planner::new(rehearsal.network);
    let mut state = layout.start;
    while count(state.hidden) > 1 {
        let Some(best) = planner.plans(&blind, state, rehearsal.breadth).into_iter().next() else { return 0.0 };
        state = best.end;
        let mut features = Features::default();
        features::read(&blind, &state, &mut features);
        if let Some(result) = rehearsal.note(features) {
            return result;
        }
        each(blind.uncovered(&state)).for_each(|card| blind.turn_up(&mut state, card));
    }
    layout.start = state;
    let result = search(Leaps::in_app(&layout), &mut Limit::unlimited().positions(ENDGAME_POSITIONS));
    if matches!(result, SearchResult::Won(_)) { 1.0 } else { 0.0 }
}
