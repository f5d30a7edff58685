//! Telling when a simulated player only goes round and round the stock.

use super::play_turn;
use crate::cards::Move;
use crate::games::Position;

/// A game that refuses a tap on the stock once taps have stopped leading anywhere.
pub(super) struct GameWithEnd {
    pub(super) position: Position,
    redeals_at_last_card: u32,
}

impl GameWithEnd {
    pub(super) fn new(position: Position) -> Self {
        Self { redeals_at_last_card: position.redeals, position }
    }

    /// As [`play_turn`].
    pub(super) fn play_turn(&mut self, next: Move) -> Option<Vec<Move>> {
        if next == Move::STOCK && self.position.has_gone_round_since(self.redeals_at_last_card) {
            return None;
        }
        let turn = play_turn(&mut self.position, next)?;
        if turn != [Move::STOCK] {
            self.redeals_at_last_card = self.position.redeals;
        }
        Some(turn)
    }
}
