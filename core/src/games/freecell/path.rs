//! From the drags of the board to the moves of the rules, and back.

use super::board::FreeCellBoard;
use super::cards::{card_of, number_of};
use super::state::{CELL, Drag, HOME, NO_CARD, State};
use crate::cards::{Move, Pile};
use crate::games::steps::moves_in_one_drag;
use crate::games::{Place, Placing, Position};

/// The legal moves that a path stands for, if the rules agree that they win.
///
/// A run moves as the table moves it, and the safe moves come when the whole run has arrived, as they do on the table.
pub(super) fn winning_moves(start: &Position, path: &[Drag]) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = position.make_safe_moves();
    for &drag in path {
        for single in position.spelled_out(to_move(&position, drag)?) {
            position.try_play(single).ok()?;
            moves.push(single);
        }
        moves.extend(position.make_safe_moves());
    }
    position.is_won().then_some(moves)
}

/// The legal move or the shortcut that a drag stands for. A card that goes to a cell takes the first free one.
pub(super) fn to_move(position: &Position, drag: Drag) -> Option<Move> {
    let (from, count) = position.find(card_of(drag.card))?;
    let to = match drag.to {
        HOME => Pile::Foundation,
        CELL => position.reserve_piles().find(|&cell| position.pile(cell).is_empty())?,
        column => Pile::Column(column),
    };
    Some(Move::cards(from, to, count))
}

/// A line told in cards, or `None` if it isn't legal. The moves of a run become one, which names its lowest card.
pub(super) fn placings(start: &Position, mut line: &[Move]) -> Option<Vec<Placing>> {
    let mut position = start.clone();
    let mut placings = Vec::new();
    while !line.is_empty() {
        let (moves, rest) = line.split_at(moves_in_one_drag(&position, line));
        let mut of_drag = Vec::new();
        for &next in moves {
            of_drag.push(position.placing(next)?);
            position.try_play(next).ok()?;
        }
        // A run's highest rank moves once, straight to where the run goes. Cards that go home do so one by one.
        let highest = of_drag.iter().map(|placing| placing.card.rank).max();
        of_drag.retain(|placing| placing.place == Place::Home || Some(placing.card.rank) == highest);
        placings.extend(of_drag);
        line = rest;
    }
    Some(placings)
}

/// The drag that takes a card to that place, if the state has one.
pub(super) fn drag_for(board: &FreeCellBoard, state: &State, placing: Placing) -> Option<Drag> {
    let place_of = |drag: Drag| match drag.to {
        HOME => Place::Home,
        CELL => Place::Cell,
        column if state.top(column) == NO_CARD => Place::Gap,
        column => Place::On(card_of(state.top(column))),
    };
    let card = number_of(placing.card);
    board.drags(state).into_iter().find(|&drag| drag.card == card && place_of(drag) == placing.place)
}
