//! What a job does with a game.

use super::job::Finding;
use super::survey::{HINT_POSITIONS, Probe};
use crate::host::Clock;
use crate::play::{Game, Plan};
use crate::rules::{Move, Position, SeenPosition};
use crate::solver::{self, KnownWin, Limit, Verdict};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::time::Duration;

/// How many of the latest moves a guess must not undo.
const REMEMBERED_MOVES: usize = 2000;
/// Counting positions gives every device the same answer, unless it is so slow that it meets this ceiling.
const MICROS_PER_POSITION: u64 = 10;
/// Enough to set a search up, however few positions it has.
const LEAST_MICROS: u64 = 200_000;
/// A win is tried on later turns until it has failed on so many in a row.
const MOST_MISSES: usize = 6;

/// What searches have added to what was known of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Findings {
    plan: Option<Plan>,
    lost_from: Option<usize>,
    /// The turns that got no answer, each with the positions that it had.
    undecided: Vec<(usize, u64)>,
    pub(super) spent: u64,
}

/// What to make of the move that lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Blame {
    /// The coach would have made this move, and kept the win up to the next card.
    Mistake(Move),
    /// The coach would have lost too.
    BadLuck,
    NotKnown,
}

impl Findings {
    /// Tells whether anything that is saved has changed.
    pub(super) fn add_to(self, game: &mut Game) -> bool {
        let is_news = self.plan.is_some() || self.lost_from.is_some();
        if let Some(turn) = self.lost_from {
            game.verdicts.note_lost(turn);
        }
        for (turn, positions) in self.undecided {
            game.verdicts.note_effort(turn, positions);
        }
        game.progress.plan = self.plan.or(game.progress.plan.take());
        is_news
    }
}

pub(super) struct Analysis<'a> {
    pub(super) game: &'a Game,
    pub(super) clock: &'a Clock,
    pub(super) limit: Limit<'a>,
}

impl<'a> Analysis<'a> {
    pub(super) fn verdicts(&self, probe: &Probe) -> Findings {
        let known = self.game.progress.plan.as_ref().and_then(|plan| self.known_win(plan));
        let mut found = Findings::default();
        for &turn in probe.turns.iter().take_while(|_| !self.limit.is_interrupted()) {
            let position = self.game.position_at(turn);
            if let Some(moves) = known.as_ref().and_then(|known| known.replayed_from(&position)) {
                found.plan = Some(Plan { turn, moves, tidy: false });
                break;
            }
            let mut limit = self.within(probe.positions);
            match solver::solve_spending(&position, &mut limit) {
                Verdict::Won(moves) => found.plan = Some(Plan { turn, moves, tidy: true }),
                Verdict::Lost => found.lost_from = Some(turn),
                Verdict::Unknown => found.undecided.push((turn, probe.positions)),
            }
            found.spent += limit.spent;
            if found.plan.is_some() {
                break;
            }
        }
        let plan = found.plan.take().map(|plan| self.carried_on(plan, found.lost_from.unwrap_or(probe.end)));
        Findings { plan: plan.map(|plan| if probe.tidy { self.tidied(plan) } else { plan }), ..found }
    }

    pub(super) fn hint(&self, positions: Option<u64>) -> Finding {
        let (game, turn) = (self.game, self.game.turns());
        let found = match (game.plan_from_here(), positions) {
            (Some(plan), _) => Findings { plan: Some(self.tidied(plan)), ..Findings::default() },
            (None, Some(positions)) => {
                self.verdicts(&Probe { turns: vec![turn], positions, end: turn + 1, tidy: true })
            }
            (None, None) => Findings::default(),
        };
        let is_open = found.plan.is_none() && found.lost_from.is_none();
        let guess = is_open
            .then(|| solver::guess(game.position(), &self.positions(turn.saturating_sub(REMEMBERED_MOVES)..turn)));
        Finding::Hint(found, guess.flatten())
    }

    /// Where every card is known, the verdict says more.
    pub(super) fn chances(&self, turns: Range<usize>) -> Vec<Option<f32>> {
        let chance = |position: &Position| {
            (position.unseen_cards() > 1).then(|| solver::advise(&SeenPosition::from(position)).chance).flatten()
        };
        self.positions(turns).iter().map(chance).collect()
    }

    /// The coach plays on until it has seen a new card, and the solver judges where that leads.
    pub(super) fn blame(&self, turn: usize) -> Blame {
        let (position, played) = (self.game.position_at(turn), self.game.history().turn(turn)[0]);
        let moves = solver::advise(&SeenPosition::from(&position)).moves;
        let (Some(&first), Some(after)) = (moves.first(), position.after_moves(&moves)) else { return Blame::NotKnown };
        if first == played {
            return Blame::BadLuck;
        }
        let probe = self.game.progress.plan.as_ref().and_then(|plan| self.known_win(plan)?.replayed_from(&after));
        match probe.map_or_else(|| solver::solve_within(&after, self.within(HINT_POSITIONS)), Verdict::Won) {
            Verdict::Won(_) => Blame::Mistake(first),
            Verdict::Lost => Blame::BadLuck,
            Verdict::Unknown => Blame::NotKnown,
        }
    }

    fn within(&self, positions: u64) -> Limit<'a> {
        let ceiling = Duration::from_micros((positions * MICROS_PER_POSITION).max(LEAST_MICROS));
        self.limit.positions(positions).time(self.clock, ceiling)
    }

    fn known_win(&self, plan: &Plan) -> Option<KnownWin> {
        KnownWin::new(&self.game.position_at(plan.turn), &plan.moves)
    }

    /// From as late a turn before `end` as it works from.
    fn carried_on(&self, plan: Plan, end: usize) -> Plan {
        let mut plan = plan;
        while let Some(known) = self.known_win(&plan).filter(|_| !self.limit.is_interrupted()) {
            let works = |turn: usize| {
                Some(Plan { turn, moves: known.replayed_from(&self.game.position_at(turn))?, tidy: false })
            };
            let Some(later) = (plan.turn + 1..end).take(MOST_MISSES).find_map(works) else { break };
            plan = later;
        }
        plan
    }

    /// A plan that can't be tidied is shown as it is.
    fn tidied(&self, plan: Plan) -> Plan {
        let tidy = || solver::tidy(&self.game.position_at(plan.turn), &plan.moves, self.within(HINT_POSITIONS));
        let moves = (!plan.tidy).then(tidy).flatten();
        Plan { moves: moves.unwrap_or(plan.moves), tidy: true, ..plan }
    }

    /// After each of these numbers of turns.
    fn positions(&self, turns: Range<usize>) -> Vec<Position> {
        let history = self.game.history();
        let mut later = (turns.start..history.len()).map(|turn| history.turn(turn));
        let first = self.game.position_at(turns.start);
        std::iter::successors(Some(first), |position| position.after_moves(later.next()?)).take(turns.len()).collect()
    }
}
