//! Cards and suits.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

pub(crate) const ACE: u8 = 1;
pub(crate) const KING: u8 = 13;
/// The number of cards in a suit.
pub(crate) const RANKS: usize = 13;
const RANK_LETTERS: &[u8; RANKS] = b"A23456789TJQK";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub(crate) const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    /// The two suits of the other colour.
    pub(crate) const fn of_other_color(self) -> [Self; 2] {
        if self.is_red() { [Self::Clubs, Self::Spades] } else { [Self::Diamonds, Self::Hearts] }
    }

    pub(crate) const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }
}

/// One physical card. Its *face* is its rank and suit. Cards with the same face are *twins*, and are not equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Card {
    pub(crate) rank: u8,
    /// The suit that the card shows and plays as.
    pub(crate) suit: Suit,
    /// The suit that it had before a game merged its suits. With `deck`, this tells twins apart.
    printed_suit: Suit,
    deck: u8,
}

impl Card {
    /// The number of different faces, which is the size of a deck.
    pub(crate) const FACES: usize = Suit::ALL.len() * RANKS;
    /// The size of the largest pack, which is two decks.
    pub(crate) const MOST: usize = 2 * Self::FACES;

    /// The card of the first deck that has this face.
    pub(crate) const fn new(rank: u8, suit: Suit) -> Self {
        Self::of_deck(0, rank, suit)
    }

    pub(super) const fn of_deck(deck: u8, rank: u8, suit: Suit) -> Self {
        Self { rank, suit, printed_suit: suit, deck }
    }

    /// The card of the same suit and deck that has another rank.
    pub(crate) const fn with_rank(self, rank: u8) -> Self {
        Self { rank, ..self }
    }

    /// A number below `FACES` that twins have in common.
    pub(crate) const fn face(self) -> usize {
        self.suit as usize * RANKS + self.rank as usize - 1
    }

    /// A number below `MOST` that no other card of the pack has.
    pub(crate) const fn index(self) -> usize {
        self.deck as usize * Self::FACES + self.printed_suit as usize * RANKS + self.rank as usize - 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        let (deck, face) = (index / Self::FACES, index % Self::FACES);
        Self::of_deck(deck as u8, (face % RANKS) as u8 + 1, Suit::ALL[face / RANKS])
    }

    /// This card in a game with so many suits. One suit is spades, and two are spades and hearts. It keeps its index.
    pub(crate) const fn merged(self, suits: usize) -> Self {
        let suit = match suits {
            2 if self.suit.is_red() => Suit::Hearts,
            1 | 2 => Suit::Spades,
            _ => self.suit,
        };
        Self { suit, ..self }
    }

    /// Whether this card comes right after `parent` in a run.
    pub(crate) fn follows(self, parent: Self) -> bool {
        self.suit == parent.suit && self.rank + 1 == parent.rank
    }

    /// Whether it is an ace or a two.
    pub(crate) const fn is_low(self) -> bool {
        self.rank <= ACE + 1
    }

    /// Reads `TH`, `th` or `10h`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_uppercase().replace("10", "T");
        let &[rank, suit] = text.as_bytes() else { return None };
        let rank = RANK_LETTERS.iter().position(|&letter| letter == rank)? as u8 + 1;
        let suit = Suit::ALL.into_iter().find(|known| known.letter() == suit as char)?;
        Some(Self::new(rank, suit))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", RANK_LETTERS[usize::from(self.rank) - 1] as char, self.suit.letter())
    }
}

/// A card is written as its index and the suit that it plays as, so that twins stay apart.
impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.index(), self.suit as usize).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (index, suit) = <(usize, usize)>::deserialize(deserializer)?;
        let suit =
            Suit::ALL.get(suit).filter(|_| index < Self::MOST).ok_or_else(|| de::Error::custom("no such card"))?;
        Ok(Self { suit: *suit, ..Self::from_index(index) })
    }
}
