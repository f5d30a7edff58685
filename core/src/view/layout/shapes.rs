//! The layout of a game whose cards lie in a shape. The shape gets the room that columns have in other games.
//!
//! ```text
//!   The tray below the shape, on a phone           The tray beside it, in a wide window
//!
//!                   []                             [stock] [waste]      []      [discard]
//!                 [] []                            (    button   )    [] []
//!               [] [] []                                            [] [] []
//!   [discard]  [waste] [stock] (button)
//! ```
//!
//! A phone on its side has the first kind of tray in its panel. Lengths here are in card widths unless they say otherwise.

use super::card_size::{NARROW_CARD, width_to_fit_across};
use super::top_tray::BAND_GAP;
use super::tray::{SidePile, Tray};
use super::{Form, GAP, Layout, TOUCH};
use crate::boundary::Frame;
use crate::games::{Shape, TablePlan};
use crate::play::DeckStyle;
use crate::view::art::Face;
use crate::view::geometry::{CARD_ASPECT, card_frame};

/// The distance from one card of a row to the next.
const PITCH: f32 = 1.06;
/// The cards are sized so that this much shows of each row, which is enough for the largest rank.
const LEAST_STEP: f32 = 0.57;
/// With room to spare, this much shows of each row. More of a classic card would show half of its middle.
const WIDEST_STEP: f32 = 0.9;
const WIDEST_CLASSIC_STEP: f32 = 0.62;
/// The share of the spare height that lies above the shape. On an upright phone, the shape is nearer to the thumb.
const SHARE_ABOVE: f32 = 0.5;
const SHARE_ABOVE_UPRIGHT: f32 = 0.6;

// These five are in widths of the stock.
const PILE_GAP: f32 = 0.2;
/// The discard pile is smaller than the others, since its cards are out of the game.
const DISCARD_WIDTH: f32 = 0.7;
const BUTTON_WIDTH: f32 = 1.3;
/// The room that the tray takes on each side of the shape, when it lies beside it.
const SIDE_WIDTH: f32 = 2.0 + 2.0 * PILE_GAP;
const BUTTON_HEIGHT_BESIDE: f32 = 0.85;

/// The least size of the stock's button together with the line below it, in dp.
const LEAST_BUTTON_WIDTH: f32 = 96.0;
const LEAST_BUTTON_HEIGHT: f32 = TOUCH + LINE_BELOW_BUTTON;
const LINE_BELOW_BUTTON: f32 = 5.0 * GAP;
/// The width of the stock and the waste on a phone, in dp. They are touched more than any other card.
const NARROWEST_PILE: f32 = 48.0;
const WIDEST_PILE: f32 = 80.0;

/// Where the places of a shape lie, in dp.
pub(in crate::view) struct Places {
    shape: &'static Shape,
    /// The frame that a card in the top left corner would have.
    corner: Frame,
    /// The distance from one row to the next.
    pub(in crate::view) step: f32,
}

impl Places {
    /// The shape in the middle of `room`, with cards of this width that are `step` card widths apart.
    pub(in crate::view) fn new(shape: &'static Shape, room: Frame, card_width: f32, step: f32) -> Self {
        let area = room.centered(width_of(shape) * card_width, height_of(shape, step) * card_width);
        Self { shape, corner: card_frame(area.x, area.y, card_width), step: step * card_width }
    }

    pub(in crate::view) fn frame_of(&self, place: usize) -> Frame {
        let spot = self.shape.spots[place];
        self.corner.moved(spot.half_cards as f32 / 2.0 * PITCH * self.corner.width, spot.row as f32 * self.step)
    }
}

pub(in crate::view) fn width_of(shape: &Shape) -> f32 {
    (shape.cards_across() - 1) as f32 * PITCH + 1.0
}

fn height_of(shape: &Shape, step: f32) -> f32 {
    (shape.rows() - 1) as f32 * step + CARD_ASPECT
}

/// The width of the cards in a large window that has this room for the shape and the tray, in dp.
pub(super) fn large_card_width(shape: &Shape, width: f32, height: f32) -> f32 {
    width_with_tray_below(shape, width, height).max(width_with_tray_beside(shape, width, height)).max(1.0)
}

fn width_with_tray_below(shape: &Shape, width: f32, height: f32) -> f32 {
    (width / width_of(shape)).min(height / (height_of(shape, LEAST_STEP) + BAND_GAP + CARD_ASPECT))
}

fn width_with_tray_beside(shape: &Shape, width: f32, height: f32) -> f32 {
    (width / (width_of(shape) + 2.0 * SIDE_WIDTH)).min(height / height_of(shape, LEAST_STEP))
}

impl Layout {
    /// Where the places lie. If a review has taken some of their room, their cards are smaller than the others.
    pub(in crate::view) fn places(&self, shape: &'static Shape) -> Places {
        let mut room = self.column_room;
        let least_step = self.face.thinnest_readable_strip(self.rank).max(self.rank.strip());
        let card_width = self.card_width.min(room.height / height_of(shape, least_step)).max(1.0);
        let is_classic = self.deck == DeckStyle::Classic && self.face == Face::Pictured;
        let fitting_step = (room.height / card_width - CARD_ASPECT) / (shape.rows() - 1) as f32;
        let step = fitting_step.min(if is_classic { WIDEST_CLASSIC_STEP } else { WIDEST_STEP });

        let height = height_of(shape, step) * card_width;
        let share_above = if self.form == Form::Upright { SHARE_ABOVE_UPRIGHT } else { SHARE_ABOVE };
        room.take_top(share_above * (room.height - height));
        Places::new(shape, room.take_top(height), card_width, step)
    }

    /// The stock and the waste get the height that the shape can spare.
    pub(super) fn cut_off_tray_below_upright_shape(&mut self, shape: &Shape) {
        let room = &mut self.column_room;
        let shape_height = height_of(shape, LEAST_STEP) * width_to_fit_across(room.width, shape.cards_across());
        let spare_width = (room.height - shape_height) / (CARD_ASPECT + 2.0 * BAND_GAP);
        let pile_width = spare_width.clamp(NARROWEST_PILE, WIDEST_PILE);
        room.take_bottom(GAP);
        self.tray = Tray::cut_off_band(room, self.plan, pile_width);
        room.take_bottom(BAND_GAP * pile_width);
        self.is_tray_at_foot = true;
    }

    /// Makes a phone's cards as large as the shape's room allows.
    pub(super) fn size_cards_of_shape(&mut self, shape: &Shape) {
        let room = self.column_room;
        self.card_width = (room.width / width_of(shape)).min(room.height / height_of(shape, LEAST_STEP)).max(1.0);
        // A card with its rank above its suit can't be read while it is half covered.
        if self.card_width < NARROW_CARD && shape.hides_covered_cards {
            self.face = Face::Stacked;
        }
    }

    pub(super) fn cut_off_tray_of_large_shape(&mut self, shape: &Shape) {
        let Self { plan, card_width, .. } = *self;
        let room = &mut self.column_room;
        let (width, height) = (room.width, room.height);
        if width_with_tray_beside(shape, width, height) > width_with_tray_below(shape, width, height) {
            let all = room.centered((width_of(shape) + 2.0 * SIDE_WIDTH) * card_width, height);
            self.tray = Tray::beside_shape(all, plan, card_width, self.scale);
        } else {
            let mut below = room.centered(width_of(shape) * card_width, height);
            self.tray = Tray::cut_off_band(&mut below, plan, card_width);
            self.tray.mirror(*room);
            self.is_tray_at_foot = true;
            room.height = below.height - BAND_GAP * card_width;
        }
    }
}

impl Tray {
    /// The tray in the panel of a phone on its side.
    pub(super) fn cut_off_band_of_panel(panel: &mut Frame, plan: TablePlan) -> Self {
        Self::cut_off_band(panel, plan, NARROWEST_PILE)
    }

    /// Takes a band from the bottom of `room`, with piles that are at most `widest` dp wide. The stock lies to the right
    /// of the waste, and the two lie in the middle unless they share the band.
    fn cut_off_band(room: &mut Frame, plan: TablePlan, widest: f32) -> Self {
        const PILES_BESIDE_BUTTON: f32 = 2.0 + DISCARD_WIDTH + 3.0 * PILE_GAP;

        let width = widest.min((room.width - LEAST_BUTTON_WIDTH) / PILES_BESIDE_BUTTON).max(1.0);
        let mut band = room.take_bottom((CARD_ASPECT * width).max(LEAST_BUTTON_HEIGHT));
        let in_middle = |place: Frame| place.centered(place.width, CARD_ASPECT * place.width);
        let discard = plan.has_discard_pile.then(|| in_middle(band.take_left(DISCARD_WIDTH * width)));
        let mut tray = Self { discard, ..Self::default() };

        let piles_width = plan.side_piles().count() as f32 * (1.0 + PILE_GAP) * width;
        if plan.has_stock_button() {
            let spare = band.width - piles_width - PILE_GAP * width;
            tray.stock_button = Some(band.take_right((BUTTON_WIDTH * width).min(spare).max(LEAST_BUTTON_WIDTH)));
        } else {
            band = band.centered(piles_width + PILE_GAP * width, band.height);
        }
        for pile in plan.side_piles() {
            band.take_right(PILE_GAP * width);
            tray.side_piles.push(SidePile { pile, frame: in_middle(band.take_right(width)) });
        }
        tray
    }

    /// The piles lie in the top corners of `room`, which the shape leaves bare.
    fn beside_shape(room: Frame, plan: TablePlan, card_width: f32, text_scale: f32) -> Self {
        let pitch = (1.0 + PILE_GAP) * card_width;
        let from_left = |index: usize| card_frame(room.x + index as f32 * pitch, room.y, card_width);
        let side_piles = plan.side_piles().enumerate().map(|(index, pile)| SidePile { pile, frame: from_left(index) });
        let button = Frame {
            x: room.x,
            y: from_left(0).bottom() + BAND_GAP * card_width,
            width: (pitch + card_width).max(LEAST_BUTTON_WIDTH),
            height: (BUTTON_HEIGHT_BESIDE * card_width).max(TOUCH + LINE_BELOW_BUTTON * text_scale),
        };
        let discard = card_frame(room.x + pitch / 2.0, room.y, DISCARD_WIDTH * card_width).mirrored(room);
        Self {
            side_piles: side_piles.collect(),
            stock_button: plan.has_stock_button().then_some(button),
            discard: plan.has_discard_pile.then_some(discard),
            ..Self::default()
        }
    }
}
