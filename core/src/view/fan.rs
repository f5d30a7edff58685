//! How the cards of one pile are fanned out in the room that there is.

use super::geometry::{TALL, card_frame, frame};
use crate::boundary::Frame;
use crate::rules::{Column, Rules};
use std::ops::Range;

/// What a covered card is to the player. The first kinds give way first.
#[derive(Clone, Copy)]
enum Kind {
    Hidden,
    /// Between two cards of its run, so that it can be told from the run's ends.
    InRun,
    /// The same, but of other suits.
    InSequence,
    Plain,
}

/// How hard a column is squeezed: a whole number is one of the steps of `Fan::strips_at`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Squeeze(f32);

impl Squeeze {
    const ROOMY: Self = Self(0.0);
    /// Every open card shows its rank and suit.
    pub(super) const COMFORTABLE: Self = Self(1.0);
    const UNFOLDED: Self = Self(2.0);
    /// Runs are folded to their ends.
    const FOLDED: Self = Self(3.0);
    /// Any more cuts into the ranks of all.
    const TIGHT: Self = Self(4.0);
    const STEPS: usize = 7;

    /// The least, from `least` on, at which `length` is within `room`.
    pub(super) fn fitting(room: f32, least: Self, length: impl Fn(Self) -> f32) -> Self {
        let mut looser = None;
        for step in (least.0 as usize..Self::STEPS).map(|step| Self(step as f32)) {
            let tight = length(step);
            if tight <= room {
                return looser.map_or(step, |loose: f32| Self(step.0 - (room - tight) / (loose - tight)));
            }
            looser = Some(tight);
        }
        Self((Self::STEPS - 1) as f32)
    }
}

/// A column's cards but its last. Lengths are in card widths.
pub(super) struct Fan {
    kinds: Vec<Kind>,
    /// The strip that shows rank and suit, and that of a column with room to spare.
    index: f32,
    roomy: f32,
}

impl Fan {
    pub(super) fn new(column: &Column, rules: &Rules, index: f32, roomy: f32) -> Self {
        let kind = |at: usize| match column.cards.get(at.wrapping_sub(1)..at + 2) {
            _ if at < column.hidden => Kind::Hidden,
            _ if at == column.hidden => Kind::Plain,
            Some(&[under, card, over]) if card.follows(under) && over.follows(card) => Kind::InRun,
            Some(&[under, card, over]) if rules.lands(card, Some(under)) && rules.lands(over, Some(card)) => {
                Kind::InSequence
            }
            _ => Kind::Plain,
        };
        Self { kinds: (0..column.cards.len().saturating_sub(1)).map(kind).collect(), index, roomy: roomy.max(index) }
    }

    pub(super) fn length(&self, squeeze: Squeeze) -> f32 {
        self.length_of(0..self.kinds.len(), squeeze)
    }

    /// How long the longest part is, folded, if it lies in so many fans.
    pub(super) fn length_in(&self, fans: usize) -> f32 {
        let last = |part: &Range<usize>| part.end - 1;
        self.parts(fans).map(|part| self.length_of(part.start..last(&part), Squeeze::FOLDED)).fold(0.0, f32::max)
    }

    /// The cards of each of so many fans, which are about equally long.
    pub(super) fn parts(&self, fans: usize) -> impl Iterator<Item = Range<usize>> {
        let (each, count) = ((self.length(Squeeze::FOLDED) + self.index) / fans as f32, self.kinds.len() + 1);
        let strips = self.strips_at(Squeeze::FOLDED);
        let (mut start, mut end, mut length) = (0, 0, 0.0);
        let parts = (1..=fans).map(move |fan| {
            while end < count && (fan == fans || length < each * fan as f32 - self.index / 2.0) {
                length += self.kinds.get(end).map_or(0.0, |&kind| strips[kind as usize]);
                end += 1;
            }
            std::mem::replace(&mut start, end)..end
        });
        parts.filter(|part| !part.is_empty())
    }

    /// How much shows of each of `cards`, which together may take `room`.
    pub(super) fn strips(&self, cards: Range<usize>, room: f32) -> impl Iterator<Item = f32> {
        let squeeze = Squeeze::fitting(room, Squeeze::ROOMY, |squeeze| self.length_of(cards.clone(), squeeze));
        // A run is folded wholly or not at all, since half a rank is only clutter. What that saves goes to the others.
        let folds = squeeze.0 > Squeeze::UNFOLDED.0 && squeeze.0 < Squeeze::TIGHT.0;
        let squeeze = if folds { Squeeze(squeeze.0.ceil()) } else { squeeze };
        let mut strips = self.strips_at(squeeze);
        if folds {
            let plain = self.kinds[cards.clone()].iter().filter(|kind| matches!(kind, Kind::Plain)).count();
            let spare = (room - self.length_of(cards.clone(), squeeze)) / plain.max(1) as f32;
            strips[Kind::Plain as usize] = (self.index + spare).min(self.roomy);
        }
        self.kinds[cards].iter().map(move |&kind| strips[kind as usize])
    }

    fn length_of(&self, cards: Range<usize>, squeeze: Squeeze) -> f32 {
        let strips = self.strips_at(squeeze);
        self.kinds[cards].iter().map(|&kind| strips[kind as usize]).sum()
    }

    /// By kind.
    fn strips_at(&self, Squeeze(squeeze): Squeeze) -> [f32; 4] {
        let (index, roomy) = (self.index, self.roomy);
        let steps: [[f32; 4]; Squeeze::STEPS] = [
            [0.3, roomy, roomy, roomy],
            [0.2, index, index, index],
            [0.08, index, index, index],
            [0.08, 0.06, index, index],
            [0.05, 0.03, 0.055, index],
            [0.05, 0.03, 0.055, 0.1],
            [0.0; 4],
        ];
        let (loose, tight) = (steps[squeeze as usize], steps[(squeeze.ceil() as usize).min(Squeeze::STEPS - 1)]);
        std::array::from_fn(|kind| loose[kind] + squeeze.fract() * (tight[kind] - loose[kind]))
    }
}

/// Small cards in lines that are read as text is, each lapping a little over the one before.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) area: Frame,
    across: usize,
    lines: usize,
    card_width: f32,
    is_mirrored: bool,
}

impl Grid {
    /// Between cards, in card widths.
    const PITCH: f32 = 0.93;
    const LINE: f32 = TALL + 0.08;

    /// As many lines of this `width` as it takes for `count` cards.
    pub(super) fn of_at_least(count: usize, width: f32, card_width: f32) -> Self {
        let across = (((width / card_width - 1.0) / Self::PITCH + 1.0) as usize).clamp(1, count);
        Self::new(across, count.div_ceil(across), width / (1.0 + Self::PITCH * (across - 1) as f32))
    }

    /// `count` cards, as large as fits in `room`.
    pub(super) fn filling(room: Frame, count: usize, widest: f32) -> Self {
        let grid = |lines: usize| {
            let across = count.div_ceil(lines).max(1);
            let width = room.width / (1.0 + Self::PITCH * (across - 1) as f32);
            Self::new(across, lines, width.min(room.height / (Self::LINE * lines as f32)).min(widest))
        };
        let best = (2..=count)
            .map(grid)
            .fold(grid(1), |best, next| if next.card_width > best.card_width { next } else { best });
        Self { area: room.centered(best.area.width, best.area.height), ..best }
    }

    fn new(across: usize, lines: usize, card_width: f32) -> Self {
        let (width, height) = (1.0 + Self::PITCH * (across - 1) as f32, TALL + Self::LINE * (lines - 1) as f32);
        Self {
            area: frame(0.0, 0.0, width * card_width, height * card_width),
            across,
            lines,
            card_width,
            is_mirrored: false,
        }
    }

    pub(super) fn at(self, x: f32, y: f32) -> Self {
        Self { area: Frame { x, y, ..self.area }, ..self }
    }

    pub(super) fn mirrored(self, within: Frame) -> Self {
        Self { area: self.area.mirrored(within), is_mirrored: true, ..self }
    }

    pub(super) fn capacity(self) -> usize {
        self.across * self.lines
    }

    pub(super) fn cell(self, index: usize) -> Frame {
        let (along, down) = ((index % self.across) as f32 * Self::PITCH, (index / self.across) as f32 * Self::LINE);
        let cell =
            card_frame(self.area.x + along * self.card_width, self.area.y + down * self.card_width, self.card_width);
        if self.is_mirrored { cell.mirrored(self.area) } else { cell }
    }
}

/// `count` cards as large as they can be, in fans side by side. Gives each card's frame and how much of it shows.
pub(super) fn spread(count: usize, room: Frame) -> impl Iterator<Item = (Frame, f32)> {
    const PITCH: f32 = 1.12;
    const STRIP: f32 = 0.57;
    let size = |fans: usize| {
        let height = TALL + STRIP * (count.div_ceil(fans).max(1) - 1) as f32;
        (room.width / (PITCH * fans as f32)).min(room.height / height).min(96.0)
    };
    let fans = (1..=count).fold(1, |best, fans| if size(fans) > size(best) { fans } else { best });
    let (width, rows) = (size(fans), count.div_ceil(fans).max(1));
    let strip = ((room.height - width * TALL) / (rows.max(2) - 1) as f32).min(width * 0.62);
    let grid = room.centered(
        width * (PITCH * (count.div_ceil(rows).max(1) - 1) as f32 + 1.0),
        width * TALL + strip * (rows - 1) as f32,
    );
    (0..count).map(move |index| {
        let (fan, row) = (index / rows, index % rows);
        let card = card_frame(grid.x + PITCH * width * fan as f32, grid.y + strip * row as f32, width);
        (card, if row + 1 == rows || index + 1 == count { card.height } else { strip })
    })
}
