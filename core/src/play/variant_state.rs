use super::archive::{DayWon, Ending, PastGame};
use super::{Archive, Game, Record};
use crate::rules::DealNumber;
use std::sync::Arc;

/// No streak in a save is believed to be longer than a life.
const LONGEST_STREAK: u32 = 40_000;

/// All that is kept for one variant.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct VariantState {
    pub(crate) game: Option<Game>,
    /// The daily game that was last on the table.
    pub(crate) daily: Option<Game>,
    pub(crate) record: Record,
    /// Shared, so that saving a move doesn't copy it.
    pub(crate) archive: Arc<Archive>,
}

impl VariantState {
    pub(crate) fn game(&self, daily: bool) -> Option<&Game> {
        if daily { self.daily.as_ref() } else { self.game.as_ref() }
    }

    pub(crate) fn game_mut(&mut self, daily: bool) -> Option<&mut Game> {
        if daily { self.daily.as_mut() } else { self.game.as_mut() }
    }

    /// Whether there is anything here that the player would miss.
    pub(crate) fn is_played(&self) -> bool {
        self.record != Record::default()
            || *self.archive != Archive::default()
            || self.games().any(|game| game.history().len() > 0)
    }

    /// Puts `game` in its place. One that was under way there is given up, unless it is a daily one or makes way for a game that
    /// was put aside: then it can be resumed. True, if the archive has changed.
    pub(crate) fn start(&mut self, game: Game, today: i32) -> bool {
        let is_daily = game.progress.day.is_some();
        let can_be_resumed = is_daily || self.put_aside(game.progress.deal).is_some();
        let place = if is_daily { &mut self.daily } else { &mut self.game };
        let Some(old) = place.replace(game) else { return false };
        if !old.is_under_way() {
            let is_helped = old.progress.helped && !old.progress.won;
            return is_helped && Arc::make_mut(&mut self.archive).helped_deals.insert(old.progress.deal);
        }
        if !can_be_resumed && !old.progress.is_uncounted() {
            self.record.count_loss();
        }
        let ending = if can_be_resumed { Ending::Unfinished } else { Ending::GivenUp };
        Arc::make_mut(&mut self.archive).add(PastGame::of(&old, ending, Some(today)));
        true
    }

    /// Counts the turn that has just been made. True, if it won and so changed the archive.
    pub(crate) fn count_turn(&mut self, daily: bool, today: i32) -> bool {
        let Some(game) = (if daily { &mut self.daily } else { &mut self.game }) else { return false };
        // A deal may have been won since this game of it was begun, as a daily game and an ordinary one can have the same deal.
        if game.position().is_won()
            && !game.progress.won
            && !game.progress.is_uncounted()
            && let Some(win) = self.archive.earlier_try(game.progress.deal).filter(|earlier| earlier.won)
        {
            self.record.played = self.record.played.saturating_sub(game.progress.played.into()).max(self.record.won);
            Arc::make_mut(&mut self.archive).games.retain(|past| !past.is_unfinished_copy_of(&game.progress));
            game.progress.replay = Some(win);
        }
        if !self.record.count_turn(game) {
            return false;
        }
        let archive = Arc::make_mut(&mut self.archive);
        archive.add(PastGame::of(game, Ending::Won, Some(today)));
        if daily {
            self.record.note_days_won(archive);
        }
        true
    }

    /// Adds what the rest of a save knows and its archive doesn't: after the first release, or a crash between two writes.
    /// True, if anything was missing.
    pub(crate) fn complete_archive(&mut self) -> bool {
        let archive = Arc::make_mut(&mut self.archive);
        let (days, mut lacked_a_game) = (archive.days_won.len(), false);
        for game in [&self.game, &self.daily].into_iter().flatten().filter(|game| game.progress.won) {
            let wins = archive.games.iter().filter(|past| past.ending == Ending::Won && !past.progress.is_uncounted());
            let is_there = archive.earlier_try(game.progress.deal).is_some_and(|earlier| earlier.won);
            if !is_there && wins.count() < self.record.won as usize {
                let mut won = game.clone();
                won.go_to(won.history().len());
                archive.add(PastGame::of(&won, Ending::Won, game.progress.day));
                lacked_a_game = true;
            }
        }
        if let Some(last) = self.record.last_daily_win {
            for back in 0..self.record.daily_streak.min(LONGEST_STREAK) {
                archive.days_won.entry(last.saturating_sub_unsigned(back)).or_insert(DayWon::Unhelped);
            }
        }
        lacked_a_game || archive.days_won.len() > days
    }

    /// The archive's games, newest first and with their indices, less the copies of games that have been resumed.
    pub(crate) fn past_games(&self) -> impl Iterator<Item = (usize, &PastGame)> {
        self.archive.games.iter().enumerate().rev().filter(|(_, past)| !self.has_on_table(past))
    }

    /// The ordinary game of this deal, if an import has put it aside.
    pub(crate) fn put_aside(&self, deal: DealNumber) -> Option<&PastGame> {
        self.past_games().map(|(_, past)| past).find(|past| past.is_unfinished_game_of(deal, None))
    }

    /// Whether this is the copy of an unfinished game that has been resumed. It stays in the archive until that game leaves.
    pub(super) fn has_on_table(&self, past: &PastGame) -> bool {
        // One whose moves were no longer kept is resumed at its deal, and so isn't under way.
        let is_begun = |game: &&Game| game.is_under_way() || game.progress.played && !game.progress.won;
        self.games().filter(is_begun).any(|game| past.is_unfinished_copy_of(&game.progress))
    }

    /// The games that have been played to a win or given up.
    pub(crate) fn finished(&self) -> u32 {
        let unfinished =
            self.past_games().filter(|(_, past)| past.ending == Ending::Unfinished).map(|(_, past)| &past.progress);
        let all = self.games().map(|game| &game.progress).chain(unfinished);
        let under_way = all.filter(|progress| progress.is_counted() && !progress.won).count();
        self.record.played.saturating_sub(under_way as u32).max(self.record.won)
    }

    pub(crate) fn is_begun(&self, day: i32) -> bool {
        match self.daily.as_ref().filter(|game| game.progress.day == Some(day)) {
            Some(game) => game.is_under_way(),
            None => self.archive.unfinished(day).is_some(),
        }
    }

    /// The calendar and its unfinished games stay.
    pub(crate) fn reset_record(&mut self) {
        self.record = Record::default();
        let archive = Arc::make_mut(&mut self.archive);
        archive.games.retain(|past| past.ending == Ending::Unfinished);
        archive.has_lost_games = false;
        // Or winning a game now under way would give more wins than games.
        let games = self.game.iter_mut().chain(&mut self.daily).map(|game| &mut game.progress);
        games
            .chain(archive.games.iter_mut().map(|past| &mut past.progress))
            .for_each(|progress| progress.played = progress.won);
    }

    /// The ordinary game and the daily one.
    pub(crate) fn games(&self) -> impl Iterator<Item = &Game> {
        self.game.iter().chain(&self.daily)
    }
}
