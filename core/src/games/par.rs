//! Par: the shortest win that we can find, by the table's counter with automatic moves on. See docs/reasons.md.

use super::steps::counted_moves;
use super::{Position, Verdict, solve_within, tidy};
use crate::cards::Move;
use crate::search::Limit;

/// The most positions that are searched. Up to half of them go to a first win, and half to shortening it.
const MOST_POSITIONS: u64 = 300_000;
/// Many narrow searches give shorter wins than a few wide ones.
const SEARCHES: usize = 16;
/// Each search keeps more of the best line than the one before. The last ones keep nearly this much.
const MOST_KEPT_PERCENT: usize = 80;
/// The haste of the first search. It rises after each search that wins, and falls after each that doesn't.
const FIRST_HASTE: f32 = 60.0;
const HASTE_AFTER_WIN: f32 = 1.5;
const HASTE_AFTER_FAILURE: f32 = 0.6;

/// The shortest win that is found. `known` is a winning line, which the answer is no longer than.
///
/// The same arguments give the same line on every device. So there is none if `limit` runs out of time or is cancelled.
pub(crate) fn shortest_win(start: &Position, known: Option<&[Move]>, limit: Limit) -> Option<Vec<Move>> {
    let half = limit.positions_left().min(MOST_POSITIONS) / 2;
    let solved = match solve_within(start, limit.positions(half)) {
        Verdict::Won(moves) => Some(moves),
        Verdict::Lost | Verdict::Unknown => None,
    };
    let known = known.filter(|moves| start.after_moves(moves).is_some_and(|end| end.is_won()));
    let tidied = known.and_then(|moves| tidy(start, moves, limit));
    let wins = [solved, tidied, known.map(<[Move]>::to_vec)].into_iter().flatten();
    let first = wins.min_by_key(|line| counted_moves(start, line, true))?;
    let shortest = shortened(start, first, limit.positions(half / SEARCHES as u64))?;
    (!limit.is_interrupted()).then_some(shortest)
}

/// Looks for a shorter ending from one place after another along the line. Each search has the whole of `limit`.
fn shortened(start: &Position, mut best: Vec<Move>, limit: Limit) -> Option<Vec<Move>> {
    let mut haste = FIRST_HASTE;
    for search in (0..SEARCHES).take_while(|_| !limit.is_interrupted()) {
        let (kept, rest) = best.split_at(best.len() * search * MOST_KEPT_PERCENT / (100 * SEARCHES));
        let position = start.after_moves(kept)?;
        let aim = Aim { moves: counted_moves(&position, rest, true), haste };
        let Some(ending) = start.variant.family().short_win(&position, aim, &mut { limit }) else {
            haste *= HASTE_AFTER_FAILURE;
            continue;
        };
        haste *= HASTE_AFTER_WIN;
        let line = [kept, &ending].concat();
        if counted_moves(start, &line, true) < counted_moves(start, &best, true) {
            best = line;
        }
    }
    Some(best)
}

/// What a search for a short win is after.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// How many moves the shortest known win has.
    pub(super) moves: usize,
    /// What is added to the cost of each move. More gives a shorter win, but less often.
    pub(super) haste: f32,
}
