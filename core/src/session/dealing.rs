//! Bringing a game to the table: a new deal, a day's, or one from the archive.

use super::{Event, Session};
use crate::play::daily::daily_deal;
use crate::play::{Game, Progress};
use crate::rules::{DealNumber, Variant};
use crate::solver::Level;
use crate::store::Document;

impl Session {
    /// Goes to a variant's ordinary game, and deals if it has none.
    pub(crate) fn resume(&mut self, variant: Variant) -> Vec<Event> {
        if self.state(variant).game.is_none() { self.deal_anew(variant) } else { self.resume_saved(variant, false) }
    }

    /// Goes to a day's game where it was left, or deals it.
    pub(crate) fn resume_daily(&mut self, variant: Variant, day: i32) -> Vec<Event> {
        let state = self.state(variant);
        if state.game(true).is_some_and(|game| game.progress.day == Some(day)) {
            return self.resume_saved(variant, true);
        }
        let unfinished = state.archive.unfinished(day).map(|past| past.resumed(variant));
        let dealt = || {
            let progress = Progress {
                day: Some(day),
                level: Some(Level::Medium),
                ..self.progress_for(variant, daily_deal(variant, day)?)
            };
            Some(Game::new(variant, progress))
        };
        unfinished.or_else(dealt).map(|game| self.start(game)).unwrap_or_default()
    }

    pub(crate) fn deal_anew(&mut self, variant: Variant) -> Vec<Event> {
        if self.settings().only_winnable {
            return self.request_deal(variant);
        }
        let deal = self.thinking.random_deal();
        self.deal_number(variant, deal)
    }

    /// If a game of this deal has been put aside, that one is resumed.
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
            let _ = earlier.history().turns().take(turns).try_for_each(|turn| game.play(turn, false).map(drop));
        }
        self.start(game)
    }

    pub(super) fn start(&mut self, game: Game) -> Vec<Event> {
        let (variant, daily) = (game.position().variant, game.progress.day.is_some());
        // The game that leaves is written first, so that a crash between the two can't lose it.
        if self.saved.variants[variant.index()].start(game, self.today) {
            self.store.save(Document::Archive(variant), &self.saved);
        }
        self.store.save(Document::Variant(variant), &self.saved);
        self.show(variant, daily);
        vec![Event::Dealt]
    }

    fn progress_for(&self, variant: Variant, deal: DealNumber) -> Progress {
        let state = self.state(variant);
        let has_had_help =
            |game: &Game| game.progress.deal == deal && game.progress.helped && game.history().len() == 0;
        let helped = state.archive.helped_deals.contains(&deal) || state.games().any(has_had_help);
        Progress { helped, replay: state.archive.earlier_try(deal), ..Progress::new(deal) }
    }

    fn resume_saved(&mut self, variant: Variant, daily: bool) -> Vec<Event> {
        if self.game().is_some() && (variant, daily) == (self.variant(), self.settings().daily) {
            return self.close_review();
        }
        self.show(variant, daily);
        self.recall_loss();
        vec![Event::Dealt]
    }
}
