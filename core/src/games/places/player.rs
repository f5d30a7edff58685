//! A simulated player, who goes by rules of thumb and looks at no unseen card.
//!
//! It taps the stock only when it can take nothing. Of the cards that it can take, it chooses those that leave the fewest
//! cards covered, and otherwise at random.

use super::board::{Board, free_places};
use crate::games::Shape;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// How many of so many games it wins.
pub(super) fn wins(board: &impl Board, shape: &Shape, tries: u32) -> u32 {
    (0..tries).map(|seed| u32::from(wins_game(board, shape, seed))).sum()
}

fn wins_game(board: &impl Board, shape: &Shape, seed: u32) -> bool {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut state = board.start();
    while !state.is_won() {
        let mut steps = board.steps(state);
        let fewest_taps = steps.first().map(|step| step.taps);
        steps.retain(|step| Some(step.taps) == fewest_taps);
        steps.shuffle(&mut random);
        let covered_cards = |places: u32| (places & !free_places(shape, places)).count_ones();
        let Some(best) = steps.iter().min_by_key(|step| covered_cards(step.after.places)) else { return false };
        state = best.after;
    }
    true
}
