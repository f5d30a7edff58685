//! Moves for one who can't see the hidden cards. A card that a move uncovers stays face down.

use super::{ColumnBoard, HIDDEN, OUTSIDE, PackedMove, State};
use crate::games::Position;
use crate::games::columns::Goal;

impl ColumnBoard {
    /// Makes a legal move of cards, and all that follows from the open cards alone. It returns whether a hidden card is
    /// then uncovered.
    pub(crate) fn apply_blind(&self, state: &mut State, next: PackedMove) -> bool {
        let before = *state;
        let hide_again = |state: &mut State, column: u8| {
            if let Some(&top) = state.tops.get(usize::from(column))
                && before.is_hidden(top)
            {
                state.beneath[usize::from(top)] |= HIDDEN;
            }
        };
        state.depth = state.depth.saturating_add(1);
        let mut coming = Some(next);
        while let Some(next) = coming {
            self.move_cards(state, next);
            hide_again(state, next.from);
            if self.rules.goal == Goal::WholeSuits {
                for column in [next.from, next.to].into_iter().filter(|&place| place != OUTSIDE) {
                    self.send_whole_suits_home(state, column.into());
                    hide_again(state, column);
                }
                break;
            }
            let mut open_tops = (0..).zip(&state.tops[..self.columns]).filter(|&(_, &top)| !state.is_hidden(top));
            let safe = open_tops.find(|&(_, &top)| self.is_safe(state, top));
            coming = safe.map(|(from, &card)| PackedMove { card, from, to: OUTSIDE });
        }
        state.tops[..self.columns].iter().any(|&top| state.is_hidden(top))
    }

    /// Whether the safe moves, which the board makes at once, have turned up a card of the position that it was made from.
    pub(crate) fn has_revealed_cards_of(&self, position: &Position) -> bool {
        self.unseen_cards(&self.start) < position.unseen_cards()
    }

    /// How many cards lie face down, in the columns and in the stock.
    pub(crate) fn unseen_cards(&self, state: &State) -> usize {
        let hidden: u8 = state.beneath.iter().map(|&link| u8::from(link & HIDDEN != 0)).sum();
        usize::from(hidden) + self.stock_left(state)
    }
}
