//! How the cards of a column are fanned out in the height that there is. All lengths here are in card widths.
//!
//! Every card but the last is covered by the next, and shows only a strip. A column that lacks room is squeezed in
//! steps, and each step takes from the strips that tell the player least:
//!
//! ```text
//!            roomy      comfortable   runs folded
//!   hidden   |#####|    |#####|       =======
//!            |#####|    | 9 H |       | 9 H |
//!   9 H      | 9 H |    | 8 H |       =======   the 8 and the 7 follow
//!            |     |    | 7 H |       | 6 H |   from the 9 and the 6
//!   8 H      | 8 H |    | 6 H |       |     |
//!            |     |    |     |
//!   7 H      | 7 H |
//!            |     |
//!   6 H      | 6 H |
//!            |     |
//! ```
//!
//! Between two steps the strips change smoothly, so that the column fills its room exactly. But half a rank is only
//! clutter, so the cards inside a run are folded wholly, one after another, until the column fits.

use crate::cards::Column;
use crate::games::Variant;
use std::ops::Range;

/// What a covered card is to the player. The first kinds give way first.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Hidden,
    /// It lies between two cards of its run, so the player can tell it from the run's ends.
    InRun,
    /// It lies between two cards that it fits with, but not in suit. The player can tell its rank.
    InSequence,
    Plain,
}

impl Kind {
    fn of(column: &Column, at: usize, variant: Variant) -> Self {
        if at < column.hidden {
            return Self::Hidden;
        }
        if at == column.hidden {
            return Self::Plain;
        }
        let Some(&[under, card, over]) = column.cards.get(at - 1..=at + 1) else { return Self::Plain };
        if card.follows(under) && over.follows(card) {
            Self::InRun
        } else if variant.handling().is_in_order(card, under) && variant.handling().is_in_order(over, card) {
            Self::InSequence
        } else {
            Self::Plain
        }
    }
}

/// The strip that each kind of card shows.
#[derive(Clone, Copy)]
struct Strips {
    hidden: f32,
    in_run: f32,
    in_sequence: f32,
    plain: f32,
}

impl Strips {
    fn of(mut self, kind: Kind) -> f32 {
        *self.of_mut(kind)
    }

    fn of_mut(&mut self, kind: Kind) -> &mut f32 {
        match kind {
            Kind::Hidden => &mut self.hidden,
            Kind::InRun => &mut self.in_run,
            Kind::InSequence => &mut self.in_sequence,
            Kind::Plain => &mut self.plain,
        }
    }

    /// The strips that lie this share of the way from these to `other`.
    fn towards(self, other: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + share * (to - from);
        Self {
            hidden: between(self.hidden, other.hidden),
            in_run: between(self.in_run, other.in_run),
            in_sequence: between(self.in_sequence, other.in_sequence),
            plain: between(self.plain, other.plain),
        }
    }
}

/// How hard a column is squeezed. A whole number is one of the steps of `Fan::strips_at_step`, and any other number
/// lies between two of them.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Squeeze(f32);

impl Squeeze {
    const ROOMY: Self = Self(0.0);
    /// Every open card shows just its rank and suit.
    pub(super) const COMFORTABLE: Self = Self(1.0);
    /// The hidden cards show only their edges.
    pub(super) const HIDDEN_FOLDED: Self = Self(2.0);
    /// So do the cards inside runs.
    pub(super) const RUNS_FOLDED: Self = Self(3.0);
    /// So do the cards inside other sequences. Any harder squeeze cuts into the ranks that are left.
    const SEQUENCES_FOLDED: Self = Self(4.0);
    /// All cards show only their edges.
    const ALL_FOLDED: Self = Self(5.0);
    /// The cards lie squarely on each other.
    const FLAT: Self = Self(6.0);

    /// The least squeeze, from the step `loosest` on, at which `length` is within `room`.
    pub(super) fn least_that_fits(room: f32, loosest: Self, length: impl Fn(Self) -> f32) -> Self {
        let mut previous_length: Option<f32> = None;
        for step in loosest.0 as usize..=Self::FLAT.0 as usize {
            let step = Self(step as f32);
            let step_length = length(step);
            if step_length <= room {
                let Some(too_long) = previous_length else { return step };
                // It eases back towards the previous step until the room is used up.
                return Self(step.0 - (room - step_length) / (too_long - step_length));
            }
            previous_length = Some(step_length);
        }
        Self::FLAT
    }
}

/// The covered cards of a column, which are all but its last.
pub(super) struct Fan {
    kinds: Vec<Kind>,
    /// The strip that shows just the rank and the suit.
    rank_strip: f32,
    /// The strip of an open card in a column that has plenty of room.
    roomy_strip: f32,
}

impl Fan {
    pub(super) fn new(column: &Column, variant: Variant, rank_strip: f32, roomy_strip: f32) -> Self {
        let covered_cards = column.cards.len().saturating_sub(1);
        let kinds = (0..covered_cards).map(|at| Kind::of(column, at, variant)).collect();
        Self { kinds, rank_strip, roomy_strip: roomy_strip.max(rank_strip) }
    }

    /// Gives the hidden cards the strips of open ones, so that their faces can be read.
    pub(super) fn revealed(mut self) -> Self {
        self.kinds.iter_mut().filter(|kind| **kind == Kind::Hidden).for_each(|kind| *kind = Kind::Plain);
        self
    }

    /// The length of all its strips together.
    pub(super) fn length(&self, squeeze: Squeeze) -> f32 {
        self.length_of(0..self.kinds.len(), squeeze)
    }

    /// The length of the longest part's strips, if the column lies in so many fans.
    pub(super) fn longest_part(&self, fans: usize, squeeze: Squeeze) -> f32 {
        if fans == 1 {
            return self.length(squeeze);
        }
        let length = |part: Range<usize>| self.length_of(covered_in(&part), squeeze);
        self.equal_parts(fans, squeeze).into_iter().map(length).fold(0.0, f32::max)
    }

    /// Divides the column's cards, the last one too, into at most so many parts. Each has `room` for its strips.
    pub(super) fn parts(&self, fans: usize, room: f32) -> Vec<Range<usize>> {
        let can_show_runs = fans == 1 || self.longest_part(fans, Squeeze::HIDDEN_FOLDED) <= room;
        self.equal_parts(fans, if can_show_runs { Squeeze::HIDDEN_FOLDED } else { Squeeze::RUNS_FOLDED })
    }

    /// Parts that are about equally long at this squeeze.
    fn equal_parts(&self, fans: usize, squeeze: Squeeze) -> Vec<Range<usize>> {
        let cards = self.kinds.len() + 1;
        let strips = self.strips_at(squeeze);
        let length_each = (self.length(squeeze) + self.rank_strip) / fans as f32;
        let mut parts = Vec::with_capacity(fans);
        let mut end = 0;
        let mut length_so_far = 0.0;
        for fan in 1..=fans {
            let start = end;
            // A card belongs to this part if its middle lies before the part's fair end.
            let fair_end = length_each * fan as f32 - self.rank_strip / 2.0;
            while end < cards && (fan == fans || length_so_far < fair_end) {
                length_so_far += self.kinds.get(end).map_or(0.0, |&kind| strips.of(kind));
                end += 1;
            }
            if start < end {
                parts.push(start..end);
            }
        }
        parts
    }

    /// The strip of each covered card of a part. Together they take no more than `room`.
    pub(super) fn strips(&self, part: &Range<usize>, room: f32) -> impl Iterator<Item = f32> + use<'_> {
        let covered = covered_in(part);
        let length = |squeeze: Squeeze| self.length_of(covered.clone(), squeeze);
        let squeeze = Squeeze::least_that_fits(room, Squeeze::ROOMY, length);
        let kinds = &self.kinds[covered.clone()];
        let count = |wanted: Kind| kinds.iter().filter(|&&kind| kind == wanted).count();
        let mut strips = self.strips_at(squeeze);
        // These cards come first in the column, and are folded. Later ones of their kind show their ranks.
        let (mut folding_kind, mut left_to_fold, mut folded_strip) = (Kind::InRun, 0, 0.0);
        if Squeeze::HIDDEN_FOLDED < squeeze && squeeze < Squeeze::SEQUENCES_FOLDED {
            let step = Squeeze(squeeze.0.ceil());
            strips = self.strips_at(step);
            folding_kind = if step == Squeeze::RUNS_FOLDED { Kind::InRun } else { Kind::InSequence };
            folded_strip = strips.of(folding_kind);
            let (spare, cost_to_show) = (room - length(step), self.rank_strip - folded_strip);
            let shown = ((spare / cost_to_show) as usize).min(count(folding_kind));
            left_to_fold = count(folding_kind) - shown;
            *strips.of_mut(folding_kind) = self.rank_strip;
            // The plain cards get what is left.
            let gain = (spare - shown as f32 * cost_to_show) / count(Kind::Plain).max(1) as f32;
            strips.plain = (self.rank_strip + gain).min(self.roomy_strip);
        }
        kinds.iter().map(move |&kind| {
            if kind == folding_kind && left_to_fold > 0 {
                left_to_fold -= 1;
                folded_strip
            } else {
                strips.of(kind)
            }
        })
    }

    fn length_of(&self, covered: Range<usize>, squeeze: Squeeze) -> f32 {
        let strips = self.strips_at(squeeze);
        self.kinds[covered].iter().map(|&kind| strips.of(kind)).sum()
    }

    fn strips_at(&self, Squeeze(squeeze): Squeeze) -> Strips {
        let looser = self.strips_at_step(Squeeze(squeeze.floor()));
        let tighter = self.strips_at_step(Squeeze(squeeze.ceil()));
        looser.towards(tighter, squeeze.fract())
    }

    fn strips_at_step(&self, step: Squeeze) -> Strips {
        let (rank, roomy) = (self.rank_strip, self.roomy_strip);
        match step {
            Squeeze::ROOMY => {
                Strips { hidden: (0.55 * roomy).min(0.3), in_run: roomy, in_sequence: roomy, plain: roomy }
            }
            Squeeze::COMFORTABLE => {
                Strips { hidden: (0.5 * rank).min(0.2), in_run: rank, in_sequence: rank, plain: rank }
            }
            Squeeze::HIDDEN_FOLDED => Strips { hidden: 0.08, in_run: rank, in_sequence: rank, plain: rank },
            Squeeze::RUNS_FOLDED => Strips { hidden: 0.08, in_run: 0.06, in_sequence: rank, plain: rank },
            Squeeze::SEQUENCES_FOLDED => Strips { hidden: 0.05, in_run: 0.03, in_sequence: 0.055, plain: rank },
            Squeeze::ALL_FOLDED => Strips { hidden: 0.05, in_run: 0.03, in_sequence: 0.055, plain: 0.1 },
            _ => Strips { hidden: 0.0, in_run: 0.0, in_sequence: 0.0, plain: 0.0 },
        }
    }
}

/// All cards of a part but its last, which shows whole.
fn covered_in(part: &Range<usize>) -> Range<usize> {
    part.start..part.end - 1
}
