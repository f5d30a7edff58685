//! How the columns of one position share their room.

use super::{GAP, Layout};
use crate::boundary::Frame;
use crate::view::fan::{Fan, Squeeze};
use crate::view::geometry::{TALL, frame};

/// From one fan of a column to its next, and the least and most between two columns, in card widths.
const FAN_PITCH: f32 = 1.03;
const LEAST_GAP: f32 = 0.14;
const WIDEST_GAP: f32 = 0.4;
const ROW_GAP: f32 = 2.5 * GAP;

/// The room of one column.
#[derive(Clone, Copy, Debug)]
pub(in crate::view) struct Lane {
    pub(in crate::view) area: Frame,
    /// A column that is too long goes on beside itself, in another fan.
    pub(in crate::view) fans: usize,
}

impl Lane {
    pub(in crate::view) fn left_of_fan(self, fan: usize, card_width: f32) -> f32 {
        self.area.x + fan as f32 * FAN_PITCH * card_width
    }
}

/// The width of card that leaves room for a few more fans than there are columns.
pub(super) fn width_with_spare_fans(room: f32, columns: usize) -> f32 {
    let spare = if columns <= 7 { 3.0 } else { 2.0 };
    room / (columns as f32 * (1.0 + LEAST_GAP) + spare * FAN_PITCH)
}

/// `taken` are the places of other piles, which a column must stop short of.
pub(in crate::view) fn lanes(layout: &Layout, columns: &[Fan], taken: &[Frame]) -> Vec<Lane> {
    let (mut room, width) = (layout.table, layout.card_width);
    let lane = |row: Frame, x: f32, fans: usize| {
        let mut area = frame(x, row.y, span(fans) * width, row.height);
        let tops = taken.iter().filter(|place| place.overlap(area) > 0.5).map(|place| place.y - GAP);
        area.height = tops.fold(area.bottom(), f32::min) - area.y;
        Lane { area, fans }
    };
    if layout.rows == 1 {
        let fans = if layout.is_wide { share_fans(room, width, columns) } else { vec![1; columns.len()] };
        return lefts(room, width, fans.clone()).zip(fans).map(|(x, fans)| lane(room, x, fans)).collect();
    }
    let across = columns.len().div_ceil(2);
    let (upper, lower) = columns.split_at(across);
    let first = room.take_top(upper_height(room.height - ROW_GAP, width, upper, lower));
    room.take_top(ROW_GAP);
    let row = |row: Frame| lefts(row, width, vec![1; across]).map(move |x| lane(row, x, 1));
    row(first).chain(row(room)).take(columns.len()).collect()
}

/// The left edges of columns with so many fans each, spread out about the middle of `room`.
pub(super) fn lefts(room: Frame, width: f32, fans: Vec<usize>) -> impl Iterator<Item = f32> {
    let (cards, gaps) = (fans.iter().map(|&fans| span(fans) * width).sum::<f32>(), (fans.len() - 1) as f32);
    let gap = ((room.width - cards) / gaps).min(WIDEST_GAP * width);
    let left = room.center().0 - (cards + gaps * gap) / 2.0;
    fans.into_iter().scan(left, move |x, fans| Some(std::mem::replace(x, *x + span(fans) * width + gap)))
}

/// In card widths.
fn span(fans: usize) -> f32 {
    1.0 + FAN_PITCH * (fans - 1) as f32
}

/// Gives the spare width to the columns that can't be read without it, the longest first.
fn share_fans(room: Frame, width: f32, columns: &[Fan]) -> Vec<usize> {
    let spare = (room.width / width + LEAST_GAP - columns.len() as f32 * (1.0 + LEAST_GAP)) / FAN_PITCH;
    let mut fans = vec![1; columns.len()];
    for _ in 0..spare as usize {
        let excess = |index: usize| columns[index].length_in(fans[index]) + TALL - room.height / width;
        let worst = (0..columns.len()).max_by(|&a, &b| excess(a).total_cmp(&excess(b)));
        let Some(worst) = worst.filter(|&worst| excess(worst) > 0.0) else { break };
        fans[worst] += 1;
    }
    fans
}

/// The rows have half each for as long as that will do, and then the border moves no further than it must.
fn upper_height(height: f32, width: f32, upper: &[Fan], lower: &[Fan]) -> f32 {
    let need = |row: &[Fan], squeeze: Squeeze| {
        (row.iter().map(|column| column.length(squeeze)).fold(0.0, f32::max) + TALL) * width
    };
    let squeeze = Squeeze::fitting(height, Squeeze::COMFORTABLE, |squeeze| need(upper, squeeze) + need(lower, squeeze));
    (height / 2.0).min(height - need(lower, squeeze)).max(need(upper, squeeze))
}
