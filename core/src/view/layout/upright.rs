//! The layout of an upright window, where everything is stacked from top to bottom.

use super::card_size::{AMPLE_CARD, NARROW_CARD, width_to_fit_across, width_to_fit_down};
use super::{BUTTON_COUNT, BUTTON_HEIGHT, GAP, HEADING_HEIGHT, LABEL_SIZE, Layout, TOUCH, Tray};
use crate::boundary::Frame;
use crate::view::art::Face;

const LARGEST_HEADING_SCALE: f32 = 1.7;
/// The buttons and the message are no wider than this, so that they stay together on a tablet.
const WIDEST_BAR: f32 = 720.0;
/// The width that a button needs for its label, in text sizes.
const LABEL_WIDTH: f32 = 4.2;
/// With less height than this below the heading, the cards can't afford a second row of buttons.
const HEIGHT_FOR_TWO_BUTTON_ROWS: f32 = 640.0;
/// The room for the tray and the columns is at least this many of the tray's cards' widths high.
const HEIGHT_IN_TRAY_CARDS: f32 = 10.0;
/// From this text scale on, cards in two rows are kept narrow, which leaves height for larger ranks.
const LARGE_TEXT: f32 = 1.45;
const WIDEST_CARD_WITH_LARGE_TEXT: f32 = 1.1 * AMPLE_CARD;

impl Layout {
    pub(super) fn arrange_upright(&mut self, wants_one_row: bool) {
        let heading_height = (HEADING_HEIGHT * self.scale.min(LARGEST_HEADING_SCALE)).max(TOUCH);
        self.heading = self.column_room.take_top(heading_height);
        self.column_room.take_top(GAP);
        let foot_of_window = self.column_room.bottom();

        self.cut_off_buttons();
        self.column_room.take_bottom(GAP);
        let message_height = self.message_text_height().max(TOUCH);
        self.message = narrowed(self.column_room.take_bottom(message_height));
        self.column_room.take_bottom(GAP);
        self.stage = self.column_room;

        if self.plan.columns.grow_long {
            self.card_width = self.card_width_in_one_row();
            self.tray = Tray::at_foot_of_columns(self.column_room, self.plan, self.card_width);
        } else {
            self.cut_off_tray(foot_of_window);
            self.size_short_columns(wants_one_row);
        }
    }

    fn cut_off_buttons(&mut self) {
        let room = &mut self.column_room;
        let labels_lack_width = room.width / (BUTTON_COUNT as f32) < LABEL_WIDTH * LABEL_SIZE * self.scale;
        if labels_lack_width && room.height > HEIGHT_FOR_TWO_BUTTON_ROWS {
            // Menu, New and Hint stand above Undo and Redo.
            let mut bar = room.take_bottom(2.0 * TOUCH + GAP);
            self.buttons.extend(bar.take_top(TOUCH).split(3, GAP));
            self.buttons.extend(bar.take_bottom(TOUCH).split(2, GAP));
        } else {
            let bar = narrowed(room.take_bottom(BUTTON_HEIGHT * self.zoom));
            self.buttons.extend(bar.split(BUTTON_COUNT, GAP));
        }
    }

    fn cut_off_tray(&mut self, foot_of_window: f32) {
        let room = &mut self.column_room;
        // Where one row of columns has ample cards, there is room for the tray's cards to be as large.
        let column_card = width_to_fit_across(room.width, self.plan.columns.count);
        let full_size = (column_card >= AMPLE_CARD).then_some(column_card.min(room.height / HEIGHT_IN_TRAY_CARDS));
        self.tray = Tray::cut_off_bottom(room, self.plan, full_size);
        self.tray.spread_waste_room = Frame { y: room.bottom(), height: foot_of_window - room.bottom(), ..*room };
        room.take_bottom(2.0 * GAP);
    }

    fn size_short_columns(&mut self, wants_one_row: bool) {
        match self.card_width_in_two_rows() {
            Some(width) if !wants_one_row => {
                self.has_two_rows = true;
                self.card_width = if self.scale >= LARGE_TEXT { width.min(WIDEST_CARD_WITH_LARGE_TEXT) } else { width };
            }
            _ => {
                self.card_width = self.card_width_in_one_row();
                self.face = if self.card_width < NARROW_CARD { Face::Stacked } else { Face::Pictured };
            }
        }
    }

    /// It is `None` unless the columns may lie in two rows, and get ample cards only so.
    fn card_width_in_two_rows(&self) -> Option<f32> {
        let (room, columns) = (self.column_room, self.plan.columns);
        let across = width_to_fit_across(room.width, columns.count.div_ceil(2));
        let down = width_to_fit_down(room.height / 2.0, columns.covered_cards_in_two_rows?);
        let width = across.min(down);
        let is_one_row_cramped = width_to_fit_across(room.width, columns.count) < AMPLE_CARD;
        (is_one_row_cramped && width >= AMPLE_CARD).then_some(width)
    }
}

fn narrowed(band: Frame) -> Frame {
    band.centered(band.width.min(WIDEST_BAR), band.height)
}
