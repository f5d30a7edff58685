//! A variant's history file, which holds its archive of past games.

use super::contents::{Contents, FileError};
use super::json::{self, Parsed};
use super::names::Named;
use super::v1::{self, Lenient};
use crate::games::Variant;
use crate::play::archive::{DayWon, Ending, PastGame};
use crate::play::{Archive, EarlierTry, Progress};
use std::collections::{BTreeMap, BTreeSet};

/// The file's name without `.json`.
pub(crate) fn archive_name(variant: Variant) -> String {
    format!("{}.history", variant.id())
}

/// A past game with an unknown result or an impossible deal is left out, and the others are kept.
pub(crate) fn read_archive(bytes: &[u8]) -> Result<Contents<Archive>, FileError> {
    let Parsed { file, checksum } = json::read::<v1::HistoryFile>(bytes)?;
    let games_in_file = file.games.len();
    let games: Vec<PastGame> = file.games.into_iter().filter_map(read_past_game).collect();
    let has_flaw = games.len() < games_in_file;
    let mut days_won = BTreeMap::new();
    for day in file.days_won {
        days_won.insert(day, DayWon::Unhelped);
    }
    for day in file.days_won_with_help {
        days_won.insert(day, DayWon::Helped);
    }
    let helped_deals = file.helped_deals.into_iter().filter_map(|deal| deal.try_into().ok()).collect();
    let archive = Archive { games, days_won, helped_deals, has_lost_games: file.has_lost_games };
    Ok(Contents::new(archive, checksum, has_flaw))
}

pub(crate) fn write_archive(archive: &Archive) -> Vec<u8> {
    let days = |how: DayWon| archive.days_won.iter().filter(|&(_, &won)| won == how).map(|(&day, _)| day).collect();
    json::write(&v1::HistoryFile {
        version: v1::VERSION,
        days_won: days(DayWon::Unhelped),
        days_won_with_help: days(DayWon::Helped),
        has_lost_games: archive.has_lost_games,
        helped_deals: archive.helped_deals.iter().map(|&deal| deal.into()).collect(),
        games: archive.games.iter().map(v1::PastGame::from).collect(),
    })
}

pub(super) fn read_past_game(saved: v1::PastGame) -> Option<PastGame> {
    let ending = Ending::from_name(&saved.result)?;
    let deal = saved.deal.try_into().ok()?;
    let progress = Progress {
        day: saved.day,
        millis: saved.millis,
        helped: saved.helped,
        played: !saved.uncounted,
        won: ending == Ending::Won,
        set_record: saved.set_record,
        level: saved.level.as_deref().and_then(Named::from_name),
        replay: saved.replay.map(EarlierTry::from),
        ..Progress::new(deal)
    };
    let hinted_turns = read_turn_numbers(saved.hinted);
    Some(PastGame { date: saved.date, ending, progress, turns: saved.turns as usize, moves: saved.moves, hinted_turns })
}

pub(super) fn read_turn_numbers(saved: Lenient<Vec<u32>>) -> BTreeSet<usize> {
    saved.value.into_iter().flatten().map(|turn| turn as usize).collect()
}

/// The key is left out if there are none.
pub(super) fn write_turn_numbers(turns: &BTreeSet<usize>) -> Lenient<Vec<u32>> {
    Lenient { value: (!turns.is_empty()).then(|| turns.iter().map(|&turn| turn as u32).collect()) }
}

/// The `replay` key of a game, or `None` if this is the first try at its deal.
pub(super) fn replay_of(progress: &Progress) -> Option<v1::Replay> {
    let EarlierTry { won, millis, turns } = progress.replay?;
    Some(v1::Replay { was_won: won, millis, turns: turns as u32, is_begun: progress.played, is_won: progress.won })
}

impl From<v1::Replay> for EarlierTry {
    fn from(saved: v1::Replay) -> Self {
        Self { won: saved.was_won, millis: saved.millis, turns: saved.turns as usize }
    }
}

impl From<&PastGame> for v1::PastGame {
    fn from(PastGame { date, ending, progress, turns, moves, hinted_turns }: &PastGame) -> Self {
        Self {
            date: *date,
            result: ending.name().to_owned(),
            deal: progress.deal.into(),
            day: progress.day,
            level: progress.level.map(|level| level.name().to_owned()),
            millis: progress.millis,
            turns: *turns as u32,
            helped: progress.helped,
            set_record: progress.set_record,
            uncounted: !progress.played,
            replay: replay_of(progress),
            moves: moves.clone(),
            hinted: write_turn_numbers(hinted_turns),
        }
    }
}
