//! A position, packed for search, and what a move does to it.

use super::cards::{ALL_CARDS, CardSet, each, number_of, only, parents_of, safe_cards, up_to_rank_of};
use crate::cards::Card;
use crate::games::Position;
use crate::search::mix;

pub(super) const COLUMNS: u8 = 8;
pub(super) const CELLS: usize = 4;

// A move names a column by its index, and the other piles by these.
pub(super) const CELL: u8 = COLUMNS;
pub(super) const HOME: u8 = COLUMNS + 1;

// These stand for what lies beneath a card, where that isn't another card.
/// It is also the top of an empty column.
pub(super) const NO_CARD: u8 = Card::FACES as u8;
const IN_CELL: u8 = NO_CARD + 1;
const AT_HOME: u8 = NO_CARD + 2;

/// The fingerprint reads a state in words of this many bytes.
const WORD: usize = size_of::<u64>();

/// One turn of the player's: `card` moves, with the run that lies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Drag {
    pub(super) card: u8,
    pub(super) from: u8,
    pub(super) to: u8,
}

/// A pile takes four bits, and the card the rest.
impl From<Drag> for u16 {
    fn from(Drag { card, from, to }: Drag) -> Self {
        Self::from_be_bytes([card, from << 4 | to])
    }
}

impl From<u16> for Drag {
    fn from(packed: u16) -> Self {
        let [card, piles] = packed.to_be_bytes();
        Self { card, from: piles >> 4, to: piles & 0b1111 }
    }
}

/// A position in which every safe move has been made.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// What each card lies on. This tells the whole position, but for the order of the columns and of the cells.
    /// The entries after the last card fill up the last word, and say that `NO_CARD` lies on `NO_CARD`.
    below: [u8; Card::FACES.next_multiple_of(WORD)],
    pub(super) tops: [u8; COLUMNS as usize],
    /// The same cards as `tops`.
    pub(super) on_top: CardSet,
    pub(super) in_cells: CardSet,
    pub(super) home: CardSet,

    // These are kept up to date by each drag, since the searches ask for them all the time.
    /// The cards that lie on a card that they don't fit on. No move adds to them.
    pub(super) loose: CardSet,
    /// The cards that have a lower rank anywhere beneath them.
    pub(super) over_lower: CardSet,
    /// The cards that had a parent anywhere beneath them at the start. It stays true of those that are still loose.
    pub(super) over_parent: CardSet,
    /// The cards that have gone home since the start without being safe.
    pub(super) by_hand: CardSet,
    /// The cards that lie at the bottom of a column.
    pub(super) at_bottom: CardSet,
}

impl State {
    const EMPTY: Self = Self {
        below: [NO_CARD; _],
        tops: [NO_CARD; _],
        on_top: 0,
        in_cells: 0,
        home: 0,
        loose: 0,
        over_lower: 0,
        over_parent: 0,
        by_hand: 0,
        at_bottom: 0,
    };

    pub(super) fn of(position: &Position) -> Self {
        let mut state = Self::EMPTY;
        for (column, index) in position.columns.iter().zip(0..COLUMNS) {
            state.lay_out(index, &column.cards);
        }
        for card in position.reserve.iter().flatten().copied().map(number_of) {
            state.put(card, card, CELL);
        }
        for card in position.foundations.iter().flatten().copied().map(number_of) {
            state.put(card, card, HOME);
        }
        state.make_safe_moves();
        state
    }

    /// Makes a legal drag, and then the safe moves.
    pub(super) fn play(&mut self, Drag { card, from, to }: Drag) {
        if to == HOME {
            self.by_hand |= only(card);
        }
        let top = self.take(card, from);
        self.put(card, top, to);
        self.make_safe_moves();
    }

    pub(super) fn after(mut self, drag: Drag) -> Self {
        self.play(drag);
        self
    }

    pub(super) fn is_won(&self) -> bool {
        self.home == ALL_CARDS
    }

    /// A hash that doesn't depend on the order of the columns or of the cells.
    pub(super) fn fingerprint(&self) -> u64 {
        let (words, _) = self.below.as_chunks::<WORD>();
        words.iter().fold(0, |hash, &word| mix(hash, u64::from_le_bytes(word)))
    }

    pub(super) fn top(&self, column: u8) -> u8 {
        self.tops[usize::from(column)]
    }

    /// The card beneath a card of a column, or `NO_CARD`.
    pub(super) fn below(&self, card: u8) -> u8 {
        self.below[usize::from(card)]
    }

    /// Whether a card of a column lies on one that it fits on.
    pub(super) fn is_built(&self, card: u8) -> bool {
        (self.loose | self.at_bottom) & only(card) == 0
    }

    /// The cards of a column, from the top down.
    pub(super) fn column(&self, column: u8) -> impl Iterator<Item = u8> {
        let mut next = self.top(column);
        std::iter::from_fn(move || {
            let card = (next != NO_CARD).then_some(next)?;
            next = self.below(card);
            Some(card)
        })
    }

    /// The first column that has this top. With `NO_CARD`, that is the first gap.
    pub(super) fn column_with_top(&self, top: u8) -> Option<u8> {
        (0..COLUMNS).find(|&column| self.top(column) == top)
    }

    pub(super) fn free_cells(&self) -> usize {
        CELLS.saturating_sub(self.in_cells.count_ones() as usize)
    }

    pub(super) fn gaps(&self) -> usize {
        usize::from(COLUMNS) - self.at_bottom.count_ones() as usize
    }

    /// How many free cells and gaps there are in all.
    pub(super) fn room(&self) -> usize {
        self.free_cells() + self.gaps()
    }

    /// Fills an empty column with cards that needn't fit on each other.
    fn lay_out(&mut self, column: u8, cards: &[Card]) {
        let mut beneath = 0;
        for card in cards.iter().copied().map(number_of) {
            if beneath != 0 && parents_of(card) & only(self.top(column)) == 0 {
                self.loose |= only(card);
            }
            if parents_of(card) & beneath != 0 {
                self.over_parent |= only(card);
            }
            self.put(card, card, column);
            beneath |= only(card);
        }
    }

    fn make_safe_moves(&mut self) {
        while let Some(card) = each(safe_cards(self.home) & (self.on_top | self.in_cells)).next() {
            self.take(card, self.column_with_top(card).unwrap_or(CELL));
            self.put(card, card, HOME);
        }
    }

    /// Picks up a card with those that lie on it, and returns the topmost.
    fn take(&mut self, card: u8, from: u8) -> u8 {
        self.loose &= !only(card);
        self.at_bottom &= !only(card);
        self.over_lower &= !only(card);
        if from == CELL {
            self.in_cells &= !only(card);
            return card;
        }
        self.replace_top(from, self.below(card))
    }

    /// Puts down the cards from `card` up to `top`.
    fn put(&mut self, card: u8, top: u8, to: u8) {
        self.below[usize::from(card)] = match to {
            CELL => {
                self.in_cells |= only(card);
                IN_CELL
            }
            HOME => {
                self.home |= only(card);
                AT_HOME
            }
            column => self.put_on_column(card, top, column),
        };
    }

    /// Returns the old top.
    fn put_on_column(&mut self, card: u8, top: u8, column: u8) -> u8 {
        let mut moved = only(card);
        let mut next = top;
        while next != card {
            moved |= only(next);
            next = self.below(next);
        }
        let lowest = self.column(column).min().unwrap_or(NO_CARD);
        self.over_lower = self.over_lower & !moved | moved & !up_to_rank_of(lowest);
        if lowest == NO_CARD {
            self.at_bottom |= only(card);
        }
        self.replace_top(column, top)
    }

    /// Returns the old top.
    fn replace_top(&mut self, column: u8, top: u8) -> u8 {
        let old = std::mem::replace(&mut self.tops[usize::from(column)], top);
        self.on_top = (self.on_top & !only(old) | only(top)) & ALL_CARDS;
        old
    }
}
