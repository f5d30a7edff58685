//! `kabale solve`: the solver's verdict on each of a range of deals.

use crate::failure::Failure;
use crate::{lines, replay};
use kabale_core::{DealNumber, Move, Variant, Verdict};
use serde_json::json;
use std::io::Write;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::{Duration, Instant};

/// A range of deals, typed as `A..B` or as one number.
#[derive(Clone)]
pub(crate) struct Deals(RangeInclusive<u32>);

impl FromStr for Deals {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let number = |text: &str| text.parse::<DealNumber>().map(u32::from).map_err(|error| error.to_string());
        let deals = number(first)?..=number(last)?;
        if deals.is_empty() { Err("the first deal comes after the last".to_owned()) } else { Ok(Self(deals)) }
    }
}

pub(crate) fn run(
    out: &mut impl Write,
    game: Variant,
    deals: &Deals,
    time_limit: Duration,
    after: &str,
    json: bool,
) -> Result<(), Failure> {
    let after = Move::parse_list(after).map_err(Failure::arguments)?;
    for number in deals.0.clone() {
        let deal = DealNumber::try_from(number).map_err(Failure::arguments)?;
        let position = replay::after(game, deal, &after).map_err(Failure::Arguments)?;
        let start = Instant::now();
        let (verdict, moves) = match kabale_core::solve(&position, time_limit) {
            Verdict::Won(moves) => ("won", moves),
            Verdict::Lost => ("lost", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        };
        let millis = start.elapsed().as_micros() as f64 / 1000.0;
        if json {
            lines::print_json(out, &json!({"deal": deal, "verdict": verdict, "moves": moves, "millis": millis}))?;
        } else if moves.is_empty() {
            writeln!(out, "{deal}: {verdict} in {millis:.1} ms")?;
        } else {
            let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
            writeln!(out, "{deal}: {verdict} in {millis:.1} ms: {}", moves.join(" "))?;
        }
    }
    Ok(())
}
