//! Turning moves of the rules into a *path*, which is moves of the fast board, and back again.
//!
//! A path leaves the safe moves out, since the board makes them by itself.

use super::board::{ColumnBoard, NO_CARD, OUTSIDE, PackedMove, State, byte};
use crate::cards::{Move, Pile, Play};
use crate::games::Position;
use crate::search::Board;

/// A move told by cards rather than places, so that it keeps its sense when earlier moves are left out.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CardMove {
    /// It is `NO_CARD` for a tap on the stock.
    pub(super) card: u8,
    /// The card to land on, or `NO_CARD` for an empty column or a foundation.
    pub(super) onto: u8,
    /// The place that the card went to, which is tried first.
    pub(super) to: u8,
}

impl CardMove {
    const STOCK: Self = Self { card: NO_CARD, onto: NO_CARD, to: 0 };

    /// `next` as it is made in `state`.
    pub(super) fn of(state: &State, next: PackedMove) -> Self {
        if next.is_stock() {
            return Self::STOCK;
        }
        Self { card: next.card, onto: state.tops.get(usize::from(next.to)).copied().unwrap_or(NO_CARD), to: next.to }
    }

    pub(super) fn is_stock(self) -> bool {
        self.card == NO_CARD
    }

    /// The legal move of `state` that does this, if there is one.
    pub(super) fn in_state(self, board: &ColumnBoard, state: &State) -> Option<PackedMove> {
        if self.is_stock() {
            return board.may_tap_stock(state).then_some(PackedMove::STOCK);
        }
        let Self { card, onto, to } = self;
        let tops = &state.tops[..board.columns];
        let to = match tops.get(usize::from(to)) {
            Some(&top) if top != onto => tops.iter().position(|&top| top == onto)? as u8,
            _ => to,
        };
        let gives_card = |&column: &usize| board.movable_cards(state, column).any(|movable| movable == card);
        let from = match (0..board.columns).find(gives_card) {
            Some(column) => column as u8,
            None => board.playable_talon(state).any(|playable| playable == card).then_some(OUTSIDE)?,
        };
        let is_legal = if to == OUTSIDE {
            let is_on_top = from == OUTSIDE || tops[usize::from(from)] == card;
            is_on_top && board.goes_home(state, card)
        } else {
            from != to
        };
        is_legal.then_some(PackedMove { card, from, to })
    }
}

/// Moves of the rules, told by cards. It is `None` if one of them isn't legal.
pub(super) fn card_moves(position: &Position, moves: &[Move]) -> Option<Vec<CardMove>> {
    let mut position = position.clone();
    let mut told = Vec::new();
    for &next in moves {
        told.push(match next.0 {
            Play::Stock => CardMove::STOCK,
            Play::Pair(_) => return None,
            Play::Cards { from, to, count } => CardMove {
                card: byte(position.lead(from, count.into())?),
                onto: position.lead(to, 1).map_or(NO_CARD, byte),
                to: if let Pile::Column(index) = to { index } else { OUTSIDE },
            },
        });
        position.play(next).ok()?;
    }
    Some(told)
}

/// Makes those of the moves that can be made, one after another, and adds them to `path`.
pub(super) fn play_where_possible(
    board: &ColumnBoard,
    state: &mut State,
    moves: impl IntoIterator<Item = CardMove>,
    path: &mut Vec<PackedMove>,
) {
    for card_move in moves {
        if let Some(next) = card_move.in_state(board, state) {
            board.apply(state, next);
            path.push(next);
        }
    }
}

/// The path that plays as `moves` do, without those that sending safe cards home at once makes needless.
/// It is `None` if it doesn't win.
pub(crate) fn winning_path(board: &ColumnBoard, position: &Position, moves: &[Move]) -> Option<Vec<PackedMove>> {
    let mut state = board.start;
    let mut path = Vec::new();
    play_where_possible(board, &mut state, card_moves(position, moves)?, &mut path);
    state.is_won().then_some(path)
}

/// As `to_moves`, but `None` unless the rules agree that the path wins.
pub(super) fn winning_moves(position: &Position, path: &[PackedMove]) -> Option<Vec<Move>> {
    let moves = to_moves(position, path)?;
    position.after_moves(&moves)?.is_won().then_some(moves)
}

/// A path as moves of the rules, with every safe move made as soon as it can be. It is `None` if a move isn't legal.
pub(super) fn to_moves(position: &Position, path: &[PackedMove]) -> Option<Vec<Move>> {
    let mut position = position.clone();
    let mut path = path.iter();
    let mut moves = Vec::new();
    loop {
        let next = match position.safe_move() {
            Some(safe) => safe,
            None => match path.next() {
                Some(&packed) => to_move(&position, packed)?,
                None => return Some(moves),
            },
        };
        position.play(next).ok()?;
        moves.push(next);
    }
}

pub(super) fn to_move(position: &Position, packed: PackedMove) -> Option<Move> {
    if packed.is_stock() {
        return Some(Move::STOCK);
    }
    let (from, count) = position.find(position.pack().card(packed.card.into()))?;
    let to = if packed.to == OUTSIDE { Pile::Foundation } else { Pile::Column(packed.to) };
    Some(Move::cards(from, to, count))
}
