//! A position drawn in text.

use crate::cards::DealNumber;
use crate::games::{Notation, Redeals, Shape};

// These are ANSI escape codes: `1` is bold, `38;5;N` is the colour of the text and `48;5;N` that of its background.
const RED_ON_WHITE: &str = "\x1b[1;38;5;160;48;5;231m";
const BLACK_ON_WHITE: &str = "\x1b[1;38;5;16;48;5;231m";
const BACK: &str = "\x1b[38;5;67;48;5;24m";
const PLAIN: &str = "\x1b[0m";
/// Every card is drawn this many characters wide.
const CARD_WIDTH: usize = 5;
/// A place and its number take this many characters, so that one card of the next row can begin halfway.
const PLACE_WIDTH: usize = CARD_WIDTH + 1;
/// No more of the waste is drawn than this many cards.
const MOST_WASTE_CARDS: usize = 3;

impl Notation {
    /// The position as lines of text for a person to read, with ANSI colours. It shows no hidden card.
    pub fn drawing(&self, deal: DealNumber) -> String {
        let mut lines = vec![String::new(), format!("{}, deal {deal}", self.game.id()), String::new()];
        lines.extend([self.other_piles().join("   "), String::new()]);
        lines.extend(self.column_lines());
        lines.extend(self.game.shape().map(|shape| self.place_lines(shape)).unwrap_or_default());
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    fn column_lines(&self) -> Vec<String> {
        let Some(longest_column) = self.columns.iter().map(Vec::len).max() else { return Vec::new() };
        let numbers: Vec<String> = (1..=self.columns.len()).map(|number| format!("{number:^CARD_WIDTH$}")).collect();
        let rows = (0..longest_column).map(|row| {
            let cell = |column: &Vec<String>| column.get(row).map_or(" ".repeat(CARD_WIDTH), |held| card(held));
            self.columns.iter().map(cell).collect::<Vec<_>>().join(" ")
        });
        [numbers.join(" ")].into_iter().chain(rows).collect()
    }

    /// Each row has a line of cards, and beneath it a line with the names that moves call them by.
    fn place_lines(&self, shape: &Shape) -> Vec<String> {
        let places: Vec<_> = (1..).zip(shape.spots).zip(&self.places).collect();
        let mut lines = Vec::new();
        for row in places.chunk_by(|((_, spot), _), ((_, next), _)| spot.row == next.row) {
            let (mut cards, mut names, mut width) = (String::new(), String::new(), 0);
            for ((number, spot), held) in row {
                let Some(held) = held else { continue };
                let left = spot.half_cards * PLACE_WIDTH / 2;
                let space = " ".repeat(left - width);
                cards += &format!("{space}{}", card(held));
                names += &format!("{space}{:^CARD_WIDTH$}", format!("p{number}"));
                width = left + CARD_WIDTH;
            }
            if width > 0 {
                lines.extend([cards, names]);
            }
        }
        lines
    }

    /// Describes the stock, the waste, the reserve and the foundations, each after the letter that a move calls it by.
    fn other_piles(&self) -> Vec<String> {
        let mut piles = Vec::from_iter(self.stock_in_words());
        if !self.waste.is_empty() {
            let shown = self.waste.len().min(self.game.table_plan().shown_waste_cards()).min(MOST_WASTE_CARDS);
            let cards: Vec<String> = self.waste[self.waste.len() - shown..].iter().map(|held| card(held)).collect();
            piles.push(format!("w: {} ({})", cards.join(" "), self.waste.len()));
        }
        for (number, place) in (1..).zip(&self.reserve) {
            match place {
                Some(held) => piles.push(format!("r{number}: {}", card(held))),
                None if self.game.has_cells() => piles.push(format!("r{number}: free")),
                None => {}
            }
        }
        if let (Redeals::AtMost(most), Some(made)) = (self.game.redeals(), self.redeals) {
            piles.push(format!("redeals left: {}", most.saturating_sub(made)));
        }
        if self.places.is_empty() {
            let home: Vec<String> = self.foundations.iter().map(|top| card(top)).collect();
            piles.push(format!("f: {}", if home.is_empty() { "empty".to_owned() } else { home.join(" ") }));
        }
        piles
    }

    fn stock_in_words(&self) -> Option<String> {
        match self.stock.first() {
            Some(top) if self.game.has_open_stock() => Some(format!("s: {} ({})", card(top), self.stock.len())),
            Some(_) => Some(format!("s: {} left", self.stock.len())),
            None => self.game.has_redeals().then(|| "s: empty".to_owned()),
        }
    }
}

/// Draws a card that is given in notation, such as `TH`, or `#TH` if it is hidden.
fn card(notation: &str) -> String {
    if notation.starts_with('#') {
        return format!("{BACK}{}{PLAIN}", "░".repeat(CARD_WIDTH));
    }
    let rank = notation.get(..1).unwrap_or_default().replace('T', "10");
    let (color, suit) = match notation.chars().last() {
        Some('C') => (BLACK_ON_WHITE, '♣'),
        Some('D') => (RED_ON_WHITE, '♦'),
        Some('H') => (RED_ON_WHITE, '♥'),
        _ => (BLACK_ON_WHITE, '♠'),
    };
    format!("{color} {rank:>2}{suit} {PLAIN}")
}
