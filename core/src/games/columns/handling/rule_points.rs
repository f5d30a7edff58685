//! The rules of moving as short points, each with a move that shows it.

use crate::cards::{Card, Move, Pile};
use crate::games::Variant;
use crate::games::columns::{Build, ColumnRules, Gap, Goal, Grip};
use crate::games::handling::RulePoint;

/// A move from the first of two columns to the second.
struct Example {
    /// The key of the rule's text.
    key: &'static str,
    columns: &'static str,
    cards_moved: usize,
    /// How many cards of the first column lie face down.
    hidden: usize,
}

impl Example {
    fn new(key: &'static str, columns: &'static str, cards_moved: usize) -> Self {
        Self { key, columns, cards_moved, hidden: 0 }
    }

    fn shown(&self, rules: &ColumnRules, variant: Variant) -> Option<RulePoint> {
        let in_game = |word: &str| match Card::parse(word) {
            Some(card) => card.merged(rules.pack.suits).to_string(),
            None => word.to_owned(),
        };
        let columns: Vec<String> = self.columns.split(' ').map(in_game).collect();
        let mut before = rules.sketch(variant, &columns.join(" "), "").ok()?;
        // Not every game hides a card in its first column, so a sketch would refuse it.
        before.columns[0].hidden = self.hidden;
        let next = Move::cards(Pile::Column(0), Pile::Column(1), self.cards_moved);
        Some(RulePoint::Shown { key: self.key, before, next })
    }
}

pub(super) fn rule_points(rules: &ColumnRules, variant: Variant) -> Vec<RulePoint> {
    let mut examples = vec![building(rules), picking_up(rules), filling_a_gap(rules)];
    if rules.hides_cards() {
        let columns = if rules.build == Build::SameSuit { "QD 8C | 9C" } else { "QD 8H | 9C" };
        examples.push(Example { hidden: 1, ..Example::new("rule-turn-up", columns, 1) });
    }
    let mut points: Vec<RulePoint> = examples.iter().filter_map(|example| example.shown(rules, variant)).collect();
    if rules.cells > 0 {
        points.extend(into_a_cell(rules, variant));
        points.push(RulePoint::Told("rule-cell-shortcut"));
    } else if rules.grip == Grip::OneCard {
        points.push(RulePoint::Told("rule-shortcut"));
    }
    if rules.goal == Goal::AceUpAndBack {
        points.push(RulePoint::Told("rule-take-down"));
    }
    points
}

fn into_a_cell(rules: &ColumnRules, variant: Variant) -> Option<RulePoint> {
    let before = rules.sketch(variant, "4D AS JH", "").ok()?;
    Some(RulePoint::Shown { key: "rule-cell", before, next: Move::cards(Pile::Column(0), Pile::Reserve(0), 1) })
}

fn building(rules: &ColumnRules) -> Example {
    match rules.build {
        Build::SameSuit => Example::new("rule-same-suit", "8C | 9C", 1),
        Build::AnySuit if rules.pack.suits == 1 => Example::new("rule-one-suit", "8C | 9C", 1),
        Build::AnySuit => Example::new("rule-any-suit", "8H | 9C", 1),
        Build::OtherColor => Example::new("rule-alternating", "8H | 9C", 1),
    }
}

fn picking_up(rules: &ColumnRules) -> Example {
    match (rules.grip, rules.build) {
        (Grip::Tail, Build::SameSuit) => Example::new("rule-tail", "4D 8S KD 3C | 9S", 3),
        (Grip::Tail, _) => Example::new("rule-tail", "4D 8H KD 3C | 9S", 3),
        (Grip::Run, _) => Example::new("rule-run", "4D 8S 7S 6S | 9S", 3),
        (Grip::InOrder, _) => Example::new("rule-in-order", "9C 8H 7S 6D | 9S", 3),
        (Grip::OneCard, Build::SameSuit) => Example::new("rule-one-card", "4D JH 8S | 9S", 1),
        (Grip::OneCard, _) => Example::new("rule-one-card", "4D JC 8H | 9S", 1),
    }
}

fn filling_a_gap(rules: &ColumnRules) -> Example {
    match (rules.gap, rules.grip) {
        (Gap::King, Grip::Tail) => Example::new("rule-gap-king", "4D KS 6H | ", 2),
        (Gap::King, Grip::InOrder) => Example { hidden: 1, ..Example::new("rule-gap-king", "4D KS QH | ", 2) },
        (Gap::King, _) => Example::new("rule-gap-king", "4D KS | ", 1),
        (Gap::Anything, Grip::Run) => Example::new("rule-gap-any-or-run", "4D 7H 6H | ", 2),
        (Gap::Anything, _) => Example::new("rule-gap-any", "4D 7H | ", 1),
    }
}
