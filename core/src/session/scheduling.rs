//! What to think about next, and what to make of the answer. The thinking itself is a `Job`, which runs elsewhere.

use super::advice::{Advice, CoachLine};
use super::analysis::{Findings, HintFindings};
use super::event::Event;
use super::job::{Answer, Conclusion, Inquiry, Job, Subject, Task};
use super::judging;
use super::state::Session;
use super::survey::{self, HINT_POSITIONS, SURVEY_POSITIONS};
use super::thinking::{PreparedDeal, Request};
use crate::play::Hints;

impl Session {
    pub(crate) fn waiting_for(&self) -> Option<Request> {
        self.thinking.request
    }

    /// How much of its allowance the request has used, from 0 to 1.
    pub(crate) fn share_spent(&self) -> f32 {
        (self.thinking.spent as f32 / SURVEY_POSITIONS as f32).min(1.0)
    }

    /// Stops waiting. What has been found so far is kept.
    pub(crate) fn cancel_request(&mut self) -> Vec<Event> {
        match self.thinking.request.take() {
            Some(Request::Deal) => self.do_without_requested_deal(),
            Some(Request::Hint(_) | Request::WayBack) | None => Vec::new(),
        }
    }

    /// Whether the outlook is "not known" only because nobody has looked yet.
    pub(crate) fn is_unjudged(&self) -> bool {
        self.game().is_some_and(survey::is_unjudged)
    }

    /// The most pressing thing to think about: a review or a request, then what the table is to show, then the next deal.
    pub(crate) fn task(&self) -> Option<Task> {
        let revision = self.revision();
        if self.review().is_some_and(|review| !review.is_complete()) {
            return Some(Task::Review { revision });
        }
        match self.thinking.request {
            Some(Request::Deal) => Some(self.deal_task()),
            Some(Request::Hint(hints)) => Some(Task::Hint { revision, hints }),
            Some(Request::WayBack) => Some(Task::WayBack { revision }),
            None if self.practice().is_some() => self.judging_task(),
            None if self.later_probe().is_some() => Some(Task::LaterWayBack { revision }),
            None if self.is_par_wanted() => Some(Task::Par { revision }),
            None if self.settings().show_outlook && self.is_unjudged() => Some(Task::Outlook { revision }),
            None => {
                let next_deal = self.deal_task();
                (self.settings().only_winnable && !self.thinking.is_prepared(next_deal)).then_some(next_deal)
            }
        }
    }

    /// The next job of the most pressing task.
    pub(crate) fn job(&self) -> Option<Job> {
        let task = self.task()?;
        let ask = |question: Inquiry| Some(Subject::of_game(self.game()?, question));
        let subject = match task {
            Task::Deal { variant, level } => Subject::Deals { variant, level, seed: self.thinking.seed() },
            Task::Outlook { .. } => ask(Inquiry::Verdicts(survey::live_probe(self.game()?)))?,
            Task::Hint { hints: Hints::Coach, .. } => ask(Inquiry::Coaching)?,
            Task::Hint { hints: Hints::Winning, .. } => {
                let game = self.game()?;
                // A search that has once ended without an answer would do so again.
                let is_worth_searching = game.verdicts.effort(game.turns()) < HINT_POSITIONS;
                ask(Inquiry::Hint { positions: is_worth_searching.then_some(HINT_POSITIONS) })?
            }
            Task::WayBack { .. } => ask(Inquiry::Verdicts(self.way_back_probe()?))?,
            Task::Judge { .. } => {
                let automatic = self.settings().automatic_moves;
                ask(Inquiry::Judgement { probe: judging::probe(self.game()?), automatic })?
            }
            Task::LaterWayBack { .. } => ask(Inquiry::Verdicts(self.later_probe()?))?,
            Task::Par { .. } => ask(Inquiry::Par { automatic: self.settings().automatic_moves })?,
            Task::Review { .. } => self.review()?.subject()?,
        };
        Some(Job { task, subject })
    }

    /// Takes a job's answer. A winnable deal is kept for later, but an answer about a position that the player has left
    /// is dropped.
    pub(crate) fn accept(&mut self, Answer { task, conclusion }: Answer) -> Vec<Event> {
        match conclusion {
            Conclusion::Deal { deal, win } if !self.thinking.is_prepared(task) => {
                self.thinking.add_prepared(PreparedDeal { task, deal, win });
                self.grant_if_ready()
            }
            _ if self.task() != Some(task) => Vec::new(),
            _ if matches!(task, Task::Review { .. }) => self.add_to_review(conclusion),
            Conclusion::Verdicts(found) if matches!(task, Task::LaterWayBack { .. }) => self.add_to_way_back(found),
            Conclusion::Par(par) => {
                self.thinking.par = self.par_key().map(|key| (key, par));
                Vec::new()
            }
            Conclusion::Verdicts(found) => {
                self.learn(found);
                self.grant_if_ready()
            }
            Conclusion::Hint(HintFindings { found, guess }) => {
                self.learn(found);
                let guess = guess.filter(|&next| !self.game().is_some_and(|game| game.leads_back_to_loss(next)));
                let hint = self.ready_hint(Hints::Winning).or(guess.map(Advice::Guess));
                self.advise(hint.unwrap_or(Advice::NoIdea))
            }
            Conclusion::Judgement(judgement) => self.accept_judgement(judgement),
            Conclusion::Coaching(coaching) => {
                self.thinking.coach_line = self.position().map(|start| CoachLine::new(start, coaching));
                match self.ready_hint(Hints::Coach) {
                    Some(_) => self.grant_hint_if_ready(Hints::Coach),
                    None => self.advise(Advice::NoIdea),
                }
            }
            Conclusion::Deal { .. }
            | Conclusion::Chances { .. }
            | Conclusion::TurningPoint(_)
            | Conclusion::Fall { .. }
            | Conclusion::Win(_) => Vec::new(),
        }
    }

    /// Grants the request if that takes no more thought.
    fn grant_if_ready(&mut self) -> Vec<Event> {
        match self.thinking.request {
            Some(Request::Deal) => self.grant_deal_if_ready(),
            Some(Request::Hint(hints)) => self.grant_hint_if_ready(hints),
            Some(Request::WayBack) => self.grant_way_back_if_ready(),
            None => Vec::new(),
        }
    }

    /// Adds what was found to the game. Its cost is charged to the request, or with no request, to the game's own allowance.
    fn learn(&mut self, found: Findings) {
        let was_requested = self.thinking.request.is_some();
        if was_requested {
            self.thinking.spent += found.spent;
        }
        let Some(game) = self.game_mut() else { return };
        if !was_requested {
            game.verdicts.spent_unasked += found.spent;
        }
        if found.add_to(game) {
            self.save_game();
        }
    }
}
