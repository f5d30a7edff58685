//! Which faces matter to each card.

use crate::cards::{ACE, Card, KING};
use crate::games::columns::{Build, ColumnRules};
use once_cell::sync::Lazy;

/// Each field has a bit for each face.
#[derive(Clone, Copy)]
pub(super) struct Relations {
    pub(super) itself: u64,
    /// The higher cards of its suit.
    pub(super) higher: u64,
    /// The cards that it belongs on, and those that belong on it.
    pub(super) parents: u64,
    pub(super) children: u64,
}

/// The relations of each card, by its index.
pub(super) type RelationTable = [Relations; Card::MOST];

pub(super) fn relation_table(rules: &ColumnRules) -> &'static RelationTable {
    static ONE_SUIT: Lazy<RelationTable> = Lazy::new(|| table(1, Build::SameSuit));
    static TWO_SUITS: Lazy<RelationTable> = Lazy::new(|| table(2, Build::SameSuit));
    static FOUR_SUITS: Lazy<RelationTable> = Lazy::new(|| table(4, Build::SameSuit));
    static BY_COLOR: Lazy<RelationTable> = Lazy::new(|| table(4, Build::OtherColor));
    // Where any suit will do, a card still belongs on one of its own.
    match (rules.build, rules.pack.suits) {
        (Build::OtherColor, _) => &BY_COLOR,
        (_, 1) => &ONE_SUIT,
        (_, 2) => &TWO_SUITS,
        _ => &FOUR_SUITS,
    }
}

fn table(suits: usize, build: Build) -> RelationTable {
    let bit = |card: Card| 1_u64 << card.face();
    std::array::from_fn(|index| {
        let card = Card::from_index(index).merged(suits);
        let fitting = |rank: u8| match build {
            Build::OtherColor => card.suit.of_other_color().into_iter().map(|suit| bit(Card::new(rank, suit))).sum(),
            Build::SameSuit | Build::AnySuit => bit(card.with_rank(rank)),
        };
        Relations {
            itself: bit(card),
            higher: (card.rank + 1..=KING).map(|rank| bit(card.with_rank(rank))).sum(),
            parents: if card.rank == KING { 0 } else { fitting(card.rank + 1) },
            children: if card.rank == ACE { 0 } else { fitting(card.rank - 1) },
        }
    })
}
