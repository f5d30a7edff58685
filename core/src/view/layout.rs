//! Where the piles, the buttons and the heading go in a window.

use super::geometry::{TALL, card_frame, frame, safe_area};
use crate::boundary::{Device, Frame};
use crate::rules::{Grip, Rules, Talon};

/// The smallest side of a button.
pub(super) const TOUCH: f32 = 48.0;
pub(super) const GAP: f32 = 4.0;
/// The strip of a card that shows its rank and suit, in card widths.
pub(super) const INDEX_STRIP: f32 = 0.48;
const WIDEST_CARD: f32 = 124.0;
pub(super) const LABEL_SIZE: f32 = 13.0;

pub(super) struct Layout {
    pub(super) safe: Frame,
    pub(super) is_wide: bool,
    /// What text is enlarged by: the system's setting, and a little on tablets.
    pub(super) scale: f32,
    pub(super) heading: Frame,
    /// The room for the columns, and for a message below them.
    pub(super) table: Frame,
    /// The place of each column's first card.
    pub(super) columns: Vec<Frame>,
    pub(super) foundations: Vec<Frame>,
    /// The stock and then the waste, or the reserve.
    pub(super) talon: Vec<Frame>,
    /// Menu, new, hint, redo and undo. The last is nearest the thumb.
    pub(super) buttons: Vec<Frame>,
}

impl Layout {
    pub(super) fn new(device: &Device, rules: &Rules, left_hand: bool) -> Self {
        let safe = safe_area(device);
        let roominess = (safe.width.min(safe.height) / 560.0).clamp(1.0, 1.3);
        let mut layout = Self {
            safe,
            is_wide: safe.width > safe.height * 1.15,
            scale: device.text_scale * roominess,
            heading: safe,
            table: safe.inset(3.0 * roominess.powi(5), 3.0 * roominess.powi(4)),
            columns: Vec::new(),
            foundations: Vec::new(),
            talon: Vec::new(),
            buttons: Vec::new(),
        };
        if layout.is_wide {
            layout.plan_wide(rules, roominess);
        } else {
            layout.plan_tall(rules, roominess);
        }
        layout.plan_columns(rules);
        if left_hand {
            let Self { table, columns, foundations, talon, buttons, .. } = &mut layout;
            for place in [table].into_iter().chain(columns.iter_mut()).chain(foundations).chain(talon).chain(buttons) {
                *place = place.mirrored(safe);
            }
            // The columns keep their order: the rules count them from the left.
            columns.reverse();
        }
        layout
    }

    pub(super) fn card_width(&self) -> f32 {
        self.columns[0].width
    }

    /// How much of each card shows in a column with room to spare, in card widths.
    pub(super) fn roomy_strip(&self, rules: &Rules) -> f32 {
        (self.table.height / self.card_width() / (rules.rows.len() as f32 + 5.0)).clamp(INDEX_STRIP, 1.22)
    }

    /// Where cards come from when they are dealt.
    pub(super) fn dealer(&self) -> Frame {
        self.talon.first().copied().unwrap_or(self.foundations[0])
    }

    fn plan_tall(&mut self, rules: &Rules, roominess: f32) {
        let room = &mut self.table;
        self.heading = room.take_top(38.0 * self.scale).inset(5.0, 0.0);
        room.take_top(GAP);
        let mut bar = room.take_bottom(0.0).inset(1.0, 0.0);
        // Large text gets two rows of buttons, where there is height to spare.
        if bar.width / 5.0 < 4.2 * LABEL_SIZE * self.scale && room.height > 560.0 {
            bar = room.take_bottom(2.0 * TOUCH + GAP).inset(1.0, 0.0);
            self.buttons.extend(bar.take_top(TOUCH).split(3, GAP).chain(bar.take_bottom(TOUCH).split(2, GAP)));
        } else {
            bar = room.take_bottom(54.0 * roominess).inset(1.0, 0.0);
            self.buttons.extend(bar.centered(bar.width.min(720.0), bar.height).split(5, GAP));
        }
        let column_width = fitting_width(room.width, rules.columns());
        let places = talon_places(rules);
        let shares_tray = rules.foundations() + places <= 6;
        let width = column_width.clamp(54.0, 84.0).min(room.height / 8.5).min(fitting_width(room.width - 16.0, 6));
        let mut tray = room.take_bottom(width * TALL + 16.0).inset(2.0, 8.0);
        self.talon.extend((0..places).map(|_| Frame { width, ..tray.take_right(width + 8.0).moved(8.0, 0.0) }));
        if shares_tray {
            let pitch = (width + GAP).min(tray.width / 4.0);
            self.foundations
                .extend((0..4).map(|_| tray.take_left(pitch)).map(|at| card_frame(at.x, at.y, pitch - GAP)));
        } else {
            let width = column_width.min(room.height / 9.0);
            let row = room.take_top(width * TALL);
            let gap = column_gap(room.width, rules.columns());
            self.foundations.extend(row.centered(8.0 * (width + gap) - gap, row.height).split(8, gap));
            room.take_top(0.3 * width);
        }
    }

    fn plan_wide(&mut self, rules: &Rules, roominess: f32) {
        let room = &mut self.table;
        self.heading = room.take_top(22.0 * self.scale).inset(5.0, 0.0);
        room.take_top(GAP);
        let button_width = (4.4 * LABEL_SIZE * self.scale).min(room.width / 10.0).max(TOUCH);
        let mut side = room.take_right(2.0 * button_width + GAP);
        room.take_right(8.0 * roominess);
        let height = (side.height / 6.0).clamp(TOUCH, 54.0 * roominess);
        let mut pad = side.take_bottom(3.0 * height + 2.0 * GAP);
        for count in [2, 2, 1] {
            self.buttons.extend(pad.take_top(height).split(count, GAP));
            pad.take_top(GAP);
        }
        side.take_bottom(10.0);
        let width = (side.height / TALL).clamp(8.0, button_width - 2.0);
        let mut tray = side.take_bottom(width * TALL);
        let places = (0..talon_places(rules)).map(|_| tray.take_right(button_width + GAP).moved(GAP / 2.0, 0.0));
        self.talon.extend(places.map(|place| place.centered(width, width * TALL)));
        // Smaller than the columns' cards, and well clear of them, so that they aren't taken for more columns.
        let width = (0.84 * fitting_width(room.width, rules.columns() + rules.decks))
            .min((room.height / 4.0 - GAP) / TALL)
            .min(76.0);
        let side = room.take_left((width + GAP) * rules.decks as f32 + 0.35 * width);
        self.foundations.extend((0..rules.foundations()).map(|index| {
            let (across, down) = ((index % rules.decks) as f32, (index / rules.decks) as f32);
            card_frame(side.x + across * (width + GAP), side.y + down * (width * TALL + GAP), width)
        }));
    }

    fn plan_columns(&mut self, rules: &Rules) {
        let (room, count) = (self.table, rules.columns());
        // Cards are only so large that a column of the usual length can still be read.
        let usual_length = if rules.grip == Grip::Tail { 11.0 } else { 8.0 };
        let width = fitting_width(room.width, count).min(room.height / (TALL + INDEX_STRIP * (usual_length - 1.0)));
        let pitch = ((room.width - width) / (count - 1) as f32).min(1.35 * width);
        let left = room.center().0 - (pitch * (count - 1) as f32 + width) / 2.0;
        self.columns.extend((0..count).map(|index| card_frame(left + pitch * index as f32, room.y, width)));
    }

    /// A column as far down as the table goes.
    pub(super) fn lane(&self, column: usize) -> Frame {
        frame(self.columns[column].x, self.table.y, self.card_width(), self.table.height)
    }
}

fn talon_places(rules: &Rules) -> usize {
    match rules.talon {
        Talon::None => 0,
        Talon::Once | Talon::Rows => 1,
        Talon::Waste | Talon::Reserve => 2,
    }
}

fn column_gap(room: f32, count: usize) -> f32 {
    0.06 * room / count as f32
}

fn fitting_width(room: f32, count: usize) -> f32 {
    let gap = column_gap(room, count);
    ((room + gap) / count as f32 - gap).min(WIDEST_CARD)
}
