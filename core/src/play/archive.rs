//! The games of one variant that have left the table, and the days whose deal has been won.

use super::{EarlierTry, Game, History, Progress};
use crate::cards::DealNumber;
use crate::games::Variant;
use std::collections::{BTreeMap, BTreeSet};

/// An archive keeps this many games, and drops the oldest.
pub(crate) const MOST_GAMES: usize = 4000;
/// Only the latest finished games keep their moves, which take most of the room and are needed only for a review.
pub(crate) const GAMES_IN_FULL: usize = 50;
/// More of the unfinished games keep theirs, since without its moves a game is resumed at its deal.
pub(crate) const UNFINISHED_IN_FULL: usize = 100;
/// A finished game with more moves than this keeps none.
const LONGEST_IN_FULL: usize = 3000;
/// The kept moves of all games take no more bytes than this, so that the archives of all variants fit in one export.
/// Those of real games take a third of it.
pub(crate) const MOST_BYTES_OF_MOVES: usize = 750_000;
/// The most that the number of a hinted turn takes in a file, with its comma.
const BYTES_OF_HINTED_TURN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    GivenUp,
    /// It has made way for another daily game or for an imported one, and can be resumed.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastGame {
    /// The date on which it ended or left the table, if that is known.
    pub(crate) date: Option<i32>,
    pub(crate) ending: Ending,
    /// The plan in this is always `None`.
    pub(crate) progress: Progress,
    pub(crate) turns: usize,
    /// The text of `History::to_text`, if the moves are still kept. It is parsed only when it is wanted, so that starting
    /// stays quick.
    pub(crate) moves: Option<String>,
    /// The turns that followed a hint. They are kept for as long as the moves are.
    pub(crate) hinted_turns: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayWon {
    Unhelped,
    Helped,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Archive {
    /// The oldest game comes first.
    pub(crate) games: Vec<PastGame>,
    pub(crate) days_won: BTreeMap<i32, DayWon>,
    /// The deals that had help and then left the table before their first move.
    pub(crate) helped_deals: BTreeSet<DealNumber>,
    /// The archive's file has once been lost to damage, so the statistics may count games that only another device lists.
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
        let hinted_turns = if is_kept { game.verdicts.hinted_turns.clone() } else { BTreeSet::new() };
        Self { date, ending, progress, turns, moves: is_kept.then(|| game.history().to_text()), hinted_turns }
    }

    /// Rebuilds the game. Returns `None` if its moves are no longer kept.
    pub(crate) fn game(&self, variant: Variant) -> Option<Game> {
        let history = History::from_text(self.moves.as_ref()?)?;
        let mut game = Game::restore(variant, self.progress.clone(), history.with_cursor(self.turns))?;
        game.verdicts.hinted_turns.clone_from(&self.hinted_turns);
        Some(game)
    }

    /// The game where it was left, or at its deal if its moves are no longer kept.
    pub(crate) fn resumed(&self, variant: Variant) -> Game {
        self.game(variant).unwrap_or_else(|| Game::new(variant, self.progress.clone()))
    }

    pub(super) fn is_unfinished_game_of(&self, deal: DealNumber, day: Option<i32>) -> bool {
        self.ending == Ending::Unfinished && self.progress.deal == deal && self.progress.day == day
    }

    /// Whether this is an unfinished game of the same deal and day as `progress`, and of the same try at that deal.
    pub(super) fn is_unfinished_copy_of(&self, progress: &Progress) -> bool {
        self.is_unfinished_game_of(progress.deal, progress.day) && self.progress.replay == progress.replay
    }
}

impl Archive {
    /// Adds `game`, in the place of any unfinished copy of it, and marks its day if it is a won daily game.
    pub(super) fn add(&mut self, game: PastGame) {
        // A daily deal that is dealt again from the archive has no day of its own, but winning it wins the day all the same.
        if game.ending == Ending::Won
            && let Some(day) = game.progress.day.or_else(|| self.latest_day_of(game.progress.deal))
        {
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
        let (unfinished, finished) = self.games.iter_mut().rev().partition(|game| game.ending == Ending::Unfinished);
        let mut room = MOST_BYTES_OF_MOVES;
        keep_moves_of_latest(unfinished, UNFINISHED_IN_FULL, &mut room);
        keep_moves_of_latest(finished, GAMES_IN_FULL, &mut room);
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

    /// The latest win of a deal.
    pub(crate) fn earlier_win(&self, deal: DealNumber) -> Option<EarlierTry> {
        self.earlier_try(deal).filter(|earlier| earlier.won)
    }

    pub(crate) fn days_in_a_row(&self, today: i32) -> u32 {
        days_in_a_row(today, |day| self.days_won.contains_key(&day))
    }

    pub(super) fn streak_through(&self, day: i32) -> u32 {
        streak_through(day, &|other| self.days_won.contains_key(&other))
    }

    /// The day of the latest daily game that had this deal.
    fn latest_day_of(&self, deal: DealNumber) -> Option<i32> {
        self.games.iter().rev().filter(|game| game.progress.deal == deal).find_map(|game| game.progress.day)
    }
}

/// Lets the first `most` games keep their moves, as far as those fit in `room` bytes, and takes what they use from `room`.
fn keep_moves_of_latest(newest_first: Vec<&mut PastGame>, most: usize, room: &mut usize) {
    for (newer_games, game) in newest_first.into_iter().enumerate() {
        match game.moves.as_ref().map(|moves| moves.len() + BYTES_OF_HINTED_TURN * game.hinted_turns.len()) {
            Some(bytes) if newer_games < most && bytes <= *room => *room -= bytes,
            _ => (game.moves, game.hinted_turns) = (None, BTreeSet::new()),
        }
    }
}

/// The present streak of days won. It lasts until a whole day has gone by without a win, and tomorrow counts for a player
/// who has travelled west.
pub(crate) fn days_in_a_row(today: i32, is_won: impl Fn(i32) -> bool) -> u32 {
    let days = [today.saturating_sub(1), today, today.saturating_add(1)];
    days.into_iter().map(|day| streak_through(day, &is_won)).max().unwrap_or_default()
}

/// The length of the unbroken row of days won that `day` is in, or 0 if that day isn't won.
fn streak_through(day: i32, is_won: &impl Fn(i32) -> bool) -> u32 {
    if !is_won(day) {
        return 0;
    }
    let days_won_beyond = |step: i32| {
        let onward = std::iter::successors(day.checked_add(step), |other| other.checked_add(step));
        onward.take_while(|&other| is_won(other)).count() as u32
    };
    days_won_beyond(-1) + 1 + days_won_beyond(1)
}
