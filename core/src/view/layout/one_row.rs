//! A tray whose piles make one row that is as wide as the columns.
//!
//! ```text
//!   [stock] [[[waste]    [] [] [] []      The waste may fan out into the free place beside it.
//!   [][][][]    [][][][]                  Two groups that fill the row move apart.
//! ```
//!
//! The row lies above the columns, with the side piles on the left. A phone has the stock on the thumb's side instead,
//! and when it is upright, a row with a stock lies below the columns.

use super::card_size::{column_height, width_to_fit_across};
use super::lanes::left_edges;
use super::top_tray::BAND_GAP;
use super::tray::{SidePile, Tray, WasteRoom};
use super::{Form, Layout};
use crate::boundary::Frame;
use crate::cards::Pile;
use crate::games::TablePlan;
use crate::view::geometry::{CARD_ASPECT, card_frame};

/// In a full row, two piles of a group have this share of the space that two columns have between them.
const SPACE_WITHIN_GROUP: f32 = 0.5;
/// On a phone, that is too little to tell the groups apart, so the foundations are this much narrower than other cards.
const SMALL_FOUNDATION: f32 = 0.82;

impl Layout {
    /// The width of a phone's cards if the row and the columns are to share the columns' room.
    pub(super) fn card_width_with_tray_row(&self) -> f32 {
        let (room, columns) = (self.column_room, self.plan.columns);
        let height = column_height(columns.covered_cards) + BAND_GAP + CARD_ASPECT;
        width_to_fit_across(room.width, columns.count).min(room.height / height).max(1.0)
    }

    /// Takes the row from the columns' room.
    pub(super) fn cut_off_tray_row(&mut self) {
        let Self { plan, card_width, form, .. } = *self;
        let room = &mut self.column_room;
        let left = left_edges(*room, card_width, &vec![1; plan.columns.count]).first().copied().unwrap_or(room.x);
        let is_stock_at_thumb = plan.stock.is_some() && form != Form::Large;
        self.is_tray_at_foot = is_stock_at_thumb && form == Form::Upright;

        let take = if self.is_tray_at_foot { Frame::take_bottom } else { Frame::take_top };
        let band = take(room, CARD_ASPECT * card_width).inset(left - room.x, 0.0);
        take(room, BAND_GAP * card_width);
        self.tray = Tray::in_one_row(band, plan, card_width, form);
        if is_stock_at_thumb {
            self.tray.mirror(band);
            self.tray.foundations.reverse();
        }
    }
}

impl Tray {
    fn in_one_row(band: Frame, plan: TablePlan, card_width: f32, form: Form) -> Self {
        let (columns, foundations) = (plan.columns.count, plan.foundations.count());
        let column_space = (band.width - card_width) / (columns - 1) as f32 - card_width;
        let is_full = plan.side_piles().count() + foundations == columns;
        let pitch = card_width + if is_full { SPACE_WITHIN_GROUP * column_space } else { column_space };
        let from_left = |index: usize| card_frame(band.x + index as f32 * pitch, band.y, card_width);

        let mut tray = Self { spread_waste_room: Some(band), ..Self::default() };
        tray.side_piles.extend(plan.side_piles().enumerate().map(|(at, pile)| SidePile { pile, frame: from_left(at) }));
        let share = if is_full && form != Form::Large { SMALL_FOUNDATION } else { 1.0 };
        let from_right = |index: usize| {
            let place = Frame { x: band.x + index as f32 * share * pitch, width: share * card_width, ..band };
            place.centered(place.width, CARD_ASPECT * place.width).mirrored(band)
        };
        tray.foundations.extend((0..foundations).rev().map(from_right));
        let fanned_waste = tray.frame_of(Pile::Waste).filter(|_| plan.shown_waste_cards() > 1);
        tray.waste_room = fanned_waste.map(|slot| WasteRoom::TopCards(Frame { width: slot.width + pitch, ..slot }));
        tray
    }
}
