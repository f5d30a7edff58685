//! Improves a family's weights by simultaneous perturbation.
//!
//! A deal is searched twice. In the first search every weight is nudged up or down at random, and in the second each is
//! nudged the other way. The weights then take a step toward the search that did better.

use super::pass::PackableMove;
use super::{Board, Breadth, Limit, Pass, SearchResult, Tuning, Weights};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Deals below this are kept for measuring.
const FIRST_DEAL: u32 = 1_000_000;
/// A deal that is sometimes won and sometimes not has the most to teach, so it gets up to this many pairs of searches.
const MOST_PAIRS: u32 = 16;

/// A win scores this, less a part for the logarithm of the positions that it took, and one for that of its length.
/// That comes to about 1.
const WIN_SCORE: f32 = 2.6;
const EFFORT_PENALTY: f32 = 0.06;
const LENGTH_PENALTY: f32 = 0.6;
const SHORT_WIN_MOVES: f32 = 20.0;
/// Any win scores more than any loss.
const LEAST_WIN_SCORE: f32 = 0.01;
/// A loss scores this for each card that its best state has out of order.
const SCORE_PER_DISORDER: f32 = -0.02;

/// The weights after tuning. The same arguments always give the same result.
///
/// `nudges` says how far to nudge each weight. `deal` makes the board of a deal number, and `disorder` counts the cards
/// of a state that are yet to be put in order.
pub(crate) fn tuned<B: Board<Move: PackableMove>, W: Weights<B>>(
    weights: W,
    nudges: &[f32],
    tuning: Tuning,
    deal: impl Fn(u32) -> B,
    disorder: impl Fn(&B, &B::State) -> usize,
) -> W {
    tuned_for(weights, nudges, tuning, deal, |board, weights| score(board, weights, tuning.width, &disorder))
}

/// The same, for a family that scores a search itself: above 0 for a win, and otherwise 0 or below.
pub(crate) fn tuned_for<B: Board, W: Weights<B>>(
    mut weights: W,
    nudges: &[f32],
    tuning: Tuning,
    deal: impl Fn(u32) -> B,
    score: impl Fn(&B, &W) -> f32,
) -> W {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(tuning.seed);
    for deals_left in (1..=tuning.deals).rev() {
        let board = deal(random.random_range(FIRST_DEAL..i32::MAX as u32));
        let rate = tuning.rate * deals_left as f32 / tuning.deals as f32;
        let mut wins = 0;
        for pairs in 1..=MOST_PAIRS {
            let direction: Vec<f32> = nudges.iter().map(|&size| if random.random() { size } else { -size }).collect();
            let score_after = |step: f32| score(&board, &moved(&weights, &direction, step));
            let (forward, backward) = (score_after(1.0), score_after(-1.0));
            weights = moved(&weights, &direction, rate * (forward - backward));
            wins += u32::from(forward > 0.0) + u32::from(backward > 0.0);
            let is_always_the_same = wins == 0 || wins == 2 * pairs;
            if is_always_the_same {
                break;
            }
        }
    }
    weights
}

fn moved<B: Board, W: Weights<B>>(weights: &W, direction: &[f32], step: f32) -> W {
    let mut moved = weights.clone();
    for (weight, change) in moved.values_mut().iter_mut().zip(direction) {
        *weight += step * change;
    }
    moved
}

/// How well one pass does with these weights: above 0 for a win, and otherwise 0 or below.
fn score<B: Board<Move: PackableMove>>(
    board: &B,
    weights: &impl Weights<B>,
    width: usize,
    disorder: impl Fn(&B, &B::State) -> usize,
) -> f32 {
    let mut pass = Pass::new(board, Breadth::Likely);
    let mut limit = Limit::unlimited();
    if let SearchResult::Won(path) = pass.run(weights, width, &mut limit) {
        let effort = EFFORT_PENALTY * (limit.spent as f32).ln();
        let length = LENGTH_PENALTY * (path.len() as f32 / SHORT_WIN_MOVES).ln();
        return (WIN_SCORE - effort - length).max(LEAST_WIN_SCORE);
    }
    let least_disorder = pass.layer().iter().map(|state| disorder(board, state)).min().unwrap_or_default();
    SCORE_PER_DISORDER * least_disorder as f32
}
