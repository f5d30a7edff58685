//! Where every card lies.

use super::art::Face;
use super::fan::{self, Fan, Grid};
use super::geometry::{TALL, card_frame};
use super::layout::{GAP, Lane, Layout, TOUCH, lanes};
use super::win;
use crate::boundary::Frame;
use crate::rules::{Card, Goal, Pile, Position, Rules, Talon};

/// The cards of a spread pile lie from here up.
pub(super) const SPREAD_Z: i32 = 500;
/// No strip is made higher than this, or than this share of a card's width, just because there is room.
const ROOMY_STRIP: f32 = 48.0;
const ROOMY_SHARE: f32 = 0.62;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedCard {
    pub(crate) card: Card,
    pub(crate) pile: Pile,
    /// The cards that would go with it, itself included.
    pub(crate) count: usize,
    pub(crate) is_open: bool,
    /// Enough of it shows to tell which card it is.
    pub(crate) is_readable: bool,
    pub(super) face: Face,
    pub(super) frame: Frame,
    /// The height of what shows.
    pub(super) strip: f32,
    pub(super) z: i32,
    /// It need not be drawn.
    pub(super) is_covered: bool,
}

impl PlacedCard {
    pub(crate) fn visible(&self) -> Frame {
        Frame { height: self.strip, ..self.frame }
    }

    fn lay_bare(&mut self, frame: Frame, face: Face, z: i32) {
        *self = Self { frame, face, z, strip: frame.height, is_readable: true, is_covered: false, ..*self };
    }
}

/// A pile's own place, and all the room that counts as its.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) pile: Pile,
    pub(super) frame: Frame,
    pub(super) zone: Frame,
}

pub(crate) struct Table {
    pub(super) layout: Layout,
    /// In reading order. A pile that is empty and can take no card may have none.
    pub(super) places: Vec<Place>,
    /// Pile by pile in that order, each from the bottom.
    pub(crate) cards: Vec<PlacedCard>,
    pub(super) spread: Option<Pile>,
}

impl Table {
    pub(super) fn new(layout: Layout, position: Option<&Position>, spread: Option<Pile>) -> Self {
        let mut table = Self { layout, places: Vec::with_capacity(22), cards: Vec::with_capacity(Card::MOST), spread };
        let Some(position) = position else { return table };
        let (rules, tray) = (position.rules(), &table.layout.tray);
        let piles = if rules.has_stock() { [Pile::Stock, Pile::Waste] } else { [0, 1].map(Pile::Reserve) };
        let talon = piles.into_iter().zip(&tray.talon).map(|(pile, &frame)| (pile, frame, position.pile(pile)));
        let talon: Vec<_> = talon.filter(|(.., cards)| rules.talon == Talon::Waste || !cards.is_empty()).collect();
        let homes = position.foundations.iter().zip(&tray.foundations);
        let homes = homes.map(|(cards, &frame)| (Pile::Foundation, frame, cards.as_slice()));
        let homes: Vec<_> = homes.filter(|(.., cards)| rules.goal == Goal::AceUp || !cards.is_empty()).collect();
        let taken: Vec<Frame> = talon.iter().chain(&homes).map(|&(_, frame, _)| frame).collect();
        talon.into_iter().for_each(|(pile, frame, cards)| table.stack(pile, frame, cards));
        table.lay_columns(position, &taken);
        homes.into_iter().for_each(|(pile, frame, cards)| table.stack(pile, frame, cards));
        table.spread_out();
        table
    }

    pub(crate) fn placed(&self, card: Card) -> Option<PlacedCard> {
        self.cards.iter().find(|placed| placed.card == card).copied()
    }

    /// The rooms for the title, the cards and the button of a spread pile.
    pub(super) fn spread_rooms(&self) -> [Frame; 3] {
        let scale = self.layout.scale;
        let is_waste = self.spread == Some(Pile::Waste);
        let mut room = if is_waste { self.layout.tray.whole_waste } else { self.layout.safe.inset(8.0, GAP) };
        if is_waste {
            let mut foot = room.take_bottom(TOUCH);
            let button = foot.take_right(90.0 * scale.sqrt());
            return [foot.inset(GAP, 0.0), room.inset(0.0, GAP), button];
        }
        if self.layout.is_wide {
            let mut top = room.take_top(TOUCH);
            let button = top.take_right(110.0 * scale.sqrt());
            return [top, room.inset(0.0, GAP), button];
        }
        let (title, button) = (room.take_top(36.0 * scale), room.take_bottom(TOUCH + 6.0));
        [title, room.inset(0.0, 10.0), button.centered(button.width.min(260.0), button.height)]
    }

    pub(super) fn celebrate(&mut self) {
        // With two decks, the outer heart is red and the inner one black.
        let (red, black): (Vec<_>, Vec<_>) = self.cards.iter().partition(|placed| placed.card.suit.is_red());
        self.cards = [red, black].concat();
        let frames = win::hearts(self.cards.len(), &self.layout);
        for ((z, frame), placed) in (0..).zip(frames).zip(&mut self.cards) {
            placed.lay_bare(frame, Face::Pictured, z);
        }
        self.places.clear();
    }

    /// The waste below its top card is fanned out, as far as there is room.
    fn stack(&mut self, pile: Pile, frame: Frame, cards: &[Card]) {
        let fan = self.layout.tray.fan.filter(|_| pile == Pile::Waste);
        self.places.push(Place { pile, frame, zone: fan.map_or(frame, |fan| fan.area.union(frame)) });
        self.cards.extend(cards.iter().enumerate().map(|(index, &card)| {
            let (count, shown) = (cards.len() - index, 1 + fan.map_or(0, Grid::capacity));
            let frame = fan.filter(|_| count > 1).map_or(frame, |fan| fan.cell(shown.saturating_sub(count)));
            PlacedCard {
                card,
                pile,
                count,
                is_open: pile != Pile::Stock,
                // The last that shows stands for all below it.
                is_readable: fan.is_none() || count < shown || index == 0 && count == shown,
                face: if count > 1 && fan.is_some() { Face::Stacked } else { self.layout.face_for(frame.width) },
                frame,
                strip: frame.height,
                z: index as i32,
                is_covered: count > shown + 1,
            }
        }));
    }

    fn lay_columns(&mut self, position: &Position, taken: &[Frame]) {
        let (rules, (index, _)) = (position.rules(), self.layout.strips());
        let roomy = self.roomy_strip(rules);
        let fans: Vec<Fan> = position.columns.iter().map(|column| Fan::new(column, rules, index, roomy)).collect();
        let lanes = lanes(&self.layout, &fans, taken);
        for ((pile, fan), lane) in position.column_piles().zip(&fans).zip(lanes) {
            self.lay_column(position, pile, fan, lane);
        }
    }

    fn lay_column(&mut self, position: &Position, pile: Pile, fan: &Fan, lane: Lane) {
        let (width, face, (_, thinnest)) = (self.layout.card_width, self.layout.face, self.layout.strips());
        self.places.push(Place { pile, frame: card_frame(lane.area.x, lane.area.y, width), zone: lane.area });
        let Some(column) = position.column(pile).filter(|column| !column.cards.is_empty()) else { return };
        for (order, part) in fan.parts(lane.fans).enumerate() {
            let mut frame = card_frame(lane.left_of_fan(order, width), lane.area.y, width);
            let mut strips = fan.strips(part.start..part.end - 1, lane.area.height / width - TALL);
            for index in part {
                let strip = strips.next().unwrap_or(TALL);
                self.cards.push(PlacedCard {
                    card: column.cards[index],
                    pile,
                    count: column.cards.len() - index,
                    is_open: index >= column.hidden,
                    is_readable: strip >= thinnest,
                    face,
                    frame,
                    strip: strip * width,
                    z: index as i32,
                    is_covered: false,
                });
                frame.y += strip * width;
            }
        }
    }

    /// In card widths. A column has room to grow by some cards before the others in it have to move.
    fn roomy_strip(&self, rules: &Rules) -> f32 {
        let Layout { table, card_width, rows, .. } = self.layout;
        let growth = if rows == 2 { 0.3 } else { 4.0 };
        let share = (table.height / rows as f32 / card_width - TALL) / ((rules.rows.len() - 1) as f32 + growth);
        share.min((ROOMY_STRIP / card_width).clamp(ROOMY_SHARE, 0.96 * TALL))
    }

    fn spread_out(&mut self) {
        let Some(pile) = self.spread else { return };
        let [_, room, _] = self.spread_rooms();
        let is_spread = |placed: &&mut PlacedCard| placed.pile == pile && placed.is_open;
        let cards: Vec<&mut PlacedCard> = self.cards.iter_mut().filter(is_spread).collect();
        if pile != Pile::Waste {
            for ((frame, strip), placed) in fan::spread(cards.len(), room).zip(cards) {
                placed.lay_bare(frame, Face::Pictured, SPREAD_Z + placed.z);
                placed.strip = strip;
            }
            return;
        }
        let grid = Grid::filling(room, cards.len(), self.layout.dealer().width);
        for (index, placed) in cards.into_iter().enumerate() {
            placed.lay_bare(grid.cell(index), Face::Stacked, SPREAD_Z + placed.z);
        }
        // It takes the room of the other piles of the tray.
        for placed in &mut self.cards {
            placed.is_covered |= matches!(placed.pile, Pile::Stock | Pile::Foundation);
        }
        self.places.retain(|place| matches!(place.pile, Pile::Column(_)));
    }
}
