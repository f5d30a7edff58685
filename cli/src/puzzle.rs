//! `kabale puzzle`: the puzzle of one day.

use crate::failure::Failure;
use crate::lines;
use kabale_core::{Move, Notation, Variant, daily_puzzle};
use serde_json::json;
use std::io::{self, Write};
use std::str::FromStr;
use time::{Date, Month, OffsetDateTime};

/// A date, in days since 1970-01-01.
#[derive(Clone, Copy)]
pub(crate) struct Day(i32);

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (year, month, day) =
            date_parts(text.trim()).ok_or("a date is written as YYYY-MM-DD, such as 2027-01-31")?;
        let month = Month::try_from(month).map_err(|_| "the month must be from 01 to 12")?;
        let date = Date::from_calendar_date(year, month, day).map_err(|_| "that month has no such day")?;
        Ok(Self(date.to_julian_day() - OffsetDateTime::UNIX_EPOCH.date().to_julian_day()))
    }
}

/// The year must have four digits, so that a date with the day first is refused.
fn date_parts(text: &str) -> Option<(i32, u8, u8)> {
    let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
    if year.len() != "YYYY".len() || text.contains('+') {
        return None;
    }
    Some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
}

pub(crate) fn run(out: &mut impl Write, game: Variant, Day(day): Day, json: bool) -> Result<(), Failure> {
    let no_puzzles = || {
        let others: Vec<&str> =
            Variant::all().filter(|&other| daily_puzzle(other, day).is_some()).map(Variant::id).collect();
        Failure::Arguments(format!("{} has no puzzles; try {}", game.id(), others.join(", ")))
    };
    let puzzle = daily_puzzle(game, day).ok_or_else(no_puzzles)?;
    let position = puzzle.position(game).ok_or_else(no_puzzles)?.notation();
    if json {
        let answer = json!({ "game": game, "deal": puzzle.deal(), "moves": puzzle.moves(), "position": position });
        return Ok(lines::print_json(out, &answer)?);
    }
    writeln!(out, "{}", position.drawing(puzzle.deal()))?;
    list_covered_cards(out, &position)?;
    let moves: Vec<String> = puzzle.moves().iter().map(Move::to_string).collect();
    Ok(writeln!(out, "Moves from the deal: {}", moves.join(" "))?)
}

/// A puzzle shows every card, so this lists those that the drawn table doesn't.
fn list_covered_cards(out: &mut impl Write, position: &Notation) -> io::Result<()> {
    let mut lists: Vec<(String, Vec<&str>)> = Vec::new();
    for (number, column) in (1..).zip(&position.columns) {
        let hidden = column.iter().rev().filter_map(|card| card.strip_prefix('#'));
        lists.push((format!("Hidden in column {number}"), hidden.collect()));
    }
    lists.push(("Stock".to_owned(), position.stock.iter().map(String::as_str).collect()));
    lists.push(("Waste".to_owned(), position.waste.iter().rev().map(String::as_str).collect()));
    for (place, cards) in lists.iter().filter(|(_, cards)| !cards.is_empty()) {
        writeln!(out, "{place}, next card first: {}", cards.join(" "))?;
    }
    Ok(())
}
