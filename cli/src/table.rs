//! A position drawn in text. The colours are dropped where the output is no terminal.

use kabale_core::{DealNumber, Notation};
use std::io::{self, Write};

// These are ANSI escape codes: `1` is bold, `38;5;N` is the colour of the text and `48;5;N` that of its background.
const RED_ON_WHITE: &str = "\x1b[1;38;5;160;48;5;231m";
const BLACK_ON_WHITE: &str = "\x1b[1;38;5;16;48;5;231m";
const BACK: &str = "\x1b[38;5;67;48;5;24m";
const PLAIN: &str = "\x1b[0m";
/// Every card is drawn this many characters wide.
const CARD_WIDTH: usize = 5;

pub(crate) fn draw(out: &mut impl Write, position: &Notation, deal: DealNumber) -> io::Result<()> {
    writeln!(out, "\n{}, deal {deal}\n", position.game.id())?;
    writeln!(out, "{}\n", other_piles(position).join("   "))?;
    let numbers = (1..=position.columns.len()).map(|number| format!("{number:^CARD_WIDTH$}"));
    write_row(out, numbers)?;
    let longest_column = position.columns.iter().map(Vec::len).max().unwrap_or_default();
    for row in 0..longest_column {
        let cells = position.columns.iter().map(|column| match column.get(row) {
            Some(held) => card(held),
            None => " ".repeat(CARD_WIDTH),
        });
        write_row(out, cells)?;
    }
    writeln!(out)
}

fn write_row(out: &mut impl Write, cells: impl Iterator<Item = String>) -> io::Result<()> {
    let cells: Vec<String> = cells.collect();
    writeln!(out, "{}", cells.join(" ").trim_end())
}

/// Describes the stock, the waste, the reserve and the foundations, each after the letter that a move calls it by.
fn other_piles(position: &Notation) -> Vec<String> {
    let mut piles = Vec::new();
    if !position.stock.is_empty() {
        piles.push(format!("s: {} left", position.stock.len()));
    }
    if let Some(top) = position.waste.last() {
        piles.push(format!("w: {} ({})", card(top), position.waste.len()));
    }
    for (number, place) in (1..).zip(&position.reserve) {
        if let Some(held) = place {
            piles.push(format!("r{number}: {}", card(held)));
        }
    }
    let home: Vec<String> = position.foundations.iter().map(|top| card(top)).collect();
    piles.push(format!("f: {}", if home.is_empty() { "empty".to_owned() } else { home.join(" ") }));
    piles
}

/// Draws a card that is given in notation, such as `TH`, or `#TH` if it is hidden.
fn card(notation: &str) -> String {
    if notation.starts_with('#') {
        return format!("{BACK}{}{PLAIN}", "░".repeat(CARD_WIDTH));
    }
    let rank = notation[..1].replace('T', "10");
    let (color, suit) = match notation.chars().last() {
        Some('C') => (BLACK_ON_WHITE, '♣'),
        Some('D') => (RED_ON_WHITE, '♦'),
        Some('H') => (RED_ON_WHITE, '♥'),
        _ => (BLACK_ON_WHITE, '♠'),
    };
    format!("{color} {rank:>2}{suit} {PLAIN}")
}
