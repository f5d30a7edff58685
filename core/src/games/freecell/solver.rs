//! The search for any win, as quickly as may be, or else for a proof that there is none.
//!
//! A pass either wins almost at once, or has made an early mistake and goes through countless ways to shuffle the cards
//! after it. So the passes start narrower and grow more slowly than those of [`best_first`](crate::search::best_first).

use super::board::FreeCellBoard;
use super::path::winning_moves;
use super::weights::{FOR_SHORTNESS, FOR_SPEED};
use crate::games::{Position, Verdict};
use crate::search::{Breadth, Limit, Pass, SearchResult, varied};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The width of the first pass. A game without layers has only a last one, which looks at eight times so many states.
const NARROWEST: usize = 24;
/// Passes that are narrower than this try only the likely moves.
const ALL_MOVES_FROM: usize = 50;
/// The width of the widest pass. It bounds the memory, however long the search goes on.
const WIDEST: usize = 16_000;
/// How much wider each pass is than the one before.
const GROWTH_PERCENT: usize = 25;

pub(super) fn solve(position: &Position, limit: &mut Limit) -> Verdict {
    let board = FreeCellBoard::new(position);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut weights = FOR_SPEED.clone();
    let mut width = NARROWEST;
    // A few deals lead one set of weights astray however it is varied, so the two take turns.
    let mut bases = [&*FOR_SHORTNESS, &*FOR_SPEED];
    loop {
        let breadth = if width < ALL_MOVES_FROM { Breadth::Likely } else { Breadth::All };
        match Pass::new(&board, breadth).run(&weights, width, limit) {
            SearchResult::Won(path) => return winning_moves(position, &path).map_or(Verdict::Unknown, Verdict::Won),
            SearchResult::Lost => return Verdict::Lost,
            SearchResult::Unknown if limit.is_over() => return Verdict::Unknown,
            SearchResult::Unknown => {}
        }
        width = WIDEST.min(width + width * GROWTH_PERCENT / 100);
        weights = varied(bases[0], &mut random);
        bases.reverse();
    }
}
