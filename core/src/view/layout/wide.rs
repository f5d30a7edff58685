//! The layout of a wide window. The columns get its whole height, and all else stands in a panel beside them.

use super::card_size::{NARROW_CARD, width_to_fit_across};
use super::lanes::width_with_extra_fans;
use super::{BUTTON_COUNT, BUTTON_HEIGHT, GAP, HEADING_HEIGHT, Layout, Spacing, TOUCH, Tray};
use crate::boundary::Frame;

/// The buttons fit side by side in this width.
const NARROWEST_PANEL: f32 = BUTTON_COUNT as f32 * TOUCH + (BUTTON_COUNT - 1) as f32 * GAP;
/// The panel never takes more than this share of the window's width.
const LARGEST_PANEL_SHARE: f32 = 0.6;
/// The space between the columns and the panel. It reaches 18 dp on a large tablet.
const PANEL_MARGIN: Spacing = Spacing { on_phone: 2.0 * GAP, growth: 3 };
/// It is lower than in an upright window, since the panel has little height.
const LARGEST_HEADING_SCALE: f32 = 1.3;
/// A tablet's panel is this many cards wide, which is a foundation for each suit.
const PANEL_CARDS: usize = 4;
/// A tablet's panel is at least this many card widths high, so that all its parts fit above each other.
const PANEL_HEIGHT_IN_CARDS: f32 = 8.2;
/// No width is set aside for extra fans if that would make the cards narrower than this.
const NARROWEST_CARD_WITH_EXTRA_FANS: f32 = 0.9 * NARROW_CARD;

impl Layout {
    pub(super) fn arrange_wide(&mut self) {
        let tablet_card = self.tablet_card_width();
        let mut panel = self.cut_off_panel(tablet_card);

        let heading_scale = self.scale.min(LARGEST_HEADING_SCALE * self.zoom);
        self.heading = panel.take_top((HEADING_HEIGHT * heading_scale).max(TOUCH));
        let below_heading = panel;
        self.buttons.extend(panel.take_bottom(BUTTON_HEIGHT * self.zoom).split(BUTTON_COUNT, GAP));
        panel.take_bottom(2.0 * GAP);
        self.tray = Tray::cut_off_bottom(&mut panel, self.plan, tablet_card);
        self.tray.spread_waste_room = below_heading;
        self.place_message(panel);
        self.stage = self.column_room;

        let widest = if self.plan.columns.grow_long { self.card_width_with_extra_fans() } else { tablet_card };
        let fitting = self.card_width_in_one_row();
        self.card_width = widest.map_or(fitting, |widest| widest.min(fitting));
    }

    /// The width that the cards of the tray and of the columns can share on a tablet. It is `None` on a phone.
    fn tablet_card_width(&self) -> Option<f32> {
        // The width of one more card goes to the margins around the panel.
        let cards_across = self.plan.columns.count + PANEL_CARDS + 1;
        let across = width_to_fit_across(self.column_room.width, cards_across);
        let is_tablet = self.zoom > 1.0;
        is_tablet.then_some(across.min(self.column_room.height / PANEL_HEIGHT_IN_CARDS))
    }

    fn cut_off_panel(&mut self, tablet_card: Option<f32>) -> Frame {
        let for_cards = tablet_card.map_or(0.0, |card| PANEL_CARDS as f32 * card + (PANEL_CARDS + 1) as f32 * GAP);
        let for_buttons = NARROWEST_PANEL * self.zoom;
        let width = for_cards.max(for_buttons).min(self.column_room.width * LARGEST_PANEL_SHARE);
        let panel = self.column_room.take_right(width);
        self.column_room.take_right(PANEL_MARGIN.at(self.zoom));
        panel
    }

    /// The message goes in what is left of the panel if its text and, below that, its buttons fit there. Otherwise it
    /// goes below the columns.
    fn place_message(&mut self, mut panel: Frame) {
        let text_height = self.message_text_height();
        self.is_message_in_panel = panel.height >= text_height + TOUCH + 2.0 * GAP;
        if self.is_message_in_panel {
            panel.take_top(GAP);
            self.message = panel.take_top(text_height + TOUCH);
        } else {
            self.message = self.column_room.take_bottom(text_height.max(TOUCH));
            self.column_room.take_bottom(GAP);
        }
    }

    fn card_width_with_extra_fans(&self) -> Option<f32> {
        let width = width_with_extra_fans(self.column_room.width, self.plan.columns.count);
        (width >= NARROWEST_CARD_WITH_EXTRA_FANS).then_some(width)
    }
}
