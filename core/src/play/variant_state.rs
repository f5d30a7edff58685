use super::archive::{DayWon, Ending, PastGame};
use super::{Archive, Game, Record};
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

    /// Puts `game` in its place. One that was under way there is given up, or put by if it is a daily one.
    /// True, if the archive has changed.
    pub(crate) fn start(&mut self, game: Game, today: i32) -> bool {
        let is_daily = game.progress.day.is_some();
        let place = if is_daily { &mut self.daily } else { &mut self.game };
        let Some(old) = place.replace(game).filter(Game::is_under_way) else { return false };
        if !is_daily && !old.progress.is_uncounted() {
            self.record.count_loss();
        }
        let ending = if is_daily { Ending::Unfinished } else { Ending::GivenUp };
        Arc::make_mut(&mut self.archive).add(PastGame::of(&old, ending, Some(today)));
        true
    }

    /// Counts the turn that has just been made. True, if it won and so changed the archive.
    pub(crate) fn count_turn(&mut self, daily: bool, today: i32) -> bool {
        let game = if daily { &mut self.daily } else { &mut self.game };
        let Some(game) = game.as_mut().and_then(|game| self.record.count_turn(game).then_some(game)) else {
            return false;
        };
        let archive = Arc::make_mut(&mut self.archive);
        archive.add(PastGame::of(game, Ending::Won, Some(today)));
        if let Some((&last, _)) = archive.days_won.last_key_value().filter(|_| daily) {
            (self.record.last_daily_win, self.record.daily_streak) =
                (Some(last), archive.days_around(last).min(self.record.won));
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

    /// The archive's games, newest first and with their indices, less the copy of a daily game that has been resumed.
    pub(crate) fn past_games(&self) -> impl Iterator<Item = (usize, &PastGame)> {
        let resumed = self.daily.as_ref().and_then(|game| game.progress.day);
        self.archive.games.iter().enumerate().rev().filter(move |(_, past)| !past.is_unfinished_of(resumed))
    }

    /// The games that have been played to a win or given up.
    pub(crate) fn finished(&self) -> u32 {
        let unfinished =
            self.past_games().filter(|(_, past)| past.ending == Ending::Unfinished).map(|(_, past)| &past.progress);
        let all = self.games().map(|game| &game.progress).chain(unfinished);
        let under_way = all.filter(|progress| progress.played && !progress.won && !progress.is_uncounted()).count();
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
        // Or winning a game now under way would give more wins than games.
        let games = self.game.iter_mut().chain(&mut self.daily).map(|game| &mut game.progress);
        games
            .chain(archive.games.iter_mut().map(|past| &mut past.progress))
            .for_each(|progress| progress.played = progress.won);
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.game.iter().chain(&self.daily)
    }
}
