//! The turns that a win could have done without.

use super::steps::Imitation;
use super::{Placing, Position};
use crate::cards::{Card, Move, Pile};
use rustc_hash::FxHashMap;

/// A game without some turn must be back on its course within so many turns. It keeps long games quick.
const MOST_TURNS_ASTRAY: usize = 40;

/// The indices of turns of a won game that can all be left out. The other turns then take the same cards to the same
/// places, and still win. There are none if the game isn't won.
pub(crate) fn wasted_turns(start: &Position, turns: &[&[Move]]) -> Vec<usize> {
    let Some(kept) = needed_turns(start, turns) else { return Vec::new() };
    (0..turns.len()).filter(|index| kept.binary_search_by_key(index, |&(kept, _)| kept).is_err()).collect()
}

/// The other turns, each with its index and the moves that it then stands for. They are replayed to a win.
pub(super) fn needed_turns(start: &Position, turns: &[&[Move]]) -> Option<Vec<(usize, Vec<Move>)>> {
    let mut course = without_circles(start, told_in_cards(start, turns)?);
    let mut position = start.clone();
    let mut needed = Vec::new();
    for index in 0..course.len() {
        let (turn, later) = course[index..].split_first_mut()?;
        if turn.only_shifts_cards() && leave_out(&position, later) {
            continue;
        }
        let moves = turn.make(&mut position)?;
        if !moves.is_empty() {
            needed.push((turn.index, moves));
        }
    }
    position.is_won().then_some(needed)
}

struct Turn {
    index: usize,
    moves: Vec<(Move, Option<Placing>)>,
    /// How the cards lie after it.
    look: Look,
}

impl Turn {
    /// Only such a turn is tried. No win does without a card that goes home, and needless taps are cut out as circles.
    fn only_shifts_cards(&self) -> bool {
        self.moves.iter().all(|(next, _)| matches!(next.target(), Some(Pile::Column(_) | Pile::Reserve(_))))
    }

    /// Takes its cards to their places, and returns the moves that this took.
    fn make(&self, position: &mut Position) -> Option<Vec<Move>> {
        let mut made = Vec::new();
        for &(next, placing) in &self.moves {
            match position.imitate(next, placing) {
                Imitation::Made(next) => made.push(next),
                Imitation::Needless => {}
                Imitation::Impossible => return None,
            }
        }
        Some(made)
    }
}

/// Two positions of one game play alike if they have the same look.
#[derive(PartialEq, Eq, Hash)]
struct Look {
    stock: usize,
    hidden: usize,
    redeals_left: Option<u32>,
    piles: Vec<Vec<Card>>,
}

impl Look {
    fn of(position: &Position) -> Self {
        let mut piles: Vec<Vec<Card>> = position.sources().map(|pile| position.pile(pile).to_vec()).collect();
        if position.are_columns_alike() {
            piles[..position.columns.len()].sort_by_key(|cards| cards.first().map(|card| card.index()));
        }
        let cells = piles.len() - position.reserve.len();
        piles[cells..].sort_by_key(|cards| cards.first().map(|card| card.index()));
        Self {
            stock: position.stock.len(),
            hidden: position.hidden_cards(),
            redeals_left: position.redeals_left(),
            piles,
        }
    }
}

fn told_in_cards(start: &Position, turns: &[&[Move]]) -> Option<Vec<Turn>> {
    let mut position = start.clone();
    let mut told = Vec::new();
    for (index, &turn) in turns.iter().enumerate() {
        let mut moves = Vec::new();
        for &next in turn {
            moves.push((next, position.placing(next)));
            position.try_play(next).ok()?;
        }
        told.push(Turn { index, moves, look: Look::of(&position) });
    }
    Some(told)
}

/// The turns without each stretch that returns to a look, however long it is.
fn without_circles(start: &Position, mut turns: Vec<Turn>) -> Vec<Turn> {
    // Of equal keys, the map keeps the last.
    let next_turns: FxHashMap<&Look, usize> = turns.iter().map(|turn| (&turn.look, turn.index + 1)).collect();
    let mut is_kept = vec![false; turns.len()];
    let mut index = next_turns.get(&Look::of(start)).copied().unwrap_or(0);
    while let Some(turn) = turns.get(index) {
        is_kept[index] = true;
        index = next_turns[&turn.look];
    }
    turns.retain(|turn| is_kept[turn.index]);
    turns
}

/// Whether the `later` turns get back on course from `position`. If they do, they get the looks that they then have.
fn leave_out(position: &Position, later: &mut [Turn]) -> bool {
    let mut position = position.clone();
    let mut looks = Vec::new();
    for index in 0..later.len().min(MOST_TURNS_ASTRAY) {
        if later[index].make(&mut position).is_none() {
            return false;
        }
        let look = Look::of(&position);
        if look == later[index].look {
            later.iter_mut().zip(looks).for_each(|(turn, look)| turn.look = look);
            return true;
        }
        looks.push(look);
    }
    false
}
