//! The layout of an upright phone, where everything is stacked from top to bottom.

use super::card_size::{AMPLE_CARD, NARROW_CARD, width_to_fit_across, width_to_fit_down};
use super::{BUTTON_COUNT, BUTTON_HEIGHT, GAP, HEADING_HEIGHT, LABEL_SIZE, Layout, TOUCH, Tray};
use crate::boundary::Frame;
use crate::view::art::Face;

const LARGEST_HEADING_SCALE: f32 = 1.7;
/// The message has room for two lines, and for three that are a little smaller than the usual size.
const FULL_MESSAGE: f32 = 60.0;
/// A window with less height than this below the heading can afford only the lowest message that holds a button.
const HEIGHT_FOR_FULL_MESSAGE: f32 = 560.0;
const LOWEST_MESSAGE: f32 = TOUCH + 1.5 * GAP;
const SPACE_ABOVE_TRAY: f32 = 2.0 * GAP;
/// The width that a button needs for its label, in text sizes.
const LABEL_WIDTH: f32 = 4.2;
/// With less height than this below the heading, the cards can't afford a second row of buttons.
const HEIGHT_FOR_TWO_BUTTON_ROWS: f32 = 640.0;
/// From this text scale on, cards in two rows are kept narrow, which leaves height for larger ranks. They are also
/// kept so above the row of the stock's cards.
const LARGE_TEXT: f32 = 1.45;
const WIDEST_NARROW_CARD: f32 = 1.1 * AMPLE_CARD;

impl Layout {
    pub(super) fn arrange_upright(&mut self, wants_one_row: bool) {
        let heading_height = (HEADING_HEIGHT * self.scale.min(LARGEST_HEADING_SCALE)).max(TOUCH);
        self.heading = self.column_room.take_top(heading_height);
        self.column_room.take_top(GAP);
        let foot_of_window = self.column_room.bottom();
        let is_low = self.column_room.height < HEIGHT_FOR_FULL_MESSAGE;

        self.cut_off_buttons();
        self.column_room.take_bottom(GAP);
        let message_height =
            self.height_of_lines(self.needs.message_lines).max(if is_low { LOWEST_MESSAGE } else { FULL_MESSAGE });
        self.message = self.column_room.take_bottom(message_height);
        self.column_room.take_bottom(GAP);
        self.stage = self.column_room.union(self.message);
        self.cut_off_stock_row();

        if let Some(shape) = self.plan.shape {
            self.cut_off_tray_below_upright_shape(shape);
            self.size_cards_of_shape(shape);
        } else if self.plan.has_tray_in_one_row() {
            self.card_width = self.card_width_with_tray_row();
            self.cut_off_tray_row();
        } else if self.plan.columns.grow_long {
            self.card_width = self.card_width_in_one_row();
            self.tray = Tray::at_foot_of_columns(self.column_room, self.plan, self.card_width);
            self.is_tray_at_foot = true;
        } else {
            self.tray = Tray::cut_off_bottom(&mut self.column_room, self.plan);
            self.is_tray_at_foot = true;
            self.column_room.take_bottom(SPACE_ABOVE_TRAY);
            self.size_short_columns(wants_one_row);
        }
        let top = self.column_room.bottom() + SPACE_ABOVE_TRAY;
        self.tray.spread_waste_room = Some(Frame { y: top, height: foot_of_window - top, ..self.column_room });
    }

    fn cut_off_buttons(&mut self) {
        let room = &mut self.column_room;
        let labels_lack_width = room.width / (BUTTON_COUNT as f32) < LABEL_WIDTH * LABEL_SIZE * self.scale;
        self.has_two_button_rows = labels_lack_width && room.height > HEIGHT_FOR_TWO_BUTTON_ROWS;
        self.button_bar = room.take_bottom(if self.has_two_button_rows { 2.0 * TOUCH + GAP } else { BUTTON_HEIGHT });
    }

    fn size_short_columns(&mut self, wants_one_row: bool) {
        match self.card_width_in_two_rows() {
            Some(width) if !wants_one_row => {
                self.has_two_rows = true;
                self.covered_cards = self.plan.columns.covered_cards_in_two_rows.unwrap_or(self.covered_cards);
                let lacks_height = self.scale >= LARGE_TEXT || self.stock_row.is_some();
                self.card_width = if lacks_height { width.min(WIDEST_NARROW_CARD) } else { width };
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
