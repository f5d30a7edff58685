//! The layout of a phone on its side. The columns get its whole height, and all else stands in a panel beside them.
//! Only a tray that makes one row lies above the columns.

use super::card_size::NARROW_CARD;
use super::lanes::width_with_extra_fans;
use super::{BUTTON_COUNT, BUTTON_HEIGHT, GAP, HEADING_HEIGHT, Layout, TOUCH, Tray, large};
use crate::boundary::Frame;

/// The buttons just fit side by side in the panel.
const PANEL_WIDTH: f32 = BUTTON_COUNT as f32 * TOUCH + (BUTTON_COUNT - 1) as f32 * GAP;
/// The panel never takes more than this share of the window's width.
const LARGEST_PANEL_SHARE: f32 = 0.6;
/// It is lower than on an upright phone, since the panel has little height.
const LARGEST_HEADING_SCALE: f32 = 1.3;
/// The message stands in the panel if that has room for so many lines above its buttons, and takes at most the more.
const LEAST_LINES_IN_PANEL: f32 = 2.5;
const MOST_LINES_IN_PANEL: f32 = 4.0;
/// Below the columns, a message needs a third line if it is narrower than this.
const WIDTH_FOR_TWO_LINES: f32 = 440.0;
const MOST_LINES_BELOW_COLUMNS: f32 = 3.0;
/// No width is set aside for extra fans if that would make the cards narrower than this.
const NARROWEST_CARD_WITH_EXTRA_FANS: f32 = 0.9 * NARROW_CARD;

impl Layout {
    pub(super) fn arrange_sideways(&mut self) {
        let mut panel = self.column_room.take_right(PANEL_WIDTH.min(self.column_room.width * LARGEST_PANEL_SHARE));
        self.column_room.take_right(2.0 * GAP);
        self.stage = self.column_room;

        self.heading = panel.take_top((HEADING_HEIGHT * self.scale.min(LARGEST_HEADING_SCALE)).max(TOUCH));
        let below_heading = panel;
        self.button_bar = panel.take_bottom(BUTTON_HEIGHT);
        panel.take_bottom(2.0 * GAP);
        self.aside = Some(panel);
        let has_tray_in_one_row = self.plan.has_tray_in_one_row();
        if self.plan.shape.is_some() {
            self.tray = Tray::cut_off_band_of_panel(&mut panel, self.plan);
        } else if !has_tray_in_one_row {
            self.tray = Tray::cut_off_bottom(&mut panel, self.plan);
        }
        self.place_message(panel.inset(0.0, GAP));
        self.cut_off_stock_row();

        self.size_cards_sideways();
        if has_tray_in_one_row {
            self.cut_off_tray_row();
        }
        self.tray.spread_waste_room = Some(below_heading);
    }

    fn size_cards_sideways(&mut self) {
        match self.plan.shape {
            Some(shape) => self.size_cards_of_shape(shape),
            None if self.plan.has_tray_in_one_row() => self.card_width = self.card_width_with_tray_row(),
            None => self.card_width = self.card_width_in_one_row(),
        }
        let with_extra_fans = width_with_extra_fans(self.column_room.width, self.plan.columns.count);
        if self.plan.columns.grow_long && with_extra_fans >= NARROWEST_CARD_WITH_EXTRA_FANS {
            self.card_width = self.card_width.min(with_extra_fans);
        }
        // The cards mustn't shrink when the window grows high enough to count as large.
        if self.safe.width >= large::LEAST_WIDTH {
            self.card_width = self.card_width.min(self.card_width_in_lowest_large_window());
        }
    }

    /// The message goes in what is left of the panel if its text and, below that, its buttons fit there. Otherwise it
    /// goes below the columns.
    fn place_message(&mut self, mut panel: Frame) {
        let with_buttons = |lines: f32| self.height_of_lines(lines) + TOUCH + GAP;
        if panel.height >= with_buttons(LEAST_LINES_IN_PANEL) {
            self.message = panel.take_top(panel.height.min(with_buttons(MOST_LINES_IN_PANEL)));
            self.is_message_in_panel = true;
        } else {
            let is_narrow = self.column_room.width < WIDTH_FOR_TWO_LINES;
            let lines = self.needs.message_lines.clamp(if is_narrow { 2.8 } else { 2.0 }, MOST_LINES_BELOW_COLUMNS);
            let height = self.height_of_lines(lines).max(TOUCH + 1.5 * GAP);
            self.message = self.column_room.take_bottom(height);
            self.column_room.take_bottom(GAP);
        }
    }
}
