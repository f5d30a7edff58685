//! A game's rules of moving, as short points with a picture each.

use super::figures::before_and_after;
use super::paragraph;
use crate::boundary::PageRow;
use crate::games::{Build, Gap, Grip, Position, Variant};
use crate::cards::{Card};
use crate::text::Language;

/// The key of a rule's text, and two columns with a move that shows it.
type Point = (&'static str, &'static str, &'static str);

const TURN_UP: &str = "rule-turn-up";

pub(super) fn points(variant: Variant, words: Language) -> Vec<PageRow> {
    let rules = variant.rules();
    let is_suited = rules.build == Build::SameSuit;
    let build: Point = match rules.build {
        Build::SameSuit => ("rule-same-suit", "8C | 9C", "1-2"),
        Build::AnySuit if rules.suits == 1 => ("rule-one-suit", "8C | 9C", "1-2"),
        Build::AnySuit => ("rule-any-suit", "8H | 9C", "1-2"),
        Build::OtherColor => ("rule-alternating", "8H | 9C", "1-2"),
    };
    let grip: Point = match (rules.grip, is_suited) {
        (Grip::Tail, true) => ("rule-tail", "4D 8S KD 3C | 9S", "1-2/3"),
        (Grip::Tail, false) => ("rule-tail", "4D 8H KD 3C | 9S", "1-2/3"),
        (Grip::Run, _) => ("rule-run", "4D 8S 7S 6S | 9S", "1-2/3"),
        (Grip::OneCard, true) => ("rule-one-card", "4D JH 8S | 9S", "1-2"),
        (Grip::OneCard, false) => ("rule-one-card", "4D JC 8H | 9S", "1-2"),
    };
    let gap: Point = match (rules.gap, rules.grip) {
        (Gap::King, _) => ("rule-gap-king", "4D KS 6H | ", "1-2/2"),
        (Gap::Anything, Grip::Run) => ("rule-gap-any-or-run", "4D 7H 6H | ", "1-2/2"),
        (Gap::Anything, _) => ("rule-gap-any", "4D 7H | ", "1-2"),
    };
    let hides_cards = (0..rules.columns()).any(|column| rules.hidden_in(column) > 0);
    let turn_up: Point = (TURN_UP, if is_suited { "QD 8C | 9C" } else { "QD 8H | 9C" }, "1-2");
    let row = |(key, columns, next): Point| {
        let mut before = Position::from_columns(variant, &with_suits(columns, rules.suits), "").ok()?;
        // Not every game hides a card in its first column, so the notation would refuse it.
        before.columns[0].hidden = usize::from(key == TURN_UP);
        Some(PageRow::Illustration { figure: before_and_after(&before, next.parse().ok()?)?, text: words.say(key) })
    };
    let shortcut = (rules.grip == Grip::OneCard).then(|| paragraph(words, None, "rule-shortcut"));
    [build, grip, gap].into_iter().chain(hides_cards.then_some(turn_up)).filter_map(row).chain(shortcut).collect()
}

fn with_suits(columns: &str, suits: usize) -> String {
    let merged = |name: &str| Card::parse(name).map_or(name.to_owned(), |card| card.merged(suits).to_string());
    columns.split(' ').map(merged).collect::<Vec<_>>().join(" ")
}
