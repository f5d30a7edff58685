//! A proof of loss without search: the waste can't be dug out, because that would make more runs than there are columns.
//!
//! A card is *freed* once it is in a run or on a foundation, and it then stays freed. Every card of the waste must be
//! freed some time. At that moment all the cards that lay on it are freed too, and none of those under it is. Each
//! missing rank breaks a run, so the freed cards of a suit fall into stretches:
//!
//! ```text
//!   rank     base A 2 3 4 5 6 7 8 9 10 J Q K
//!   freed     x   x x x . . x x . x  . . x x
//!             foundation    run   run    run
//! ```
//!
//! The first stretch can lie on a foundation, but each of the others needs a column. Second copies make stretches of
//! their own. If there are too many, however much of the stock has been dealt, the moment never comes.
//!
//! This is the *quick count*. It lets each buried card be freed or not, whichever gives fewer runs, and it forgets that
//! a stub takes up a column. Both only favour the player.

use super::faces::{Face, Faces, SUITS};
use super::{RunBoard, State};

/// Each suit has two.
const FOUNDATIONS: usize = 2 * SUITS;

/// The cards that are freed at some moment to come.
#[derive(Clone, Copy)]
pub(crate) struct Freed {
    pub(super) surely: Faces,
    /// The same cards, and also the buried ones that may have been uncovered by then.
    pub(super) perhaps: Faces,
}

impl Freed {
    /// The cards that are freed before any more are taken from the waste or the stock.
    pub(crate) fn of(board: &RunBoard, state: &State) -> Self {
        let surely = state.in_runs.plus(state.foundations);
        let mut perhaps = surely;
        for column in 0..board.columns {
            if let Some((_anchor, buried)) = board.stub(state, column).split_last() {
                for &face in buried {
                    perhaps.add(face);
                }
            }
        }
        Self { surely, perhaps }
    }

    pub(crate) fn add(&mut self, face: Face) {
        self.surely.add(face);
        self.perhaps.add(face);
    }

    pub(crate) fn plus(self, faces: Faces) -> Self {
        Self { surely: self.surely.plus(faces), perhaps: self.perhaps.plus(faces) }
    }

    /// The fewest runs in columns that can hold the cards.
    pub(crate) fn runs(&self) -> usize {
        let first_copies = needed_stretches(self.perhaps.once, self.surely.once);
        let second_copies = needed_stretches(self.perhaps.twice, self.surely.twice);
        first_copies + second_copies - FOUNDATIONS
    }
}

/// How many unbroken stretches of bits in `perhaps` hold a bit of `surely`, which must be a subset of it.
///
/// Adding any of a stretch's own bits to it carries exactly one bit out of its top:
///
/// ```text
///   perhaps   0 1 1 1 0 1 1 0 0 1
///   surely    0 0 1 0 0 0 0 0 0 1
///   sum       1 0 0 1 0 1 1 0 1 0
///   carried   1               1
/// ```
fn needed_stretches(perhaps: u64, surely: u64) -> usize {
    let carried = (perhaps + surely) & !perhaps;
    carried.count_ones() as usize
}

/// Whether the freed cards can be made to fit at every card of the waste, from the top down.
///
/// Where they don't fit, it deals from the stock until they do. A dealt card covers the waste, so it must be freed
/// before the digging goes on. Dealing as little as possible loses nothing, since more can always be dealt later.
pub(super) fn can_dig_out_waste(board: &RunBoard, state: &State, mut fits: impl FnMut(&Freed) -> bool) -> bool {
    let mut freed = Freed::of(board, state);
    let mut stock = board.stock(state).iter();
    for face in board.waste(state) {
        freed.add(face);
        while !fits(&freed) {
            let Some(&dealt) = stock.next() else { return false };
            freed.add(dealt);
        }
    }
    true
}

/// Whether the quick count proves the state lost.
pub(super) fn has_too_many_runs(board: &RunBoard, state: &State) -> bool {
    !can_dig_out_waste(board, state, |freed| freed.runs() <= board.columns)
}
