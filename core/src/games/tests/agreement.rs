//! A family's board restates its rules for speed, and "lost" rests on the board alone. Here the two are played side by side.

use super::solved_deals;
use crate::cards::Move;
use crate::games::testing::seeded;
use crate::games::{Position, Variant};
use crate::search::{Board, NextLayer};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

/// What the test needs to know of a board.
pub(in crate::games) trait Comparable: Board<Move: Into<u16> + From<u16>> {
    /// All that can be said of a position or a state, in a form that both can be put in.
    type Summary: Debug + Ord;

    fn summary_of_state(&self, state: &Self::State) -> Self::Summary;

    fn summary_of_position(&self, position: &Position) -> Self::Summary;

    /// The summary without what makes no difference to the game, such as the order of the columns.
    fn essence(&self, summary: Self::Summary) -> Self::Summary;

    /// The move of the rules that a move of the board stands for.
    fn to_move(&self, position: &Position, next: Self::Move) -> Move;
}

/// Compares every move from the start of `board`, which was made from `position`. Then it follows one for each of the
/// `choices`, and compares again.
pub(in crate::games) fn compare<B: Comparable>(board: &B, position: &Position, choices: &[usize]) {
    let mut children = compare_moves(board, &board.start(), &with_safe_moves(position.clone()));
    for choice in choices {
        let Some(index) = choice.checked_rem(children.len()) else { return };
        let (state, position) = &children[index];
        children = compare_moves(board, state, position);
    }
}

fn with_safe_moves(mut position: Position) -> Position {
    while let Some(safe) = position.safe_move() {
        position.play(safe).unwrap();
    }
    position
}

/// `next` is a legal move or a shortcut.
fn after(position: &Position, next: Move) -> Position {
    with_safe_moves(position.after_moves(&position.spelled_out(next)).unwrap())
}

/// Checks every move from here in both, and gives what each of the board's moves leads to.
fn compare_moves<B: Comparable>(board: &B, state: &B::State, position: &Position) -> Vec<(B::State, Position)> {
    let mut moves = Vec::new();
    board.for_each_move(state, |next| moves.push(next));
    if let NextLayer::Open(next) = board.next_layer(state) {
        moves.push(next);
    }
    let play_in_both = |next: B::Move| {
        let mut child = *state;
        // The search keeps its moves in 16 bits.
        board.apply(&mut child, B::Move::from(next.into()));
        (child, after(position, board.to_move(position, next)))
    };
    let children: Vec<(B::State, Position)> = moves.into_iter().map(play_in_both).collect();

    let essence = |position: &Position| board.essence(board.summary_of_position(position));
    let mut by_fingerprint = BTreeMap::new();
    for (state, position) in children.iter().chain([&(*state, position.clone())]) {
        assert_eq!(board.summary_of_state(state), board.summary_of_position(position));
        assert_eq!(board.is_won(state), position.is_won());
        let first = by_fingerprint.entry(board.fingerprint(state)).or_insert_with(|| essence(position));
        assert_eq!(*first, essence(position), "two different positions are taken for one");
    }
    let reached: BTreeSet<B::Summary> = by_fingerprint.into_values().collect();
    for next in position.legal_moves() {
        assert!(reached.contains(&essence(&after(position, next))), "{next} is left out in {}", position.to_json());
    }
    children
}

proptest! {
    #![proptest_config(seeded(12))]

    /// From anywhere along a win, so that gaps, whole suits and the last cards are met too.
    #[test]
    fn the_board_and_the_rules_agree_move_by_move_in_every_game(
        win in 0..4_usize,
        start: prop::sample::Index,
        choices in prop::collection::vec(any::<usize>(), 40),
    ) {
        for variant in Variant::all() {
            let (deal, line) = &solved_deals(variant)[win];
            let position = Position::deal(variant, *deal).after_moves(&line[..start.index(line.len())]).unwrap();
            variant.family().compare_board_with_rules(&position, &choices);
        }
    }
}

#[test]
fn they_agree_on_every_move_beside_a_whole_win_of_every_game() {
    for variant in Variant::all() {
        let (deal, line) = &solved_deals(variant)[0];
        let mut position = Position::deal(variant, *deal);
        for &next in line {
            variant.family().compare_board_with_rules(&position, &[]);
            position.play(next).unwrap();
        }
        assert!(position.is_won());
    }
}
