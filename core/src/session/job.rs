//! A piece of thinking and its answer. Both are plain values, so a job can run on any thread, or in another process.

use crate::host::Clock;
use crate::play::{Game, History, Outlook, Plan, Progress};
use crate::rules::{DealNumber, Move, Position, Variant};
use crate::solver::{self, Level, Limit, Verdict};
use serde::{Deserialize, Serialize};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How many of the latest moves a guess must not undo.
const REMEMBERED_MOVES: usize = 2000;

/// What a job is for. A `revision` names the position that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    Deal { variant: Variant, level: Option<Level>, day: Option<i32> },
    Outlook { revision: u64 },
    Hint { revision: u64 },
    WayBack { revision: u64 },
}

/// How much one search may do. Counting positions gives every device the same answer, unless it is so slow that it
/// meets the ceiling.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Budget {
    positions: u64,
    ceiling: Duration,
}

/// For the present position, and for each earlier one that the way back tries. See docs/solver.md for their cost.
const JUDGING: Budget = Budget { positions: 400_000, ceiling: Duration::from_secs(4) };
const PROBING: Budget = Budget { positions: 120_000, ceiling: Duration::from_millis(1200) };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Subject {
    Deals {
        variant: Variant,
        level: Option<Level>,
        seed: u64,
    },
    Game {
        variant: Variant,
        deal: DealNumber,
        turns: Vec<Vec<Move>>,
        cursor: usize,
        plan: Option<Plan>,
        /// The present position needs no search: it has had its budget, or its outlook is known.
        is_judged: bool,
    },
}

impl Subject {
    pub(super) fn of_game(game: &Game, was_searched: bool) -> Self {
        Self::Game {
            variant: game.position().variant,
            deal: game.progress.deal,
            turns: game.history().turns().map(<[Move]>::to_vec).collect(),
            cursor: game.turns(),
            plan: game.progress.plan.clone(),
            is_judged: was_searched || game.outlook() != Outlook::NotKnown,
        }
    }
}

/// Thinking to be done. It holds all that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub(crate) task: Task,
    subject: Subject,
    judging: Budget,
    probing: Budget,
}

/// What a job found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub(super) task: Task,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Finding {
    Deal { deal: DealNumber, win: Vec<Move> },
    Analysis { plan: Option<Plan>, lost_from: Option<usize>, guess: Option<Move> },
}

impl Job {
    pub(super) fn new(task: Task, subject: Subject) -> Self {
        Self { task, subject, judging: JUDGING, probing: PROBING }
    }

    /// Does the thinking on this thread. Nothing, if `cancelled` is set meanwhile.
    pub fn run(&self, clock: &Clock, cancelled: &AtomicBool) -> Option<Answer> {
        let limit = Limit::unlimited().unless(cancelled);
        let finding = match self.subject {
            Subject::Deals { variant, level, seed } => {
                let (deal, win) = solver::winnable_deal(variant, level, seed, limit)?;
                Finding::Deal { deal, win }
            }
            Subject::Game { variant, deal, ref turns, cursor, ref plan, is_judged } => {
                let mut history = History::default();
                turns.iter().for_each(|turn| history.push(turn));
                let progress = Progress { plan: plan.clone(), ..Progress::new(deal) };
                let game = &Game::restore(variant, progress, history, cursor)?;
                Analysis { job: self, game, clock, limit, plan: None, lost_from: None }.run(is_judged)
            }
        };
        (!limit.is_interrupted()).then_some(Answer { task: self.task, finding })
    }
}

/// A look at one game, and what it has found so far.
struct Analysis<'a> {
    job: &'a Job,
    game: &'a Game,
    clock: &'a Clock,
    limit: Limit<'a>,
    plan: Option<Plan>,
    lost_from: Option<usize>,
}

impl<'a> Analysis<'a> {
    fn run(mut self, is_judged: bool) -> Finding {
        let game = self.game;
        if let Some(known) = game.plan_from_here() {
            let moves = solver::tidy(game.position(), &known.moves, self.within(self.job.judging));
            self.plan = moves.map(|moves| Plan { moves, tidy: true, ..known });
        } else if !is_judged {
            self.comes_out(game.turns(), self.job.judging);
        }
        let mut guess = None;
        match self.job.task {
            _ if self.plan.is_some() => {}
            Task::Hint { .. } => guess = solver::guess(game.position(), &recent_positions(game)),
            Task::WayBack { .. } => self.find_last_winnable(),
            Task::Outlook { .. } | Task::Deal { .. } => {}
        }
        Finding::Analysis { plan: self.plan, lost_from: self.lost_from, guess }
    }

    fn within(&self, budget: Budget) -> Limit<'a> {
        self.limit.positions(budget.positions).time(self.clock, budget.ceiling)
    }

    fn comes_out(&mut self, turn: usize, budget: Budget) -> bool {
        match solver::solve_within(&self.game.position_at(turn), self.within(budget)) {
            Verdict::Won(moves) => {
                self.plan = Some(Plan { turn, moves, tidy: true });
                return true;
            }
            Verdict::Lost => self.lost_from = Some(turn),
            Verdict::Unknown => {}
        }
        false
    }

    /// By halving: every position before a winnable one is winnable.
    fn find_last_winnable(&mut self) {
        let mut doubtful = self.game.progress.plan.as_ref().map_or(0, |plan| plan.turn + 1)..self.game.turns();
        while !doubtful.is_empty() && !self.limit.is_interrupted() {
            let middle = doubtful.start.midpoint(doubtful.end);
            if self.comes_out(middle, if middle == 0 { self.job.judging } else { self.job.probing }) {
                doubtful.start = middle + 1;
            } else {
                doubtful.end = middle;
            }
        }
    }
}

fn recent_positions(game: &Game) -> Vec<Position> {
    let first = game.turns().saturating_sub(REMEMBERED_MOVES);
    let mut position = game.position_at(first);
    let mut positions = Vec::new();
    for &next in game.history().moves(first..game.turns()) {
        positions.push(position.clone());
        let _ = position.play(next);
    }
    positions
}
