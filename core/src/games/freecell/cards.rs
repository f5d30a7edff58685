//! Cards as numbers, and sets of cards as the bits of one word.
//!
//! The aces are 0 to 3, in the order of [`Suit::ALL`], the twos 4 to 7, and so on. So a set has four bits for each rank,
//! and a shift by four moves all of its cards one rank up or down.

use crate::cards::{Card, Suit};

pub(super) type CardSet = u64;

pub(super) const SUITS: u8 = Suit::ALL.len() as u8;
pub(super) const ALL_CARDS: CardSet = (1 << Card::FACES) - 1;
const ACES: CardSet = 0b1111;
const ACES_AND_TWOS: CardSet = ACES | ACES << SUITS;
const CLUBS: CardSet = ALL_CARDS / ACES;
/// Multiplying a set of clubs by one of these gives the two cards of that colour for each of its ranks.
const RED_ACES: CardSet = 1 << Suit::Diamonds as u8 | 1 << Suit::Hearts as u8;
const BLACK_ACES: CardSet = ACES & !RED_ACES;

pub(super) fn number_of(card: Card) -> u8 {
    (card.rank - 1) * SUITS + card.suit as u8
}

pub(super) fn card_of(number: u8) -> Card {
    Card::new(rank(number), Suit::ALL[usize::from(number % SUITS)])
}

pub(super) fn rank(card: u8) -> u8 {
    card / SUITS + 1
}

/// The set of this card alone.
pub(super) fn only(card: u8) -> CardSet {
    1 << card
}

/// The cards of a set, lowest first.
pub(super) fn each(cards: CardSet) -> impl Iterator<Item = u8> {
    crate::search::bits(cards).map(|card| card as u8)
}

/// The cards of this rank and above.
pub(super) fn from_rank(rank: u8) -> CardSet {
    ALL_CARDS & ALL_CARDS << ((rank - 1) * SUITS)
}

/// The cards whose rank is no higher than this one's.
pub(super) fn up_to_rank_of(card: u8) -> CardSet {
    only(rank(card) * SUITS) - 1
}

/// The two cards that this one may be built on. A king has none.
pub(super) fn parents_of(card: u8) -> CardSet {
    let is_red = only(card % SUITS) & RED_ACES != 0;
    (if is_red { BLACK_ACES } else { RED_ACES } << (rank(card) * SUITS)) & ALL_CARDS
}

/// The cards that may be built on any of these.
pub(super) fn children_of(cards: CardSet) -> CardSet {
    let [clubs, diamonds, hearts, spades] = ranks_by_suit(cards);
    (((clubs | spades) * RED_ACES) | ((diamonds | hearts) * BLACK_ACES)) >> SUITS
}

/// The cards that the foundations take next, when they hold the cards of `home`.
pub(super) fn next_home(home: CardSet) -> CardSet {
    (home << SUITS | ACES) & !home & ALL_CARDS
}

/// Those of them that are safe: aces, twos, and cards whose two children are home.
pub(super) fn safe_cards(home: CardSet) -> CardSet {
    let [clubs, diamonds, hearts, spades] = ranks_by_suit(home);
    let has_children_home = (((clubs & spades) * RED_ACES) | ((diamonds & hearts) * BLACK_ACES)) << SUITS;
    next_home(home) & (ACES_AND_TWOS | has_children_home)
}

/// For each suit, the ranks that a set has of it, written as a set of clubs.
fn ranks_by_suit(cards: CardSet) -> [CardSet; 4] {
    Suit::ALL.map(|suit| cards >> suit as u8 & CLUBS)
}
