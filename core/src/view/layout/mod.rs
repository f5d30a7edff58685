//! Where the heading, the message, the buttons and the piles go in a window, and how large the cards are.
//! None of it depends on the position, so none of it moves during a game.

mod lanes;
mod tray;

pub(super) use lanes::{Lane, lanes};
pub(super) use tray::Tray;

use super::art::{Face, RankSize};
use super::geometry::{TALL, safe_area};
use super::widgets::LINE_HEIGHT;
use crate::boundary::{Device, Frame};
use crate::play::Settings;
use crate::rules::{Rules, Talon, Variant};

/// The smallest side of a button.
pub(super) const TOUCH: f32 = 48.0;
pub(super) const GAP: f32 = 4.0;
pub(super) const LABEL_SIZE: f32 = 13.0;
const MESSAGE_SIZE: f32 = 15.0;
const GRAPH_HEIGHT: f32 = 68.0;
const WIDEST_CARD: f32 = 124.0;
/// Ranks are drawn this high where the card is wide enough, and are never made smaller than the least to save room.
const WANTED_RANK: f32 = 16.0;
const LEAST_RANK: f32 = 13.2;
/// A card of this width is large enough as it is, and one below the next is better off with its rank above its suit.
const AMPLE_CARD: f32 = 52.0;
const NARROW_CARD: f32 = 42.0;
const LARGE_TEXT: f32 = 1.45;
/// A window whose shorter side is this long is a tablet's.
const TABLET: f32 = 560.0;
/// Five buttons side by side.
const NARROWEST_PANEL: f32 = 5.0 * TOUCH + 4.0 * GAP;

pub(super) struct Layout {
    pub(super) safe: Frame,
    pub(super) is_wide: bool,
    pub(super) left_hand: bool,
    /// What text is enlarged by: the system's setting, and a little on tablets.
    pub(super) scale: f32,
    pub(super) heading: Frame,
    pub(super) message: Frame,
    /// Only in a review.
    pub(super) graph: Frame,
    /// Menu, New, Hint, Redo and Undo, which is the order that shells have always had them in.
    pub(super) buttons: Vec<Frame>,
    /// The room for the columns.
    pub(super) table: Frame,
    /// The room for what stands in place of a game: the first choice of one, or its win.
    pub(super) stage: Frame,
    pub(super) tray: Tray,
    /// The columns lie in one row or in two.
    pub(super) rows: usize,
    pub(super) card_width: f32,
    /// Of the cards in the columns.
    pub(super) face: Face,
    pub(super) rank: RankSize,
}

impl Layout {
    pub(super) fn new(device: &Device, settings: &Settings, variant: Variant) -> Self {
        let (safe, rules) = (safe_area(device), variant.rules());
        let roominess = (safe.width.min(safe.height) / TABLET).clamp(1.0, 1.3);
        let mut layout = Self {
            safe,
            is_wide: safe.width > safe.height * 1.15,
            left_hand: settings.left_hand,
            scale: device.text_scale * roominess,
            heading: safe,
            message: safe,
            graph: Frame::default(),
            buttons: Vec::with_capacity(5),
            table: safe.inset(3.0 * roominess.powi(5), 3.0 * roominess.powi(4)),
            stage: safe,
            tray: Tray::default(),
            rows: 1,
            card_width: 0.0,
            face: Face::Pictured,
            rank: RankSize::SMALLEST,
        };
        if layout.is_wide {
            layout.plan_wide(rules, roominess);
        } else {
            layout.plan_tall(rules, roominess, settings.one_row);
        }
        layout.size_ranks(rules, device.text_scale);
        if settings.left_hand {
            layout.mirror();
        } else {
            // Undo stands left of Redo, for either hand.
            layout.buttons.swap(3, 4);
        }
        layout
    }

    /// With room for a review's graph, and for a third line of its message. The cards keep their size.
    pub(super) fn for_review(mut self) -> Self {
        let graph_height = (GRAPH_HEIGHT * self.scale.min(1.3)).min(self.table.height / 7.5);
        let text_height = self.message_text_height() * 1.5;
        if self.is_wide && self.message.width != self.table.width {
            // The message is in the panel, and has room enough without its buttons.
            self.graph = self.table.take_bottom(graph_height);
        } else {
            let growth = graph_height + (text_height - self.message.height).max(0.0);
            self.message = Frame { y: self.message.y - growth, height: self.message.height + growth, ..self.message };
            self.graph = self.message.take_bottom(graph_height);
            self.table.take_bottom(growth - GAP);
            if !self.is_wide {
                self.tray.raise(growth);
            }
        }
        self.table.take_bottom(GAP);
        self
    }

    /// The strip that shows a column's rank and suit, and the thinnest that can be read, in card widths.
    pub(super) fn strips(&self) -> (f32, f32) {
        self.face.strips(self.rank)
    }

    /// For a card outside the columns.
    pub(super) fn face_for(&self, width: f32) -> Face {
        if width * self.rank.share() >= WANTED_RANK || width >= self.card_width { self.face } else { Face::Stacked }
    }

    pub(super) fn message_size(&self) -> f32 {
        MESSAGE_SIZE * self.scale.min(1.6)
    }

    /// Two lines.
    pub(super) fn message_text_height(&self) -> f32 {
        2.0 * self.message_size() * LINE_HEIGHT + GAP
    }

    /// Where cards come from when they are dealt.
    pub(super) fn dealer(&self) -> Frame {
        self.tray.talon.first().copied().unwrap_or(self.tray.foundations[0])
    }

    fn plan_tall(&mut self, rules: &Rules, roominess: f32, wants_one_row: bool) {
        let message_height = self.message_text_height().max(TOUCH);
        let room = &mut self.table;
        self.heading = room.take_top((38.0 * self.scale.min(1.7)).max(TOUCH));
        room.take_top(GAP);
        let below_table = room.bottom();
        // Large text gets two rows of buttons, where there is height to spare.
        if room.width / 5.0 < 4.2 * LABEL_SIZE * self.scale && room.height > 640.0 {
            let mut bar = room.take_bottom(2.0 * TOUCH + GAP);
            self.buttons.extend(bar.take_top(TOUCH).split(3, GAP).chain(bar.take_bottom(TOUCH).split(2, GAP)));
        } else {
            let bar = room.take_bottom(52.0 * roominess);
            self.buttons.extend(bar.centered(bar.width.min(720.0), bar.height).split(5, GAP));
        }
        room.take_bottom(GAP);
        let band = room.take_bottom(message_height);
        self.message = band.centered(band.width.min(720.0), band.height);
        room.take_bottom(GAP);
        self.stage = *room;
        let in_one_row = fitting_width(room.width, rules.columns());
        if rules.talon != Talon::Waste {
            self.card_width = in_one_row.min(widest_for_length(room.height, usual_strips(rules, 1)));
            self.tray = Tray::among_columns(*room, rules, self.card_width);
            return;
        }
        let full_size = (in_one_row >= AMPLE_CARD).then_some(in_one_row.min(room.height / 10.0));
        self.tray = Tray::above_bottom(room, rules, full_size);
        self.tray.whole_waste = Frame { y: room.bottom(), height: below_table - room.bottom(), ..*room };
        room.take_bottom(2.0 * GAP);
        let in_two_rows = fitting_width(room.width, rules.columns().div_ceil(2))
            .min(widest_for_length(room.height / 2.0, usual_strips(rules, 2)));
        if !wants_one_row && in_one_row < AMPLE_CARD && in_two_rows >= AMPLE_CARD {
            // Large text trades the cards' width for higher ranks.
            let is_large_text = self.scale >= LARGE_TEXT;
            (self.rows, self.card_width) =
                (2, if is_large_text { in_two_rows.min(1.1 * AMPLE_CARD) } else { in_two_rows });
        } else {
            self.card_width = in_one_row.min(widest_for_length(room.height, usual_strips(rules, 1)));
            self.face = if self.card_width < NARROW_CARD { Face::Stacked } else { Face::Pictured };
        }
    }

    /// The columns get the whole height, and all else stands in a panel beside them.
    fn plan_wide(&mut self, rules: &Rules, roominess: f32) {
        let text_height = self.message_text_height();
        let room = &mut self.table;
        let is_tablet = roominess > 1.0;
        // A tablet's panel is four cards wide.
        let tablet_card = fitting_width(room.width, rules.columns() + 5).min(room.height / 8.2);
        let width = if is_tablet { 4.0 * tablet_card + 5.0 * GAP } else { 0.0 }.max(NARROWEST_PANEL * roominess);
        let mut panel = room.take_right(width.min(room.width * 0.6));
        room.take_right(2.0 * GAP * roominess.powi(3));
        self.heading = panel.take_top((38.0 * self.scale.min(1.3 * roominess)).max(TOUCH));
        let below_heading = panel;
        self.buttons.extend(panel.take_bottom(52.0 * roominess).split(5, GAP));
        panel.take_bottom(2.0 * GAP);
        self.tray = Tray::above_bottom(&mut panel, rules, is_tablet.then_some(tablet_card));
        self.tray.whole_waste = below_heading;
        // In the panel, the message's buttons stand below its text.
        if panel.height >= text_height + TOUCH + 2.0 * GAP {
            panel.take_top(GAP);
            self.message = panel.take_top(text_height + TOUCH);
        } else {
            self.message = room.take_bottom(text_height.max(TOUCH));
            room.take_bottom(GAP);
        }
        self.stage = *room;
        let plain = fitting_width(room.width, rules.columns());
        let with_spare = lanes::width_with_spare_fans(room.width, rules.columns());
        let width = if rules.talon != Talon::Waste && with_spare >= 0.9 * NARROW_CARD { with_spare } else { plain };
        let width = if is_tablet && rules.talon == Talon::Waste { width.min(tablet_card) } else { width };
        self.card_width = width.min(plain).min(widest_for_length(room.height, usual_strips(rules, 1)));
    }

    /// As large as is wanted, unless a column of the usual length would then have to be squeezed.
    fn size_ranks(&mut self, rules: &Rules, text_scale: f32) {
        let width = self.card_width;
        let wanted = (WANTED_RANK / width).max(RankSize::SMALLEST.share()) * (1.0 + text_scale) / 2.0;
        let strip = (self.table.height / self.rows as f32 / width - TALL) / usual_strips(rules, self.rows);
        let most = RankSize::within(strip).share().max(LEAST_RANK / width);
        // A hair less, or rounding would take it a step up.
        self.rank = RankSize::at_least(wanted.min(most) - 0.001);
    }

    fn mirror(&mut self) {
        let Self { heading, message, table, stage, buttons, .. } = self;
        for place in [heading, message, table, stage].into_iter().chain(buttons.iter_mut()) {
            *place = place.mirrored(self.safe);
        }
        self.tray.mirror(self.safe);
    }
}

/// How many cards a column usually has to show, besides its last.
fn usual_strips(rules: &Rules, rows: usize) -> f32 {
    match (rules.talon, rows) {
        (Talon::Waste, 2) => 3.4,
        (Talon::Waste, _) => 6.0,
        _ => 10.0,
    }
}

fn widest_for_length(height: f32, strips: f32) -> f32 {
    (height / (TALL + RankSize::SMALLEST.strip() * strips)).max(1.0)
}

fn column_gap(room: f32, count: usize) -> f32 {
    0.06 * room / count as f32
}

fn fitting_width(room: f32, count: usize) -> f32 {
    let gap = column_gap(room, count);
    ((room + gap) / count as f32 - gap).clamp(1.0, WIDEST_CARD)
}
