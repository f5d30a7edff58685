//! How the *places* of a pyramid or of peaks lie. Each holds one card, and is half covered by two in the next row.

use crate::cards::Card;

/// Every shape has this many places.
pub(crate) const PLACES: usize = 28;

/// Where a place lies, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) row: usize,
    /// How far its left edge is from that of the shape, in half cards.
    pub(crate) half_cards: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) spots: [Spot; PLACES],
    /// For each place, a bit for each of the places that lie directly on it.
    pub(crate) covers: [u32; PLACES],
    /// Whether a card lies face down for as long as it is covered.
    pub(crate) hides_covered_cards: bool,
}

impl Shape {
    /// Reads a picture that has a string for each row, and a letter for each half card: `o` where a place begins.
    pub(crate) const fn new(rows: &[&str], hides_covered_cards: bool) -> Self {
        let spots = spots(rows);
        let mut covers = [0; PLACES];
        let mut pair = 0;
        while pair < PLACES * PLACES {
            let (lower, upper) = (pair / PLACES, pair % PLACES);
            let is_next_row = spots[upper].row == spots[lower].row + 1;
            if is_next_row && spots[upper].half_cards.abs_diff(spots[lower].half_cards) == 1 {
                covers[lower] |= 1 << upper;
            }
            pair += 1;
        }
        Self { spots, covers, hides_covered_cards }
    }

    pub(crate) fn rows(&self) -> usize {
        self.spots[PLACES - 1].row + 1
    }

    /// How many cards lie side by side in its last row, which is the longest.
    pub(crate) fn cards_across(&self) -> usize {
        self.spots[PLACES - 1].half_cards / 2 + 1
    }

    /// The places of a row, from the left.
    pub(crate) fn places_in_row(&self, row: usize) -> impl Iterator<Item = usize> {
        (0..PLACES).filter(move |&place| self.spots[place].row == row)
    }

    /// The cards that still lie directly on a place, from the left.
    pub(crate) fn cards_on(&self, place: usize, places: &[Option<Card>]) -> impl Iterator<Item = Card> {
        crate::search::bits(self.covers[place].into()).filter_map(|cover| places[cover])
    }

    pub(crate) fn is_covered(&self, place: usize, places: &[Option<Card>]) -> bool {
        self.cards_on(place, places).next().is_some()
    }

    /// Whether a place holds a card that lies face down.
    pub(crate) fn is_hidden(&self, place: usize, places: &[Option<Card>]) -> bool {
        self.hides_covered_cards && self.is_covered(place, places)
    }
}

const fn spots(rows: &[&str]) -> [Spot; PLACES] {
    let mut spots = [Spot { row: 0, half_cards: 0 }; PLACES];
    let (mut place, mut row) = (0, 0);
    while row < rows.len() {
        let mut half_cards = 0;
        while half_cards < rows[row].len() {
            if rows[row].as_bytes()[half_cards] == b'o' {
                spots[place] = Spot { row, half_cards };
                place += 1;
            }
            half_cards += 1;
        }
        row += 1;
    }
    assert!(place == PLACES);
    spots
}
