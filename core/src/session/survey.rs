//! Which positions of a game to search, and for how long. docs/solver.md has what that costs.

use crate::play::{Game, Outlook};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// For a hint.
pub(super) const HINT_POSITIONS: u64 = 400_000;

/// A survey goes through these rounds: so many positions for each of so many turns, spread over the undecided ones.
const ROUNDS: [(u64, usize); 5] = [(4_000, 12), (4_000, 60), (30_000, 10), (200_000, 3), (900_000, 1)];
/// It starts no job after this many positions in all.
pub(super) const SURVEY_POSITIONS: u64 = 3_000_000;

/// The live verdict tries hard at the first move off a known win, and fairly hard at every so many after that.
const FIRST_TRY: u64 = 150_000;
const RETRY: u64 = 60_000;
const RETRY_EVERY: usize = 8;
const GLANCE: u64 = 4_000;
/// When it has used this many in a game, it only glances.
const LIVE_POSITIONS: u64 = 700_000;

/// Searches of some turns of a game, until one is won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Probe {
    /// The latest first: they are the cheapest, and a win there settles all before it.
    pub(super) turns: Vec<usize>,
    /// For each.
    pub(super) positions: u64,
    /// A win is tried on the turns after it that come before this one.
    pub(super) end: usize,
    /// Whether a win is to be made fit for hints.
    pub(super) tidy: bool,
}

/// The turn counts up to `last` that are neither known to come out nor proved lost.
pub(super) fn undecided(game: &Game, last: usize) -> Range<usize> {
    let first = game.progress.plan.as_ref().map_or(0, |plan| plan.turn + 1);
    first..game.verdicts.lost_from.map_or(last + 1, |lost| lost.min(last + 1))
}

/// The next step toward the last turn up to `last` that comes out. Nothing, once that is settled or all has been tried.
pub(super) fn next_probe(game: &Game, last: usize, spent: u64) -> Option<Probe> {
    let open = Some(undecided(game, last)).filter(|open| !open.is_empty() && spent < SURVEY_POSITIONS)?;
    ROUNDS.into_iter().find_map(|(positions, count)| {
        let spread = (0..count).rev().map(|index| open.start + index * (open.len() - 1) / (count - 1).max(1));
        let mut turns: Vec<usize> = spread.filter(|&turn| game.verdicts.effort(turn) < positions).collect();
        turns.dedup();
        (!turns.is_empty()).then_some(Probe { turns, positions, end: open.end, tidy: true })
    })
}

/// Whether nobody has looked at the present position yet.
pub(super) fn is_unjudged(game: &Game) -> bool {
    game.outlook() == Outlook::NotKnown && game.verdicts.effort(game.turns()) == 0
}

pub(super) fn live_probe(game: &Game) -> Probe {
    let turn = game.turns();
    let wanted = match turn.saturating_sub(undecided(game, turn).start) {
        0 => FIRST_TRY,
        since if since % RETRY_EVERY == 0 => RETRY,
        _ => GLANCE,
    };
    let positions = wanted.min(LIVE_POSITIONS.saturating_sub(game.verdicts.spent_unasked) / 3).max(GLANCE);
    Probe { turns: vec![turn], positions, end: turn + 1, tidy: false }
}
