use super::archive::{DayWon, Ending, PastGame};
use super::{Archive, Game, Learning, Record};
use crate::cards::DealNumber;
use std::sync::Arc;

/// A saved streak of days is believed only up to the length of a life, so that a wrong one can't fill the memory.
const LONGEST_STREAK: u32 = 40_000;

/// All that is kept for one variant.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct VariantState {
    /// The ordinary game, which is any game but a daily one.
    pub(crate) game: Option<Game>,
    /// The daily game that was last on the table.
    pub(crate) daily: Option<Game>,
    pub(crate) record: Record,
    /// The archive is shared, so that saving a move doesn't copy it.
    pub(crate) archive: Arc<Archive>,
    /// This is shared for the same reason.
    pub(crate) learning: Arc<Learning>,
}

impl VariantState {
    pub(crate) fn game(&self, daily: bool) -> Option<&Game> {
        if daily { self.daily.as_ref() } else { self.game.as_ref() }
    }

    pub(crate) fn game_mut(&mut self, daily: bool) -> Option<&mut Game> {
        self.place_mut(daily).as_mut()
    }

    /// Where the daily or the ordinary game is kept.
    pub(crate) fn place_mut(&mut self, daily: bool) -> &mut Option<Game> {
        if daily { &mut self.daily } else { &mut self.game }
    }

    /// Whether there is anything here that the player would miss.
    pub(crate) fn is_played(&self) -> bool {
        self.record != Record::default()
            || *self.archive != Archive::default()
            || *self.learning != Learning::default()
            || self.games().any(Game::has_moves)
    }

    /// Puts `game` in its place, and returns whether that has changed the archive.
    ///
    /// A game that was under way there is given up. It is kept to be resumed instead if it is a daily game, or if it makes
    /// way for a game that an import had put aside.
    pub(crate) fn start(&mut self, game: Game, today: i32) -> bool {
        let is_daily = game.progress.day.is_some();
        let can_be_resumed = is_daily || self.put_aside(game.progress.deal).is_some();
        let Some(old) = self.place_mut(is_daily).replace(game) else { return false };
        if !old.is_under_way() {
            // Help before the first move is remembered, or dealing the same number again would wash it off.
            let is_helped = old.progress.helped && !old.progress.won;
            return is_helped && Arc::make_mut(&mut self.archive).helped_deals.insert(old.progress.deal);
        }
        if !can_be_resumed && !old.progress.is_replay_of_win() {
            self.record.count_loss();
        }
        let ending = if can_be_resumed { Ending::Unfinished } else { Ending::GivenUp };
        Arc::make_mut(&mut self.archive).add(PastGame::of(&old, ending, Some(today)));
        true
    }

    /// Counts the turn that has just been made. Returns whether it won the game, and so changed the archive.
    pub(crate) fn count_turn(&mut self, daily: bool, today: i32) -> bool {
        let Some(game) = (if daily { &mut self.daily } else { &mut self.game }) else { return false };
        // A daily game and an ordinary one can have the same deal, so the deal may have been won since this game was begun.
        // This game then becomes a replay, and is taken out of the games played.
        if game.position().is_won()
            && !game.progress.won
            && !game.progress.is_replay_of_win()
            && let Some(win) = self.archive.earlier_win(game.progress.deal)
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

    /// Adds to the archive what the variant's own file knows and the archive lacks. That happens with a save from before
    /// there were archives, and after a crash between the two writes. Returns whether anything was missing.
    pub(crate) fn complete_archive(&mut self) -> bool {
        let lacked_wins = self.archive_missing_wins();
        let lacked_days = self.archive_missing_days();
        lacked_wins || lacked_days
    }

    /// Archives each won game on the table that the statistics count and the archive lacks. Returns whether there was one.
    fn archive_missing_wins(&mut self) -> bool {
        let archive = Arc::make_mut(&mut self.archive);
        let mut was_missing = false;
        for game in self.game.iter().chain(&self.daily).filter(|game| game.progress.won) {
            let wins =
                archive.games.iter().filter(|past| past.ending == Ending::Won && !past.progress.is_replay_of_win());
            if archive.earlier_win(game.progress.deal).is_none() && wins.count() < self.record.won as usize {
                let mut won = game.clone();
                won.go_to(won.history().len());
                archive.add(PastGame::of(&won, Ending::Won, game.progress.day));
                was_missing = true;
            }
        }
        was_missing
    }

    /// Marks the days of the record's streak as won. Returns whether the calendar lacked any of them.
    fn archive_missing_days(&mut self) -> bool {
        let Some(last) = self.record.last_daily_win else { return false };
        let days_won = &mut Arc::make_mut(&mut self.archive).days_won;
        let days_before = days_won.len();
        for days_back in 0..self.record.daily_streak.min(LONGEST_STREAK) {
            days_won.entry(last.saturating_sub_unsigned(days_back)).or_insert(DayWon::Unhelped);
        }
        days_won.len() > days_before
    }

    /// The archive's games, newest first and with their indices, less the copies of games that have been resumed.
    pub(crate) fn past_games(&self) -> impl Iterator<Item = (usize, &PastGame)> {
        self.archive.games.iter().enumerate().rev().filter(|(_, past)| !self.has_on_table(past))
    }

    /// The ordinary game of this deal, if an import has put it aside.
    pub(crate) fn put_aside(&self, deal: DealNumber) -> Option<&PastGame> {
        self.past_games().map(|(_, past)| past).find(|past| past.is_unfinished_game_of(deal, None))
    }

    /// Whether `past` is the copy of an unfinished game that has been resumed. It stays in the archive until that game leaves.
    pub(super) fn has_on_table(&self, past: &PastGame) -> bool {
        // A game whose moves were no longer kept is resumed at its deal, so it is begun without being under way.
        let is_begun = |game: &&Game| game.is_under_way() || (game.progress.played && !game.progress.won);
        self.games().filter(is_begun).any(|game| past.is_unfinished_copy_of(&game.progress))
    }

    /// How many games have been played to a win or given up.
    pub(crate) fn finished(&self) -> u32 {
        let unfinished =
            self.past_games().filter(|(_, past)| past.ending == Ending::Unfinished).map(|(_, past)| &past.progress);
        let all = self.games().map(|game| &game.progress).chain(unfinished);
        let under_way = all.filter(|progress| progress.is_counted() && !progress.won).count();
        self.record.played.saturating_sub(under_way as u32).max(self.record.won)
    }

    /// Whether the daily game of `day` is begun and not finished.
    pub(crate) fn is_begun(&self, day: i32) -> bool {
        match self.daily.as_ref().filter(|game| game.progress.day == Some(day)) {
            Some(game) => game.is_under_way(),
            None => self.archive.unfinished(day).is_some(),
        }
    }

    /// Clears the statistics and the finished games. The calendar and the unfinished games stay.
    pub(crate) fn reset_record(&mut self) {
        self.record = Record::default();
        let archive = Arc::make_mut(&mut self.archive);
        archive.games.retain(|past| past.ending == Ending::Unfinished);
        archive.has_lost_games = false;
        // A game that is under way must be counted as played anew, or winning it would give more wins than games.
        let on_table = self.game.iter_mut().chain(&mut self.daily).map(|game| &mut game.progress);
        let archived = archive.games.iter_mut().map(|past| &mut past.progress);
        for progress in on_table.chain(archived) {
            progress.played = progress.won;
        }
    }

    /// The ordinary game and the daily one.
    pub(crate) fn games(&self) -> impl Iterator<Item = &Game> {
        self.game.iter().chain(&self.daily)
    }
}
