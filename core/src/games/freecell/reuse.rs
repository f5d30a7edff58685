//! Trying a known win from a later position of the same game.

use super::board::FreeCellBoard;
use super::path::{drag_for, placings, winning_moves};
use crate::cards::Move;
use crate::games::{KnownWin, Position};

/// The known line without what can't be played from `position`, and perhaps after one drag that puts things right.
pub(super) fn adapt_win(known: &KnownWin, position: &Position) -> Option<Vec<Move>> {
    let board = FreeCellBoard::new(position);
    let line = placings(&known.from, &known.moves)?;
    let openings = board.drags(&board.start).into_iter().map(Some);
    for opening in [None].into_iter().chain(openings) {
        let mut state = board.start;
        let mut path = Vec::from_iter(opening);
        if let Some(first) = opening {
            state.play(first);
        }
        for &placing in &line {
            if let Some(drag) = drag_for(&board, &state, placing) {
                state.play(drag);
                path.push(drag);
            }
        }
        if state.is_won() {
            return winning_moves(position, &path);
        }
    }
    None
}
