//! Trains the value of TriPeaks.

use super::Judge;
use super::features::{self, FEATURE_ROWS};
use super::sight::Sight;
use crate::games::Variant;
use crate::games::learning::Features;
use crate::games::learning::training::{self, Phase, Rehearsal};
use rand::{RngExt, seq::IndexedRandom};

/// The chance must also be true where a player has been careless. So one game in this many starts with random moves.
const CARELESS_ONE_IN: u32 = 4;
const MOST_CARELESS_MOVES: usize = 16;

/// Here, the breadth is how many unseen cards ahead the coach looks.
const PHASES: [Phase; 2] = [
    Phase { games: 150_000, first_rate: 0.005, last_rate: 0.002, breadth: 0, is_fine: false },
    Phase { games: 330_000, first_rate: 0.0015, last_rate: 0.00003, breadth: 0, is_fine: true },
];

pub(in crate::games::tripeaks) fn train(variant: Variant) -> Vec<u8> {
    training::train(FEATURE_ROWS, &PHASES, |rehearsal| play(variant, rehearsal))
}

/// Plays a random deal, and returns the result.
fn play(variant: Variant, rehearsal: &mut Rehearsal) -> f32 {
    let mut position = rehearsal.deal(variant);
    if rehearsal.random.random_ratio(1, CARELESS_ONE_IN) {
        for _ in 0..rehearsal.random.random_range(0..MOST_CARELESS_MOVES) {
            let Some(&next) = position.legal_moves().choose(rehearsal.random) else { break };
            position.rules().apply(&mut position, next);
        }
    }
    let mut judge = Judge::new(rehearsal.network);
    while let Some(plan) = judge.best_plan(&Sight::of(&position), rehearsal.breadth as u32) {
        if plan.end.is_won() {
            return 1.0;
        }
        let mut noticed = Features::default();
        features::read(&mut noticed, &plan.end);
        if let Some(result) = rehearsal.note(noticed) {
            return result;
        }
        plan.moves.into_iter().for_each(|next| position.rules().apply(&mut position, next));
    }
    0.0
}
