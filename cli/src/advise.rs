//! `kabale advise`: the coach's moves for each position of standard input.

use crate::failure::Failure;
use crate::lines::{self, Line};
use kabale_core::{SeenPosition, advise};
use serde_json::json;
use std::error::Error;
use std::io::Write;

pub(crate) fn run(out: &mut impl Write) -> Result<(), Failure> {
    for line in lines::typed() {
        match read_position(line?) {
            Ok(seen) => lines::print_json(out, &advise(&seen))?,
            Err(error) => lines::print_json(out, &json!({ "error": error.to_string() }))?,
        }
    }
    Ok(())
}

fn read_position(line: Line) -> Result<SeenPosition, Box<dyn Error>> {
    Ok(line?.parse()?)
}
