//! How long the winning lines are that hints show.

use super::coach::deals;
use super::percentile;
use crate::games::{Position, Variant, Verdict, counted_moves, fit_for_hints, solve};
use std::time::{Duration, Instant};

/// Prints the length of the hinted wins of `count` deals from `first`. Each tap, each card that goes home and each shortcut
/// is one move.
pub fn lines(variant: Variant, first: u32, count: u32) {
    let (mut lengths, mut times) = (Vec::new(), Vec::new());
    for deal in deals(first, count) {
        let (position, start) = (Position::deal(variant, deal), Instant::now());
        if let Verdict::Won(win) = solve(&position, Duration::from_secs(1)) {
            let line = fit_for_hints(&position, win);
            times.push(start.elapsed());
            lengths.push(counted_moves(&position, &line, false));
        }
    }
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    let (wins, median) = (lengths.len(), percentile(lengths, 50));
    let (usual, slow) = (percentile(times.clone(), 50), percentile(times, 95));
    println!("{variant:?}: {wins} hinted wins have a mean of {mean:.1} moves and a median of {median}");
    println!("  a line takes {usual:.2?}, and 95 % at most {slow:.2?}");
}
