//! Ways for tests to get at positions.

use super::columns::ColumnRules;
use super::parse::Flaw;
use super::{Position, SeenPosition, Variant};
use crate::cards::{DealNumber, Move};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

pub(crate) fn game(id: &str) -> Variant {
    Variant::from_id(id).unwrap()
}

pub(crate) fn dealt(id: &str, deal: u32) -> Position {
    Position::deal(game(id), deal.try_into().unwrap())
}

pub(crate) fn moves(text: &str) -> Vec<Move> {
    Move::parse_list(text).unwrap()
}

impl Position {
    pub(crate) fn after(mut self, text: &str) -> Self {
        moves(text).into_iter().for_each(|next| self.play(next).unwrap());
        self
    }
}

/// A position of a game with columns, from the few cards that matter. See `ColumnRules::sketch`.
pub(crate) fn table(id: &str, columns: &str, stock: &str) -> Position {
    ColumnRules::of(game(id)).unwrap().sketch(game(id), columns, stock).unwrap()
}

/// The games that are solved on the board in `columns/board`, which knows no cells and no redeals.
pub(crate) fn games_on_column_board() -> impl Iterator<Item = Variant> {
    Variant::all()
        .filter(|&variant| ColumnRules::of(variant).is_some() && !variant.has_cells() && !variant.has_redeals())
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The game, deal and moves of a line of `playouts.jsonl` or `wins.jsonl`.
pub(crate) fn recorded(line: &Value) -> (Variant, DealNumber, Vec<Move>) {
    let moves = line["moves"].as_array().unwrap().iter().map(|text| text.as_str().unwrap().parse().unwrap());
    (game(line["game"].as_str().unwrap()), serde_json::from_value(line["deal"].clone()).unwrap(), moves.collect())
}

pub(crate) fn wins() -> Vec<(Variant, DealNumber, Vec<Move>)> {
    json_lines(include_str!("../../../tests/wins.jsonl")).iter().map(recorded).collect()
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// A deal of any game with random legal moves.
pub(crate) fn any_game() -> impl Strategy<Value = (Variant, DealNumber, Vec<Move>)> {
    let variants = prop::sample::select(Variant::all().collect::<Vec<_>>());
    (variants, any::<u32>(), prop::collection::vec(any::<usize>(), 0..150)).prop_map(|(variant, deal, choices)| {
        let deal = DealNumber::wrapping(deal);
        let mut position = Position::deal(variant, deal);
        let moves = choices.into_iter().map_while(|choice| {
            let legal = position.legal_moves();
            let next = legal[choice.checked_rem(legal.len())?];
            position.play(next).unwrap();
            Some(next)
        });
        (variant, deal, moves.collect())
    })
}

pub(crate) fn any_position() -> impl Strategy<Value = Position> {
    any_game().prop_map(|(variant, deal, moves)| {
        let mut position = Position::deal(variant, deal);
        moves.into_iter().for_each(|next| position.play(next).unwrap());
        position
    })
}

/// The notation of a game's first deal after `change`.
pub(super) fn typed(id: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut written = json!(dealt(id, 1).notation());
    change(&mut written);
    written.to_string()
}

/// Checks that the notation is refused for this flaw, and that it isn't read as what a player sees either.
#[track_caller]
pub(super) fn assert_refused(json: String, flaw: Flaw) {
    assert_eq!(Position::from_json(&json), Err(flaw.into()));
    assert!(json.parse::<SeenPosition>().is_err());
}
