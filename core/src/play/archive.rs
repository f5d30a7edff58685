//! The games of one variant that have left the table, and the days whose deal has been won.

use super::{EarlierTry, Game, History, Progress};
use crate::rules::{DealNumber, Variant};
use std::collections::{BTreeMap, BTreeSet};

/// So many games are kept. Of them, so many finished ones and so many unfinished ones keep their moves.
pub(crate) const MOST_GAMES: usize = 4000;
pub(crate) const GAMES_IN_FULL: usize = 50;
pub(crate) const UNFINISHED_IN_FULL: usize = 100;
/// A finished game with more moves than this keeps none.
const LONGEST_IN_FULL: usize = 3000;
/// The kept moves of all games take no more bytes than this, so that the archives of all variants fit in one export.
/// Those of real games take a third of it.
pub(crate) const MOST_BYTES_OF_MOVES: usize = 750_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    GivenUp,
    /// It has made way for another daily game or for an imported one, and can be resumed.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastGame {
    /// When it ended, if that is known.
    pub(crate) date: Option<i32>,
    pub(crate) ending: Ending,
    /// It has no plan.
    pub(crate) progress: Progress,
    pub(crate) turns: usize,
    /// As `History::to_text` gives them. They are read only when they are wanted, so that starting stays quick.
    pub(crate) moves: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayWon {
    Unhelped,
    Helped,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Archive {
    /// Oldest first.
    pub(crate) games: Vec<PastGame>,
    pub(crate) days_won: BTreeMap<i32, DayWon>,
    /// The deals that had help and then left the table before their first move.
    pub(crate) helped_deals: BTreeSet<DealNumber>,
    /// Its file has once been beyond reading, so the statistics may count games that only another device still lists.
    pub(crate) has_lost_games: bool,
}

impl PastGame {
    pub(crate) fn of(game: &Game, ending: Ending, date: Option<i32>) -> Self {
        // A game that is given up after a restart is kept as far as it went.
        let turns = if ending == Ending::GivenUp && game.turns() == 0 { game.history().len() } else { game.turns() };
        let is_kept = ending == Ending::Unfinished || game.history().moves(0..turns).len() <= LONGEST_IN_FULL;
        let mut progress = Progress { plan: None, ..game.progress.clone() };
        // The verdicts aren't kept, and any move after a review is helped.
        progress.helped |= ending == Ending::Unfinished && game.verdicts.are_revealed;
        Self { date, ending, progress, turns, moves: is_kept.then(|| game.history().to_text()) }
    }

    /// Nothing, if its moves are no longer kept.
    pub(crate) fn game(&self, variant: Variant) -> Option<Game> {
        Game::restore(variant, self.progress.clone(), History::from_text(self.moves.as_ref()?)?.with_cursor(self.turns))
    }

    /// The game where it was left, or at its deal if its moves are no longer kept.
    pub(crate) fn resumed(&self, variant: Variant) -> Game {
        self.game(variant).unwrap_or_else(|| Game::new(variant, self.progress.clone()))
    }

    pub(super) fn is_unfinished_game_of(&self, deal: DealNumber, day: Option<i32>) -> bool {
        self.ending == Ending::Unfinished && (self.progress.deal, self.progress.day) == (deal, day)
    }

    /// Whether it is of the same try at that deal, too.
    pub(super) fn is_unfinished_copy_of(&self, progress: &Progress) -> bool {
        self.is_unfinished_game_of(progress.deal, progress.day) && self.progress.replay == progress.replay
    }
}

impl Archive {
    /// It takes the place of an unfinished copy of the same game.
    pub(super) fn add(&mut self, game: PastGame) {
        // A daily deal that is dealt again from the history has no day of its own.
        let earlier = self.games.iter().map(|other| &other.progress).filter(|other| other.deal == game.progress.deal);
        let day = game.progress.day.or_else(|| earlier.filter_map(|other| other.day).next_back());
        if let (Some(day), Ending::Won) = (day, game.ending) {
            self.mark_day(day, if game.progress.helped { DayWon::Helped } else { DayWon::Unhelped });
        }
        self.helped_deals.remove(&game.progress.deal);
        self.games.retain(|other| !other.is_unfinished_copy_of(&game.progress));
        self.games.push(game);
        self.keep_within_limits();
    }

    /// A day that has once been won without help stays so.
    pub(super) fn mark_day(&mut self, day: i32, how: DayWon) {
        if self.days_won.get(&day) != Some(&DayWon::Unhelped) {
            self.days_won.insert(day, how);
        }
    }

    /// Drops the oldest games, and the moves of all but the latest. Unfinished games have the first claim to room.
    pub(super) fn keep_within_limits(&mut self) {
        self.games.drain(..self.games.len().saturating_sub(MOST_GAMES));
        let mut room = MOST_BYTES_OF_MOVES;
        for (is_unfinished, most) in [(true, UNFINISHED_IN_FULL), (false, GAMES_IN_FULL)] {
            let games = self.games.iter_mut().rev().filter(|game| (game.ending == Ending::Unfinished) == is_unfinished);
            for (newer_games, game) in games.enumerate() {
                game.moves.take_if(|moves| newer_games >= most || moves.len() > room);
                room -= game.moves.as_ref().map_or(0, String::len);
            }
        }
    }

    /// The daily game of this day, if it waits to be resumed.
    pub(crate) fn unfinished(&self, day: i32) -> Option<&PastGame> {
        self.games.iter().rfind(|game| game.ending == Ending::Unfinished && game.progress.day == Some(day))
    }

    /// The latest win of a deal, or else the latest try that was given up.
    pub(crate) fn earlier_try(&self, deal: DealNumber) -> Option<EarlierTry> {
        let latest =
            |ending: Ending| self.games.iter().rfind(|game| game.progress.deal == deal && game.ending == ending);
        let game = latest(Ending::Won).or_else(|| latest(Ending::GivenUp))?;
        Some(EarlierTry { won: game.ending == Ending::Won, millis: game.progress.millis, turns: game.turns })
    }

    /// The unbroken days won around today. They last until a whole day has gone by without a win, and tomorrow counts
    /// for one who has travelled west.
    pub(crate) fn days_in_a_row(&self, today: i32) -> u32 {
        [0, -1, 1].into_iter().map(|offset| self.days_around(today.saturating_add(offset))).max().unwrap_or_default()
    }

    pub(super) fn days_around(&self, day: i32) -> u32 {
        let unbroken = |days: &mut dyn Iterator<Item = (&i32, &DayWon)>| {
            days.zip(0..).take_while(|&((won, _), distance)| won.abs_diff(day) == distance).count() as u32
        };
        (unbroken(&mut self.days_won.range(day..)) + unbroken(&mut self.days_won.range(..=day).rev())).saturating_sub(1)
    }
}
