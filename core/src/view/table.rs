//! Where every card lies, and so what a touch or a drop means.

use super::banner::PlacedBanner;
use super::fan;
use super::layout::{GAP, Layout, TOUCH};
use crate::boundary::Frame;
use crate::rules::{Card, Move, Pile, Position};

/// The cards of a spread pile lie from here up.
pub(super) const SPREAD_Z: i32 = 500;
/// A strip thinner than this, in card widths, cuts too deep into the rank to be read.
const THINNEST_READABLE: f32 = 0.33;
/// How far beside a pile a touch still counts for it.
const REACH: f32 = 14.0;
/// A card let go with this much of it over its own pile is being put back.
const PUT_BACK: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedCard {
    pub(crate) card: Card,
    pub(crate) pile: Pile,
    /// The cards that would go with it, itself included.
    pub(crate) count: usize,
    pub(crate) is_open: bool,
    pub(super) frame: Frame,
    /// The height of what shows.
    pub(super) strip: f32,
    pub(super) z: i32,
    pub(super) is_covered: bool,
}

impl PlacedCard {
    pub(crate) fn visible(&self) -> Frame {
        Frame { height: self.strip, ..self.frame }
    }

    pub(crate) fn is_readable(&self) -> bool {
        self.strip >= THINNEST_READABLE * self.frame.width
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Hit {
    Card(PlacedCard),
    Empty(Pile),
    Banner,
    Nothing,
}

impl Hit {
    pub(crate) fn pile(self) -> Option<Pile> {
        match self {
            Self::Card(PlacedCard { pile, .. }) | Self::Empty(pile) => Some(pile),
            Self::Banner | Self::Nothing => None,
        }
    }
}

pub(crate) struct Table {
    pub(super) layout: Layout,
    pub(super) banner: Option<PlacedBanner>,
    /// Every pile and its place, in reading order.
    pub(super) places: Vec<(Pile, Frame)>,
    /// Pile by pile in that order, each from the bottom.
    pub(crate) cards: Vec<PlacedCard>,
    pub(super) spread: Option<Pile>,
}

impl Table {
    pub(super) fn new(layout: Layout, position: Option<&Position>, roomy: f32, spread: Option<Pile>) -> Self {
        let mut table = Self {
            layout,
            banner: None,
            places: Vec::with_capacity(22),
            cards: Vec::with_capacity(Card::MOST),
            spread,
        };
        let Some(position) = position else { return table };
        let talon = if position.rules().has_stock() { [Pile::Stock, Pile::Waste] } else { [0, 1].map(Pile::Reserve) };
        for (pile, place) in talon.into_iter().zip(table.layout.talon.clone()) {
            table.stack(pile, place, position.pile(pile));
        }
        for ((pile, column), place) in position.column_piles().zip(&position.columns).zip(table.layout.columns.clone())
        {
            let mut strips = fan::strips(&column.cards, column.hidden, place, table.layout.table.bottom(), roomy);
            let mut frame = place;
            table.places.push((pile, place));
            for (index, &card) in column.cards.iter().enumerate() {
                let (count, strip) = (column.cards.len() - index, strips.next().unwrap_or(frame.height));
                let is_open = index >= column.hidden;
                table.cards.push(PlacedCard {
                    card,
                    pile,
                    count,
                    is_open,
                    frame,
                    strip,
                    z: index as i32,
                    is_covered: false,
                });
                frame.y += strip;
            }
        }
        for (cards, place) in position.foundations.iter().zip(table.layout.foundations.clone()) {
            table.stack(Pile::Foundation, place, cards);
        }
        table.spread_out();
        table
    }

    /// The rooms for the title, the cards and the button of a spread pile.
    pub(super) fn spread_rooms(&self) -> [Frame; 3] {
        let mut room = self.layout.safe.inset(8.0, GAP);
        let scale = self.layout.scale;
        if self.layout.is_wide {
            let mut top = room.take_top(TOUCH);
            let button = top.take_right(110.0 * scale.sqrt());
            return [top, room.inset(0.0, GAP), button];
        }
        let (title, button) = (room.take_top(36.0 * scale), room.take_bottom(TOUCH + 6.0));
        [title, room.inset(0.0, 10.0), button.centered(button.width.min(260.0), button.height)]
    }

    /// The card nearest a touch, in the pile that is touched.
    pub(crate) fn hit(&self, x: f32, y: f32) -> Hit {
        if !(x.is_finite() && y.is_finite()) {
            return Hit::Nothing;
        }
        let distance = |placed: &&PlacedCard| (placed.visible().distance(x, y) * 16.0) as u32;
        if self.spread.is_some() {
            let nearest = self.cards.iter().filter(|placed| placed.z >= SPREAD_Z).min_by_key(distance);
            return nearest
                .filter(|placed| placed.visible().distance(x, y) <= REACH)
                .map_or(Hit::Nothing, |&placed| Hit::Card(placed));
        }
        if self.banner.as_ref().is_some_and(|banner| banner.frame.contains(x, y)) {
            return Hit::Banner;
        }
        let piles = self.places.iter().map(|&(pile, place)| (self.zone(pile, place).distance(x, y), pile, place));
        let Some((_, pile, place)) = piles.filter(|&(away, ..)| away <= REACH).min_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return Hit::Nothing;
        };
        let cards = || {
            self.cards
                .iter()
                .rev()
                .filter(move |placed| placed.pile == pile && (pile != Pile::Foundation || placed.frame == place))
        };
        let open = cards().filter(|placed| placed.is_open).min_by_key(distance);
        // Well inside the hidden cards, the player means those.
        let open = open.filter(|placed| y >= placed.frame.y - REACH || cards().all(|placed| placed.is_open));
        open.or_else(|| cards().min_by_key(distance)).map_or(Hit::Empty(pile), |&placed| Hit::Card(placed))
    }

    pub(crate) fn placed(&self, card: Card) -> Option<PlacedCard> {
        self.cards.iter().find(|placed| placed.card == card).copied()
    }

    /// The legal move whose target a dragged card overlaps most. Every foundation stands for the one that fits.
    pub(crate) fn drop_target(&self, position: &Position, card: Card, dx: f32, dy: f32) -> Option<Move> {
        let placed = self.placed(card)?;
        let dragged = placed.frame.moved(dx, dy);
        let overlap = |pile: Pile| -> f32 {
            let places = self.places.iter().filter(|(other, _)| *other == pile);
            places.map(|&(pile, place)| self.zone(pile, place).overlap(dragged)).sum()
        };
        if overlap(placed.pile) >= PUT_BACK * dragged.width * dragged.height {
            return None;
        }
        let targets =
            position.moves_of(placed.pile, placed.count).filter_map(|next| Some((overlap(next.target()?), next)));
        targets.filter(|&(area, _)| area > 0.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, next)| next)
    }

    fn zone(&self, pile: Pile, place: Frame) -> Frame {
        if let Pile::Column(index) = pile { self.layout.lane(index.into()) } else { place }
    }

    fn stack(&mut self, pile: Pile, frame: Frame, cards: &[Card]) {
        self.places.push((pile, frame));
        self.cards.extend(cards.iter().enumerate().map(|(index, &card)| {
            let (count, is_open) = (cards.len() - index, pile != Pile::Stock);
            PlacedCard {
                card,
                pile,
                count,
                is_open,
                frame,
                strip: frame.height,
                z: index as i32,
                is_covered: count > 2,
            }
        }));
    }

    fn spread_out(&mut self) {
        let Some(pile) = self.spread else { return };
        let [_, room, _] = self.spread_rooms();
        let cards: Vec<&mut PlacedCard> =
            self.cards.iter_mut().filter(|placed| placed.pile == pile && placed.is_open).collect();
        for ((frame, strip), placed) in fan::spread(cards.len(), room).zip(cards) {
            *placed = PlacedCard { frame, strip, z: SPREAD_Z + placed.z, is_covered: false, ..*placed };
        }
    }

    pub(super) fn form_heart(&mut self) {
        let frames = fan::heart(self.cards.len(), self.layout.table);
        for ((z, frame), placed) in (0..).zip(frames).zip(&mut self.cards) {
            *placed = PlacedCard { frame, strip: frame.height, z, is_covered: false, ..*placed };
        }
    }
}
