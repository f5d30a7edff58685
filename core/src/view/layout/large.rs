//! The layout of a large window: one bar at the top, the tray below it, the columns, and the message at the foot.
//!
//! **Cards never shrink when the window grows.** Each way of laying the columns out gives a card width that can only
//! grow with the window, and the widest is taken. For that to hold, the height that is set aside for the bar and the
//! message must not depend on the width, except that it falls when the bar fits in one row.

use super::lanes::{self, ROW_GAP};
use super::shapes;
use super::top_tray::{self, BAND_GAP};
use super::{GAP, HEADING_HEIGHT, Layout, TOUCH, Tray};
use crate::boundary::Frame;
use crate::play::Size;
use crate::view::geometry::CARD_ASPECT;

/// A window is large if it is at least this wide and this high.
pub(super) const LEAST_WIDTH: f32 = 600.0;
pub(super) const LEAST_HEIGHT: f32 = 500.0;
/// In a window that is larger than a laptop's, everything grows with it.
const LAPTOP_WIDTH: f32 = 1440.0;
const LAPTOP_HEIGHT: f32 = 790.0;

/// The heading and the buttons fit in one row of this width, before their text is enlarged.
const WIDTH_FOR_ONE_ROW: f32 = 920.0;
const BAR_PADDING: f32 = 1.5 * GAP;
/// The six buttons together are at most this wide, and take at most this share of a bar with one row.
const BUTTONS_WIDTH: f32 = 740.0;
const LARGEST_BUTTONS_SHARE: f32 = 0.58;
const WIDEST_HEADING: f32 = 560.0;
const WIDEST_MESSAGE: f32 = 840.0;
const MESSAGE_PADDING: f32 = 2.0 * GAP;
/// The space below the bar, and that above and below the message.
const SPACE_BELOW_BAR: f32 = 4.0 * GAP;
const SPACE_AROUND_MESSAGE: f32 = 2.5 * GAP;

/// A measure that changes as the player enlarges text and cards. Larger cards are paid for with space and spare room.
struct Measure {
    normal: f32,
    largest: f32,
}

/// The margin on each side, as a share of the window's width.
const SIDE_MARGIN: Measure = Measure { normal: 0.04, largest: 0.012 };
/// The space between two columns, in card widths.
const COLUMN_GAP: Measure = Measure { normal: 0.2, largest: 0.07 };
/// The strip of a covered card, in card widths.
const STRIP: Measure = Measure { normal: 0.325, largest: 0.405 };
/// There is room for this many covered cards more than a column usually has, or is dealt.
const SPARE_CARDS: Measure = Measure { normal: 2.0, largest: -1.5 };
const SPARE_CARDS_IN_TWO_ROWS: Measure = Measure { normal: 1.0, largest: -0.4 };
/// Columns that can go on beside themselves need room for only this share of those cards, if there is width for so many
/// extra fans for each column.
const SHARE_WITH_EXTRA_FANS: f32 = 0.75;
const EXTRA_FANS: f32 = 0.55;

/// One way to lay the columns out.
#[derive(Clone, Copy)]
struct Arrangement {
    has_two_rows: bool,
    covered_cards: f32,
    card_width: f32,
}

impl Layout {
    pub(super) fn arrange_large(&mut self, wants_one_row: bool) {
        let safe = self.safe;
        self.zoom = (safe.width / LAPTOP_WIDTH).min(safe.height / LAPTOP_HEIGHT).max(1.0);
        self.scale = self.zoom * self.text_scale;
        let Arrangement { has_two_rows, covered_cards, card_width } = self.best_arrangement(safe.height, wants_one_row);
        (self.has_two_rows, self.covered_cards, self.card_width) = (has_two_rows, covered_cards, card_width);

        let mut room = safe.inset(self.measure(SIDE_MARGIN) * safe.width, 0.0);
        self.place_bar(room.take_top(self.zoom * self.bar_height()));
        room.take_top(self.zoom * SPACE_BELOW_BAR);
        room.take_bottom(self.zoom * SPACE_AROUND_MESSAGE);
        self.stage = room;
        let strip = room.take_bottom(self.zoom * self.message_height());
        self.message = strip.centered(strip.width.min(WIDEST_MESSAGE * self.message_scale()), strip.height);
        room.take_bottom(self.zoom * SPACE_AROUND_MESSAGE);

        if self.needs_stock_row() {
            let row = room.take_top(self.zoom * TOUCH);
            room.take_top(self.zoom * SPACE_AROUND_MESSAGE);
            self.stock_row = Some(row);
        }

        self.column_room = room;
        self.cut_off_large_tray();
        // The row begins above the stock, if that is next to it.
        let stock = self.dealer();
        if let Some(row) = self.stock_row.as_mut().filter(|_| !self.is_tray_at_foot) {
            row.take_left((stock.x - row.x).max(0.0));
        }
    }

    fn cut_off_large_tray(&mut self) {
        let Self { plan, card_width, has_two_rows, .. } = *self;
        if let Some(shape) = plan.shape {
            self.cut_off_tray_of_large_shape(shape);
        } else if plan.has_tray_in_one_row() {
            self.cut_off_tray_row();
        } else {
            let columns_across = if has_two_rows { plan.columns.count.div_ceil(2) } else { plan.columns.count };
            let column_edges = lanes::left_edges(self.column_room, card_width, &vec![1; columns_across]);
            self.tray = Tray::cut_off_top(&mut self.column_room, plan, card_width, &column_edges, has_two_rows);
        }
    }

    /// The width of the cards if this window were just high enough to be large.
    pub(super) fn card_width_in_lowest_large_window(&self) -> f32 {
        self.best_arrangement(LEAST_HEIGHT, true).card_width
    }

    fn best_arrangement(&self, window_height: f32, wants_one_row: bool) -> Arrangement {
        let stock_row = if self.needs_stock_row() { TOUCH + SPACE_AROUND_MESSAGE } else { 0.0 };
        let fixed_height =
            self.bar_height() + SPACE_BELOW_BAR + self.message_height() + 2.0 * SPACE_AROUND_MESSAGE + stock_row;
        // The zoom is never more than this, whatever the width.
        let largest_zoom = (window_height / LAPTOP_HEIGHT).max(1.0);
        let height = window_height - largest_zoom * fixed_height;
        let width = self.safe.width * (1.0 - 2.0 * self.measure(SIDE_MARGIN));
        if let Some(shape) = self.plan.shape {
            let card_width = shapes::large_card_width(shape, width, height);
            return Arrangement { has_two_rows: false, covered_cards: self.covered_cards, card_width };
        }
        let columns = self.plan.columns;

        let arrangement = |has_two_rows: bool, covered_cards: f32, extra_fans: f32| {
            let (rows, height) = if has_two_rows { (2, height - ROW_GAP) } else { (1, height) };
            let gap = self.measure(COLUMN_GAP);
            let columns_across = columns.count.div_ceil(rows) as f32 * (1.0 + gap + extra_fans) - gap;
            let across = columns_across.max(top_tray::least_width(self.plan, has_two_rows));
            let row_height = CARD_ASPECT + covered_cards * self.measure(STRIP);
            // Above two rows of columns, the tray has two bands.
            let down = rows as f32 * (CARD_ASPECT + BAND_GAP + row_height);
            Arrangement { has_two_rows, covered_cards, card_width: (width / across).min(height / down).max(1.0) }
        };
        let covered_cards = columns.covered_cards + self.measure(SPARE_CARDS);
        let with_extra_fans =
            columns.grow_long.then(|| arrangement(false, SHARE_WITH_EXTRA_FANS * covered_cards, EXTRA_FANS));
        let in_two_rows = (columns.covered_cards_in_two_rows.filter(|_| !wants_one_row))
            .map(|covered_cards| arrangement(true, covered_cards + self.measure(SPARE_CARDS_IN_TWO_ROWS), 0.0));
        let mut best = arrangement(false, covered_cards, 0.0);
        for other in with_extra_fans.into_iter().chain(in_two_rows) {
            if other.card_width > best.card_width {
                best = other;
            }
        }
        best
    }

    fn place_bar(&mut self, bar: Frame) {
        self.top_band = Some(Frame { height: bar.bottom(), ..self.window });
        let padding = self.zoom * BAR_PADDING;
        let mut room = bar.inset(0.0, padding);
        if self.has_bar_in_one_row() {
            self.button_bar = room.take_right((BUTTONS_WIDTH * self.scale).min(LARGEST_BUTTONS_SHARE * room.width));
            room.take_right(2.0 * padding);
            self.heading = room.take_left(room.width.min(WIDEST_HEADING * self.scale));
        } else {
            self.heading = room.take_top(self.zoom * self.heading_height());
            self.button_bar = room.take_bottom(self.zoom * TOUCH);
        }
    }

    fn has_bar_in_one_row(&self) -> bool {
        /// Enlarged labels make do with less space around them, so the bar grows this share as fast as they do.
        const GROWTH: f32 = 0.6;
        self.safe.width >= WIDTH_FOR_ONE_ROW * (1.0 + GROWTH * (self.text_scale - 1.0))
    }

    // These three heights are without the zoom.

    fn heading_height(&self) -> f32 {
        (HEADING_HEIGHT * self.text_scale).max(TOUCH)
    }

    fn bar_height(&self) -> f32 {
        let second_row = if self.has_bar_in_one_row() { 0.0 } else { TOUCH + BAR_PADDING };
        self.heading_height() + second_row + 2.0 * BAR_PADDING
    }

    fn message_height(&self) -> f32 {
        (self.height_of_lines(2.0) / self.zoom).max(TOUCH + 1.5 * MESSAGE_PADDING)
    }

    fn measure(&self, Measure { normal, largest }: Measure) -> f32 {
        let share = ((self.text_scale - 1.0) / (Size::Largest.factor() - 1.0)).min(1.0);
        normal + share * (largest - normal)
    }
}
