//! What a tap on a card means.

use super::offered_moves;
use crate::rules::{Move, Pile, Play, Position};
use std::cmp::Reverse;

/// Where the top `count` cards of a pile can go, best first: a safe foundation, the build that makes the longest
/// run, any other foundation, an empty column.
pub(crate) fn places_for_tap(position: &Position, from: Pile, count: usize) -> Vec<Move> {
    let Some(card) = position.lead(from, count) else { return Vec::new() };
    // A whole run goes home only if it is taken there.
    let is_wanted =
        |&next: &Move| !is_pointless(position, next) && (count == 1 || next.target() != Some(Pile::Foundation));
    let mut moves: Vec<Move> = offered_moves(position, from, count).filter(is_wanted).collect();
    moves.sort_by_key(|next| match next.target().and_then(|to| position.column(to)) {
        None if position.is_safe(card) => (0, Reverse(0)),
        None => (2, Reverse(0)),
        Some(column) => match column.top() {
            Some(top) => (1, Reverse(if card.follows(top) { column.run() } else { 0 })),
            None => (3, Reverse(0)),
        },
    });
    moves
}

/// Whether a move takes a whole column to an empty one.
pub(crate) fn is_pointless(position: &Position, next: Move) -> bool {
    let Play::Cards { from, to, count } = next.0 else { return false };
    let height = |pile: Pile| position.column(pile).map(|column| column.cards.len());
    height(from) == Some(count.into()) && height(to) == Some(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{moves, table};

    #[test]
    fn the_order_is_longest_run_then_unsafe_foundation_then_empty_column() {
        let position = table("josephine", "4H 9S 5H | 6H | 8H 7H 6H | | 5H 9C | 9C | 9D | 9D | 9S | 2S", "");
        assert_eq!(places_for_tap(&position, Pile::Column(0), 1), moves("1-3 1-2 1-f 1-4"));
    }

    #[test]
    fn a_safe_foundation_comes_before_a_build() {
        let position = table("josephine", "5H | 6H | 9C | 9C | 9D | 9D | 9S | 9S | 2S | 2S", "");
        assert_eq!(places_for_tap(&position, Pile::Column(0), 1), moves("1-f 1-2"));
    }

    #[test]
    fn a_whole_column_does_not_hop_between_gaps() {
        assert_eq!(places_for_tap(&table("wasp", "KH 2H | AH", ""), Pile::Column(0), 2), []);
    }
}
