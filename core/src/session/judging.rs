//! The search that judges a position of an exercise.

use super::analysis::{Analysis, Findings, chance_after_choice};
use super::survey::Probe;
use crate::games::{self, Cause};
use crate::play::{Game, Outlook};
use serde::{Deserialize, Serialize};

/// How many positions the search of one turn may take.
const POSITIONS: u64 = 200_000;
/// A player who is quicker than the search leaves turns unjudged. This many of them are searched too, to find the one that lost.
const MOST_EARLIER_TURNS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Judgement {
    pub(super) found: Findings,
    pub(super) is_rest_easy: bool,
    /// Why the losing turn lost, if there is one and a cause is found.
    pub(super) cause: Option<Cause>,
    /// If just one turn is made, this is the chance that it left a player who sees only the open cards.
    pub(super) chance_of_first_turn: Option<f32>,
}

/// The searches that are left to make in an exercise's game: the latest open turn, and then the first ones after its plan.
pub(super) fn probe(game: &Game) -> Probe {
    let first = game.progress.plan.as_ref().map_or(0, |plan| plan.turn + 1);
    let end = game.verdicts.lost_from.unwrap_or(usize::MAX).min(game.turns() + 1);
    let mut turns: Vec<usize> = (first..end).filter(|&turn| game.verdicts.effort(turn) < POSITIONS).collect();
    let latest = turns.pop();
    turns.truncate(MOST_EARLIER_TURNS);
    turns.extend(latest);
    turns.reverse();
    Probe { turns, positions: POSITIONS, end, tidy: true }
}

impl Analysis<'_> {
    pub(super) fn judgement(&self, probe: &Probe, automatic: bool) -> Judgement {
        let found = self.verdicts(probe);
        let mut game = self.game.clone();
        // The job knows nothing of earlier proofs, but the probe ends where they begin.
        if probe.end <= game.turns() {
            game.verdicts.note_lost(probe.end);
        }
        found.clone().add_to(&mut game);
        let is_rest_easy = game.outlook() != Outlook::No && games::is_rest_easy(game.position());
        let has_chance = game.turns() == 1 && game.position().variant.has_chances();
        let chance_of_first_turn =
            has_chance.then(|| chance_after_choice(&game.position_at(0), game.history().turn(0))).flatten();
        Judgement { found, is_rest_easy, cause: cause_of_loss(&game, automatic), chance_of_first_turn }
    }
}

fn cause_of_loss(game: &Game, automatic: bool) -> Option<Cause> {
    let (turn, plan) = (game.losing_turn().filter(|&turn| turn < game.turns())?, game.progress.plan.as_ref()?);
    games::cause(&game.position_at(turn), game.history().turn(turn), &plan.moves, automatic)
}
