//! How the columns of one position share their room. Each gets a lane.
//!
//! Except on an upright phone, a column that is too long for its lane gets a wider one and goes on beside itself, in an extra
//! fan. In two rows, the border between the rows moves when one of them needs more than half the height.

use super::{Form, GAP, Layout};
use crate::boundary::Frame;
use crate::view::fan::{Fan, Squeeze};
use crate::view::geometry::{CARD_ASPECT, frame};

/// The distance from one fan of a column to its next, in card widths.
const FAN_PITCH: f32 = 1.03;
/// The least space that extra fans leave between two columns, in card widths. It is well above that between two fans,
/// so that the player can tell which fans belong together.
const LEAST_COLUMN_GAP: f32 = 0.14;
/// Columns spread out until there are this many card widths between them.
const WIDEST_COLUMN_GAP: f32 = 0.4;
pub(super) const ROW_GAP: f32 = 2.5 * GAP;
/// A pile that shares a smaller area than this with a lane only touches it by rounding.
const NEGLIGIBLE_OVERLAP: f32 = 0.5;

/// The room of one column.
#[derive(Clone, Copy, Debug)]
pub(in crate::view) struct Lane {
    pub(in crate::view) area: Frame,
    /// How many fans lie side by side in it.
    pub(in crate::view) fans: usize,
}

impl Lane {
    pub(in crate::view) fn left_of_fan(self, fan: usize, card_width: f32) -> f32 {
        self.area.x + fan as f32 * FAN_PITCH * card_width
    }

    fn stop_short_of(&mut self, obstacles: &[Frame]) {
        let in_the_way = obstacles.iter().filter(|obstacle| obstacle.overlap(self.area) > NEGLIGIBLE_OVERLAP);
        let bottom = in_the_way.map(|obstacle| obstacle.y - GAP).fold(self.area.bottom(), f32::min);
        self.area.height = bottom - self.area.y;
    }
}

/// A lane for each column. `obstacles` are the frames of the other piles that are on the table.
pub(in crate::view) fn lanes(layout: &Layout, columns: &[Fan], obstacles: &[Frame]) -> Vec<Lane> {
    let (room, card_width) = (layout.column_room, layout.card_width);
    let mut lanes = if layout.has_two_rows {
        two_rows(room, card_width, columns)
    } else if layout.form != Form::Upright {
        row(room, card_width, &share_out_fans(room, card_width, columns))
    } else {
        row(room, card_width, &vec![1; columns.len()])
    };
    for lane in &mut lanes {
        lane.stop_short_of(obstacles);
    }
    lanes
}

/// The width of card that leaves room for a few more fans than there are columns.
pub(super) fn width_with_extra_fans(room: f32, columns: usize) -> f32 {
    /// With more columns than this, the cards can't afford a third extra fan.
    const FEW_COLUMNS: usize = 7;
    let extra_fans = if columns <= FEW_COLUMNS { 3.0 } else { 2.0 };
    room / (columns as f32 * (1.0 + LEAST_COLUMN_GAP) + extra_fans * FAN_PITCH)
}

/// The left edges of lanes with so many fans each, spread out about the middle of `room`.
pub(super) fn left_edges(room: Frame, card_width: f32, fans: &[usize]) -> Vec<f32> {
    let lanes_width: f32 = fans.iter().map(|&fans| lane_width(fans, card_width)).sum();
    let gaps = fans.len().saturating_sub(1) as f32;
    let gap = ((room.width - lanes_width) / gaps).min(WIDEST_COLUMN_GAP * card_width);
    let mut x = room.center_x() - (lanes_width + gaps * gap) / 2.0;
    let mut edges = Vec::with_capacity(fans.len());
    for &fans in fans {
        edges.push(x);
        x = x + lane_width(fans, card_width) + gap;
    }
    edges
}

fn lane_width(fans: usize, card_width: f32) -> f32 {
    (1.0 + FAN_PITCH * (fans - 1) as f32) * card_width
}

/// One row of lanes, with so many fans each.
fn row(room: Frame, card_width: f32, fans: &[usize]) -> Vec<Lane> {
    let lane = |x: f32, fans: usize| Lane { area: frame(x, room.y, lane_width(fans, card_width), room.height), fans };
    left_edges(room, card_width, fans).into_iter().zip(fans).map(|(x, &fans)| lane(x, fans)).collect()
}

fn two_rows(mut room: Frame, card_width: f32, columns: &[Fan]) -> Vec<Lane> {
    let (upper, lower) = columns.split_at(columns.len().div_ceil(2));
    let upper_room = room.take_top(upper_row_height(room.height - ROW_GAP, card_width, upper, lower));
    room.take_top(ROW_GAP);
    // Both rows are spaced as the upper one is, so that the columns line up even if the lower row has one less.
    let fans = vec![1; upper.len()];
    let mut lanes = row(upper_room, card_width, &fans);
    lanes.extend(row(room, card_width, &fans).into_iter().take(lower.len()));
    lanes
}

/// The rows have half the height each for as long as that will do. Then the border moves no further than it must.
fn upper_row_height(height: f32, card_width: f32, upper: &[Fan], lower: &[Fan]) -> f32 {
    let needed = |row: &[Fan], squeeze: Squeeze| {
        let longest = row.iter().map(|column| column.length(squeeze)).fold(0.0, f32::max);
        (longest + CARD_ASPECT) * card_width
    };
    let both_need = |squeeze: Squeeze| needed(upper, squeeze) + needed(lower, squeeze);
    let squeeze = Squeeze::least_that_fits(height, Squeeze::COMFORTABLE, both_need);
    (height / 2.0).min(height - needed(lower, squeeze)).max(needed(upper, squeeze))
}

/// How many fans each column gets. The width that is left over goes, one fan at a time, to the column that is furthest
/// from fitting: first to those that don't fit even with their runs folded, and then to those that would have to fold them.
fn share_out_fans(room: Frame, card_width: f32, columns: &[Fan]) -> Vec<usize> {
    let left_over = room.width / card_width + LEAST_COLUMN_GAP - columns.len() as f32 * (1.0 + LEAST_COLUMN_GAP);
    let extra_fans = (left_over / FAN_PITCH) as usize;
    let mut fans = vec![1; columns.len()];
    let room_for_strips = room.height / card_width - CARD_ASPECT;
    for _ in 0..extra_fans {
        let neediest = |squeeze: Squeeze| {
            let excess = |column: usize| columns[column].longest_part(fans[column], squeeze) - room_for_strips;
            let excesses = (0..columns.len()).map(|column| (column, excess(column)));
            excesses.filter(|&(_, excess)| excess > 0.0).max_by(|(_, one), (_, other)| one.total_cmp(other))
        };
        match neediest(Squeeze::RUNS_FOLDED).or_else(|| neediest(Squeeze::HIDDEN_FOLDED)) {
            Some((column, _)) => fans[column] += 1,
            None => break,
        }
    }
    fans
}
