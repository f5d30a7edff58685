//! Sets of cards as bits, laid out so that the rules of building are shifts.
//!
//! Two cards of one rank and colour are *mates*: they fit on the same cards and take the same cards. Mates are
//! neighbours here, and the colours change sides from rank to rank. So a card's *parents* lie four bits above it and its mate.
//!
//! ```text
//!   bit     0  1  2  3    4  5  6  7    8  9 10 11   …
//!   card   AC AS AD AH   2D 2H 2C 2S   3C 3S 3D 3H   …
//! ```

use crate::cards::{Card, Suit};
use crate::search::bits;

pub(super) type CardSet = u64;

/// How many bits a rank takes.
pub(super) const RANK: usize = 4;
pub(super) const ALL: CardSet = (1 << Card::FACES) - 1;
pub(super) const ACES: CardSet = 0b1111;
pub(super) const TWOS: CardSet = ACES << RANK;
pub(super) const KINGS: CardSet = ACES << (Card::FACES - RANK);

/// The order of the suits among the aces.
const SUITS: [Suit; RANK] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];
/// The cards of each of those suits.
pub(super) const OF_SUIT: [CardSet; RANK] =
    [0x1_4141_4141_4141, 0x2_8282_8282_8282, 0x4_1414_1414_1414, 0x8_2828_2828_2828];
/// The first of every two mates.
pub(super) const FIRST_MATES: CardSet = 0x5_5555_5555_5555;
/// The first two cards of every rank.
const FIRST_COLORS: CardSet = 0x3_3333_3333_3333;

/// The set of this card alone.
pub(super) fn only(card: Card) -> CardSet {
    let suit = SUITS.iter().position(|&suit| suit == card.suit).unwrap_or_default();
    OF_SUIT[suit] & (ACES << (RANK * usize::from(card.rank - 1)))
}

pub(super) fn set_of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> CardSet {
    cards.into_iter().fold(0, |set, &card| set | only(card))
}

/// The number of the bit of a set's lowest card.
pub(super) fn index(card: CardSet) -> usize {
    card.trailing_zeros() as usize
}

/// The index in `OF_SUIT` of the suit of a set's lowest card.
pub(super) fn suit_index(card: CardSet) -> usize {
    let has_changed_sides = (index(card) / RANK) % 2 == 1;
    (index(card) % RANK) ^ if has_changed_sides { 2 } else { 0 }
}

/// The lowest card of a set.
pub(super) fn to_card(card: CardSet) -> Card {
    Card::new((index(card) / RANK) as u8 + 1, SUITS[suit_index(card)])
}

pub(super) fn count(cards: CardSet) -> usize {
    cards.count_ones() as usize
}

/// The set of the lowest card alone.
pub(super) fn lowest(cards: CardSet) -> CardSet {
    cards & cards.wrapping_neg()
}

/// Each card as a set of its own, from the lowest rank up.
pub(super) fn each(cards: CardSet) -> impl Iterator<Item = CardSet> {
    bits(cards).map(|index| 1 << index)
}

/// The lower cards of a card's suit.
pub(super) fn lower_in_suit(card: CardSet) -> CardSet {
    OF_SUIT[suit_index(card)] & (card - 1)
}

/// A card, and the higher cards of its suit.
pub(super) fn upward_in_suit(card: CardSet) -> CardSet {
    OF_SUIT[suit_index(card)] & !(card - 1)
}

pub(super) fn mates(cards: CardSet) -> CardSet {
    ((cards & FIRST_MATES) << 1) | ((cards >> 1) & FIRST_MATES)
}

/// Those of the cards whose mates are among them too.
pub(super) fn pairs(cards: CardSet) -> CardSet {
    cards & mates(cards)
}

pub(super) fn with_mates(cards: CardSet) -> CardSet {
    cards | mates(cards)
}

/// The card after each of these in its suit.
pub(super) fn successors(cards: CardSet) -> CardSet {
    (colors_swapped(cards) << RANK) & ALL
}

/// The card before each of these in its suit.
pub(super) fn predecessors(cards: CardSet) -> CardSet {
    colors_swapped(cards) >> RANK
}

fn colors_swapped(cards: CardSet) -> CardSet {
    ((cards & FIRST_COLORS) << 2) | ((cards >> 2) & FIRST_COLORS)
}

/// The cards that the foundations take next, when they hold `home`.
pub(super) fn next_home(home: CardSet) -> CardSet {
    (successors(home) | ACES) & !home
}

/// The pairs of mates of which `one` has more cards than `other`.
fn outnumbering(one: CardSet, other: CardSet) -> CardSet {
    (with_mates(one) & !with_mates(other)) | (pairs(one) & !pairs(other))
}

/// The pairs of mates that have *room*: one of the `holders` is left bare when each of the `riders` lies on a parent.
pub(super) fn with_room(holders: CardSet, riders: CardSet) -> CardSet {
    outnumbering(holders, riders << RANK)
}

/// The pairs of mates of which there are too few `holders` for each of the `riders` to lie on a parent.
pub(super) fn lacking(holders: CardSet, riders: CardSet) -> CardSet {
    outnumbering((riders << RANK) & ALL, holders)
}
