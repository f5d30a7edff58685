//! Trying a known win from a later position of the same game.

use super::board::ColumnBoard;
use super::path::{card_moves, play_where_possible, winning_moves};
use crate::cards::Move;
use crate::games::{KnownWin, Position};
use crate::search::Board;

/// The known line without what can't be played from `position`, and perhaps after one move that puts things right.
/// `board` is made from `position`.
pub(super) fn adapt_win(board: &ColumnBoard, known: &KnownWin, position: &Position) -> Option<Vec<Move>> {
    let cards_per_tap = if board.stock.turns_to_waste { 1 } else { board.rules.columns() };
    let mut taps_made = known.from.stock.len().checked_sub(position.stock.len())?.div_ceil(cards_per_tap);
    let mut line = card_moves(&known.from, &known.moves)?;
    line.retain(|card_move| {
        let is_made = card_move.is_stock() && taps_made > 0;
        taps_made -= usize::from(is_made);
        !is_made
    });

    let openings = board.card_moves(&board.start).into_iter().map(Some);
    for opening in [None].into_iter().chain(openings) {
        let mut state = board.start;
        let mut path = Vec::from_iter(opening);
        if let Some(first) = opening {
            board.apply(&mut state, first);
        }
        play_where_possible(board, &mut state, line.iter().copied(), &mut path);
        if state.is_won() {
            return winning_moves(position, &path);
        }
    }
    None
}
