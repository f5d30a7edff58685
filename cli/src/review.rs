//! `kabale review`: the moments that mattered most in each line's game.

use crate::failure::Failure;
use crate::lines::{self, Line};
use crate::replay::{self, Played};
use kabale_core::{Report, review};
use serde_json::json;
use std::error::Error;
use std::io::Write;

pub(crate) fn run(out: &mut impl Write) -> Result<(), Failure> {
    for line in lines::typed() {
        match report(line?) {
            Ok(report) => lines::print_json(out, &report)?,
            Err(error) => lines::print_json(out, &json!({ "error": error.to_string() }))?,
        }
    }
    Ok(())
}

fn report(line: Line) -> Result<Report, Box<dyn Error>> {
    let Played { game, deal, moves } = Played::read(line)?;
    // This names the move that the rules forbid, if any.
    replay::after(game, deal, &moves)?;
    Ok(review(game, deal, &moves).ok_or("the moves can't be reviewed")?)
}
