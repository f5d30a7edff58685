//! The best-first search: one [`Pass`] after another, each wider than the last and with other weights.

use super::pass::PackableMove;
use super::{Board, Breadth, Limit, Pass, SearchResult, Weights};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The width of the first pass. Most deals that can be won are won by a very narrow one.
const NARROWEST: usize = 16;
/// The width of the widest pass. It bounds the memory, however long the search goes on.
const WIDEST: usize = 12_288;
/// How much wider each pass is than the one before.
const GROWTH_WITH_LAYERS: f64 = 2.0;
/// A pass of a single layer is far cheaper, so it starts this much wider, and grows by as much.
const GROWTH_WITHOUT_LAYERS: usize = 4;
/// The next two passes take about this many times as long as the last. With less left, there is time for one only.
const TWO_MORE_PASSES: f64 = 6.0;
/// That one is sized to take this share of what is left, to leave a margin.
const LAST_PASS_SHARE: f64 = 0.85;
/// How far each weight may be off after the first pass, as a share of itself. Other weights win other deals.
const VARIATION: f32 = 0.65;

/// Searches until there is an answer or the limit is reached.
pub(crate) fn best_first<B: Board<Move: PackableMove>>(
    board: &B,
    weights: &impl Weights<B>,
    limit: &mut Limit,
) -> SearchResult<B::Move> {
    best_first_in_turn_with(board, weights, limit, |_, _| SearchResult::Unknown)
}

/// The same, but `other_search` has a turn after each pass that fails. It is told how many positions the pass took.
pub(crate) fn best_first_in_turn_with<B: Board<Move: PackableMove>, W: Weights<B>>(
    board: &B,
    weights: &W,
    limit: &mut Limit,
    mut other_search: impl FnMut(u64, &mut Limit) -> SearchResult<B::Move>,
) -> SearchResult<B::Move> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut width = if board.has_layers() { NARROWEST } else { GROWTH_WITHOUT_LAYERS * NARROWEST };
    let mut breadth = Breadth::Likely;
    let mut weights_of_pass = weights.clone();
    loop {
        let before_pass = limit.reading();
        let mut pass = Pass::new(board, breadth);
        let mut outcome = pass.run(&weights_of_pass, width, limit);
        let was_too_narrow = pass.was_too_narrow();
        // The other search needs the memory.
        drop(pass);
        if matches!(outcome, SearchResult::Unknown) {
            outcome = other_search(limit.spent_since(before_pass), limit);
        }
        if !matches!(outcome, SearchResult::Unknown) || limit.is_over() {
            return outcome;
        }
        if !was_too_narrow {
            // The likely moves all fail, so it is time to try for a proof.
            breadth = Breadth::All;
        }
        let growth = growth(board.has_layers(), was_too_narrow, limit.repeats_left(before_pass));
        width = ((width as f64 * growth) as usize).clamp(NARROWEST, WIDEST);
        weights_of_pass = varied(weights, &mut random);
    }
}

/// What to multiply the width by, when the limit has room to repeat the last pass so many times.
fn growth(has_layers: bool, was_too_narrow: bool, repeats_left: f64) -> f64 {
    if !has_layers {
        GROWTH_WITHOUT_LAYERS as f64
    } else if was_too_narrow && repeats_left < TWO_MORE_PASSES {
        // A pass that is stopped before its last layer finds nothing, so the last one is made to fit.
        LAST_PASS_SHARE * repeats_left
    } else {
        GROWTH_WITH_LAYERS
    }
}

/// The weights, each a little off at random.
pub(crate) fn varied<B: Board, W: Weights<B>>(weights: &W, random: &mut impl Rng) -> W {
    let mut varied = weights.clone();
    for weight in varied.values_mut() {
        let between_minus_one_and_one = 2.0 * random.random::<f32>() - 1.0;
        *weight *= 1.0 + VARIATION * between_minus_one_and_one;
    }
    varied
}
