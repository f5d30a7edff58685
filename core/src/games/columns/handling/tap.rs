//! What a tap on a card means.

use crate::cards::{Card, KING, Move, Pile, keep_first_cell};
use crate::games::Position;
use crate::games::columns::ColumnRules;
use std::cmp::Reverse;

/// The kinds of place that a tapped card can go to, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    SafeFoundation,
    /// It holds the length of the run that the card joins, so that the longest comes first.
    Build(Reverse<usize>),
    OtherFoundation,
    KingToEmptyColumn,
    /// A cell holds less than a column does, so it is the cheaper place to park a card.
    Cell,
    EmptyColumn,
}

/// Where the top `count` cards of a pile can go, best first.
pub(super) fn places_for_tap(rules: &ColumnRules, position: &Position, from: Pile, count: usize) -> Vec<Move> {
    let Some(card) = position.lead(from, count) else { return Vec::new() };
    let mut moves = position.offered_moves(from, count);
    // Sending a whole run home is seldom meant. The session falls back on it when there is no other place.
    let sends_run_home = |next: Move| count > 1 && next.target() == Some(Pile::Foundation);
    moves.retain(|&next| !position.is_pointless(next) && !sends_run_home(next));
    moves.sort_by_key(|&next| preference(rules, position, card, next));
    keep_first_cell(&mut moves);
    moves
}

fn preference(rules: &ColumnRules, position: &Position, card: Card, next: Move) -> Preference {
    if matches!(next.target(), Some(Pile::Reserve(_))) {
        return Preference::Cell;
    }
    let Some(column) = next.target().and_then(|to| position.column(to)) else {
        return if rules.is_safe(position, card) { Preference::SafeFoundation } else { Preference::OtherFoundation };
    };
    match column.top() {
        Some(top) if card.follows(top) => Preference::Build(Reverse(column.run())),
        Some(_) => Preference::Build(Reverse(0)),
        None if card.rank == KING => Preference::KingToEmptyColumn,
        None => Preference::EmptyColumn,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{moves, table};

    #[test]
    fn the_order_is_longest_run_then_unsafe_foundation_then_empty_column() {
        let position = table("josephine", "4H 9S 5H | 6H | 8H 7H 6H | | 5H 9C | 9C | 9D | 9D | 9S | 2S", "");
        assert_eq!(position.places_for_tap(Pile::Column(0), 1), moves("1-3 1-2 1-f 1-4"));
    }

    #[test]
    fn a_safe_foundation_comes_before_a_build() {
        let position = table("josephine", "5H | 6H | 9C | 9C | 9D | 9D | 9S | 9S | 2S | 2S", "");
        assert_eq!(position.places_for_tap(Pile::Column(0), 1), moves("1-f 1-2"));
    }

    #[test]
    fn a_whole_column_does_not_hop_between_gaps() {
        assert_eq!(table("wasp", "KH 2H | AH", "").places_for_tap(Pile::Column(0), 2), []);
    }
}
