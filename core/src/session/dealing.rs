//! Bringing a game to the table: a new deal, a day's, or one from the archive.

use super::event::Event;
use super::job::Task;
use super::state::Session;
use super::thinking::{PreparedDeal, Request};
use crate::cards::DealNumber;
use crate::games::daily::daily_deal;
use crate::games::{Level, Variant};
use crate::play::{Game, Plan, Progress};
use crate::store::Document;

impl Session {
    /// Goes to a variant's ordinary game, and deals if it has none.
    pub(crate) fn resume(&mut self, variant: Variant) -> Vec<Event> {
        if self.state(variant).game.is_none() { self.deal_anew(variant) } else { self.resume_saved(variant, false) }
    }

    /// Goes to a day's game where it was left, or deals it.
    pub(crate) fn resume_daily(&mut self, variant: Variant, day: i32) -> Vec<Event> {
        let state = self.state(variant);
        if state.daily.as_ref().is_some_and(|game| game.progress.day == Some(day)) {
            return self.resume_saved(variant, true);
        }
        if let Some(unfinished) = state.archive.unfinished(day) {
            return self.start(unfinished.resumed(variant));
        }
        let Some(deal) = daily_deal(variant, day) else { return Vec::new() };
        let progress = Progress { day: Some(day), level: Some(Level::Medium), ..self.progress_for(variant, deal) };
        self.start(Game::new(variant, progress))
    }

    /// Deals a new game. If it must be winnable and none is prepared, the table stays bare until a job has found one.
    pub(crate) fn deal_anew(&mut self, variant: Variant) -> Vec<Event> {
        if self.settings().only_winnable {
            return self.request_deal(variant);
        }
        let deal = self.thinking.random_deal();
        self.deal_number(variant, deal)
    }

    /// Starts this deal, or resumes the game of it that has been put aside.
    pub(crate) fn deal_number(&mut self, variant: Variant, deal: DealNumber) -> Vec<Event> {
        let put_aside = self.state(variant).put_aside(deal).map(|past| past.resumed(variant));
        self.start(put_aside.unwrap_or_else(|| Game::new(variant, self.progress_for(variant, deal))))
    }

    /// Deals a game of the archive again, with its first `turns` made. That is help, unless there are none.
    pub(crate) fn deal_past(&mut self, variant: Variant, index: usize, turns: usize) -> Vec<Event> {
        let Some(past) = self.state(variant).archive.games.get(index) else { return Vec::new() };
        let mut progress = Progress { level: past.progress.level, ..self.progress_for(variant, past.progress.deal) };
        progress.helped |= turns > 0;
        let mut game = Game::new(variant, progress);
        if let Some(earlier) = past.game(variant) {
            for turn in earlier.history().turns().take(turns) {
                if game.play(turn, false).is_err() {
                    break;
                }
            }
            game.verdicts.hinted_turns.extend(past.hinted_turns.range(..game.turns()));
        }
        self.start(game)
    }

    /// Whether the deal was taken at random, just now, because the search for a winnable one was stopped.
    pub(crate) fn is_stopgap_deal(&self) -> bool {
        self.thinking.is_stopgap_deal
    }

    /// The task of finding a winnable deal of the variant on the table.
    pub(super) fn deal_task(&self) -> Task {
        let variant = self.variant();
        Task::Deal { variant, level: variant.has_levels().then_some(self.settings().level) }
    }

    /// Starts the winnable deal that the player is waiting for, if one has been found.
    pub(super) fn grant_deal_if_ready(&mut self) -> Vec<Event> {
        let wanted = self.deal_task();
        let Some(PreparedDeal { task, deal, win }) = self.thinking.take_prepared(wanted) else { return Vec::new() };
        let level = if let Task::Deal { level, .. } = task { level } else { None };
        let plan = Some(Plan { turn: 0, moves: win, tidy: self.variant().has_tidy_wins() });
        self.start(Game::new(self.variant(), Progress { plan, level, ..Progress::new(deal) }))
    }

    /// After a cancelled request, brings back the game that was on the table. If there was none, any deal will do.
    pub(super) fn do_without_requested_deal(&mut self) -> Vec<Event> {
        if self.game().is_some() {
            self.position_changed();
            return vec![Event::Dealt];
        }
        let deal = self.thinking.random_deal();
        let events = self.deal_number(self.variant(), deal);
        self.thinking.is_stopgap_deal = true;
        events
    }

    fn request_deal(&mut self, variant: Variant) -> Vec<Event> {
        self.show(variant, false);
        self.thinking.request = Some(Request::Deal);
        [vec![Event::Cleared], self.grant_deal_if_ready()].concat()
    }

    fn start(&mut self, game: Game) -> Vec<Event> {
        let variant = game.position().variant;
        let daily = game.progress.day.is_some();
        // The game that leaves is written first, so that a crash between the two can't lose it.
        if self.saved.variants[variant.index()].start(game, self.today) {
            self.store.save(Document::Archive(variant), &self.saved);
        }
        self.store.save(Document::Variant(variant), &self.saved);
        self.show(variant, daily);
        vec![Event::Dealt]
    }

    /// What a new game of this deal starts with. Help that the deal has had, and an earlier try at it, are remembered.
    fn progress_for(&self, variant: Variant, deal: DealNumber) -> Progress {
        let state = self.state(variant);
        let has_had_help = |game: &Game| game.progress.deal == deal && game.progress.helped && !game.has_moves();
        let helped = state.archive.helped_deals.contains(&deal) || state.games().any(has_had_help);
        Progress { helped, replay: state.archive.earlier_try(deal), ..Progress::new(deal) }
    }

    fn resume_saved(&mut self, variant: Variant, daily: bool) -> Vec<Event> {
        if self.game().is_some()
            && self.practice.is_none()
            && (variant, daily) == (self.variant(), self.settings().daily)
        {
            return self.close_review();
        }
        self.show(variant, daily);
        self.recall_loss();
        vec![Event::Dealt]
    }

    /// Makes the ordinary or the daily game of `variant` the one on the table.
    fn show(&mut self, variant: Variant, daily: bool) {
        self.take_exercise_away();
        self.change_settings(|settings| {
            settings.game = variant;
            settings.daily = daily;
        });
        self.position_changed();
    }
}
