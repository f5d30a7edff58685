//! The games of one variant that have left the table, and the days whose deal has been won.

use super::{EarlierTry, Game, History, Progress};
use crate::rules::{DealNumber, Variant};
use std::collections::BTreeMap;

/// So many games are kept. Of them, so many finished ones and so many unfinished daily ones keep their moves.
pub(crate) const MOST_GAMES: usize = 4000;
pub(crate) const GAMES_IN_FULL: usize = 50;
pub(crate) const UNFINISHED_IN_FULL: usize = 100;
/// A finished game with more moves than this keeps none.
const LONGEST_IN_FULL: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    GivenUp,
    /// A daily game that has made way for another, and can be resumed.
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
}

impl PastGame {
    pub(super) fn of(game: &Game, ending: Ending, date: Option<i32>) -> Self {
        // A game that is given up after a restart is kept as far as it went.
        let turns = if ending == Ending::GivenUp && game.turns() == 0 { game.history().len() } else { game.turns() };
        let is_kept = ending == Ending::Unfinished || game.history().moves(0..turns).len() <= LONGEST_IN_FULL;
        let progress = Progress { plan: None, ..game.progress.clone() };
        Self { date, ending, progress, turns, moves: is_kept.then(|| game.history().to_text()) }
    }

    /// Nothing, if its moves are no longer kept.
    pub(crate) fn game(&self, variant: Variant) -> Option<Game> {
        Game::restore(variant, self.progress.clone(), History::from_text(self.moves.as_ref()?)?.with_cursor(self.turns))
    }

    pub(super) fn is_unfinished_of(&self, day: Option<i32>) -> bool {
        self.ending == Ending::Unfinished && self.progress.day == day
    }
}

impl Archive {
    /// It takes the place of an earlier copy of the same daily game.
    pub(super) fn add(&mut self, game: PastGame) {
        if let (Some(day), Ending::Won) = (game.progress.day, game.ending) {
            self.days_won.entry(day).or_insert(if game.progress.helped { DayWon::Helped } else { DayWon::Unhelped });
        }
        self.games.retain(|other| !other.is_unfinished_of(game.progress.day));
        self.games.push(game);
        self.games.drain(..self.games.len().saturating_sub(MOST_GAMES));
        for (is_unfinished, kept) in [(false, GAMES_IN_FULL), (true, UNFINISHED_IN_FULL)] {
            let games = self.games.iter_mut().rev().filter(|game| (game.ending == Ending::Unfinished) == is_unfinished);
            games.skip(kept).for_each(|game| game.moves = None);
        }
    }

    pub(crate) fn unfinished(&self, day: i32) -> Option<&PastGame> {
        self.games.iter().rfind(|game| game.is_unfinished_of(Some(day)))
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
