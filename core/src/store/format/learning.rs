//! A variant's learning file, which holds its lessons, its puzzles and the player's mistakes.

use super::contents::{Contents, FileError};
use super::json::{self, Parsed};
use super::v1::{self, Lenient};
use crate::cards::{DealNumber, Move};
use crate::games::{Puzzle, Variant};
use crate::play::archive::DayWon;
use crate::play::learning::{Attempt, Exercise};
use crate::play::mistakes::{Mistake, Mistakes, ReviewedGame};
use crate::play::{History, Learning};

/// The file's name without `.json`.
pub(crate) fn learning_name(variant: Variant) -> String {
    format!("{}.learning", variant.id())
}

/// An attempt, a reviewed game or a way to a mistake that makes no sense is left out, and the rest is kept.
pub(crate) fn read_learning(variant: Variant, bytes: &[u8]) -> Result<Contents<Learning>, FileError> {
    let Parsed { file, checksum } = json::read::<v1::LearningFile>(bytes)?;
    let is_attempt_null = matches!(file.attempt.value, Some(None));
    let attempt = file.attempt.value.flatten().and_then(read_attempt).filter(|attempt| attempt.is_legal(variant));
    let games_in_file = file.reviewed.len();
    let games: Vec<ReviewedGame> =
        file.reviewed.into_iter().filter_map(|game| read_reviewed_game(variant, game.value?)).collect();
    let has_flaw = games.len() < games_in_file || (attempt.is_none() && !is_attempt_null);
    let with_help = file.puzzles_solved_with_help.into_iter().map(|day| (day, DayWon::Helped));
    let without_help = file.puzzles_solved.into_iter().map(|day| (day, DayWon::Unhelped));
    let learning = Learning {
        lessons_done: file.lessons_done.into_iter().collect(),
        puzzles_solved: with_help.chain(without_help).collect(),
        attempt,
        mistakes: Mistakes::of(games),
    };
    Ok(Contents::new(learning, checksum, has_flaw))
}

pub(crate) fn write_learning(learning: &Learning) -> Vec<u8> {
    let solved = learning.puzzles_solved.iter();
    let days = |wanted: DayWon| solved.clone().filter_map(|(&day, &how)| (how == wanted).then_some(day)).collect();
    json::write(&v1::LearningFile {
        version: v1::VERSION,
        lessons_done: learning.lessons_done.iter().copied().collect(),
        puzzles_solved: days(DayWon::Unhelped),
        puzzles_solved_with_help: days(DayWon::Helped),
        attempt: learning.attempt.as_ref().map(v1::Attempt::from).into(),
        reviewed: learning
            .mistakes
            .games()
            .iter()
            .map(|game| v1::ReviewedGame::from(game).into())
            .collect::<Vec<Lenient<_>>>(),
    })
}

fn read_attempt(saved: v1::Attempt) -> Option<Attempt> {
    let exercise = match saved.exercise {
        v1::Exercise::Daily(day) => Exercise::Daily(day),
        v1::Exercise::Lesson(tip) => Exercise::Lesson(tip),
        v1::Exercise::Mistake { deal, moves } => Exercise::Mistake(read_puzzle(deal.try_into().ok()?, &moves)?),
    };
    let history = History::from_text(&saved.moves)?.with_cursor(saved.cursor as usize);
    Some(Attempt { exercise, history, helped: saved.helped, date: saved.date })
}

fn read_reviewed_game(variant: Variant, saved: v1::ReviewedGame) -> Option<ReviewedGame> {
    let deal = saved.deal.try_into().ok()?;
    let mistakes = saved.mistakes.into_iter().map(|mistake| {
        let puzzle = mistake.moves.and_then(|moves| read_puzzle(deal, &moves));
        let puzzle = puzzle.filter(|puzzle| puzzle.position(variant).is_some());
        Mistake { turn: mistake.turn as usize, kind: mistake.kind, puzzle, is_solved: mistake.solved }
    });
    Some(ReviewedGame { deal, date: saved.date, number: saved.number, mistakes: mistakes.collect() })
}

fn read_puzzle(deal: DealNumber, moves: &str) -> Option<Puzzle> {
    Some(Puzzle { deal, turns: History::from_text(moves)?.turns().map(<[Move]>::to_vec).collect() })
}

fn way_to(puzzle: &Puzzle) -> String {
    let mut history = History::default();
    puzzle.turns.iter().for_each(|turn| history.push(turn));
    history.to_text()
}

impl From<&Attempt> for v1::Attempt {
    fn from(Attempt { exercise, history, helped, date }: &Attempt) -> Self {
        let exercise = match exercise {
            Exercise::Daily(day) => v1::Exercise::Daily(*day),
            Exercise::Lesson(tip) => v1::Exercise::Lesson(*tip),
            Exercise::Mistake(puzzle) => v1::Exercise::Mistake { deal: puzzle.deal.into(), moves: way_to(puzzle) },
        };
        Self { exercise, moves: history.to_text(), cursor: history.cursor() as u32, helped: *helped, date: *date }
    }
}

impl From<&ReviewedGame> for v1::ReviewedGame {
    fn from(game: &ReviewedGame) -> Self {
        let mistakes = game.mistakes.iter().map(|mistake| v1::Mistake {
            turn: mistake.turn as u32,
            kind: mistake.kind.clone(),
            solved: mistake.is_solved,
            moves: mistake.puzzle.as_ref().map(way_to),
        });
        Self { deal: game.deal.into(), date: game.date, number: game.number, mistakes: mistakes.collect() }
    }
}
