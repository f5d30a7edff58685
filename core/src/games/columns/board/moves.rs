//! Listing and making the moves of the fast board.

use super::cards::printed_suit;
use super::{ColumnBoard, NO_CARD, OUTSIDE, PackedMove, State, printed_face, rank};
use crate::cards::{ACE, KING, Suit};
use crate::games::columns::Goal;
use crate::search::bits;

impl ColumnBoard {
    /// Every legal move but a tap on the stock. Of empty columns that can stand in for each other, only the first is offered,
    /// and no whole column moves to one that can stand in for its own.
    pub(crate) fn card_moves(&self, state: &State) -> Vec<PackedMove> {
        let mut moves = Vec::new();
        self.for_each_card_move(state, |next| moves.push(next));
        moves
    }

    /// Offers the moves that `card_moves` lists.
    pub(crate) fn for_each_card_move(&self, state: &State, mut offer: impl FnMut(PackedMove)) {
        let tops = &state.tops[..self.columns];
        let fed = self.fed_columns(state);
        // These have a bit for each face that fits on some top card, and for each empty column that is worth trying.
        let mut wanted_faces = 0_u64;
        let mut gaps = 0_u64;
        for (column, &top) in tops.iter().enumerate() {
            let has_unfed_gap = gaps >> fed != 0;
            if top != NO_CARD {
                wanted_faces |= self.faces_taken_by(top);
            } else if !has_unfed_gap {
                gaps |= 1 << column;
            }
        }
        let mut offer_moves_of = |card: u8, from: u8, is_on_top: bool, gaps: u64| {
            if wanted_faces >> printed_face(card) & 1 != 0 {
                for (to, &top) in (0..).zip(tops) {
                    if top != NO_CARD && to != from && self.lands(card, top) {
                        offer(PackedMove { card, from, to });
                    }
                }
            }
            if gaps != 0 && self.lands(card, NO_CARD) {
                for to in bits(gaps) {
                    offer(PackedMove { card, from, to: to as u8 });
                }
            }
            if is_on_top && self.goes_home(state, card) {
                offer(PackedMove { card, from, to: OUTSIDE });
            }
        };
        let fed_gaps = gaps & ((1 << fed) - 1);
        for (column, &top) in tops.iter().enumerate() {
            for card in self.movable_cards(state, column) {
                let is_whole_unfed_column = state.below(card) == NO_CARD && column >= fed;
                offer_moves_of(card, column as u8, card == top, if is_whole_unfed_column { fed_gaps } else { gaps });
            }
        }
        for card in self.playable_talon(state) {
            offer_moves_of(card, OUTSIDE, true, gaps);
        }
    }

    /// Makes a legal move and all that follows by itself. It returns a bit for each place whose cards have changed.
    pub(super) fn make_move(&self, state: &mut State, next: PackedMove) -> u64 {
        state.depth = state.depth.saturating_add(1);
        let changed = if next.is_stock() { self.tap_stock(state) } else { self.move_cards(state, next) };
        match self.rules.goal {
            Goal::AceUp | Goal::AceUpAndBack => changed | self.send_safe_cards_home(state),
            Goal::WholeSuits => {
                for column in bits(changed & !(1 << OUTSIDE)) {
                    self.send_whole_suits_home(state, column);
                }
                changed
            }
        }
    }

    /// It returns a bit for each place whose cards have changed.
    pub(super) fn send_safe_cards_home(&self, state: &mut State) -> u64 {
        let mut changed = 0;
        while let Some(safe) = self.safe_move(state) {
            changed |= self.move_cards(state, safe);
        }
        changed
    }

    fn tap_stock(&self, state: &mut State) -> u64 {
        if self.stock.turns_to_waste {
            state.open_talon |= 1 << state.dealt;
            state.dealt += 1;
            return 1 << OUTSIDE;
        }
        let fed = self.fed_columns(state);
        for column in 0..fed {
            let card = self.talon[usize::from(state.dealt)];
            state.lay(column, card, card);
            state.dealt += 1;
        }
        (1 << fed) - 1
    }

    pub(super) fn move_cards(&self, state: &mut State, PackedMove { card, from, to }: PackedMove) -> u64 {
        let mut top = card;
        if from == OUTSIDE {
            state.open_talon ^= 1 << self.talon_index[usize::from(card)];
        } else {
            top = state.tops[usize::from(from)];
            state.cut(from.into(), card);
        }
        if to == OUTSIDE {
            state.raise_foundation(card, 1);
            return 1 << from;
        }
        state.lay(to.into(), card, top);
        1 << from | 1 << to
    }

    fn safe_move(&self, state: &State) -> Option<PackedMove> {
        for (from, &card) in (0..).zip(&state.tops[..self.columns]) {
            if self.is_safe(state, card) {
                return Some(PackedMove { card, from, to: OUTSIDE });
            }
        }
        let card = self.playable_talon(state).find(|&card| self.is_safe(state, card))?;
        Some(PackedMove { card, from: OUTSIDE, to: OUTSIDE })
    }

    /// It is false of `NO_CARD`, whose rank below wraps round to a height that no foundation has.
    pub(super) fn is_safe(&self, state: &State, card: u8) -> bool {
        let rank_below = rank(card).wrapping_sub(1);
        let lower_foundation = |suit: usize| state.foundations[suit][0];
        let is_other_color_ready = || {
            let suits = Suit::ALL[printed_suit(card)].of_other_color();
            suits.into_iter().all(|suit| lower_foundation(suit as usize) >= rank_below)
        };
        lower_foundation(printed_suit(card)) == rank_below
            && (!self.rules.waits_for_other_color(rank(card)) || is_other_color_ready())
    }

    pub(super) fn send_whole_suits_home(&self, state: &mut State, column: usize) {
        while rank(state.tops[column]) == ACE {
            let ace = state.tops[column];
            let mut cards = state.column(column);
            let mut king = ace;
            for ranks_above_ace in 0..KING {
                match cards.next() {
                    Some(card) if self.face(card) == self.face(ace) + ranks_above_ace && !state.is_hidden(card) => {
                        king = card
                    }
                    _ => return,
                }
            }
            drop(cards);
            state.cut(column, king);
            state.raise_foundation(ace, KING);
        }
    }
}
