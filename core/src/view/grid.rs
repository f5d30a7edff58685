//! Small cards in lines that are read as text is. The waste's buried cards lie so.

use super::geometry::{CARD_ASPECT, card_frame, frame};
use crate::boundary::Frame;

/// The distance from one card to the next, in card widths. Each laps a little over the one before.
const CARD_PITCH: f32 = 0.93;
/// The distance from one line to the next, in card widths.
const LINE_PITCH: f32 = CARD_ASPECT + 0.08;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) area: Frame,
    cards_per_line: usize,
    lines: usize,
    pub(super) card_width: f32,
    /// The share of their proper width that the cards are drawn with.
    narrowing: f32,
    /// Whether the lines run from right to left, as they do for the left hand.
    is_mirrored: bool,
}

impl Grid {
    /// A grid that is `width` wide, with as many lines as it takes to hold `count` cards of at least that width.
    pub(super) fn of_at_least(count: usize, width: f32, least_card_width: f32) -> Self {
        let most_per_line = ((width / least_card_width - 1.0) / CARD_PITCH + 1.0) as usize;
        let cards_per_line = most_per_line.min(count).max(1);
        Self::new(cards_per_line, count.div_ceil(cards_per_line).max(1), width / line_width(cards_per_line))
    }

    /// A grid in the middle of `room`, with the number of lines that makes `count` cards largest.
    pub(super) fn filling(room: Frame, count: usize, widest_card: f32) -> Self {
        let with_lines = |lines: usize| {
            let cards_per_line = count.div_ceil(lines).max(1);
            let across = room.width / line_width(cards_per_line);
            let down = room.height / (LINE_PITCH * lines as f32);
            Self::new(cards_per_line, lines, across.min(down).min(widest_card))
        };
        let mut best = with_lines(1);
        for grid in (2..=count).map(with_lines) {
            if grid.card_width > best.card_width {
                best = grid;
            }
        }
        Self { area: room.centered(best.area.width, best.area.height), ..best }
    }

    /// A grid that starts at the top left corner of `room`, and fills its height with so many lines. Its cards are made
    /// narrower if that lets it hold `count`, but only as far as their ranks can still be read.
    pub(super) fn in_lines(room: Frame, lines: usize, count: usize) -> Self {
        const NARROWEST: f32 = 0.68;
        let card_width = room.height / (CARD_ASPECT + LINE_PITCH * (lines - 1) as f32);
        let fitting =
            |narrowing: f32| (((room.width / (narrowing * card_width) - 1.0) / CARD_PITCH + 1.0) as usize).max(1);
        let grid = Self::new(count.div_ceil(lines).clamp(fitting(1.0), fitting(NARROWEST)), lines, card_width);
        Self { narrowing: (room.width / grid.area.width).min(1.0), ..grid }.at(room.x, room.y)
    }

    fn new(cards_per_line: usize, lines: usize, card_width: f32) -> Self {
        let width = line_width(cards_per_line) * card_width;
        let height = (CARD_ASPECT + LINE_PITCH * (lines - 1) as f32) * card_width;
        Self {
            area: frame(0.0, 0.0, width, height),
            cards_per_line,
            lines,
            card_width,
            narrowing: 1.0,
            is_mirrored: false,
        }
    }

    /// The same grid, with its top left corner at this point.
    pub(super) fn at(self, x: f32, y: f32) -> Self {
        Self { area: Frame { x, y, ..self.area }, ..self }
    }

    pub(super) fn mirrored(self, within: Frame) -> Self {
        Self { area: self.area.mirrored(within), is_mirrored: true, ..self }
    }

    pub(super) fn capacity(self) -> usize {
        self.cards_per_line * self.lines
    }

    pub(super) fn cell(self, index: usize) -> Frame {
        let across = (index % self.cards_per_line) as f32 * CARD_PITCH * self.narrowing * self.card_width;
        let down = (index / self.cards_per_line) as f32 * LINE_PITCH * self.card_width;
        let mut cell = card_frame(self.area.x + across, self.area.y + down, self.card_width);
        cell.width *= self.narrowing;
        if self.is_mirrored { cell.mirrored(self.area) } else { cell }
    }
}

/// The width of a line of so many cards, in card widths.
fn line_width(cards: usize) -> f32 {
    1.0 + CARD_PITCH * (cards - 1) as f32
}
