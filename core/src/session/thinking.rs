//! What to think about next, and what to make of the answer. The thinking itself is a `Job`, done elsewhere.

use super::advice::{Advice, CoachLine};
use super::analysis::Findings;
use super::job::{Answer, Finding, Job, Question, Subject, Task};
use super::survey::{self, HINT_POSITIONS, SURVEY_POSITIONS};
use super::{Event, Session};
use crate::play::{Game, Hints, Plan, Progress};
use crate::rules::{DealNumber, Move, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Something that the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Deal,
    Hint(Hints),
    WayBack,
}

/// A winnable deal that is found and not yet dealt.
struct PreparedDeal {
    task: Task,
    deal: DealNumber,
    win: Vec<Move>,
}

pub(super) struct Thinking {
    pub(super) request: Option<Request>,
    /// The positions that it has taken so far.
    pub(super) spent: u64,
    pub(super) advice: Option<Advice>,
    pub(super) coach_line: Option<CoachLine>,
    /// The search for a winnable deal was stopped, and the position on the table is that of a deal taken at random.
    is_stopgap_deal: bool,
    prepared: Vec<PreparedDeal>,
    /// Of the next deal. It moves on only when a deal comes of it, so a cancelled job changes nothing.
    seed: u64,
}

impl Thinking {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            request: None,
            spent: 0,
            advice: None,
            coach_line: None,
            is_stopgap_deal: false,
            prepared: Vec::new(),
            seed,
        }
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.request == Some(Request::Deal)
    }

    pub(super) fn forget_position(&mut self) {
        (self.request, self.advice, self.spent) = (None, None, 0);
        self.is_stopgap_deal = false;
    }

    pub(super) fn random_deal(&mut self) -> DealNumber {
        self.next_seed();
        DealNumber::wrapping(self.seed as u32)
    }

    fn next_seed(&mut self) {
        self.seed = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
    }

    fn prepared(&self, task: Task) -> Option<usize> {
        self.prepared.iter().position(|prepared| prepared.task == task)
    }
}

impl Session {
    pub(crate) fn waiting_for(&self) -> Option<Request> {
        self.thinking.request
    }

    /// How much of its allowance the request has used, from 0 to 1.
    pub(crate) fn share_spent(&self) -> f32 {
        (self.thinking.spent as f32 / SURVEY_POSITIONS as f32).min(1.0)
    }

    /// What has been found so far is kept. If no game was on the table before, any deal will do.
    pub(crate) fn cancel_request(&mut self) -> Vec<Event> {
        let Some(Request::Deal) = self.thinking.request.take() else { return Vec::new() };
        let variant = self.variant();
        if self.game().is_none() {
            let deal = self.thinking.random_deal();
            let events = self.deal_number(variant, deal);
            self.thinking.is_stopgap_deal = true;
            return events;
        }
        self.position_changed();
        vec![Event::Dealt]
    }

    /// Whether the deal was taken at random, just now, because the search for a winnable one was stopped.
    pub(crate) fn is_stopgap_deal(&self) -> bool {
        self.thinking.is_stopgap_deal
    }

    /// Whether the outlook is "not known" only because nobody has looked yet.
    pub(crate) fn is_unjudged(&self) -> bool {
        self.game().is_some_and(survey::is_unjudged)
    }

    /// The most pressing thing to think about: a review or a request, then the outlook, then the next deal.
    pub(crate) fn task(&self) -> Option<Task> {
        let revision = self.revision;
        match self.thinking.request {
            _ if self.review.as_ref().is_some_and(|review| !review.is_complete()) => Some(Task::Review { revision }),
            Some(Request::Deal) => Some(self.deal_task()),
            Some(Request::Hint(hints)) => Some(Task::Hint { revision, hints }),
            Some(Request::WayBack) => Some(Task::WayBack { revision }),
            None if self.settings().show_outlook && self.is_unjudged() => Some(Task::Outlook { revision }),
            None => Some(self.deal_task())
                .filter(|&task| self.settings().only_winnable && self.thinking.prepared(task).is_none()),
        }
    }

    pub(crate) fn job(&self) -> Option<Job> {
        let task = self.task()?;
        let ask = |question: Question| Some(Subject::of_game(self.game()?, question));
        let subject = match task {
            Task::Deal { variant, level } => Subject::Deals { variant, level, seed: self.thinking.seed },
            Task::Outlook { .. } => ask(Question::Verdicts(survey::live_probe(self.game()?)))?,
            Task::Hint { hints: Hints::Coach, .. } => ask(Question::Coaching)?,
            Task::Hint { hints: Hints::Winning, .. } => {
                let effort = self.game().map(|game| game.verdicts.effort(game.turns()))?;
                ask(Question::Hint((effort < HINT_POSITIONS).then_some(HINT_POSITIONS)))?
            }
            Task::WayBack { .. } => ask(Question::Verdicts(self.way_back_probe()?))?,
            Task::Review { .. } => self.review.as_ref()?.subject()?,
        };
        Some(Job { task, subject })
    }

    /// An answer about a position that the player has left is dropped.
    pub(crate) fn accept(&mut self, Answer { task, finding }: Answer) -> Vec<Event> {
        match finding {
            Finding::Deal { deal, win } if self.thinking.prepared(task).is_none() => {
                self.thinking.prepared.push(PreparedDeal { task, deal, win });
                self.thinking.next_seed();
                self.grant_if_ready()
            }
            _ if self.task() != Some(task) => Vec::new(),
            _ if matches!(task, Task::Review { .. }) => self.add_to_review(finding),
            Finding::Verdicts(found) => {
                self.learn(found);
                self.grant_if_ready()
            }
            Finding::Hint(found, guess) => {
                self.learn(found);
                let guess = guess.filter(|&next| !self.leads_back_to_loss(next));
                let hint = self.ready_hint(Hints::Winning).or(guess.map(Advice::Guess));
                self.advise(hint.unwrap_or(Advice::NoIdea))
            }
            Finding::Coaching(coaching) => {
                self.thinking.coach_line = self.position().map(|start| CoachLine::new(start, coaching));
                match self.ready_hint(Hints::Coach) {
                    Some(_) => self.grant_hint_if_ready(Hints::Coach),
                    None => self.advise(Advice::NoIdea),
                }
            }
            Finding::Deal { .. } | Finding::Chances(..) | Finding::Blame(_) => Vec::new(),
        }
    }

    pub(super) fn request_deal(&mut self, variant: Variant) -> Vec<Event> {
        self.show(variant, false);
        self.thinking.request = Some(Request::Deal);
        [vec![Event::Cleared], self.grant_if_ready()].concat()
    }

    fn way_back_probe(&self) -> Option<survey::Probe> {
        self.game().and_then(|game| survey::next_probe(game, game.turns(), self.thinking.spent))
    }

    fn deal_task(&self) -> Task {
        let variant = self.variant();
        Task::Deal { variant, level: variant.rules().headline.then_some(self.settings().level) }
    }

    /// Grants the request if that takes no more thought.
    pub(super) fn grant_if_ready(&mut self) -> Vec<Event> {
        match self.thinking.request {
            Some(Request::Deal) => {
                let Some(index) = self.thinking.prepared(self.deal_task()) else { return Vec::new() };
                let PreparedDeal { task, deal, win } = self.thinking.prepared.remove(index);
                let level = if let Task::Deal { level, .. } = task { level } else { None };
                let plan = Some(Plan { turn: 0, moves: win, tidy: true });
                self.start(Game::new(self.variant(), Progress { plan, level, ..Progress::new(deal) }))
            }
            Some(Request::Hint(hints)) => self.grant_hint_if_ready(hints),
            Some(Request::WayBack) if self.way_back_probe().is_none() => self.go_back(),
            Some(Request::WayBack) | None => Vec::new(),
        }
    }

    fn learn(&mut self, found: Findings) {
        let unasked = if self.thinking.request.is_none() { found.spent } else { 0 };
        self.thinking.spent += found.spent - unasked;
        let Some(game) = self.game_mut() else { return };
        game.verdicts.spent_unasked += unasked;
        if found.add_to(game) {
            self.save_game();
        }
    }
}
