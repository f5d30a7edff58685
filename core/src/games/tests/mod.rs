//! Tests that hold for every game, whatever its family.

pub(super) mod agreement;
mod causes;
mod coaching;
mod definitions;
mod par;
mod plain;
mod reasons;
mod rules;
mod solving;

use super::{Position, Variant, Verdict, solve_within, winnable_deal};
use crate::cards::{DealNumber, Move};
use crate::search::Limit;
use once_cell::sync::Lazy;
use std::collections::HashSet;

pub(super) type Win = (DealNumber, Vec<Move>);

/// Four deals that the solver has won.
pub(super) fn solved_deals(variant: Variant) -> &'static [Win] {
    static WINS: Lazy<Vec<Vec<Win>>> = Lazy::new(|| {
        let win = |variant, seed| winnable_deal(variant, None, seed, Limit::unlimited()).unwrap();
        Variant::all().map(|variant| (0..4).map(|seed| win(variant, seed)).collect()).collect()
    });
    &WINS[variant.index()]
}

pub(super) fn verdict(position: &Position, positions: u64) -> Verdict {
    solve_within(position, Limit::unlimited().positions(positions))
}

/// Whether a position can be won, by trying every legal move of the rules. It is `None` if there are too many positions.
pub(super) fn by_brute_force(start: &Position) -> Option<bool> {
    const MOST_POSITIONS: usize = 4000;
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop().filter(|_| seen.len() < MOST_POSITIONS) {
        if position.is_won() {
            return Some(true);
        }
        for next in position.legal_moves() {
            let after = position.after_moves(&[next]).unwrap();
            waiting.extend(seen.insert(after.clone()).then_some(after));
        }
        // The most promising is tried first, which decides nothing but how soon a win is found.
        if let Some(best) = (0..waiting.len()).rev().take(40).max_by_key(|&index| progress(&waiting[index])) {
            let last = waiting.len() - 1;
            waiting.swap(best, last);
        }
    }
    (seen.len() < MOST_POSITIONS).then_some(false)
}

fn progress(position: &Position) -> usize {
    2 * position.cards_home() + position.columns.iter().map(|column| column.run()).sum::<usize>()
}
