//! A variant's file, and the statistics.

use super::archive::{read_past_game, replay_of};
use super::settings::Named;
use super::{Contents, FileError, json, v1};
use crate::play::archive::{Ending, PastGame};
use crate::play::{Game, History, Jump, MOST_MOVES, Plan, Progress, Record, VariantState};
use crate::rules::{Move, Variant};
use std::collections::BTreeMap;

pub(crate) type Records = BTreeMap<Variant, Record>;

pub(crate) fn read_variant(variant: Variant, bytes: &[u8]) -> Result<Contents<VariantState>, FileError> {
    let (file, checksum): (v1::VariantFile, _) = json::read(bytes)?;
    if file.variant != variant.id() {
        return Err(FileError::Damaged);
    }
    let mut lost_a_plan = false;
    let mut read = |saved: Option<v1::Game>, is_daily: bool| {
        let Some(saved) = saved else { return Ok(None) };
        let had_no_plan = matches!(saved.plan.0, Some(None));
        let game = read_game(variant, saved, checksum)?;
        lost_a_plan |= !had_no_plan && game.progress.plan.is_none();
        if game.progress.day.is_some() == is_daily { Ok(Some(game)) } else { Err(FileError::Damaged) }
    };
    let state = VariantState {
        game: read(file.game, false)?,
        daily: read(file.daily, true)?,
        record: file.record.into(),
        ..Default::default()
    };
    let has_flaw = lost_a_plan || !state.record.is_possible();
    Ok(Contents::new(state, checksum, has_flaw))
}

pub(crate) fn write_variant(variant: Variant, state: &VariantState) -> Vec<u8> {
    json::write(&v1::VariantFile {
        version: v1::VERSION,
        variant: variant.id().to_owned(),
        game: state.game.as_ref().map(Into::into),
        daily: state.daily.as_ref().map(Into::into),
        record: (&state.record).into(),
    })
}

/// A game that this release doesn't know is passed over.
pub(crate) fn read_records(bytes: &[u8]) -> Result<Contents<Records>, FileError> {
    let (file, checksum): (v1::StatisticsFile, _) = json::read(bytes)?;
    let count = file.records.len() + file.later_records.len();
    let records: Records = file
        .records
        .into_iter()
        .chain(file.later_records)
        .filter_map(|(id, record)| Some((Variant::from_id(&id)?, record.into())))
        .collect();
    let has_flaw = records.len() < count || !records.values().all(Record::is_possible);
    Ok(Contents::new(records, checksum, has_flaw))
}

pub(crate) fn write_records(records: &Records) -> Vec<u8> {
    let all = records.iter().map(|(variant, record)| (variant.id().to_owned(), record.into()));
    let (records, later_records) = all.partition(|(id, _)| v1::FIRST_GAMES.contains(&id.as_str()));
    json::write(&v1::StatisticsFile { version: v1::VERSION, records, later_records })
}

fn read_history(turns: &[String], cursor: u32) -> Result<History, FileError> {
    let history = History::from_turn_texts(turns.iter().map(String::as_str)).ok_or(FileError::Damaged)?;
    if history.made().len() > MOST_MOVES { Err(FileError::TooLarge) } else { Ok(history.with_cursor(cursor as usize)) }
}

fn read_game(variant: Variant, saved: v1::Game, checksum: json::Checksum) -> Result<Game, FileError> {
    let history = read_history(&saved.turns, saved.cursor)?;
    let progress = Progress {
        deal: saved.deal.try_into().map_err(|_| FileError::Damaged)?,
        day: saved.day,
        millis: saved.millis,
        helped: saved.helped,
        played: saved.replay.0.map_or(saved.played, |replay| replay.is_begun),
        won: saved.replay.0.map_or(saved.won, |replay| replay.is_won),
        replay: saved.replay.0.map(Into::into),
        set_record: saved.set_record,
        plan: saved.plan.0.flatten().and_then(read_plan),
        level: saved.level.0.as_deref().and_then(Named::from_name),
    };
    let mut game = Game::restore(variant, progress, history).ok_or(FileError::Damaged)?;
    game.verdicts.are_revealed = saved.reviewed.0 == Some(true);
    // A plan can be checked by playing it, but a loss can't. So it is believed only in a file that is as it was written.
    if let Some(turn) = saved.lost_from.0.filter(|_| checksum == json::Checksum::Right) {
        game.restore_loss(turn as usize);
    }
    if let Some(v1::Jump { to, turns, cursor, ended }) = saved.jump.0
        && let Ok(history) = read_history(&turns, cursor)
    {
        let is_this_game = |ended: &Progress| (ended.deal, ended.day) == (game.progress.deal, game.progress.day);
        let ended = ended.and_then(read_past_game).map(|past| past.progress).filter(is_this_game);
        game.restore_jump(Jump { to: to as usize, history, ended });
    }
    Ok(game)
}

fn read_plan(saved: v1::Plan) -> Option<Plan> {
    let moves = saved.moves.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?;
    Some(Plan { turn: saved.turn as usize, moves, tidy: saved.tidy })
}

impl From<&Game> for v1::Game {
    fn from(game: &Game) -> Self {
        let (history, progress) = (game.history(), &game.progress);
        let in_words = |moves: &[Move]| moves.iter().map(Move::to_string).collect();
        let plan = |plan: &Plan| v1::Plan { turn: plan.turn as u32, moves: in_words(&plan.moves), tidy: plan.tidy };
        let as_past =
            |progress: Progress| PastGame { date: None, ending: Ending::Won, progress, turns: 0, moves: None };
        let jump = |Jump { to, history, ended }: &Jump| v1::Jump {
            to: *to as u32,
            turns: history.turn_texts().collect(),
            cursor: history.cursor() as u32,
            ended: ended.clone().map(|ended| (&as_past(ended)).into()),
        };
        Self {
            jump: v1::Lenient(game.jump().map(jump)),
            replay: v1::Lenient(replay_of(progress)),
            lost_from: v1::Lenient(game.verdicts.lost_from.map(|turn| turn as u32)),
            reviewed: v1::Lenient(game.verdicts.are_revealed.then_some(true)),
            turns: history.turn_texts().collect(),
            cursor: history.cursor() as u32,
            deal: progress.deal.into(),
            day: progress.day,
            millis: progress.millis,
            helped: progress.helped,
            // So the first release doesn't count a replay either.
            played: progress.played || progress.is_uncounted(),
            won: progress.won || progress.is_uncounted(),
            set_record: progress.set_record,
            plan: progress.plan.as_ref().map(plan).into(),
            level: v1::Lenient(progress.level.map(|level| level.name().to_owned())),
        }
    }
}

impl From<v1::Record> for Record {
    fn from(saved: v1::Record) -> Self {
        Self {
            played: saved.played,
            won: saved.won,
            won_unhelped: saved.won_unhelped,
            streak: saved.streak,
            best_streak: saved.best_streak,
            best_millis: saved.best_millis,
            fewest_moves: saved.fewest_moves.map(|moves| moves as usize),
            daily_streak: saved.daily_streak,
            last_daily_win: saved.last_daily_win,
            won_by_level: saved.won_by_level.0.unwrap_or_default(),
        }
    }
}

impl From<&Record> for v1::Record {
    fn from(record: &Record) -> Self {
        Self {
            played: record.played,
            won: record.won,
            won_unhelped: record.won_unhelped,
            streak: record.streak,
            best_streak: record.best_streak,
            best_millis: record.best_millis,
            fewest_moves: record.fewest_moves.map(|moves| moves as u32),
            daily_streak: record.daily_streak,
            last_daily_win: record.last_daily_win,
            won_by_level: record.won_by_level.into(),
        }
    }
}
