//! The open cards of a state, as runs of one suit.

use crate::cards::{Card, KING, RANKS};
use crate::games::columns::board::{ColumnBoard, MOST_COLUMNS, NO_CARD, State, rank};
use crate::games::columns::card_sets::ACES;

/// What a run lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Footing {
    Table,
    Hidden,
    /// A card that takes it, but is of another suit.
    OtherSuit,
    /// A card that is too high to take it.
    Higher,
    NoHigher,
}

pub(super) const FOOTINGS: usize = Footing::NoHigher as usize + 1;

/// The best place that a run could go to, other than a gap.
#[derive(Clone, Copy)]
pub(super) enum Outlet {
    /// The top of another column.
    OwnSuit,
    OtherSuit,
    /// A card that one move would uncover.
    OwnSuitSoon,
    OtherSuitSoon,
    None,
}

pub(super) const OUTLETS: usize = Outlet::None as usize + 1;

#[derive(Clone, Copy)]
pub(super) struct Run {
    leader_face: u8,
    pub(super) leader_rank: u8,
    pub(super) length: u8,
    pub(super) footing: Footing,
}

impl Run {
    pub(super) fn last_rank(self) -> u8 {
        self.leader_rank + 1 - self.length
    }

    fn last_face(self) -> u8 {
        self.leader_face + 1 - self.length
    }
}

pub(super) struct Runs {
    /// Column after column, each from its top. The entries after the last column's mean nothing.
    runs: [Run; Card::MOST],
    /// The index of each column's first run, and then that of the end.
    starts: [usize; MOST_COLUMNS + 1],
    pub(super) hidden: [usize; MOST_COLUMNS],
    /// These count cards by their rank, from 0 to one above the king.
    pub(super) open_of_rank: [u8; RANKS + 2],
    pub(super) tops_of_rank: [u8; RANKS + 2],
    /// These have a bit for each face: of any open card, of the tops, and of the cards just beneath the top runs.
    open_faces: u64,
    top_faces: u64,
    next_faces: u64,
}

impl Runs {
    pub(super) fn of(board: &ColumnBoard, state: &State) -> Self {
        let mut all = Self {
            runs: [Run { leader_face: 0, leader_rank: 0, length: 0, footing: Footing::Table }; Card::MOST],
            starts: [0; MOST_COLUMNS + 1],
            hidden: [0; MOST_COLUMNS],
            open_of_rank: [0; RANKS + 2],
            tops_of_rank: [0; RANKS + 2],
            open_faces: 0,
            top_faces: 0,
            next_faces: 0,
        };
        for column in 0..board.columns {
            all.read_column(board, state, column);
            let own = all.of_column(column);
            let (top, next) = (own.first().copied(), own.get(1).copied());
            if let Some(top) = top {
                all.tops_of_rank[usize::from(top.last_rank())] += 1;
                all.top_faces |= 1 << top.last_face();
            }
            all.next_faces |= next.map_or(0, |run| 1 << run.last_face());
        }
        all
    }

    /// The runs of a column, from its top.
    pub(super) fn of_column(&self, column: usize) -> &[Run] {
        &self.runs[self.starts[column]..self.starts[column + 1]]
    }

    /// `own` has the runs of the run's column.
    pub(super) fn outlet(&self, run: &Run, own: &[Run]) -> Outlet {
        if run.leader_rank == KING {
            return Outlet::None;
        }
        let parent = 2 << run.leader_face;
        let parents_of_any_suit = ACES << run.leader_rank;
        // The card that the top run already lies on is no new place for it.
        let is_own_footing =
            run.footing == Footing::OtherSuit && own.len() > 1 && own[0].leader_face == run.leader_face;
        if self.top_faces & parent != 0 {
            Outlet::OwnSuit
        } else if self.top_faces & parents_of_any_suit != 0 {
            Outlet::OtherSuit
        } else if self.next_faces & parent != 0 {
            Outlet::OwnSuitSoon
        } else if self.next_faces & parents_of_any_suit != 0 && !is_own_footing {
            Outlet::OtherSuitSoon
        } else {
            Outlet::None
        }
    }

    /// How many of a column's runs would find no top to go to, if they were taken off one by one.
    pub(super) fn gaps_to_dig(&self, own: &[Run]) -> usize {
        let mut tops = self.tops_of_rank;
        if let Some(top) = own.first() {
            tops[usize::from(top.last_rank())] -= 1;
        }
        let mut gaps = 0;
        for run in own {
            let places = &mut tops[usize::from(run.leader_rank) + 1];
            gaps += usize::from(*places == 0);
            *places = places.saturating_sub(1);
            tops[usize::from(run.last_rank())] += 1;
        }
        gaps
    }

    /// How many ranks of a suit have no open card.
    pub(super) fn lacking_ranks(&self, suit: usize) -> usize {
        RANKS - (self.open_faces >> (suit * RANKS) & ((1 << RANKS) - 1)).count_ones() as usize
    }

    fn read_column(&mut self, board: &ColumnBoard, state: &State, column: usize) {
        let mut end = self.starts[column];
        let mut length = 0;
        for card in state.column(column) {
            if state.is_hidden(card) {
                self.hidden[column] += 1;
                continue;
            }
            length += 1;
            self.open_of_rank[usize::from(rank(card))] += 1;
            self.open_faces |= 1 << board.face(card);
            let footing = match state.below(card) {
                NO_CARD => Footing::Table,
                below if state.is_hidden(below) => Footing::Hidden,
                below if board.follows(card, below) => continue,
                below if rank(below) == rank(card) + 1 => Footing::OtherSuit,
                below if rank(below) > rank(card) => Footing::Higher,
                _ => Footing::NoHigher,
            };
            self.runs[end] = Run { leader_face: board.face(card), leader_rank: rank(card), length, footing };
            end += 1;
            length = 0;
        }
        self.starts[column + 1] = end;
    }
}
