//! What to think about next, and what to make of the answer. The thinking itself is a `Job`, done elsewhere.

use super::job::{Answer, Finding, Job, Subject, Task};
use super::{Event, Session, Wording};
use crate::play::{Game, Outlook, Plan, Progress};
use crate::rules::{DealNumber, Move, Variant};
use crate::solver::Level;
use crate::text::Language;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Something that the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Deal { day: Option<i32> },
    Hint,
    WayBack,
}

/// What the player was last told about the present position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The next move of a winning plan.
    Planned(Move),
    Guess(Move),
    NoIdea,
    /// The way back led so many turns back, to where this move left.
    WentBack {
        turns: usize,
        left: Move,
    },
    NoNeedToGoBack,
    NoWayBack,
}

/// A winnable deal that is found and not yet dealt.
struct PreparedDeal {
    task: Task,
    deal: DealNumber,
    win: Vec<Move>,
}

pub(super) struct Thinking {
    request: Option<Request>,
    advice: Option<Advice>,
    /// Whether the solver has had its full budget on the present position.
    judged: bool,
    prepared: Vec<PreparedDeal>,
    /// Of the next deal. It moves on only when a deal comes of it, so a cancelled job changes nothing.
    seed: u64,
}

impl Thinking {
    pub(super) fn new(seed: u64) -> Self {
        Self { request: None, advice: None, judged: false, prepared: Vec::new(), seed }
    }

    pub(super) fn is_dealing(&self) -> bool {
        matches!(self.request, Some(Request::Deal { .. }))
    }

    pub(super) fn forget_position(&mut self) {
        (self.request, self.advice, self.judged) = (None, None, false);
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
    pub(crate) fn request_hint(&mut self) -> Vec<Event> {
        self.request_advice(Request::Hint)
    }

    pub(crate) fn request_way_back(&mut self) -> Vec<Event> {
        self.request_advice(Request::WayBack)
    }

    pub(crate) fn waiting_for(&self) -> Option<Request> {
        self.thinking.request
    }

    pub(crate) fn advice(&self) -> Option<Advice> {
        self.thinking.advice
    }

    pub(crate) fn advice_text(&self, language: Language) -> Option<String> {
        Some(Wording { language, name: &|card| language.card_name(card) }.full_advice(self.advice()?, self.game()?))
    }

    pub(crate) fn dismiss_advice(&mut self) {
        self.thinking.advice = None;
    }

    pub(crate) fn hinted_move(&self) -> Option<Move> {
        if let Some(Advice::Planned(next) | Advice::Guess(next)) = self.advice() { Some(next) } else { None }
    }

    /// Whether the outlook is "not known" only because nobody has looked yet.
    pub(crate) fn is_unjudged(&self) -> bool {
        !self.thinking.judged && self.game().is_some_and(|game| game.outlook() == Outlook::NotKnown)
    }

    /// The most pressing thing to think about: a request, then the outlook, then the next deal.
    pub(crate) fn task(&self) -> Option<Task> {
        let revision = self.revision;
        match self.thinking.request {
            Some(Request::Deal { day }) => Some(self.deal_task(day)),
            Some(Request::Hint) => Some(Task::Hint { revision }),
            Some(Request::WayBack) => Some(Task::WayBack { revision }),
            None if self.settings().show_outlook && self.is_unjudged() => Some(Task::Outlook { revision }),
            None => Some(self.deal_task(None))
                .filter(|&task| self.settings().only_winnable && self.thinking.prepared(task).is_none()),
        }
    }

    pub(crate) fn job(&self) -> Option<Job> {
        let task = self.task()?;
        let subject = match task {
            Task::Deal { variant, level, day } => {
                let daily_seed = |day: i32| u64::from(day.cast_unsigned()) << 8 | variant.index() as u64;
                Subject::Deals { variant, level, seed: day.map_or(self.thinking.seed, daily_seed) }
            }
            _ => Subject::of_game(self.game()?, self.thinking.judged),
        };
        Some(Job::new(task, subject))
    }

    /// An answer about a position that the player has left is dropped.
    pub(crate) fn accept(&mut self, Answer { task, finding }: Answer) -> Vec<Event> {
        match finding {
            Finding::Deal { deal, win } if self.thinking.prepared(task).is_none() => {
                self.thinking.prepared.push(PreparedDeal { task, deal, win });
                self.thinking.next_seed();
                self.grant_if_ready()
            }
            Finding::Analysis { plan, lost_from, guess } if self.task() == Some(task) => {
                self.thinking.judged = true;
                self.learn(plan, lost_from);
                match task {
                    Task::Hint { .. } => {
                        let planned = self.game().and_then(Game::planned_move).map(Advice::Planned);
                        self.advise(planned.or(guess.map(Advice::Guess)).unwrap_or(Advice::NoIdea))
                    }
                    Task::WayBack { .. } => self.go_back(),
                    Task::Outlook { .. } | Task::Deal { .. } => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn request_deal(&mut self, variant: Variant, day: Option<i32>) -> Vec<Event> {
        self.show(variant, day.is_some());
        self.thinking.request = Some(Request::Deal { day });
        [vec![Event::Cleared], self.grant_if_ready()].concat()
    }

    fn request_advice(&mut self, request: Request) -> Vec<Event> {
        if self.position().is_none_or(|position| position.is_won()) {
            return Vec::new();
        }
        (self.thinking.request, self.thinking.advice) = (Some(request), None);
        self.grant_if_ready()
    }

    fn deal_task(&self, day: Option<i32>) -> Task {
        let variant = self.variant();
        // Everyone gets the same daily deal, whatever their level.
        let level = if day.is_some() { Level::Medium } else { self.settings().level };
        Task::Deal { variant, level: variant.rules().headline.then_some(level), day }
    }

    /// Grants the request if that takes no more thought.
    fn grant_if_ready(&mut self) -> Vec<Event> {
        match self.thinking.request {
            Some(Request::Deal { day }) => {
                let Some(index) = self.thinking.prepared(self.deal_task(day)) else { return Vec::new() };
                let PreparedDeal { task, deal, win } = self.thinking.prepared.remove(index);
                let level = if let Task::Deal { level, .. } = task { level } else { None };
                let plan = Some(Plan { turn: 0, moves: win, tidy: true });
                self.start(Game::new(self.variant(), Progress { day, plan, level, ..Progress::new(deal) }))
            }
            Some(Request::Hint) => match self.game().and_then(Game::planned_move) {
                Some(next) => self.advise(Advice::Planned(next)),
                None => Vec::new(),
            },
            Some(Request::WayBack) | None => Vec::new(),
        }
    }

    fn learn(&mut self, plan: Option<Plan>, lost_from: Option<usize>) {
        let Some(game) = self.game_mut() else { return };
        if let Some(turn) = lost_from {
            game.note_lost(turn);
        }
        if plan.is_some() {
            game.progress.plan = plan;
            self.save_game();
        }
    }

    fn go_back(&mut self) -> Vec<Event> {
        let Some(game) = self.game() else { return Vec::new() };
        match game.progress.plan.as_ref().map(|plan| plan.turn) {
            None => self.advise(Advice::NoWayBack),
            Some(turn) if turn >= game.turns() => self.advise(Advice::NoNeedToGoBack),
            Some(turn) => {
                let advice = Advice::WentBack { turns: game.turns() - turn, left: game.history().turn(turn)[0] };
                [self.jump_to(turn), self.advise(advice)].concat()
            }
        }
    }

    fn advise(&mut self, advice: Advice) -> Vec<Event> {
        (self.thinking.request, self.thinking.advice, self.last_tap) = (None, Some(advice), None);
        let is_help = matches!(advice, Advice::Planned(_) | Advice::Guess(_) | Advice::WentBack { .. });
        if is_help && self.game_mut().is_some_and(|game| !std::mem::replace(&mut game.progress.helped, true)) {
            self.save_game();
        }
        vec![Event::Advised]
    }
}
