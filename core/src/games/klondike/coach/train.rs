//! Trains the value of either game.

use super::chance_in_endgame;
use super::features::{self, FEATURE_ROWS};
use super::planner::Planner;
use crate::games::Variant;
use crate::games::klondike::layout::Layout;
use crate::games::klondike::sets::{count, each};
use crate::games::learning::Features;
use crate::games::learning::training::{self, Phase, Rehearsal};

/// How many games each phase has. Draw three has more to learn.
const GAMES_OF_DRAW_ONE: usize = 50_000;
const GAMES_OF_DRAW_THREE: usize = 150_000;
/// The learning rate at the start of each phase, and at the end of the last.
const RATES: [f32; 5] = [0.002, 0.002, 0.001, 0.0004, 0.00002];
const BREADTH: usize = 30;

pub(in crate::games::klondike) fn train(variant: Variant, draw: usize) -> Vec<u8> {
    let games = if draw == 1 { GAMES_OF_DRAW_ONE } else { GAMES_OF_DRAW_THREE };
    let phase =
        |rates: &[f32]| Phase { games, first_rate: rates[0], last_rate: rates[1], breadth: BREADTH, is_fine: false };
    let phases: Vec<Phase> = RATES.windows(2).map(phase).collect();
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
    chance_in_endgame(&layout)
}
