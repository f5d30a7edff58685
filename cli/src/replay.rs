//! `kabale replay`: the position that each line's moves lead to.

use crate::failure::Failure;
use crate::lines::{self, Line};
use kabale_core::{DealNumber, MOST_MOVES, Move, Position, Variant};
use serde_json::{Map, Value, json};
use std::error::Error;
use std::io::Write;

pub(crate) fn run(out: &mut impl Write) -> Result<(), Failure> {
    for line in lines::typed() {
        let answer = match replay(line?) {
            Ok(end) => json!({"position": end.notation(), "legal": end.legal_moves(), "status": end.status()}),
            Err(error) => json!({"error": error.to_string()}),
        };
        lines::print_json(out, &answer)?;
    }
    Ok(())
}

fn replay(line: Line) -> Result<Position, Box<dyn Error>> {
    let Played { game, deal, moves } = Played::read(line)?;
    Ok(after(game, deal, &moves)?)
}

/// A game as a line of input gives it. Its moves haven't been checked.
pub(crate) struct Played {
    pub(crate) game: Variant,
    pub(crate) deal: DealNumber,
    pub(crate) moves: Vec<Move>,
}

impl Played {
    pub(crate) fn read(line: Line) -> Result<Self, Box<dyn Error>> {
        let request: Map<String, Value> =
            serde_json::from_str(&line?).map_err(|error| format!("not a JSON object: {error}"))?;
        let field =
            |name: &str| request.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value);
        let game: Variant = field("game").and_then(Value::as_str).ok_or("\"game\" must name a game")?.parse()?;
        let deal: DealNumber = match field("deal").ok_or("\"deal\" is missing")? {
            Value::String(text) => text.parse()?,
            // Anything but a whole number is read as 0, which is refused with the range of deal numbers.
            number => whole_number(number).unwrap_or(0).try_into()?,
        };
        let moves: Vec<Move> = match field("moves").ok_or("\"moves\" is missing")? {
            Value::String(text) => Move::parse_list(text)?,
            list => serde_json::from_value(list.clone()).map_err(|error| format!("in \"moves\": {error}"))?,
        };
        Ok(Self { game, deal, moves })
    }
}

/// Takes 12.0 as well as 12, since spreadsheets write that. In JSON a point never parts thousands.
fn whole_number(value: &Value) -> Option<u32> {
    let number = value.as_f64()?;
    (number.fract() == 0.0).then_some(number as u32)
}

/// The position that `moves` lead to.
pub(crate) fn after(game: Variant, deal: DealNumber, moves: &[Move]) -> Result<Position, String> {
    if moves.len() > MOST_MOVES {
        return Err(format!("a game can have at most {MOST_MOVES} moves"));
    }
    let mut position = Position::deal(game, deal);
    for (number, &next) in (1..).zip(moves) {
        position.play(next).map_err(|error| format!("deal {deal}, move {number}: {error}"))?;
    }
    Ok(position)
}
