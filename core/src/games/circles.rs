//! Cutting out of a line of moves each stretch that returns to a position.

use super::Position;
use crate::cards::Move;
use rustc_hash::FxHashMap;

/// The line without any such stretch. It ends in a position that looks the same, and stops before a move that isn't legal.
pub(crate) fn without_circles(start: &Position, moves: &[Move]) -> Vec<Move> {
    let mut position = start.clone();
    let mut looks = vec![look(&position)];
    for &next in moves {
        if position.play(next).is_err() {
            break;
        }
        looks.push(look(&position));
    }
    // Of equal keys, the map keeps the last.
    let last_visits: FxHashMap<&Vec<usize>, usize> = looks.iter().zip(0..).collect();
    let mut straight = Vec::new();
    let mut index = last_visits[&looks[0]];
    while index + 1 < looks.len() {
        straight.push(moves[index]);
        index = last_visits[&looks[index + 1]];
    }
    straight
}

/// Two positions of one deal have the same look if they differ at most by twins that have changed places.
fn look(position: &Position) -> Vec<usize> {
    let mut look = vec![position.stock.len(), position.hidden_cards(), position.redeals_left().unwrap_or(0) as usize];
    for pile in position.sources() {
        look.push(position.pile(pile).len());
        look.extend(position.pile(pile).iter().map(|card| card.face()));
    }
    look
}
