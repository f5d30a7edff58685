//! Looking back through a game that is won or lost. It works on a copy, so the game stays as it is.
//!
//! A review opens with its summary. From there the player can go through the game's turns, or have a better line shown.

mod chances;
mod demonstration;
mod study;

pub(crate) use demonstration::Demonstration;

use super::analysis::Par;
use super::job::{Conclusion, Job, Subject, Task};
use super::moment::{Blame, Fault, Finding, KeyMoment};
use crate::cards::{Card, Move};
use crate::games::Position;
use crate::host::Clock;
use crate::play::{Game, Outlook};
use std::sync::atomic::AtomicBool;
use study::Study;

pub(crate) struct Review {
    /// A copy of the game, at the turn that is being looked at.
    played: Game,
    /// The game's index in its variant's archive, or `None` if it is the game on the table.
    past: Option<usize>,
    study: Study,
    is_at_summary: bool,
    demonstration: Option<Demonstration>,
    /// The turns at which the player has looked for a better move, or been shown one.
    tried: Vec<usize>,
}

/// What is known of the game.
impl Review {
    /// `par` is what a search for it has found, if one has been made.
    pub(super) fn new(game: &Game, past: Option<usize>, par: Option<Option<Par>>, automatic: bool) -> Self {
        let played = game.copy_for_review();
        let study = Study::new(&played, par, automatic);
        Self { played, past, study, is_at_summary: true, demonstration: None, tried: Vec::new() }
    }

    /// The review of a game without automatic moves, thought through on this thread with no limit in time. It has no par.
    pub(crate) fn completed(game: &Game) -> Self {
        let mut review = Self::new(game, None, Some(None), false);
        let run = |subject| {
            Job { task: Task::Review { revision: 0 }, subject }.run(&Clock::stopped(), &AtomicBool::new(false))
        };
        while let Some(answer) = review.subject().and_then(run) {
            review.add(answer.conclusion);
        }
        review
    }

    /// The game as the player played it.
    pub(crate) fn played(&self) -> &Game {
        &self.played
    }

    pub(crate) fn past(&self) -> Option<usize> {
        self.past
    }

    pub(crate) fn last_turn(&self) -> usize {
        self.played.history().len()
    }

    /// Whether the player has automatic moves on.
    pub(crate) fn automatic(&self) -> bool {
        self.study.automatic
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.played.verdicts.lost_from.is_some()
    }

    pub(crate) fn has_chances(&self) -> bool {
        chances::are_worked_out_for(&self.played)
    }

    pub(crate) fn is_won(&self) -> bool {
        study::is_won(&self.played)
    }

    /// The coach's chance of winning after `turn` turns, where it has one. A position that is proved lost has none, since the
    /// coach, who doesn't see every card, would contradict the proof.
    pub(crate) fn chance_at(&self, turn: usize) -> Option<f32> {
        self.study.chances.at(turn).filter(|_| self.played.outlook_at(turn) != Outlook::No)
    }

    pub(crate) fn awaits_chance(&self, turn: usize) -> bool {
        self.study.chances.is_awaited(turn, &self.played)
    }

    /// The turns that mattered most, in the order of play. There are none until the summary is ready.
    pub(crate) fn moments(&self) -> &[KeyMoment] {
        self.study.key_moments.as_deref().unwrap_or_default()
    }

    /// Whether a choice that lowered the chance is no key moment, because it was a hint's.
    pub(crate) fn has_left_out_hinted_choice(&self) -> bool {
        self.study.has_left_out_hinted_choice(&self.played)
    }

    /// Whether a lost game has been looked through with the coach's chances, and no move was found that may be a mistake.
    pub(crate) fn is_lost_without_mistake(&self) -> bool {
        let is_weighed = self.has_chances() && self.is_complete();
        let may_be_mistake = |moment: &KeyMoment| {
            moment.blame() == Some(Blame::Mistake) || moment.finding == Finding::Loss(Fault::NotKnown)
        };
        is_weighed
            && self.is_lost()
            && !self.played.is_lost_deal()
            && !self.study.findings(&self.played).any(may_be_mistake)
    }

    /// The search for the move that lost may go on after this.
    pub(crate) fn is_summary_ready(&self) -> bool {
        self.study.key_moments.is_some()
    }

    /// The turns of a won game that can be left out.
    pub(crate) fn wasted_turns(&self) -> &[usize] {
        self.study.wasted()
    }

    pub(crate) fn par(&self) -> Option<usize> {
        Some(self.study.par.as_ref()?.as_ref()?.moves)
    }

    /// The last turn that is known to come out, if the game went on to be lost.
    pub(crate) fn turning_point(&self) -> Option<usize> {
        self.played.progress.plan.as_ref().map(|plan| plan.turn).filter(|&turn| turn < self.last_turn())
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.study.question.is_none()
    }

    pub(super) fn add(&mut self, conclusion: Conclusion) {
        self.study.add(conclusion, &mut self.played);
    }

    /// What the review's next job is about.
    pub(super) fn subject(&self) -> Option<Subject> {
        Some(Subject::of_game(&self.played, self.study.question.clone()?))
    }
}

/// What is in view. A method that changes that returns the position that was in view.
impl Review {
    /// The game whose position is in view: the one that was played, or the better line.
    pub(crate) fn game(&self) -> &Game {
        self.demonstration.as_ref().map_or(&self.played, Demonstration::game)
    }

    pub(crate) fn is_at_summary(&self) -> bool {
        self.is_at_summary
    }

    pub(crate) fn demonstration(&self) -> Option<&Demonstration> {
        self.demonstration.as_ref()
    }

    /// Whether the player is yet to look for a better move at this moment, and so isn't offered the answer first.
    pub(crate) fn awaits_try(&self, moment: &KeyMoment) -> bool {
        moment.can_be_tried() && !self.tried.contains(&moment.turn)
    }

    /// The move that is made from the position in view.
    pub(crate) fn next_move(&self) -> Option<Move> {
        let game = self.game();
        (game.turns() < game.history().len()).then(|| game.move_made(game.turns(), game.position()))
    }

    /// The key moment at the turn in view, or at the start of the better line.
    pub(crate) fn moment(&self) -> Option<&KeyMoment> {
        self.moment_at(self.played.turns())
    }

    fn moment_at(&self, turn: usize) -> Option<&KeyMoment> {
        self.moments().iter().find(|moment| moment.turn == turn)
    }

    /// The cards that the cause of the key moment in view is about, but not one that would give a try's answer away.
    pub(crate) fn named_cards(&self) -> Vec<Card> {
        let Some(moment) = self.moment().filter(|_| self.demonstration.is_none()) else { return Vec::new() };
        let Some(cause) = moment.cause else { return Vec::new() };
        let answer = cause.answer().filter(|_| self.awaits_try(moment)).map(|need| need.card);
        cause.cards().into_iter().filter(|&card| Some(card) != answer).collect()
    }

    /// The first key moment or wasted turn after the turn in view, or else the first of all. It is never the one in view.
    pub(crate) fn next_key_turn(&self) -> Option<usize> {
        let here = self.played.turns();
        let turns = self.moments().iter().map(|moment| moment.turn).chain(self.wasted_turns().iter().copied());
        turns.filter(|&turn| turn != here).min_by_key(|&turn| (turn < here, turn))
    }

    pub(super) fn look_at(&mut self, turn: usize) -> Position {
        let before = self.game().position().clone();
        self.is_at_summary = false;
        self.demonstration = None;
        self.played.go_to(turn.min(self.last_turn()));
        before
    }

    /// Goes one turn forward or back. To go back from the start of a better line is to leave it.
    pub(super) fn step(&mut self, step: isize) -> Position {
        let before = self.game().position().clone();
        match &mut self.demonstration {
            Some(shown) => match shown.step().checked_add_signed(step) {
                Some(wanted) => _ = shown.go_to_step(wanted),
                None => self.demonstration = None,
            },
            None => _ = self.look_at(self.played.turns().saturating_add_signed(step)),
        }
        before
    }

    pub(super) fn show_summary(&mut self) -> Position {
        let before = self.look_at(self.played.turns());
        self.is_at_summary = true;
        before
    }

    /// Shows the better line of the key moment at `turn`, if there is one.
    pub(super) fn show_better_line(&mut self, turn: usize) -> Option<Position> {
        let moment = self.moment_at(turn)?;
        let shown = Demonstration::of_better_line(&self.played, turn, &moment.better, self.study.automatic)?;
        self.tried.push(turn);
        Some(self.show(shown))
    }

    pub(super) fn show_par(&mut self) -> Option<Position> {
        let par = self.study.par.as_ref()?.as_ref()?;
        let shown = Demonstration::of_par(&self.played, &par.line, self.study.automatic)?;
        Some(self.show(shown))
    }

    /// Notes that the player has made a move, or had a hint, in place of the turn in view.
    pub(super) fn note_tried(&mut self) {
        self.tried.push(self.played.turns());
    }

    /// Goes to the key moment at `turn` for the player to try, and returns it. The summary stays in view if it was.
    pub(super) fn begin_try(&mut self, turn: usize) -> Option<KeyMoment> {
        let moment = self.moment_at(turn)?.clone();
        self.demonstration = None;
        self.played.go_to(turn);
        Some(moment)
    }

    fn show(&mut self, demonstration: Demonstration) -> Position {
        let before = self.look_at(demonstration.start());
        self.demonstration = Some(demonstration);
        before
    }
}
