//! Which positions of a game to search, and for how long.
//!
//! A *survey* closes in on the last turn from which a game comes out, for the way back and the review. The *live verdict*
//! looks only at the position on the table, while "Can it still come out?" is on.

use crate::play::{Game, Outlook};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// How many positions the search for a hint may take. In Josephine that is about a second when it finds nothing.
pub(super) const HINT_POSITIONS: u64 = 400_000;

/// One pass of a survey over the turns that are still undecided.
struct Round {
    /// How many turns are searched, evenly spread.
    turns: usize,
    /// How many positions each of those searches may take.
    positions: u64,
}

/// A survey first searches many turns briefly, and then fewer and fewer for longer.
const ROUNDS: [Round; 5] = [
    Round { turns: 12, positions: 4_000 },
    Round { turns: 60, positions: 4_000 },
    Round { turns: 10, positions: 30_000 },
    Round { turns: 3, positions: 200_000 },
    Round { turns: 1, positions: 900_000 },
];
/// A review shows its summary after so many of the rounds, and goes on with the others while the player reads.
const QUICK_ROUNDS: usize = 2;
/// A survey starts no further job once it has searched this many positions in all.
pub(super) const SURVEY_POSITIONS: u64 = 3_000_000;

/// While the player reads where the way back has led, the survey goes on with these rounds and this allowance.
const LATER_ROUNDS: [Round; 3] = [
    Round { turns: 30, positions: 60_000 },
    Round { turns: 8, positions: 400_000 },
    Round { turns: 4, positions: 1_200_000 },
];
const LATER_POSITIONS: u64 = 15_000_000;

/// The live verdict tries hardest at the first turn that leaves a known winning line.
const FIRST_TRY_POSITIONS: u64 = 150_000;
/// It tries fairly hard again at regular intervals after that.
const RETRY_POSITIONS: u64 = 60_000;
const TURNS_BETWEEN_RETRIES: usize = 8;
/// At all other turns it only glances.
const GLANCE_POSITIONS: u64 = 4_000;
/// The live verdict's allowance for one game. Nobody has asked for these searches, so they must not drain the battery.
const LIVE_POSITIONS: u64 = 700_000;
/// One search may take this part of the allowance that is left, so that later turns still get some.
const SHARES_OF_ALLOWANCE: u64 = 3;

/// The searches of one job: some turns of a game, until one of them is won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Probe {
    /// The latest turns come first. They are the cheapest, and a win there settles all turns before it.
    pub(super) turns: Vec<usize>,
    /// How many positions the search of each turn may take.
    pub(super) positions: u64,
    /// A winning line that is found is also tried on the later turns, up to but not including this one.
    pub(super) end: usize,
    /// Whether a winning line is to be made fit for hints.
    pub(super) tidy: bool,
}

/// The next searches of a survey of the turns up to `last`, which has searched `spent` positions so far. Returns `None`
/// once every turn is decided, every round has been tried or the allowance is used up.
pub(super) fn next_probe(game: &Game, last: usize, spent: u64) -> Option<Probe> {
    first_probe(&ROUNDS, game, last).filter(|_| spent < SURVEY_POSITIONS)
}

/// As `next_probe`, but only of the quick rounds.
pub(super) fn quick_probe(game: &Game, last: usize) -> Option<Probe> {
    first_probe(&ROUNDS[..QUICK_ROUNDS], game, last)
}

/// As `next_probe`, for a survey that goes on after the way back has answered.
pub(super) fn later_probe(game: &Game, last: usize, spent: u64) -> Option<Probe> {
    first_probe(&LATER_ROUNDS, game, last).filter(|_| spent < LATER_POSITIONS)
}

/// The searches of the first round that has any left to make.
fn first_probe(rounds: &[Round], game: &Game, last: usize) -> Option<Probe> {
    let undecided = undecided(game, last);
    if undecided.is_empty() {
        return None;
    }
    rounds.iter().find_map(|round| {
        let mut turns = spread(&undecided, round.turns);
        turns.retain(|&turn| game.verdicts.effort(turn) < round.positions);
        (!turns.is_empty()).then_some(Probe { turns, positions: round.positions, end: undecided.end, tidy: true })
    })
}

/// Whether nobody has looked at the present position yet.
pub(super) fn is_unjudged(game: &Game) -> bool {
    game.outlook() == Outlook::NotKnown && game.verdicts.effort(game.turns()) == 0
}

/// The search for the live verdict on the present position.
pub(super) fn live_probe(game: &Game) -> Probe {
    let turn = game.turns();
    let wanted = match turn.saturating_sub(undecided(game, turn).start) {
        0 => FIRST_TRY_POSITIONS,
        since if since % TURNS_BETWEEN_RETRIES == 0 => RETRY_POSITIONS,
        _ => GLANCE_POSITIONS,
    };
    let allowed = LIVE_POSITIONS.saturating_sub(game.verdicts.spent_unasked) / SHARES_OF_ALLOWANCE;
    Probe { turns: vec![turn], positions: wanted.min(allowed).max(GLANCE_POSITIONS), end: turn + 1, tidy: false }
}

/// The numbers of turns up to `last` after which the game is neither known to come out nor proved lost.
fn undecided(game: &Game, last: usize) -> Range<usize> {
    let first = game.progress.plan.as_ref().map_or(0, |plan| plan.turn + 1);
    first..game.verdicts.lost_from.map_or(last + 1, |lost| lost.min(last + 1))
}

/// At most `count` of `turns`, which is not empty, evenly spread from the latest to the earliest. A single one is the earliest.
fn spread(turns: &Range<usize>, count: usize) -> Vec<usize> {
    let gaps = (count - 1).max(1);
    let mut chosen: Vec<usize> = (0..count).rev().map(|index| turns.start + index * (turns.len() - 1) / gaps).collect();
    chosen.dedup();
    chosen
}
