//! A proof of loss without search: the waste can't be dug out, because the cards above some card of it would make
//! more runs than there are columns.

use super::faces::{EMPTY_FOUNDATIONS, Face, Faces};
use super::state::{Problem, State};
use crate::solver::state::{COLUMNS, mix};

/// With this many columns to spare by the quick count, the close one hardly ever finds too many.
const ROOM_TO_SPARE: usize = 6;
const REMEMBERED_SUITS: usize = 1 << 14;

/// The cards that are home or in runs, at some moment to come.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Out {
    surely: Faces,
    /// Those, and the cards that may have been dug out of stubs by then.
    perhaps: Faces,
}

impl Out {
    pub(in crate::solver) fn of(problem: &Problem, state: &State) -> Self {
        let surely = state.open.plus(state.home);
        let mut perhaps = surely;
        for column in 0..problem.columns {
            problem.stub(state, column).iter().rev().skip(1).for_each(|&buried| perhaps.add(buried));
        }
        Self { surely, perhaps }
    }

    pub(in crate::solver) fn add(&mut self, face: Face) {
        self.surely.add(face);
        self.perhaps.add(face);
    }

    pub(in crate::solver) fn plus(self, faces: Faces) -> Self {
        Self { surely: self.surely.plus(faces), perhaps: self.perhaps.plus(faces) }
    }

    /// The fewest runs that can hold the cards, besides the foundations.
    pub(in crate::solver) fn runs(&self) -> usize {
        // Adding some bits of an unbroken stretch to it carries one bit out of its top.
        let stretches = |perhaps: u64, surely: u64| ((perhaps + surely) & !perhaps).count_ones();
        let all = stretches(self.perhaps.once, self.surely.once) + stretches(self.perhaps.twice, self.surely.twice);
        (all - 2 * EMPTY_FOUNDATIONS.count_ones()) as usize
    }
}

/// Whether `fits` holds each time that a card of the waste is reached, with as much dealt by then as that takes.
fn can_dig(problem: &Problem, state: &State, mut fits: impl FnMut(&Out) -> bool) -> bool {
    let (mut out, mut stock) = (Out::of(problem, state), problem.stock(state).iter());
    for face in problem.waste(state) {
        out.add(face);
        while !fits(&out) {
            let Some(&dealt) = stock.next() else { return false };
            out.add(dealt);
        }
    }
    true
}

/// The quick count. It lets any card of a stub be used, and forgets that a stub takes a column.
pub(super) fn has_too_many_runs(problem: &Problem, state: &State) -> bool {
    !can_dig(problem, state, |out| out.runs() <= problem.columns)
}

/// The close count. It tries the heights that the stubs could have.
pub(super) struct CloseCount {
    /// The cards of a suit, with the columns that they need in the lowest byte.
    suits: Vec<u128>,
    /// The heights that last fitted, which usually fit again.
    heights: [u8; COLUMNS],
    tries_left: u32,
    /// How many choices of heights have been tried in all.
    pub(super) tries: u64,
}

/// The cards that are out once some stubs have been given their heights. Their anchors are not among them.
#[derive(Clone, Copy)]
struct Choice {
    out: Out,
    anchors: Faces,
}

impl CloseCount {
    pub(super) fn new() -> Self {
        Self { suits: vec![u128::MAX; REMEMBERED_SUITS], heights: [u8::MAX; COLUMNS], tries_left: 0, tries: 0 }
    }

    /// Where `patience` tries don't settle whether the cards fit, they are taken to.
    pub(super) fn has_too_many_runs(&mut self, problem: &Problem, state: &State, patience: u32) -> bool {
        !can_dig(problem, state, |&out| {
            let runs = out.runs();
            self.tries_left = patience;
            runs + ROOM_TO_SPARE <= problem.columns
                || runs <= problem.columns && self.fits(problem, state, Choice { out, anchors: Faces::default() }, 0)
        })
    }

    /// Whether the stubs from `first` on have heights with which the cards fit.
    fn fits(&mut self, problem: &Problem, state: &State, choice: Choice, first: usize) -> bool {
        let Some(tries_left) = self.tries_left.checked_sub(1) else { return true };
        (self.tries_left, self.tries) = (tries_left, self.tries + 1);
        if (0..4).map(|suit| self.columns_for(&choice, suit)).sum::<usize>() > problem.columns {
            return false;
        }
        let Some(column) = (first..problem.columns).find(|&column| state.heights[column] > 0) else { return true };
        let tallest = state.heights[column];
        let likeliest = self.heights[column].min(tallest);
        let others = (2..=tallest).rev().chain([0]).filter(|&height| height != likeliest);
        for height in [likeliest].into_iter().chain(others) {
            if self.fits(problem, state, choice.with(problem.stub(state, column), height.into()), column + 1) {
                self.heights[column] = height;
                return true;
            }
        }
        false
    }

    fn columns_for(&mut self, choice: &Choice, suit: usize) -> usize {
        let ranks = |layer: u64| layer >> (16 * suit) & 0xFFFF;
        let [surely, perhaps, anchors] =
            [choice.out.surely, choice.out.perhaps, choice.anchors].map(|set| ranks(set.once) << 16 | ranks(set.twice));
        let key = u128::from(surely << 32 | perhaps) << 64 | u128::from(anchors << 8);
        let known = &mut self.suits[mix(surely << 32 | perhaps, anchors << 17) as usize % REMEMBERED_SUITS];
        if *known & !0xFF != key {
            *known = key | u128::from(choice.fewest_columns(suit));
        }
        usize::from(*known as u8)
    }
}

impl Choice {
    /// With `stub` dug down to `height`.
    fn with(mut self, stub: &[Face], height: usize) -> Self {
        // Until now its anchor counted as surely out, and the rest as perhaps.
        stub.last().inspect(|&&anchor| self.out.surely.remove(anchor));
        let (kept, dug) = stub.split_at(height);
        dug.iter().for_each(|&face| self.out.surely.add(face));
        kept.iter().for_each(|&face| self.out.perhaps.remove(face));
        kept.last().inspect(|&&anchor| self.anchors.add(anchor));
        self
    }

    /// A column for each anchor of the suit, and for each loose card without a parent, however many cards go home.
    fn fewest_columns(&self, suit: usize) -> u8 {
        const IMPOSSIBLE: usize = 99;
        // By how many copies of the rank below are home, and how many loose.
        let mut fewest = [[IMPOSSIBLE; 3], [IMPOSSIBLE; 3], [0, IMPOSSIBLE, IMPOSSIBLE]];
        // No card has rank 14, so the last round counts the kings.
        for face in (1..=14).map(|rank| 16 * suit as Face + rank) {
            let (anchors, mut next) = (self.anchors.copies(face), [[IMPOSSIBLE; 3]; 3]);
            for out in self.out.surely.copies(face)..=self.out.perhaps.copies(face) {
                for (home, loose) in (0..=out).map(|home| (home, out - home)) {
                    for below in &fewest[home..] {
                        for (children, columns) in below.iter().enumerate() {
                            let orphans = children.saturating_sub(loose + anchors);
                            next[home][loose] = next[home][loose].min(columns + anchors + orphans);
                        }
                    }
                }
            }
            fewest = next;
        }
        fewest[0][0] as u8
    }
}
