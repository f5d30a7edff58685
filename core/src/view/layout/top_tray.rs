//! The tray of a large window. It lies above the columns, and its cards are as large as theirs.
//!
//! ```text
//!   [stock]  [[[[[[waste]        [[] [[] [[] [[]    With a waste, each suit's foundations overlap.
//!   [stock]        []  []  []  []                   Without one, each pile lies above a column.
//! ```
//!
//! Above two rows of columns there is half the width, and the foundations get a band of their own.

use super::tray::{SidePile, Tray, WasteRoom};
use crate::boundary::Frame;
use crate::cards::{Pile, Suit};
use crate::games::TablePlan;
use crate::view::art::Slot;
use crate::view::geometry::{CARD_ASPECT, card_frame};

// All these are in card widths.
/// The space below each band.
pub(super) const BAND_GAP: f32 = 0.2;
const PILE_GAP: f32 = 0.14;
/// The space between the side piles and the foundations.
const GROUP_GAP: f32 = 0.3;
const NARROWEST_WASTE: f32 = 3.4;

/// The least width of the tray, in card widths.
pub(super) fn least_width(plan: TablePlan, has_two_bands: bool) -> f32 {
    let piles = plan.side_piles().count() as f32;
    if plan.waste.is_none() || plan.has_tray_in_one_row() {
        return (piles + plan.foundations.count() as f32) * (1.0 + PILE_GAP / 2.0);
    }
    let side_piles = (piles - 1.0) * (1.0 + PILE_GAP) + NARROWEST_WASTE;
    let foundations = overlapped_width(plan);
    if has_two_bands { side_piles.max(foundations) } else { side_piles + GROUP_GAP + foundations }
}

/// The width of all foundations when those of each suit overlap, in card widths.
fn overlapped_width(plan: TablePlan) -> f32 {
    Suit::ALL.len() as f32 * (suit_width(plan) + PILE_GAP) - PILE_GAP
}

fn suit_width(plan: TablePlan) -> f32 {
    1.0 + (plan.foundations.per_suit - 1) as f32 * Slot::BESIDE_BY
}

impl Tray {
    /// Takes the tray's room from the top of `room`. `column_edges` are the left edges of the columns as they are dealt.
    pub(super) fn cut_off_top(
        room: &mut Frame,
        plan: TablePlan,
        card_width: f32,
        column_edges: &[f32],
        has_two_bands: bool,
    ) -> Self {
        let columns_width = 2.0 * (room.center_x() - column_edges.first().copied().unwrap_or(room.x));
        let width = columns_width.max(least_width(plan, has_two_bands) * card_width);
        let mut take_band = || {
            let band = room.take_top(CARD_ASPECT * card_width);
            room.take_top(BAND_GAP * card_width);
            band.centered(width, band.height)
        };
        let mut tray = Self::default();
        let mut band = take_band();
        tray.spread_waste_room = Some(band);
        if plan.waste.is_none() {
            tray.place_evenly(band, plan, card_width, column_edges.len());
        } else if has_two_bands {
            tray.place_overlapped(band, plan, card_width);
            let lower_band = take_band();
            tray.place_with_waste(lower_band, plan, card_width);
            tray.spread_waste_room = Some(band.union(lower_band));
        } else {
            tray.place_overlapped(band.take_right(overlapped_width(plan) * card_width), plan, card_width);
            band.take_right(GROUP_GAP * card_width);
            tray.place_with_waste(band, plan, card_width);
        }
        tray
    }

    /// The side piles take the first of a row of places, and the foundations the last.
    fn place_evenly(&mut self, band: Frame, plan: TablePlan, card_width: f32, columns: usize) {
        let places = columns.max(plan.side_piles().count() + plan.foundations.count());
        let pitch = (band.width - card_width) / (places - 1) as f32;
        let place = |index: usize| card_frame(band.x + index as f32 * pitch, band.y, card_width);
        self.side_piles
            .extend(plan.side_piles().enumerate().map(|(index, pile)| SidePile { pile, frame: place(index) }));
        self.foundations.extend((places - plan.foundations.count()..places).map(place));
    }

    /// The waste comes last, and gets the rest of the band.
    fn place_with_waste(&mut self, mut band: Frame, plan: TablePlan, card_width: f32) {
        for pile in plan.side_piles().filter(|&pile| pile != Pile::Waste) {
            self.side_piles.push(SidePile { pile, frame: band.take_left(card_width) });
            band.take_left(PILE_GAP * card_width);
        }
        self.side_piles.push(SidePile { pile: Pile::Waste, frame: card_frame(band.x, band.y, card_width) });
        self.waste_room = Some(WasteRoom::Fan(band));
    }

    /// Spreads the suits over the whole band.
    fn place_overlapped(&mut self, band: Frame, plan: TablePlan, card_width: f32) {
        let suit_pitch = (band.width - suit_width(plan) * card_width) / (Suit::ALL.len() - 1) as f32;
        for suit in 0..Suit::ALL.len() {
            for within_suit in 0..plan.foundations.per_suit {
                let x = band.x + suit as f32 * suit_pitch + within_suit as f32 * Slot::BESIDE_BY * card_width;
                self.foundations.push(card_frame(x, band.y, card_width));
            }
        }
    }
}
