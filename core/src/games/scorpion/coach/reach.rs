//! How soon each open card could move, by the open cards alone.
//!
//! It works in rounds, as `locks.rs` does. A card can move once a card that takes it is *bare*, and it then leaves the card
//! beneath it bare. When the rounds find no more, they go on as if the unseen cards were bare, and then as if there were a gap.
//!
//! A set of cards is a `u64` with a bit for each card.

use crate::cards::{Card, KING, RANKS};
use crate::games::columns::board::{ColumnBoard, NO_CARD, State};
use crate::games::columns::card_sets::{ACES, ALL_CARDS, KINGS};
use crate::games::columns::{Build, Gap, Goal};
use crate::search::bits;

const DECK: usize = Card::FACES;

/// For what the table gives, for an unseen card and for a gap, this many rounds are told apart.
const ROUNDS: [u8; 3] = [5, 3, 3];
/// The wait of a card that none of those sets free. It comes after every other wait.
const LOCKED: u8 = ROUNDS[0] + ROUNDS[1] + ROUNDS[2];
pub(super) const WAITS: usize = LOCKED as usize + 1;

pub(super) struct Reach<'a> {
    board: &'a ColumnBoard,
    state: &'a State,
    pub(super) open: u64,
    pub(super) unseen: u64,
    /// The open cards that don't lie on a card that takes them.
    pub(super) loose: u64,
    /// For each open card, the cards on top of it.
    pub(super) above: [u64; DECK],
    /// For each open card, the round in which it could move.
    pub(super) waits: [u8; DECK],
    /// The cards that the tops take, and those that could be taken after the moves that the table gives.
    pub(super) wanted_now: u64,
    pub(super) wanted_soon: u64,
    /// How many gaps those moves would make.
    pub(super) gaps_soon: usize,
    home: u64,
    bare: u64,
    moved: u64,
    wanted: u64,
    gaps_made: usize,
}

impl<'a> Reach<'a> {
    /// The first `covered` columns are about to get an unseen card each.
    pub(super) fn of(board: &'a ColumnBoard, state: &'a State, covered: usize) -> Self {
        let mut reach = Self {
            board,
            state,
            open: 0,
            unseen: 0,
            loose: 0,
            above: [0; DECK],
            waits: [LOCKED; DECK],
            wanted_now: 0,
            wanted_soon: 0,
            gaps_soon: 0,
            home: 0,
            bare: 0,
            moved: 0,
            wanted: 0,
            gaps_made: 0,
        };
        reach.read_cards();
        let tops = |columns: &[u8]| columns.iter().filter(|&&top| top != NO_CARD).map(|&top| 1 << top).sum::<u64>();
        let (covered_tops, free_tops) = state.tops[..board.columns].split_at(covered);

        reach.lay_bare(tops(free_tops) & reach.open);
        reach.wanted_now = reach.wanted;
        // A gap that takes only a king is used at once. Any other is worth keeping.
        let is_gap_for_kings = board.rules.gap == Gap::King;
        reach.play_rounds(0, ROUNDS[0], |reach| {
            is_gap_for_kings && (reach.gaps_made > 0 || free_tops.contains(&NO_CARD))
        });
        (reach.wanted_soon, reach.gaps_soon) = (reach.wanted, reach.gaps_made);

        reach.lay_bare(reach.unseen | tops(covered_tops));
        reach.play_rounds(ROUNDS[0], ROUNDS[1], |_| false);
        reach.play_rounds(ROUNDS[0] + ROUNDS[1], ROUNDS[2], |_| true);
        reach
    }

    /// The cards that take `card`.
    pub(super) fn parents(&self, card: usize) -> u64 {
        match self.board.rules.build {
            _ if KINGS >> card & 1 != 0 => 0,
            // Its parents have the suits of the cards that it takes. An ace takes none, so its two is asked.
            Build::OtherColor if card.is_multiple_of(RANKS) => self.board.faces_taken_by(card as u8 + 1) << 1,
            Build::OtherColor => self.board.faces_taken_by(card as u8) << 2,
            Build::SameSuit | Build::AnySuit => 2 << card,
        }
    }

    fn read_cards(&mut self) {
        let (board, state) = (self.board, self.state);
        for column in 0..board.columns {
            let mut above = 0_u64;
            for card in state.column(column).take_while(|&card| !state.is_hidden(card)) {
                let below = state.below(card);
                let fits = below != NO_CARD && !state.is_hidden(below) && board.lands(card, below);
                self.loose |= u64::from(!fits) << card;
                self.above[usize::from(card)] = above;
                above |= 1 << card;
            }
            self.open |= above;
        }
        for (suit, &[height, _]) in state.foundations.iter().enumerate() {
            self.home |= ((1 << height.min(KING)) - 1) << (suit * RANKS);
        }
        self.unseen = ALL_CARDS & !self.open & !self.home;
    }

    fn lay_bare(&mut self, cards: u64) {
        for card in bits(cards & !self.bare) {
            self.wanted |= self.board.faces_taken_by(card as u8);
        }
        self.bare |= cards;
    }

    /// Goes on until nothing more could move. The waits count from `first_wait`, and the later rounds share the last.
    fn play_rounds(&mut self, first_wait: u8, rounds: u8, has_gap: impl Fn(&Self) -> bool) {
        for round in 0.. {
            let waiting = self.open & !self.moved;
            let mut movable = if has_gap(self) { waiting & KINGS } else { 0 };
            for card in bits(waiting & self.wanted) {
                movable |= u64::from(self.has_bare_parent(card)) << card;
            }
            let going_home = match self.board.rules.goal {
                Goal::AceUp | Goal::AceUpAndBack => self.bare & !self.home & ((self.home << 1) | ACES),
                Goal::WholeSuits => 0,
            };
            if movable | going_home == 0 {
                return;
            }
            self.home |= going_home;
            movable |= going_home & waiting;
            self.moved |= movable;
            let mut uncovered = 0;
            for card in bits(movable) {
                self.waits[card] = first_wait + round.min(rounds - 1);
                match self.state.below(card as u8) {
                    NO_CARD => self.gaps_made += usize::from(KINGS >> card & 1 == 0),
                    below => uncovered |= 1 << below,
                }
            }
            self.lay_bare(uncovered & self.open);
        }
    }

    /// A parent that lies on top of the card counts only if it could be taken off.
    fn has_bare_parent(&self, card: usize) -> bool {
        let parents = self.parents(card) & self.bare;
        let above = self.above[card];
        parents & !above != 0 || bits(parents).any(|parent| above & !self.above[parent] & self.moved != 0)
    }
}
