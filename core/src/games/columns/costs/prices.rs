//! Finding the sites and terms of a state, and adding up their prices. Most of a search's time is spent here.

use super::features::{ROW, Site, Term};
use super::relations::RelationTable;
use crate::cards::Card;
use crate::games::columns::board::{CARD_BITS, ColumnBoard, HIDDEN, OUTSIDE, State, rank};
use crate::games::columns::{Build, Grip};

/// What each site costs for each card, and what each term costs. They are whole numbers, so that sums don't drift.
pub(super) struct Prices {
    pub(super) sites: [[i32; ROW]; Card::MOST],
    pub(super) terms: [i32; ROW],
    pub(super) relations: &'static RelationTable,
}

/// A running sum of prices. A count may be a `bool`, so that the hot loops need no branches.
struct Bill<'a> {
    prices: &'a Prices,
    total: i32,
}

impl Bill<'_> {
    #[inline(always)]
    fn site(&mut self, site: Site, card: u8, count: impl Into<i32>) {
        self.total += count.into() * self.prices.sites[usize::from(card)][site as usize];
    }

    #[inline(always)]
    fn term(&mut self, term: Term, count: impl Into<i32>) {
        self.total += count.into() * self.prices.terms[term as usize];
    }
}

fn has_two(faces: u64) -> bool {
    faces & faces.wrapping_sub(1) != 0
}

impl Prices {
    /// The cost of one column, or of the waste or reserve if `place` is `OUTSIDE`.
    pub(super) fn of_place(&self, board: &ColumnBoard, state: &State, place: usize) -> i32 {
        if place == usize::from(OUTSIDE) {
            self.of_open_talon(board, state)
        } else {
            self.of_column(board, state, place)
        }
    }

    /// The cost of what belongs to no one place.
    pub(super) fn of_whole(&self, board: &ColumnBoard, state: &State) -> i32 {
        let mut bill = Bill { prices: self, total: 0 };
        let gaps = board.gaps(state);
        bill.term(Term::FirstGap, gaps > 0);
        bill.term(Term::SecondGap, gaps > 1);
        bill.term(Term::Gap, gaps as i32);
        let unevenness: i32 = state.foundations.iter().map(|[low, high]| i32::from(high - low)).sum();
        bill.term(Term::UnevenFoundations, unevenness);
        bill.term(Term::Undealt, board.stock_left(state) as i32);
        bill.total
    }

    /// Goes down the column from its top. `&` and `|` stand for `&&` and `||`, which would branch.
    fn of_column(&self, board: &ColumnBoard, state: &State, column: usize) -> i32 {
        let mut bill = Bill { prices: self, total: 0 };
        let moves_one_by_one = board.rules.grip == Grip::OneCard;
        let builds_on_any_suit = board.rules.build == Build::AnySuit;
        // These tell what lies on the card in hand.
        let mut moves_to_uncover = 0;
        let mut faces_above = 0_u64;
        let mut run_leaders_above = 0_u64;
        let top = state.tops[column];
        let mut card = top;
        while let Some(own) = self.relations.get(usize::from(card)) {
            let link = state.beneath[usize::from(card)];
            let below = link & CARD_BITS;
            let blockers = run_leaders_above & own.higher;
            bill.site(Site::InColumn, card, 1);
            bill.site(Site::Buried, card, moves_to_uncover);
            bill.site(Site::Blocked, card, blockers != 0);
            bill.site(Site::UnderParent, card, faces_above & own.parents != 0);
            bill.term(Term::BlockedTwice, has_two(blockers));
            if link & HIDDEN != 0 {
                bill.term(Term::Hidden, 1);
                bill.term(Term::HiddenDepth, moves_to_uncover);
            }
            let Some(of_below) = self.relations.get(usize::from(below)) else {
                let is_one_run = run_leaders_above == 0;
                bill.site(if is_one_run { Site::TidyBase } else { Site::Base }, card, 1);
                bill.site(if is_one_run { Site::TidyTop } else { Site::Top }, top, 1);
                bill.term(Term::TwoRuns, moves_to_uncover == 1);
                bill.term(Term::ThreeRuns, moves_to_uncover == 2);
                break;
            };
            let is_on_open_card = state.beneath[usize::from(below)] & HIDDEN == 0;
            let is_loose = !(is_on_open_card & (own.parents & of_below.itself != 0));
            bill.site(Site::Loose, card, is_loose);
            bill.term(Term::OnHigher, is_loose & (own.higher & of_below.itself != 0));
            if builds_on_any_suit {
                bill.term(Term::OffSuitFit, is_loose & is_on_open_card & (rank(card) + 1 == rank(below)));
            }
            faces_above |= own.itself;
            run_leaders_above |= own.itself * u64::from(is_loose);
            moves_to_uncover += i32::from(is_loose | moves_one_by_one);
            card = below;
        }
        bill.total
    }

    /// Goes down the waste from its top.
    fn of_open_talon(&self, board: &ColumnBoard, state: &State) -> i32 {
        let mut bill = Bill { prices: self, total: 0 };
        let mut faces_above = 0_u64;
        let mut nearest_above = [0_u64; 3];
        for (depth, card) in (0_i32..).zip(board.open_talon(state)) {
            let own = &self.relations[usize::from(card)];
            bill.site(Site::InWaste, card, 1);
            bill.site(Site::WasteDepth, card, depth);
            bill.site(Site::WasteBlocked, card, faces_above & own.higher != 0);
            bill.site(Site::WasteBlockedTwice, card, has_two(faces_above & own.higher));
            bill.site(Site::WasteUnderTwin, card, faces_above & own.itself != 0);
            bill.site(Site::WasteUnderParent, card, faces_above & own.parents != 0);
            bill.site(Site::WasteUnderChild, card, faces_above & own.children != 0);
            let [first, second, third] = nearest_above;
            let near_faces = first | second | third;
            bill.term(Term::WasteNearParent, near_faces & own.parents != 0);
            bill.term(Term::WasteNearChild, near_faces & own.children != 0);
            faces_above |= own.itself;
            nearest_above = [own.itself, first, second];
        }
        bill.total
    }
}
