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
//!   An upright phone        A phone on its side             A large window
//!   +----------------+      +----------------+---------+    +---------------------------+
//!   |    heading     |      |                | heading |    | heading           buttons |
//!   +----------------+      | [] [] [] [] [] +---------+    +---------------------------+
//!   |  [] [] [] []   |      | [] [] [] [] [] | message |    |           tray            |
//!   |  [] [] [] []   |      | [] []    [] [] +---------+    +---------------------------+
//!   |    columns     |      |    columns     |  tray   |    |  [] [] [] [] [] [] [] []  |
//!   +----------------+      |                +---------+    |  [] []    [] [] []    []  |
//!   |      tray      |      |                | buttons |    |          columns          |
//!   +----------------+      +----------------+---------+    +---------------------------+
//!   |    message     |                                      |          message          |
//!   +----------------+      The tray holds the stock, the   +---------------------------+
//!   |    buttons     |      waste, the reserve and the
//!   +----------------+      foundations.
//! ```
//!
//! 1. The heading, the buttons and the message are cut off (`upright.rs`, `sideways.rs` or `large.rs`).
//! 2. The tray is cut off (`tray.rs`, `top_tray.rs` or `one_row.rs`). On an upright phone, columns that grow long keep
//!    that height instead, and the tray lies at their foot. A game with a shape has trays of its own (`shapes.rs`).
//! 3. The cards are made as wide as the remaining room allows, both across and for a column of the usual length
//!    (`card_size.rs`). Short columns lie in two rows if that is what it takes to get large cards.
//! 4. The deck is chosen, and the rank is given its share of the card's width.
//! 5. For the left hand, a phone's layout is mirrored.
//!
//! The rest does depend on the position, and `Table` does it for every screen. Each column gets a lane of the columns'
//! room (`lanes.rs`), and its cards are fanned out as far as the lane allows (`fan.rs`).

mod card_size;
mod lanes;
mod large;
mod one_row;
mod shapes;
mod sideways;
mod top_tray;
mod tray;
mod upright;

pub(super) use lanes::{Lane, lanes};
pub(super) use shapes::{Places, width_of as width_of_shape};
pub(super) use tray::{BURIED_CARD_WIDTH, Tray, WasteRoom};

use super::art::{Face, RankSize};
use super::geometry::{frame, safe_area};
use super::text::LINE_HEIGHT;
use crate::boundary::{Device, Frame};
use crate::games::{TablePlan, Variant};
use crate::play::{DeckStyle, Settings};

/// The shortest side that a button may have, which is Android's guideline for a touch target.
pub(super) const TOUCH: f32 = 48.0;
/// The usual space between two things. Larger spaces are multiples of it.
pub(super) const GAP: f32 = 4.0;
/// The text size of a button's label on a phone.
pub(super) const LABEL_SIZE: f32 = 13.0;
const MESSAGE_SIZE: f32 = 16.0;
/// The message stops growing with the text size here, or it would crowd the cards out.
const LARGEST_MESSAGE_SCALE: f32 = 1.5;
/// The system's text size and the player's own setting together enlarge text no more than this.
const LARGEST_TEXT_SCALE: f32 = 2.0;

/// The height of the heading's two lines of text, before they are enlarged.
const HEADING_HEIGHT: f32 = 38.0;
/// The height of a phone's buttons, and how many it has.
const BUTTON_HEIGHT: f32 = 52.0;
const BUTTON_COUNT: usize = 5;
/// The margin all round a phone's table.
const PHONE_MARGIN: f32 = 3.0;

/// A small window counts as a phone on its side when its width is more than this many times its height. A nearly
/// square one has too little width for a panel beside the columns.
const SIDEWAYS_RATIO: f32 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Upright,
    Sideways,
    /// A tablet's or a computer's window.
    Large,
}

/// What the table must have room for, besides the game's piles.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    /// How many lines of full size the message has on a phone.
    pub(super) message_lines: f32,
    /// How many cards the stock begins with if their faces are shown, and otherwise 0.
    pub(super) stock_cards: usize,
    /// Whether the result of a win tells of the month's trophy.
    pub(super) trophy_row: bool,
}

impl Needs {
    pub(super) const USUAL: Self = Self { message_lines: 2.0, stock_cards: 0, trophy_row: false };
}

pub(super) struct Layout {
    pub(super) plan: TablePlan,
    pub(super) needs: Needs,
    pub(super) window: Frame,
    /// The window without the system's bars and notches.
    pub(super) safe: Frame,
    pub(super) form: Form,
    pub(super) left_hand: bool,
    /// How much the player has enlarged text, in the system and in the app.
    pub(super) text_scale: f32,
    /// How much larger things are drawn because the window is larger than a laptop's. It is at least 1.
    pub(super) zoom: f32,
    /// How much text is enlarged for both reasons.
    pub(super) scale: f32,
    /// The band behind the heading and the buttons of a large window.
    pub(super) top_band: Option<Frame>,
    pub(super) heading: Frame,
    pub(super) message: Frame,
    /// Whether the message stands beside the columns. Otherwise it stands below them.
    pub(super) is_message_in_panel: bool,
    /// The room for a review's graph. It is empty outside a review.
    pub(super) graph: Frame,
    /// The room for the stock's next cards, while they are shown.
    pub(super) stock_row: Option<Frame>,
    /// The room of all the buttons together.
    button_bar: Frame,
    has_two_button_rows: bool,
    /// The room of the columns, or of the shape.
    pub(super) column_room: Frame,
    /// The room for what stands in place of a game or in front of it, such as its result.
    pub(super) stage: Frame,
    /// On a phone on its side, the room between the heading and the buttons.
    pub(super) aside: Option<Frame>,
    pub(super) tray: Tray,
    /// Whether the tray lies just above the message, and so gives way when that grows.
    is_tray_at_foot: bool,
    /// Whether the right half of the columns lies below the left half.
    pub(super) has_two_rows: bool,
    /// The width of the cards in the columns.
    pub(super) card_width: f32,
    /// How many covered cards a column must have room for, with all their ranks in view.
    covered_cards: f32,
    pub(super) deck: DeckStyle,
    /// The face of the cards in the columns.
    pub(super) face: Face,
    pub(super) rank: RankSize,
}

impl Layout {
    #[cfg(test)]
    pub(super) fn new(device: &Device, settings: &Settings, variant: Variant) -> Self {
        Self::with(Needs::USUAL, device, settings, variant)
    }

    pub(super) fn with(needs: Needs, device: &Device, settings: &Settings, variant: Variant) -> Self {
        #[cfg(test)]
        super::LAYOUTS_MADE.set(super::LAYOUTS_MADE.get() + 1);
        let (safe, plan) = (safe_area(device), variant.table_plan());
        let text_scale = (device.text_scale * settings.size.factor()).min(LARGEST_TEXT_SCALE);
        let mut layout = Self {
            plan,
            needs,
            stock_row: None,
            window: frame(0.0, 0.0, device.width, device.height),
            safe,
            form: form_of(safe),
            left_hand: settings.left_hand,
            text_scale,
            zoom: 1.0,
            scale: text_scale,
            top_band: None,
            heading: Frame::default(),
            message: Frame::default(),
            is_message_in_panel: false,
            graph: Frame::default(),
            button_bar: Frame::default(),
            has_two_button_rows: false,
            column_room: safe.inset(PHONE_MARGIN, PHONE_MARGIN),
            stage: Frame::default(),
            aside: None,
            tray: Tray::default(),
            is_tray_at_foot: false,
            has_two_rows: false,
            card_width: 0.0,
            covered_cards: plan.shape.map_or(plan.columns.covered_cards, |shape| (shape.rows() - 1) as f32),
            deck: DeckStyle::LargePrint,
            face: Face::Pictured,
            rank: RankSize::smallest(DeckStyle::LargePrint),
        };
        match layout.form {
            Form::Upright => layout.arrange_upright(settings.one_row),
            Form::Sideways => layout.arrange_sideways(),
            Form::Large => layout.arrange_large(settings.one_row),
        }
        layout.deck = settings.deck.unwrap_or_else(|| layout.usual_deck());
        layout.rank = layout.choose_rank_size();
        // A large window has its stock on the left for either hand.
        if settings.left_hand && layout.form != Form::Large {
            layout.mirror();
        }
        layout
    }

    /// Takes room from the columns for a review's graph, and for its longer message. The cards keep their size.
    pub(super) fn for_review(mut self) -> Self {
        const GRAPH_HEIGHT: f32 = 68.0;
        const LARGEST_GRAPH_SCALE: f32 = 1.3;
        /// In a low window, the columns' room is at least this many times as high as the graph.
        const COLUMNS_TO_GRAPH: f32 = 7.5;
        /// From this width on, in text sizes, the message stands beside the graph.
        const WIDTH_FOR_BOTH: f32 = 56.0;
        const WIDEST_PAIR: f32 = 80.0;
        /// Above the graph, the message has room for so many lines of full size, or for one more of a smaller size.
        const LINES_UPRIGHT: f32 = 3.4;
        const LINES_ELSEWHERE: f32 = 2.5;

        let wanted_height = GRAPH_HEIGHT * self.zoom * self.text_scale.min(LARGEST_GRAPH_SCALE);
        let graph_height = wanted_height.min(self.column_room.height / COLUMNS_TO_GRAPH);
        let is_side_by_side =
            self.form == Form::Large && self.column_room.width >= WIDTH_FOR_BOTH * self.message_size();
        if self.is_message_in_panel {
            // A review's message has no buttons, and their room holds its further lines.
            self.graph = self.column_room.take_bottom(graph_height);
            if let Some(row) = &mut self.stock_row {
                (row.y, self.graph.y) = (self.graph.y + GAP, row.bottom() - graph_height);
            }
        } else if is_side_by_side {
            self.raise_message((self.height_of_lines(3.0) - self.message.height).max(0.0));
            let width = self.column_room.width.min(WIDEST_PAIR * self.message_size());
            self.message = self.message.centered(width, self.message.height);
            self.graph = self.message.take_right(width / 2.0);
        } else {
            let lines = if self.form == Form::Upright { LINES_UPRIGHT } else { LINES_ELSEWHERE };
            self.raise_message(graph_height + (self.height_of_lines(lines) - self.message.height).max(0.0));
            self.graph = self.message.take_bottom(graph_height);
        }
        self
    }

    /// The frames of so many buttons, starting with the one that is used least. The last two step forward and back.
    pub(super) fn button_frames(&self, count: usize) -> Vec<Frame> {
        let (mut bar, gap) = (self.button_bar, if self.form == Form::Large { 2.0 * GAP * self.zoom } else { GAP });
        let mut frames: Vec<Frame> = if self.has_two_button_rows {
            bar.take_top(TOUCH).split(count - 2, gap).chain(bar.take_bottom(TOUCH).split(2, gap)).collect()
        } else {
            bar.split(count, gap).collect()
        };
        // Either way, the button that steps back ends up to the left of the one that steps forward.
        if self.left_hand || self.form == Form::Large {
            frames.iter_mut().for_each(|frame| *frame = frame.mirrored(self.button_bar));
        } else {
            frames.swap(count - 2, count - 1);
        }
        frames
    }

    /// Whether the heading and the buttons share one row.
    pub(super) fn has_one_bar(&self) -> bool {
        self.form == Form::Large && self.heading.bottom() > self.button_bar.y
    }

    /// How much text in a message or a panel is enlarged.
    pub(super) fn message_scale(&self) -> f32 {
        self.zoom * self.text_scale.min(LARGEST_MESSAGE_SCALE)
    }

    pub(super) fn message_size(&self) -> f32 {
        MESSAGE_SIZE * self.message_scale()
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

    /// The height of a message with so many lines of text.
    fn height_of_lines(&self, lines: f32) -> f32 {
        lines * self.message_size() * LINE_HEIGHT + 2.0 * GAP * self.zoom
    }

    /// Whether the stock's cards are shown, and are few enough to lie in the stock's place and the free one beside it.
    pub(super) fn is_stock_laid_out_in_place(&self) -> bool {
        const MOST_CARDS: usize = 3;
        let Self { plan, needs, form, .. } = self;
        let is_alone = plan.side_piles().count() == 1 && plan.columns.count > plan.foundations.count() + 1;
        let has_free_place = is_alone && plan.columns.grow_long && *form != Form::Sideways;
        has_free_place && (1..=MOST_CARDS).contains(&needs.stock_cards)
    }

    fn needs_stock_row(&self) -> bool {
        self.needs.stock_cards > 0 && !self.is_stock_laid_out_in_place()
    }

    /// Takes the room for the stock's next cards from the foot of the columns, if they are shown.
    fn cut_off_stock_row(&mut self) {
        if self.needs_stock_row() {
            self.stock_row = Some(self.column_room.take_bottom(TOUCH));
            self.column_room.take_bottom(GAP);
        }
    }

    /// Makes the message higher, at the cost of the columns.
    fn raise_message(&mut self, by: f32) {
        self.message.y -= by;
        self.message.height += by;
        self.column_room.take_bottom(by);
        if self.is_tray_at_foot {
            self.tray.raise(by);
        }
        if let Some(row) = self.stock_row.as_mut().filter(|_| self.form != Form::Large) {
            row.y -= by;
        }
    }

    fn mirror(&mut self) {
        let Self { heading, message, column_room, stage, button_bar, aside, stock_row, .. } = self;
        for frame in [heading, message, column_room, stage, button_bar].into_iter().chain(aside).chain(stock_row) {
            *frame = frame.mirrored(self.safe);
        }
        self.tray.mirror(self.safe);
    }
}

fn form_of(safe: Frame) -> Form {
    if safe.width >= large::LEAST_WIDTH && safe.height >= large::LEAST_HEIGHT {
        Form::Large
    } else if safe.width > safe.height * SIDEWAYS_RATIO {
        Form::Sideways
    } else {
        Form::Upright
    }
}
