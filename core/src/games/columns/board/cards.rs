//! Cards as the fast board has them: one byte, which is the card's [index](Card::index).

use crate::cards::{Card, RANKS};

/// This stands where there is no card: beneath a column, or on top of an empty one.
pub(crate) const NO_CARD: u8 = 127;
/// The bits of a byte that hold a card or `NO_CARD`. Masking with them also spares a table of `BYTES` its bounds check.
pub(crate) const CARD_BITS: u8 = 127;
/// How many values those bits can have.
pub(super) const BYTES: usize = CARD_BITS as usize + 1;

/// Something about each card. The entries that are no card's have the value `rest`.
macro_rules! card_table {
    (|$card:ident| $value:expr, rest = $rest:expr) => {{
        let mut table = [$rest; BYTES];
        let mut index = 0;
        while index < Card::MOST {
            let $card = Card::from_index(index);
            table[index] = $value;
            index += 1;
        }
        table
    }};
}

const RANK_TABLE: [u8; BYTES] = card_table!(|card| card.rank, rest = 0);
const SUIT_TABLE: [u8; BYTES] = card_table!(|card| card.suit as u8, rest = 0);

/// It is 0 for `NO_CARD`.
pub(crate) fn rank(card: u8) -> u8 {
    RANK_TABLE[usize::from(card & CARD_BITS)]
}

/// The index of the suit that the card has in a full pack, whatever suits the game merges.
pub(crate) fn printed_suit(card: u8) -> usize {
    // The remainder changes nothing, but shows the compiler that the index is in range.
    usize::from(SUIT_TABLE[usize::from(card & CARD_BITS)] % 4)
}

/// The [face](Card::face) that the card has in a full pack, whatever suits the game merges.
pub(crate) fn printed_face(card: u8) -> u8 {
    const DECK: u8 = Card::FACES as u8;
    if card >= DECK { card - DECK } else { card }
}

/// The face of each card in a game with so many suits. The entry for `NO_CARD` is one that no face follows.
pub(super) fn faces_with_suits(suits: usize) -> &'static [u8; BYTES] {
    static ONE_SUIT: [u8; BYTES] = card_table!(|card| card.merged(1).face() as u8, rest = NO_CARD);
    static TWO_SUITS: [u8; BYTES] = card_table!(|card| card.merged(2).face() as u8, rest = NO_CARD);
    static FOUR_SUITS: [u8; BYTES] = card_table!(|card| card.face() as u8, rest = NO_CARD);
    match suits {
        1 => &ONE_SUIT,
        2 => &TWO_SUITS,
        _ => &FOUR_SUITS,
    }
}

/// The faces of all four cards of a rank.
pub(super) fn faces_of_rank(rank: u8) -> impl Iterator<Item = usize> {
    (usize::from(rank) - 1..Card::FACES).step_by(RANKS)
}
