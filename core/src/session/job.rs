//! A piece of thinking and its answer. Both are plain values, so a job can run on any thread, or in another process.

use super::analysis::{Analysis, Findings, HintFindings, Par, WinFindings};
use super::judging::Judgement;
use super::moment::KeyMoment;
use super::survey::Probe;
use crate::cards::{DealNumber, Move};
use crate::games::{self, Coaching, Level, SeenPosition, Variant};
use crate::host::Clock;
use crate::play::{Game, Hints, History, Plan, Progress};
use crate::search::Limit;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::atomic::AtomicBool;

/// What a job is for. A `revision` names the position, or the review, that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    Deal { variant: Variant, level: Option<Level> },
    Outlook { revision: u64 },
    Hint { revision: u64, hints: Hints },
    WayBack { revision: u64 },
    LaterWayBack { revision: u64 },
    Par { revision: u64 },
    Review { revision: u64 },
    Judge { revision: u64 },
}

/// What is asked about a game. Where the answer counts moves, `automatic` is the player's setting for automatic moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Inquiry {
    /// Whether it can come out from some of its turns.
    Verdicts(Probe),
    /// A winning line from the present position, or else a guess. A search of so many `positions` is made, if any is.
    Hint { positions: Option<u64> },
    /// How an exercise stands, after the searches of the probe.
    Judgement { probe: Probe, automatic: bool },
    /// What the coach would do in the present position.
    Coaching,
    /// The coach's chance of winning after each of these numbers of turns.
    Chances { turns: Range<usize> },
    /// What to make of the turn at which the game's plan starts. It `is_proved` to have lost, or else no later win is known.
    TurningPoint { is_proved: bool, automatic: bool },
    /// What to make of a turn that took the chance from `before` to `after`.
    Fall { turn: usize, before: f32, after: f32, automatic: bool },
    /// The close calls and the wasted turns of a won game.
    Win,
    /// The shortest win of a won game's deal.
    Par { automatic: bool },
}

/// What a job thinks about: the deals that follow from a seed, or one game.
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
        lead_in: Vec<Move>,
        turns: Vec<Vec<Move>>,
        cursor: usize,
        plan: Option<Plan>,
        question: Inquiry,
    },
}

impl Subject {
    pub(super) fn of_game(game: &Game, question: Inquiry) -> Self {
        Self::Game {
            variant: game.position().variant,
            deal: game.progress.deal,
            lead_in: game.lead_in().to_vec(),
            turns: game.history().turns().map(<[Move]>::to_vec).collect(),
            cursor: game.turns(),
            plan: game.progress.plan.clone(),
            question,
        }
    }
}

/// Thinking to be done. It holds all that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub(crate) task: Task,
    pub(super) subject: Subject,
}

/// What a job found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub(super) task: Task,
    pub(super) conclusion: Conclusion,
}

/// A winnable deal, or the answer to the `Inquiry` of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Conclusion {
    Deal { deal: DealNumber, win: Vec<Move> },
    Verdicts(Findings),
    Hint(HintFindings),
    Judgement(Judgement),
    Coaching(Coaching),
    Chances { first_turn: usize, chances: Vec<Option<f32>> },
    TurningPoint(Option<KeyMoment>),
    Fall { turn: usize, moment: Option<KeyMoment> },
    Win(WinFindings),
    Par(Option<Par>),
}

impl Job {
    /// Does the thinking on this thread. Returns `None` if `cancelled` is set meanwhile.
    pub fn run(&self, clock: &Clock, cancelled: &AtomicBool) -> Option<Answer> {
        let limit = Limit::unlimited().unless(cancelled);
        let conclusion = match self.subject {
            Subject::Deals { variant, level, seed } => {
                let (deal, win) = games::winnable_deal(variant, level, seed, limit)?;
                Conclusion::Deal { deal, win }
            }
            Subject::Game { variant, deal, ref lead_in, ref turns, cursor, ref plan, ref question } => {
                let mut history = History::default();
                for turn in turns {
                    history.push(turn);
                }
                let progress = Progress { plan: plan.clone(), ..Progress::new(deal) };
                let game = &Game::restore_after(variant, lead_in.clone(), progress, history.with_cursor(cursor))?;
                let analysis = Analysis { game, clock, limit };
                match question {
                    Inquiry::Verdicts(probe) => Conclusion::Verdicts(analysis.verdicts(probe)),
                    Inquiry::Hint { positions } => Conclusion::Hint(analysis.hint(*positions)),
                    Inquiry::Judgement { probe, automatic } => {
                        Conclusion::Judgement(analysis.judgement(probe, *automatic))
                    }
                    Inquiry::Coaching => Conclusion::Coaching(games::advise(&SeenPosition::from(game.position()))),
                    Inquiry::Chances { turns } => {
                        Conclusion::Chances { first_turn: turns.start, chances: analysis.chances(turns.clone()) }
                    }
                    &Inquiry::TurningPoint { is_proved, automatic } => {
                        Conclusion::TurningPoint(analysis.turning_point(is_proved, automatic))
                    }
                    &Inquiry::Fall { turn, before, after, automatic } => {
                        Conclusion::Fall { turn, moment: analysis.fall(turn, before, after, automatic) }
                    }
                    Inquiry::Win => Conclusion::Win(analysis.win()),
                    &Inquiry::Par { automatic } => Conclusion::Par(analysis.par(automatic)),
                }
            }
        };
        (!limit.is_interrupted()).then_some(Answer { task: self.task, conclusion })
    }
}
