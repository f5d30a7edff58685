//! Moves that are typed by their cards and not by their piles.

use crate::cards::{Card, DASHES, Move, Pile};
use crate::games::Position;

/// Reads a line that names a card: `th` moves the ten of hearts to its best place, `th-3` moves it to column 3, and `th+3c`
/// pairs it with the three of clubs. Returns `None` if the line has another form, and an error unless it means one move.
pub(super) fn read(position: &Position, line: &str) -> Option<Result<Move, String>> {
    let (name, targets) = match line.split_once(|sign| DASHES.contains(&sign) || sign == '+') {
        Some((name, target)) => (name, Some(piles_called(position, target)?)),
        None => (line, None),
    };
    let card = Card::parse(name.trim())?;
    let kept = if position.variant.handling().lets_second_tap_choose() { usize::MAX } else { 1 };
    let mut moves = piles_with(position, card).flat_map(|(from, count)| {
        let moves = match &targets {
            Some(targets) => {
                let goes_there = |next: &Move| next.drop_pile(from).is_some_and(|to| targets.contains(&to));
                position.offered_moves(from, count).into_iter().filter(goes_there).collect()
            }
            None => position.places_for_tap(from, count),
        };
        moves.into_iter().take(kept)
    });
    Some(match (moves.next(), moves.next()) {
        (Some(only), None) => Ok(only),
        (Some(one), Some(other)) if kept > 1 => Err(format!("{card} has more than one partner; type {one} or {other}")),
        (Some(one), Some(other)) => Err(format!("more than one {card} can move; type {one} or {other}")),
        _ => Err(format!("no open {card} can make that move")),
    })
}

/// The pile that has this name, or the piles that have such a card on top.
fn piles_called(position: &Position, name: &str) -> Option<Vec<Pile>> {
    let Some(card) = Card::parse(name.trim()) else { return Some(vec![Pile::parse(name)?]) };
    Some(piles_with(position, card).filter(|&(_, count)| count == 1).map(|(pile, _)| pile).collect())
}

/// Where each open card with this face lies, and how many cards would go with it.
fn piles_with(position: &Position, card: Card) -> impl Iterator<Item = (Pile, usize)> {
    let twins = position.pack().cards().filter(move |&twin| twin.face() == card.face() && position.is_face_up(twin));
    twins.filter_map(|twin| position.find_to_play(twin))
}
