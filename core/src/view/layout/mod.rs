//! Where the heading, the message, the buttons and the piles go in a window, and how large the cards are.
//!
//! A layout follows from the window, the settings and the game's [`TablePlan`]. It never depends on the position, so
//! none of it moves during a game. Lengths are in dp unless they are said to be in card widths.
//!
//! # The method
//!
//! The layout starts with the whole window and cuts bands off its edges, one for each thing whose size is known. The
//! columns get what is left.
//!
//! ```text
//!   Upright (upright.rs)          Wide (wide.rs)
//!   +------------------+          +---------------------+-----------+
//!   |     heading      |          |                     |  heading  |
//!   +------------------+          |                     +-----------+
//!   |  []  []  []  []  |          |  []  []  []  []  [] |  message  |
//!   |  []  []  []  []  |          |  []  []  []  []  [] +-----------+
//!   |     columns      |          |  []  []      []  [] |   tray    |
//!   +------------------+          |      columns        +-----------+
//!   |       tray       |          |                     |  buttons  |
//!   +------------------+          +---------------------+-----------+
//!   |     message      |
//!   +------------------+          The tray holds the stock, the waste,
//!   |     buttons      |          the reserve and the foundations.
//!   +------------------+
//! ```
//!
//! 1. The heading, the buttons and the message are cut off.
//! 2. The tray is cut off (`tray.rs`). In an upright window, columns that grow long keep that height instead, and the
//!    tray lies at their foot.
//! 3. The cards are made as wide as the remaining room allows, both across and for a column of the usual length
//!    (`card_size.rs`). Upright, short columns lie in two rows if that is what it takes to get large cards.
//! 4. The rank is given its share of the card's width.
//! 5. For the left hand, everything is mirrored.
//!
//! The rest does depend on the position, and `Table` does it for every screen. Each column gets a lane of the columns'
//! room (`lanes.rs`), and its cards are fanned out as far as the lane allows (`fan.rs`).

mod card_size;
mod lanes;
mod tray;
mod upright;
mod wide;

pub(super) use lanes::{Lane, lanes};
pub(super) use tray::Tray;

use super::art::{Face, RankSize};
use super::geometry::safe_area;
use super::widgets::LINE_HEIGHT;
use crate::boundary::{Device, Frame};
use crate::games::{TablePlan, Variant};
use crate::play::Settings;

/// The shortest side that a button may have, which is Android's guideline for a touch target.
pub(super) const TOUCH: f32 = 48.0;
/// The usual space between two things. Larger spaces are multiples of it.
pub(super) const GAP: f32 = 4.0;
/// The text size of a button's label.
pub(super) const LABEL_SIZE: f32 = 13.0;
pub(super) const MESSAGE_SIZE: f32 = 15.0;
/// The message stops growing with the system's text size here, or it would crowd the cards out.
const LARGEST_MESSAGE_SCALE: f32 = 1.6;

/// The height of the heading's two lines of text, before they are enlarged.
const HEADING_HEIGHT: f32 = 38.0;
const BUTTON_HEIGHT: f32 = 52.0;
const BUTTON_COUNT: usize = 5;
/// The places of Redo and Undo in `Layout::buttons`.
const REDO: usize = 3;
const UNDO: usize = 4;

/// A window counts as wide when its width is more than this many times its height. A nearly square one has too
/// little width for a panel beside the columns.
const WIDE_RATIO: f32 = 1.15;
/// A window whose shorter side is longer than this is a tablet's. Text and buttons grow with it, up to `LARGEST_ZOOM`.
const TABLET_SIDE: f32 = 560.0;
const LARGEST_ZOOM: f32 = 1.3;

/// Empty space, which is scarce on a phone and so grows much faster with the window than text and buttons do.
struct Spacing {
    on_phone: f32,
    /// The space grows by the zoom to this power.
    growth: i32,
}

impl Spacing {
    fn at(&self, zoom: f32) -> f32 {
        self.on_phone * zoom.powi(self.growth)
    }
}

/// It reaches 11 dp on a large tablet.
const SIDE_MARGIN: Spacing = Spacing { on_phone: 3.0, growth: 5 };
/// It reaches 9 dp on a large tablet.
const TOP_AND_BOTTOM_MARGIN: Spacing = Spacing { on_phone: 3.0, growth: 4 };

pub(super) struct Layout {
    pub(super) plan: TablePlan,
    /// The window without the system's bars and notches.
    pub(super) safe: Frame,
    pub(super) is_wide: bool,
    pub(super) left_hand: bool,
    /// How much larger things are drawn than on a phone, where it is 1.
    zoom: f32,
    /// How much text is enlarged: the system's text size times the zoom.
    pub(super) scale: f32,
    pub(super) heading: Frame,
    pub(super) message: Frame,
    /// Whether the message stands beside the columns. Otherwise it stands below them.
    pub(super) is_message_in_panel: bool,
    /// The room for a review's graph. It is empty outside a review.
    pub(super) graph: Frame,
    /// The frames of Menu, New, Hint, Redo and Undo, in that order.
    pub(super) buttons: Vec<Frame>,
    pub(super) column_room: Frame,
    /// The room for what stands in place of a game: the first choice of one, or its win.
    pub(super) stage: Frame,
    pub(super) tray: Tray,
    /// Whether the right half of the columns lies below the left half.
    pub(super) has_two_rows: bool,
    /// The width of the cards in the columns.
    pub(super) card_width: f32,
    /// The face of the cards in the columns.
    pub(super) face: Face,
    pub(super) rank: RankSize,
}

impl Layout {
    pub(super) fn new(device: &Device, settings: &Settings, variant: Variant) -> Self {
        #[cfg(test)]
        super::LAYOUTS_MADE.set(super::LAYOUTS_MADE.get() + 1);
        let safe = safe_area(device);
        let zoom = (safe.width.min(safe.height) / TABLET_SIDE).clamp(1.0, LARGEST_ZOOM);
        let mut layout = Self {
            plan: variant.table_plan(),
            safe,
            is_wide: safe.width > safe.height * WIDE_RATIO,
            left_hand: settings.left_hand,
            zoom,
            scale: device.text_scale * zoom,
            heading: Frame::default(),
            message: Frame::default(),
            is_message_in_panel: false,
            graph: Frame::default(),
            buttons: Vec::with_capacity(BUTTON_COUNT),
            column_room: safe.inset(SIDE_MARGIN.at(zoom), TOP_AND_BOTTOM_MARGIN.at(zoom)),
            stage: Frame::default(),
            tray: Tray::default(),
            has_two_rows: false,
            card_width: 0.0,
            face: Face::Pictured,
            rank: RankSize::SMALLEST,
        };
        if layout.is_wide {
            layout.arrange_wide();
        } else {
            layout.arrange_upright(settings.one_row);
        }
        layout.rank = layout.choose_rank_size(device.text_scale);
        if settings.left_hand {
            layout.mirror();
        } else {
            // Undo stands to the left of Redo for either hand. The mirror has seen to that for the left one.
            layout.buttons.swap(REDO, UNDO);
        }
        layout
    }

    /// Takes room from the columns for a review's graph, and for a third line of its message. The cards keep their
    /// size.
    pub(super) fn for_review(mut self) -> Self {
        const GRAPH_HEIGHT: f32 = 68.0;
        const LARGEST_GRAPH_SCALE: f32 = 1.3;
        /// In a low window, the columns' room is at least this many times as high as the graph.
        const COLUMNS_TO_GRAPH: f32 = 7.5;
        const THREE_LINES_TO_TWO: f32 = 1.5;

        let wanted_height = GRAPH_HEIGHT * self.scale.min(LARGEST_GRAPH_SCALE);
        let graph_height = wanted_height.min(self.column_room.height / COLUMNS_TO_GRAPH);
        if self.is_message_in_panel {
            // A review's message has no buttons, and their room holds its further lines.
            self.graph = self.column_room.take_bottom(graph_height);
        } else {
            let text_height = self.message_text_height() * THREE_LINES_TO_TWO;
            let growth = graph_height + (text_height - self.message.height).max(0.0);
            self.message.y -= growth;
            self.message.height += growth;
            self.graph = self.message.take_bottom(graph_height);
            self.column_room.take_bottom(growth - GAP);
            if !self.is_wide {
                self.tray.raise(growth);
            }
        }
        self.column_room.take_bottom(GAP);
        self
    }

    pub(super) fn message_size(&self) -> f32 {
        MESSAGE_SIZE * self.scale.min(LARGEST_MESSAGE_SCALE)
    }

    /// The height that the message's two lines of text need.
    pub(super) fn message_text_height(&self) -> f32 {
        2.0 * self.message_size() * LINE_HEIGHT + GAP
    }

    /// Where the cards come from when they are dealt: the stock, or in a game without one, the tray's first place.
    pub(super) fn dealer(&self) -> Frame {
        self.tray.frames().next().unwrap_or(self.column_room)
    }

    /// The height of one row of columns, in card widths.
    pub(super) fn row_height_in_card_widths(&self) -> f32 {
        let rows = if self.has_two_rows { 2.0 } else { 1.0 };
        self.column_room.height / rows / self.card_width
    }

    fn mirror(&mut self) {
        let Self { heading, message, column_room, stage, buttons, .. } = self;
        for frame in [heading, message, column_room, stage].into_iter().chain(buttons) {
            *frame = frame.mirrored(self.safe);
        }
        self.tray.mirror(self.safe);
    }
}
