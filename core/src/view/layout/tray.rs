//! The places of all piles but the columns.

use super::GAP;
use super::lanes::lefts;
use crate::boundary::Frame;
use crate::rules::{Rules, Talon};
use crate::view::fan::Grid;
use crate::view::geometry::{TALL, card_frame};

/// The stock and the top of the waste, on a phone.
const TALON_WIDTH: f32 = 52.0;
const FOUNDATION_WIDTH: f32 = 34.0;
/// So many of the cards below the top of the waste show at least, each at least so wide.
const FANNED_CARDS: usize = 20;
const FANNED_WIDTH: f32 = 22.0;

#[derive(Default)]
pub(in crate::view) struct Tray {
    pub(in crate::view) foundations: Vec<Frame>,
    /// The stock and then the top of the waste, or the reserve.
    pub(in crate::view) talon: Vec<Frame>,
    /// The rest of the waste. It ends beside the top card.
    pub(in crate::view) fan: Option<Grid>,
    /// The room for a view of all of the waste. It leaves the columns clear.
    pub(in crate::view) whole_waste: Frame,
}

impl Tray {
    /// At the foot of the columns' own room, where only a column that is above something has to stop short.
    pub(super) fn among_columns(room: Frame, rules: &Rules, card_width: f32) -> Self {
        let at_foot = |x: f32, width: f32| card_frame(x, room.bottom() - width * TALL, width);
        let lanes = lefts(room, card_width, vec![1; rules.columns()]);
        let width = card_width.max(TALON_WIDTH.min(room.width / 6.5));
        let from_right = |order: usize| at_foot(room.right() - width - order as f32 * (width + GAP), width);
        Self {
            foundations: lanes.take(rules.foundations()).map(|x| at_foot(x, card_width)).collect(),
            talon: (0..talon_places(rules)).map(from_right).collect(),
            ..Self::default()
        }
    }

    /// Takes a band from the bottom of `room`: the foundations, over the waste and the stock.
    pub(super) fn above_bottom(room: &mut Frame, rules: &Rules, full_size: Option<f32>) -> Self {
        let mut tray = Self::default();
        let width = full_size.unwrap_or(TALON_WIDTH.min(room.width / 5.6));
        let places = talon_places(rules);
        if rules.talon == Talon::Waste {
            let beside = room.width - 2.0 * (width + 1.5 * GAP);
            let fan = Grid::of_at_least(FANNED_CARDS, beside, full_size.map_or(FANNED_WIDTH, |full| 0.36 * full));
            let band = Frame { height: fan.area.height.max(width * TALL), ..*room };
            tray.fan = Some(fan.at(room.x, room.bottom() - (band.height + fan.area.height) / 2.0));
            tray.place_talon(room.take_bottom(band.height), places, width);
        } else if places > 0 && full_size.is_none() {
            // One band has room for all.
            let mut band = room.take_bottom(width * TALL);
            tray.place_talon(band, places, width);
            band.take_right(places as f32 * (width + 1.5 * GAP));
            tray.place_foundations(&mut band, rules, width, false);
            return tray;
        } else if places > 0 {
            tray.place_talon(room.take_bottom(width * TALL), places, width);
        }
        room.take_bottom(1.5 * GAP);
        let width = full_size.unwrap_or(if rules.decks == 1 { 0.8 * TALON_WIDTH } else { FOUNDATION_WIDTH });
        tray.place_foundations(room, rules, width, full_size.is_some());
        tray
    }

    fn place_talon(&mut self, mut band: Frame, places: usize, width: f32) {
        self.talon.extend((0..places).map(|_| {
            let place = band.take_right(width).centered(width, width * TALL);
            band.take_right(1.5 * GAP);
            place
        }));
    }

    /// The two of a suit lie together: side by side, or one above the other if they must keep their size.
    fn place_foundations(&mut self, room: &mut Frame, rules: &Rules, width: f32, keeps_size: bool) {
        const WITHIN_PAIR: f32 = 2.0;
        let is_upright = keeps_size && rules.foundations() as f32 * (width + GAP) > room.width;
        let (across, down) = if is_upright { (1, rules.decks) } else { (rules.decks, 1) };
        let width = width.min((room.width - 4.5 * GAP) / (4 * across) as f32 - WITHIN_PAIR / 2.0);
        let (pair_width, height) = (across as f32 * (width + WITHIN_PAIR) - WITHIN_PAIR, width * TALL + WITHIN_PAIR);
        let band = room.take_bottom(down as f32 * height - WITHIN_PAIR);
        let pitch = ((band.width - pair_width) / 3.0).min(1.45 * pair_width);
        let left = band.right() - pair_width - 3.0 * pitch;
        self.foundations.extend((0..rules.foundations()).map(|index| {
            let (suit, twin) = ((index / rules.decks) as f32, (index % rules.decks) as f32);
            let (dx, dy) = if is_upright { (0.0, twin * height) } else { (twin * (width + WITHIN_PAIR), 0.0) };
            card_frame(left + suit * pitch + dx, band.y + dy, width)
        }));
    }

    pub(super) fn raise(&mut self, by: f32) {
        self.foundations.iter_mut().chain(&mut self.talon).for_each(|place| place.y -= by);
        self.fan = self.fan.map(|fan| fan.at(fan.area.x, fan.area.y - by));
    }

    pub(super) fn mirror(&mut self, within: Frame) {
        for place in self.foundations.iter_mut().chain(&mut self.talon).chain([&mut self.whole_waste]) {
            *place = place.mirrored(within);
        }
        self.fan = self.fan.map(|fan| fan.mirrored(within));
    }
}

fn talon_places(rules: &Rules) -> usize {
    match rules.talon {
        Talon::None => 0,
        Talon::Once | Talon::Rows => 1,
        Talon::Waste | Talon::Reserve => 2,
    }
}
