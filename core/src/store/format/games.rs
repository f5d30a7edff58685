//! A variant's file, which holds its two games and its statistics, and the file with a copy of all statistics.

use super::archive::{read_past_game, read_turn_numbers, replay_of, write_turn_numbers};
use super::contents::{Checksum, Contents, FileError};
use super::json::{self, Parsed};
use super::names::Named;
use super::v1::{self, Lenient};
use crate::cards::Move;
use crate::games::Variant;
use crate::play::archive::{Ending, PastGame};
use crate::play::{EarlierTry, Game, History, Jump, MOST_MOVES, Plan, Progress, Record, VariantState};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) type Records = BTreeMap<Variant, Record>;

/// The state that is returned has an empty archive, since that is in a file of its own.
pub(crate) fn read_variant(variant: Variant, bytes: &[u8]) -> Result<Contents<VariantState>, FileError> {
    let Parsed { file, checksum } = json::read::<v1::VariantFile>(bytes)?;
    if file.variant != variant.id() {
        return Err(FileError::Damaged);
    }
    let mut state = VariantState { record: file.record.into(), ..VariantState::default() };
    let mut has_flaw = !state.record.is_possible();
    for (saved, is_daily) in [(file.game, false), (file.daily, true)] {
        let Some(saved) = saved else { continue };
        // A game without a plan says so with `null`. Anything else should give a plan that wins.
        let is_plan_null = matches!(saved.plan.value, Some(None));
        let game = read_game(variant, saved, checksum)?;
        if game.progress.day.is_some() != is_daily {
            return Err(FileError::Damaged);
        }
        has_flaw |= !is_plan_null && game.progress.plan.is_none();
        *state.place_mut(is_daily) = Some(game);
    }
    Ok(Contents::new(state, checksum, has_flaw))
}

pub(crate) fn write_variant(variant: Variant, state: &VariantState) -> Vec<u8> {
    json::write(&v1::VariantFile {
        version: v1::VERSION,
        variant: variant.id().to_owned(),
        game: state.game.as_ref().map(v1::Game::from),
        daily: state.daily.as_ref().map(v1::Game::from),
        record: (&state.record).into(),
    })
}

/// A variant that this release doesn't know is passed over.
pub(crate) fn read_records(bytes: &[u8]) -> Result<Contents<Records>, FileError> {
    let Parsed { file, checksum } = json::read::<v1::StatisticsFile>(bytes)?;
    let records_in_file = file.records.len() + file.later_records.len();
    let mut records = Records::new();
    for (id, record) in file.records.into_iter().chain(file.later_records) {
        if let Some(variant) = Variant::from_id(&id) {
            records.insert(variant, record.into());
        }
    }
    let has_flaw = records.len() < records_in_file || !records.values().all(Record::is_possible);
    Ok(Contents::new(records, checksum, has_flaw))
}

pub(crate) fn write_records(records: &Records) -> Vec<u8> {
    let mut file =
        v1::StatisticsFile { version: v1::VERSION, records: BTreeMap::new(), later_records: BTreeMap::new() };
    for (variant, record) in records {
        let id = variant.id();
        let list = if v1::FIRST_GAMES.contains(&id) { &mut file.records } else { &mut file.later_records };
        list.insert(id.to_owned(), record.into());
    }
    json::write(&file)
}

fn read_game(variant: Variant, saved: v1::Game, checksum: Checksum) -> Result<Game, FileError> {
    let history = read_history(&saved.turns, saved.cursor)?;
    let replay = saved.replay.value;
    let progress = Progress {
        deal: saved.deal.try_into().map_err(|_| FileError::Damaged)?,
        day: saved.day,
        millis: saved.millis,
        helped: saved.helped,
        played: replay.map_or(saved.played, |replay| replay.is_begun),
        won: replay.map_or(saved.won, |replay| replay.is_won),
        replay: replay.map(EarlierTry::from),
        set_record: saved.set_record,
        plan: saved.plan.value.flatten().and_then(read_plan),
        level: saved.level.value.as_deref().and_then(Named::from_name),
    };
    let mut game = Game::restore(variant, progress, history).ok_or(FileError::Damaged)?;
    game.verdicts.are_revealed = saved.reviewed.value == Some(true);
    game.verdicts.hinted_turns = read_turn_numbers(saved.hinted);
    // A plan can be checked by playing it, but a loss can't. So it is believed only in a file that is as it was written.
    if let Some(turn) = saved.lost_from.value
        && checksum == Checksum::Right
    {
        game.restore_loss(turn as usize);
    }
    if let Some(jump) = saved.jump.value.and_then(|jump| read_jump(jump, &game.progress)) {
        game.restore_jump(jump);
    }
    Ok(game)
}

fn read_history(turns: &[String], cursor: u32) -> Result<History, FileError> {
    let history = History::from_turn_texts(turns.iter().map(String::as_str)).ok_or(FileError::Damaged)?;
    if history.made().len() > MOST_MOVES {
        return Err(FileError::TooLarge);
    }
    Ok(history.with_cursor(cursor as usize))
}

fn read_plan(saved: v1::Plan) -> Option<Plan> {
    let moves: Option<Vec<Move>> = saved.moves.iter().map(|text| text.parse().ok()).collect();
    Some(Plan { turn: saved.turn as usize, moves: moves?, tidy: saved.tidy })
}

/// `game` is the game that the jump was made in. A won try of any other deal or day is dropped.
fn read_jump(saved: v1::Jump, game: &Progress) -> Option<Jump> {
    let history = read_history(&saved.turns, saved.cursor).ok()?;
    let won_try = saved.ended.and_then(read_past_game).map(|past| past.progress);
    let won_try = won_try.filter(|won| won.deal == game.deal && won.day == game.day);
    Some(Jump { to: saved.to as usize, history, won_try })
}

impl From<&Game> for v1::Game {
    fn from(game: &Game) -> Self {
        let history = game.history();
        let progress = &game.progress;
        Self {
            turns: history.turn_texts().collect(),
            cursor: history.cursor() as u32,
            deal: progress.deal.into(),
            day: progress.day,
            millis: progress.millis,
            helped: progress.helped,
            played: progress.played || progress.is_replay_of_win(),
            won: progress.won || progress.is_replay_of_win(),
            set_record: progress.set_record,
            plan: Lenient::from(progress.plan.as_ref().map(v1::Plan::from)),
            level: Lenient { value: progress.level.map(|level| level.name().to_owned()) },
            jump: Lenient { value: game.jump().map(v1::Jump::from) },
            replay: Lenient { value: replay_of(progress) },
            lost_from: Lenient { value: game.verdicts.lost_from.map(|turn| turn as u32) },
            reviewed: Lenient { value: game.verdicts.are_revealed.then_some(true) },
            hinted: write_turn_numbers(&game.verdicts.hinted_turns),
        }
    }
}

impl From<&Plan> for v1::Plan {
    fn from(plan: &Plan) -> Self {
        Self { turn: plan.turn as u32, moves: plan.moves.iter().map(Move::to_string).collect(), tidy: plan.tidy }
    }
}

impl From<&Jump> for v1::Jump {
    fn from(jump: &Jump) -> Self {
        // The won try is stored in the form of a past game. It needs no moves there, since they are the jump's turns.
        let ended = jump.won_try.clone().map(|progress| {
            let hinted_turns = BTreeSet::new();
            v1::PastGame::from(&PastGame {
                date: None,
                ending: Ending::Won,
                progress,
                turns: 0,
                moves: None,
                hinted_turns,
            })
        });
        Self {
            to: jump.to as u32,
            turns: jump.history.turn_texts().collect(),
            cursor: jump.history.cursor() as u32,
            ended,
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
            won_by_level: saved.won_by_level.value.unwrap_or_default(),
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
