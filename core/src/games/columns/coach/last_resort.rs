//! Any way at all to a new card, for when planning has found none.
//!
//! A planner leaves unlikely moves out, and can lose itself among moves that look good. This tries every move, and
//! the shortest lines first.

use super::tree::{Link, Tree};
use crate::cards::Move;
use crate::games::Position;
use crate::games::columns::board::{ColumnBoard, PackedMove};
use crate::games::columns::path;
use crate::search::Board;
use rustc_hash::FxHashSet;

/// This bounds the time and the memory where cards can be shifted about in countless ways.
const MOST_STATES: usize = 100_000;

/// The moves up to one that reveals a card. `board` was made from `imagined`.
pub(in crate::games::columns) fn way_to_new_card(board: &ColumnBoard, imagined: &Position) -> Option<Vec<Move>> {
    let path = if board.has_revealed_cards_of(imagined) { Vec::new() } else { shortest_path(board)? };
    path::to_moves(imagined, &path)
}

fn shortest_path(board: &ColumnBoard) -> Option<Vec<PackedMove>> {
    let unseen = board.unseen_cards(&board.start);
    let mut seen = FxHashSet::from_iter([board.fingerprint(&board.start)]);
    let mut tree = Tree::default();
    let mut from = tree.add(board.start, None);
    while unseen > 0 && from < tree.len() {
        let state = tree.state(from);
        let tap = board.may_tap_stock(&state).then_some(PackedMove::STOCK);
        for packed in board.card_moves(&state).into_iter().chain(tap) {
            let mut after = state;
            board.apply(&mut after, packed);
            if board.unseen_cards(&after) < unseen {
                return Some(tree.path_through(Link { from, packed }));
            }
            if tree.len() < MOST_STATES && seen.insert(board.fingerprint(&after)) {
                tree.add(after, Some(Link { from, packed }));
            }
        }
        from += 1;
    }
    None
}
