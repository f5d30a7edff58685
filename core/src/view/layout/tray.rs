//! The tray: the places of all piles but the columns.
//!
//! On a phone, in a band of its own, it looks like this, with the stock nearest the thumb:
//!
//! ```text
//!   [][]   [][]   [][]   [][]     the foundations, suit by suit
//!   oooooooooo   [waste] [stock]  the side piles, after the grid of the waste's buried cards
//! ```

use super::GAP;
use super::lanes::left_edges;
use crate::boundary::Frame;
use crate::cards::{Pile, Suit};
use crate::games::{FoundationsPlan, TablePlan, WastePlan};
use crate::view::geometry::{CARD_ASPECT, card_frame};
use crate::view::grid::Grid;

/// The width of a side pile on a phone. They are touched often, so they may be wider than the cards of the columns.
const SIDE_PILE_WIDTH: f32 = 52.0;
/// In a narrow room the side piles shrink, so that this many would fit across the tray's own band, or across the foot
/// of the columns.
const SIDE_PILES_ACROSS_BAND: f32 = 5.6;
const SIDE_PILES_ACROSS_FOOT: f32 = 6.5;
const PILE_GAP: f32 = 1.5 * GAP;

/// The width of a foundation on a phone, where each suit has one, and where it has several.
const SINGLE_FOUNDATION_WIDTH: f32 = 0.8 * SIDE_PILE_WIDTH;
const GROUPED_FOUNDATION_WIDTH: f32 = 34.0;
/// The space between two foundations of one suit.
const GAP_WITHIN_SUIT: f32 = 2.0;
/// The suits spread out until each starts this many times its own width after the last.
const WIDEST_SUIT_PITCH: f32 = 1.45;

/// The least width of a card in the waste's grid on a phone. Its rank is then about 13 dp high.
pub(in crate::view) const BURIED_CARD_WIDTH: f32 = 22.0;

/// The place of the stock, of the top of the waste, or of a card of the reserve.
#[derive(Clone, Copy)]
pub(in crate::view) struct SidePile {
    pub(in crate::view) pile: Pile,
    pub(in crate::view) frame: Frame,
}

/// Where the cards of the waste lie.
#[derive(Clone, Copy)]
pub(in crate::view) enum WasteRoom {
    /// Those below the top card lie in this grid, which ends beside that card.
    Grid(Grid),
    /// They are fanned out from the left end of this room.
    Fan(Frame),
    /// Only the top few are fanned out, in this room. The slot is at one of its ends.
    TopCards(Frame),
}

#[derive(Default)]
pub(in crate::view) struct Tray {
    /// They are in the order of `TablePlan::side_piles`.
    pub(in crate::view) side_piles: Vec<SidePile>,
    pub(in crate::view) foundations: Vec<Frame>,
    pub(in crate::view) waste_room: Option<WasteRoom>,
    pub(in crate::view) discard: Option<Frame>,
    /// The room of the button that turns the stock, and of the line below it.
    pub(in crate::view) stock_button: Option<Frame>,
    /// Where all of the waste is shown when it is spread, if there is a room that leaves the columns clear.
    pub(in crate::view) spread_waste_room: Option<Frame>,
}

impl Tray {
    /// Lays the piles along the foot of the columns' own room. Only a column that is above a pile has to stop short.
    pub(super) fn at_foot_of_columns(room: Frame, plan: TablePlan, card_width: f32) -> Self {
        let at_foot = |x: f32, width: f32| card_frame(x, room.bottom() - width * CARD_ASPECT, width);
        let column_edges = left_edges(room, card_width, &vec![1; plan.columns.count]);
        let foundations = column_edges.into_iter().take(plan.foundations.count()).map(|x| at_foot(x, card_width));

        let width = card_width.max(SIDE_PILE_WIDTH.min(room.width / SIDE_PILES_ACROSS_FOOT));
        let side_piles = plan.side_piles().enumerate().map(|(from_right, pile)| {
            let x = room.right() - width - from_right as f32 * (width + GAP);
            SidePile { pile, frame: at_foot(x, width) }
        });
        Self { side_piles: side_piles.collect(), foundations: foundations.collect(), ..Self::default() }
    }

    /// Takes the tray's room from the bottom of `room`.
    pub(super) fn cut_off_bottom(room: &mut Frame, plan: TablePlan) -> Self {
        let mut tray = Self::default();
        let width = SIDE_PILE_WIDTH.min(room.width / SIDE_PILES_ACROSS_BAND);
        let side_piles = plan.side_piles().count();
        let side_piles_width = side_piles as f32 * (width + PILE_GAP);

        if let Some(WastePlan::LaidOut { below_top }) = plan.waste {
            let grid = Grid::of_at_least(below_top, room.width - side_piles_width, BURIED_CARD_WIDTH);
            let band_height = grid.area.height.max(width * CARD_ASPECT);
            let top = room.bottom() - (band_height + grid.area.height) / 2.0;
            tray.waste_room = Some(WasteRoom::Grid(grid.at(room.x, top)));
            tray.place_side_piles(room.take_bottom(band_height), plan, width);
        } else if side_piles > 0 {
            let mut band = room.take_bottom(width * CARD_ASPECT);
            tray.place_side_piles(band, plan, width);
            // A phone has no height for a second band, so the foundations shrink to fit into this one.
            band.take_right(side_piles_width);
            tray.place_foundations(&mut band, plan.foundations, width);
            return tray;
        }
        room.take_bottom(PILE_GAP);
        let widest = if plan.foundations.per_suit == 1 { SINGLE_FOUNDATION_WIDTH } else { GROUPED_FOUNDATION_WIDTH };
        tray.place_foundations(room, plan.foundations, widest);
        tray
    }

    /// The frame of a side pile, or `None` if the game has no such pile.
    pub(in crate::view) fn frame_of(&self, pile: Pile) -> Option<Frame> {
        self.side_piles.iter().find(|side| side.pile == pile).map(|side| side.frame)
    }

    /// The frames of the side piles, and then those of the foundations or the discard pile.
    pub(in crate::view) fn frames(&self) -> impl Iterator<Item = Frame> {
        self.side_piles.iter().map(|side| side.frame).chain(self.foundations.iter().copied()).chain(self.discard)
    }

    pub(super) fn raise(&mut self, by: f32) {
        for frame in self.frames_mut() {
            frame.y -= by;
        }
        if let Some(WasteRoom::Grid(grid)) = &mut self.waste_room {
            grid.area.y -= by;
        }
    }

    pub(super) fn mirror(&mut self, within: Frame) {
        for frame in self.frames_mut() {
            *frame = frame.mirrored(within);
        }
        if let Some(WasteRoom::Grid(grid)) = &mut self.waste_room {
            *grid = grid.mirrored(within);
        }
        self.spread_waste_room = self.spread_waste_room.map(|room| room.mirrored(within));
    }

    fn frames_mut(&mut self) -> impl Iterator<Item = &mut Frame> {
        let top_cards = if let Some(WasteRoom::TopCards(room)) = &mut self.waste_room { Some(room) } else { None };
        let piles = self.side_piles.iter_mut().map(|side| &mut side.frame).chain(&mut self.foundations);
        piles.chain(&mut self.discard).chain(&mut self.stock_button).chain(top_cards)
    }

    fn place_side_piles(&mut self, mut band: Frame, plan: TablePlan, width: f32) {
        for pile in plan.side_piles() {
            let frame = band.take_right(width).centered(width, width * CARD_ASPECT);
            band.take_right(PILE_GAP);
            self.side_piles.push(SidePile { pile, frame });
        }
    }

    /// Takes a band from the bottom of `room`, and lays the foundations out towards its right end.
    fn place_foundations(&mut self, room: &mut Frame, plan: FoundationsPlan, widest: f32) {
        const GAPS_BETWEEN_SUITS: f32 = (Suit::ALL.len() - 1) as f32;

        let width_each = (room.width - GAPS_BETWEEN_SUITS * PILE_GAP) / plan.count() as f32;
        let width = widest.min(width_each - GAP_WITHIN_SUIT / 2.0);
        let step = width + GAP_WITHIN_SUIT;
        let band = room.take_bottom(width * CARD_ASPECT);

        let suit_width = plan.per_suit as f32 * step - GAP_WITHIN_SUIT;
        let suit_pitch = ((band.width - suit_width) / GAPS_BETWEEN_SUITS).min(WIDEST_SUIT_PITCH * suit_width);
        let left = band.right() - suit_width - GAPS_BETWEEN_SUITS * suit_pitch;
        for suit in 0..Suit::ALL.len() {
            for within_suit in 0..plan.per_suit {
                let x = left + suit as f32 * suit_pitch + within_suit as f32 * step;
                self.foundations.push(card_frame(x, band.y, width));
            }
        }
    }
}
