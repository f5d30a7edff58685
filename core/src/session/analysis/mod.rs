//! The searches that a job makes in a game.

mod falls;
mod loss;
mod wins;

pub(super) use falls::chance_after_choice;
pub(crate) use wins::Par;
pub(super) use wins::WinFindings;

use super::survey::{HINT_POSITIONS, Probe};
use crate::cards::Move;
use crate::games::{self, KnownWin, Position, SeenPosition, Verdict};
use crate::host::Clock;
use crate::play::{Game, Plan};
use crate::search::Limit;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::time::Duration;

/// How many of the latest moves a guess must not undo.
const REMEMBERED_MOVES: usize = 2000;
/// A search is limited in positions, which gives every device the same answer. It also has this much time for each of
/// them, a ceiling that only a slow phone meets.
const MICROS_PER_POSITION: u64 = 10;
/// The ceiling is never lower than this, since setting a search up takes time however few positions it has.
const LEAST_MICROS: u64 = 200_000;
/// Where many short searches share an allowance, each is charged this much for being set up.
const SETTING_UP_POSITIONS: u64 = 30;
/// A winning line is tried on later turns until it has failed on this many in a row.
const MOST_MISSES: usize = 6;

/// What searches have added to what was known of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Findings {
    plan: Option<Plan>,
    lost_from: Option<usize>,
    undecided: Vec<Undecided>,
    /// How many positions the searches took in all.
    pub(super) spent: u64,
}

/// A search that got no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Undecided {
    turn: usize,
    /// How many positions it was allowed.
    positions: u64,
}

/// What the search for a hint came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct HintFindings {
    pub(super) found: Findings,
    /// A move to try, if the position is neither won nor lost.
    pub(super) guess: Option<Move>,
}

impl Findings {
    /// Returns whether the game needs saving afterwards.
    pub(super) fn add_to(self, game: &mut Game) -> bool {
        let is_news = self.plan.is_some() || self.lost_from.is_some();
        if let Some(turn) = self.lost_from {
            game.verdicts.note_lost(turn);
        }
        for Undecided { turn, positions } in self.undecided {
            game.verdicts.note_effort(turn, positions);
        }
        if self.plan.is_some() {
            game.progress.plan = self.plan;
        }
        is_news
    }
}

pub(super) struct Analysis<'a> {
    pub(super) game: &'a Game,
    pub(super) clock: &'a Clock,
    pub(super) limit: Limit<'a>,
}

impl<'a> Analysis<'a> {
    /// Searches the probe's turns until one is won. The winning line that the game already has is tried first on each.
    pub(super) fn verdicts(&self, probe: &Probe) -> Findings {
        let known = self.game.progress.plan.as_ref().map(|plan| self.known_win(plan));
        let mut found = Findings::default();
        for &turn in probe.turns.iter().take_while(|_| !self.limit.is_interrupted()) {
            let position = self.game.position_at(turn);
            if let Some(moves) = known.as_ref().and_then(|known| known.adapted_to(&position)) {
                found.plan = Some(Plan { turn, moves, tidy: false });
                break;
            }
            let mut limit = self.within(probe.positions);
            match games::solve_spending(&position, &mut limit) {
                Verdict::Won(moves) => found.plan = Some(Plan { turn, moves, tidy: position.variant.has_tidy_wins() }),
                Verdict::Lost => found.lost_from = Some(turn),
                Verdict::Unknown => found.undecided.push(Undecided { turn, positions: probe.positions }),
            }
            found.spent += limit.spent;
            if found.plan.is_some() {
                break;
            }
        }
        if let Some(plan) = found.plan.take() {
            let plan = self.carried_on(plan, found.lost_from.unwrap_or(probe.end));
            found.plan = Some(if probe.tidy { self.past_played_turns(self.tidied(plan), probe.end) } else { plan });
        }
        found
    }

    pub(super) fn hint(&self, positions: Option<u64>) -> HintFindings {
        let (game, turn) = (self.game, self.game.turns());
        let found = match (game.plan_from_here(), positions) {
            (Some(plan), _) => Findings { plan: Some(self.tidied(plan)), ..Findings::default() },
            (None, Some(positions)) => {
                self.verdicts(&Probe { turns: vec![turn], positions, end: turn + 1, tidy: true })
            }
            (None, None) => Findings::default(),
        };
        if found.plan.is_some() || found.lost_from.is_some() {
            return HintFindings { found, guess: None };
        }
        let earlier = self.positions(turn.saturating_sub(REMEMBERED_MOVES)..turn);
        HintFindings { found, guess: games::guess(game.position(), &earlier) }
    }

    /// The coach's chance after each of these numbers of turns. There is none once every card is known, since the verdict
    /// then says more.
    pub(super) fn chances(&self, turns: Range<usize>) -> Vec<Option<f32>> {
        let chance = |position: &Position| {
            (position.unseen_cards() > 1).then(|| games::chance(&SeenPosition::from(position))).flatten()
        };
        self.positions(turns).iter().map(chance).collect()
    }

    /// What a search of so many positions finds after `moves`. It adds what it took to `spent`.
    fn verdict_after(&self, position: &Position, moves: &[Move], positions: u64, spent: &mut u64) -> Verdict {
        let Some(after) = position.after_moves(moves) else { return Verdict::Unknown };
        let mut limit = self.within(positions);
        let verdict = games::solve_spending(&after, &mut limit);
        *spent += limit.spent + SETTING_UP_POSITIONS;
        verdict
    }

    fn within(&self, positions: u64) -> Limit<'a> {
        let ceiling = Duration::from_micros((positions * MICROS_PER_POSITION).max(LEAST_MICROS));
        self.limit.positions(positions).time(self.clock, ceiling)
    }

    fn known_win(&self, plan: &Plan) -> KnownWin {
        KnownWin { from: self.game.position_at(plan.turn), moves: plan.moves.clone() }
    }

    /// Moves a plan on to the latest turn before `end` from which its line still wins.
    fn carried_on(&self, mut plan: Plan, end: usize) -> Plan {
        while !self.limit.is_interrupted() {
            let known = self.known_win(&plan);
            let works =
                |turn: usize| Some(Plan { turn, moves: known.adapted_to(&self.game.position_at(turn))?, tidy: false });
            let Some(later) = (plan.turn + 1..end).take(MOST_MISSES).find_map(works) else { break };
            plan = later;
        }
        plan
    }

    /// Moves a plan past those of the turns before `end` that it begins with, so that it is never offered in their place.
    fn past_played_turns(&self, mut plan: Plan, end: usize) -> Plan {
        let history = self.game.history();
        plan.follow(history, end.saturating_sub(1).min(history.len()));
        plan
    }

    /// Makes a plan fit for hints. One that can't be tidied is shown as it is.
    fn tidied(&self, plan: Plan) -> Plan {
        if plan.tidy {
            return plan;
        }
        let moves = games::tidy(&self.game.position_at(plan.turn), &plan.moves, self.within(HINT_POSITIONS));
        Plan { moves: moves.unwrap_or(plan.moves), tidy: true, ..plan }
    }

    /// The position after each of these numbers of turns.
    fn positions(&self, turns: Range<usize>) -> Vec<Position> {
        let history = self.game.history();
        let mut later = (turns.start..history.len()).map(|turn| history.turn(turn));
        let first = self.game.position_at(turns.start);
        std::iter::successors(Some(first), |position| position.after_moves(later.next()?)).take(turns.len()).collect()
    }
}
