//! The *close count*, a slower and sharper form of the argument in `quick_count.rs`.
//!
//! The quick count picks buried cards as it likes. In truth a stub is dug from the top, and while any of it is left, it
//! takes up a column in which only its anchor can be built on. So the close count tries the heights that each stub
//! could have at the moment in question:
//!
//! ```text
//!   stub 4♦ J♣ 9♠     height 3    9♠ is the anchor; J♣ and 4♦ are not freed
//!                     height 2    J♣ is the anchor; 9♠ is freed, and 4♦ is not
//!                     height 0    the column is cleared, and all three are freed
//! ```
//!
//! It chooses for one stub after another, and turns back as soon as the cards need too many columns. Stubs that have no
//! height yet are treated as in the quick count. It never asks how a stub could be dug that far, and it lets any card
//! go to a foundation that could, so it too only favours the player.

use super::faces::{Face, Faces, SUITS, face_of, ranks_in};
use super::quick_count::{Freed, can_dig_out_waste};
use super::{RunBoard, State};
use crate::cards::RANKS;
use crate::games::columns::board::MOST_COLUMNS;
use crate::search::mix;

/// If the quick count leaves this many columns unused, the close count hardly ever finds too many runs, and is skipped.
const AMPLE_COLUMNS: usize = 6;
/// The cache has this many entries, which take 256 KB.
const CACHE_SIZE: usize = 1 << 14;
/// A single card is a run, so a stub that is left has at least two.
const LOWEST_STUB: u8 = 2;

/// The close count, with what it remembers from one state to the next.
pub(super) struct CloseCount {
    /// A new height changes few suits, so the same cards of a suit are counted over and over.
    cache: Vec<CountedSuit>,
    /// The heights that last fitted. They usually fit again, so they are tried first.
    last_heights: [u8; MOST_COLUMNS],
    tries_left: u32,
    /// How many choices of heights have been tried in all.
    pub(super) tries: u64,
}

/// One suit's part of a `Choice`, packed, and the number of columns that it needs.
#[derive(Clone, Copy)]
struct CountedSuit {
    freed: u64,
    anchors: u32,
    columns: u8,
}

impl CountedSuit {
    /// It matches no choice, since it has bits that stand for no rank.
    const UNUSED: Self = Self { freed: u64::MAX, anchors: u32::MAX, columns: 0 };
}

/// Where the cards are once some of the stubs have been given a height.
#[derive(Clone, Copy)]
struct Choice {
    /// The freed cards, apart from `anchors`.
    freed: Freed,
    /// The anchors of the stubs that have been given a height.
    anchors: Faces,
}

impl CloseCount {
    pub(super) fn new() -> Self {
        Self {
            cache: vec![CountedSuit::UNUSED; CACHE_SIZE],
            last_heights: [u8::MAX; MOST_COLUMNS],
            tries_left: 0,
            tries: 0,
        }
    }

    /// Whether the close count proves the state lost. Wherever `patience` tries aren't enough to tell whether the cards
    /// fit, it assumes that they do.
    pub(super) fn has_too_many_runs(&mut self, board: &RunBoard, state: &State, patience: u32) -> bool {
        !can_dig_out_waste(board, state, |&freed| {
            let runs = freed.runs();
            if runs + AMPLE_COLUMNS <= board.columns {
                return true;
            }
            self.tries_left = patience;
            runs <= board.columns && self.fits(board, state, Choice { freed, anchors: Faces::default() }, 0)
        })
    }

    /// Whether the stubs from `first_column` on can be given heights with which the cards fit in the columns.
    fn fits(&mut self, board: &RunBoard, state: &State, choice: Choice, first_column: usize) -> bool {
        if self.tries_left == 0 {
            return true;
        }
        self.tries_left -= 1;
        self.tries += 1;

        let needed: usize = (0..SUITS).map(|suit| self.cached_fewest_columns(&choice, suit)).sum();
        if needed > board.columns {
            return false;
        }
        let Some(column) = (first_column..board.columns).find(|&column| state.heights[column] > 0) else {
            return true;
        };
        let tallest = state.heights[column];
        let likeliest = self.last_heights[column].min(tallest);
        let others = (LOWEST_STUB..=tallest).rev().chain([0]).filter(|&height| height != likeliest);
        for height in [likeliest].into_iter().chain(others) {
            let chosen = choice.with_height(board.stub(state, column), height.into());
            if self.fits(board, state, chosen, column + 1) {
                self.last_heights[column] = height;
                return true;
            }
        }
        false
    }

    fn cached_fewest_columns(&mut self, choice: &Choice, suit: usize) -> usize {
        let pack =
            |set: Faces| (u32::from(ranks_in(set.once, suit)) << u16::BITS) | u32::from(ranks_in(set.twice, suit));
        let freed = (u64::from(pack(choice.freed.surely)) << u32::BITS) | u64::from(pack(choice.freed.perhaps));
        let anchors = pack(choice.anchors);
        // An anchor has the same bit as the freed card that it was. Unshifted, the two would cancel out in the hash.
        let hash = mix(freed, u64::from(anchors) << (u16::BITS + 1));
        let entry = &mut self.cache[hash as usize % CACHE_SIZE];
        if entry.freed != freed || entry.anchors != anchors {
            *entry = CountedSuit { freed, anchors, columns: choice.fewest_columns(suit) };
        }
        usize::from(entry.columns)
    }
}

/// For one rank, `table[on_foundations][loose]` is the fewest columns that are needed so far if that many of its copies
/// are on foundations and that many are loose. The columns that those loose copies may need are not yet counted.
type ColumnsByPlacing = [[usize; 3]; 3];

/// This is more columns than any placing needs, and it can still be added to.
const IMPOSSIBLE: usize = 99;
const NO_PLACING: ColumnsByPlacing = [[IMPOSSIBLE; 3]; 3];

impl Choice {
    /// The choice in which `stub` has been dug down to `height`.
    fn with_height(mut self, stub: &[Face], height: usize) -> Self {
        // Until now its anchor counted as surely freed, and its buried cards as perhaps freed.
        if let Some(&old_anchor) = stub.last() {
            self.freed.surely.remove(old_anchor);
        }
        let (kept, dug) = stub.split_at(height);
        for &face in dug {
            self.freed.surely.add(face);
        }
        for &face in kept {
            self.freed.perhaps.remove(face);
        }
        if let Some(&new_anchor) = kept.last() {
            self.anchors.add(new_anchor);
        }
        self
    }

    /// The fewest columns that a suit needs: one for each anchor, and one for each loose card without a parent.
    ///
    /// It goes up from the ace, and tries each way of sharing a rank's freed copies between foundations and columns.
    fn fewest_columns(&self, suit: usize) -> u8 {
        // Below the ace are the two bases, which count as being on the foundations.
        let mut rank_below = NO_PLACING;
        rank_below[2][0] = 0;
        // One more round, for a rank that no card has, gives the loose kings their columns.
        for rank in 1..=RANKS + 1 {
            let face = face_of(suit, rank);
            let anchors = self.anchors.copies(face);
            let mut this_rank = NO_PLACING;
            for freed in self.freed.surely.copies(face)..=self.freed.perhaps.copies(face) {
                for on_foundations in 0..=freed {
                    let loose = freed - on_foundations;
                    let fewest = &mut this_rank[on_foundations][loose];
                    // At least as many copies of the rank below must be on foundations.
                    for by_loose_children in &rank_below[on_foundations..] {
                        for (loose_children, columns) in by_loose_children.iter().enumerate() {
                            let without_parent = loose_children.saturating_sub(loose + anchors);
                            *fewest = (*fewest).min(columns + anchors + without_parent);
                        }
                    }
                }
            }
            rank_below = this_rank;
        }
        rank_below[0][0] as u8
    }
}
