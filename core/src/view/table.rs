//! Where every card of a position lies, in a layout.

use super::art::Face;
use super::coming;
use super::fan::Fan;
use super::geometry::{CARD_ASPECT, card_frame};
use super::layout::{Form, Lane, Layout, WasteRoom, lanes};
use super::waste;
use crate::boundary::Frame;
use crate::cards::{Card, Column, Pile};
use crate::games::{Position, Shape};
use crate::play::DeckStyle;
use std::ops::Range;

/// The cards of a spread pile have this `z` or a higher one, and all others a lower one.
pub(super) const SPREAD_Z: i32 = 500;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedCard {
    pub(crate) card: Card,
    pub(crate) pile: Pile,
    /// How many cards would move with it, itself included. It is 1 for the top card of a pile.
    pub(crate) count: usize,
    pub(crate) is_open: bool,
    /// It lies face down, but its face is shown.
    pub(super) is_revealed: bool,
    /// Whether enough of it shows to tell which card it is.
    pub(crate) is_readable: bool,
    pub(super) face: Face,
    pub(super) frame: Frame,
    /// It lies in a shape, beneath one or two other cards.
    pub(super) is_covered: bool,
    /// The height of the part that the next card leaves uncovered.
    pub(super) strip: f32,
    pub(super) z: i32,
    /// Whether nothing of it can be seen, so that it need not be drawn.
    pub(super) is_out_of_sight: bool,
}

impl PlacedCard {
    /// The part that no other card covers.
    pub(crate) fn visible(&self) -> Frame {
        Frame { width: self.face.shown_width() * self.frame.width, height: self.strip, ..self.frame }
    }

    /// The pile that a move of this card would name. To take a card down, a move must say from which foundation.
    pub(super) fn source(&self) -> Pile {
        if self.pile == Pile::Foundation { Pile::FoundationOf(self.card.suit) } else { self.pile }
    }

    pub(crate) fn shows_face(&self) -> bool {
        self.is_open || self.is_revealed
    }

    pub(super) fn is_spread(&self) -> bool {
        self.z >= SPREAD_Z
    }

    /// Moves the card to a frame where nothing covers it.
    pub(super) fn show_whole(&mut self, frame: Frame, face: Face, z: i32) {
        *self = Self { frame, face, z, strip: frame.height, is_readable: true, is_out_of_sight: false, ..*self };
    }
}

/// Where a pile lies.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) pile: Pile,
    /// The frame of its slot.
    pub(super) frame: Frame,
    /// All the room in which a touch or a dropped card counts for this pile.
    pub(super) zone: Frame,
}

impl Place {
    /// Whether the card lies here. All foundations are the same `Pile`, so their frames tell them apart.
    pub(super) fn holds(&self, placed: &PlacedCard) -> bool {
        placed.pile == self.pile && (self.pile != Pile::Foundation || placed.frame == self.frame)
    }
}

/// A pile of the tray, with its cards.
struct TrayPile<'a> {
    pile: Pile,
    frame: Frame,
    cards: &'a [Card],
}

pub(crate) struct Table {
    pub(super) layout: Layout,
    /// They are in reading order: the side piles, the columns or the shape, and the foundations or the discard
    /// pile. An empty pile has a place only if the plan says that it shows.
    pub(super) places: Vec<Place>,
    /// They go pile by pile in the same order, each pile from its bottom.
    pub(crate) cards: Vec<PlacedCard>,
    /// The pile that is spread out, if any.
    pub(super) spread: Option<Pile>,
    /// Whether the faces of the hidden cards and of the stock are shown.
    pub(super) shows_hidden_cards: bool,
    /// The frame of a panel that lies in front of the cards, if there is one.
    pub(crate) cover: Option<Frame>,
}

impl Table {
    /// Without a position, as while a deal is being found, the table is bare.
    pub(super) fn new(
        layout: Layout,
        position: Option<&Position>,
        spread: Option<Pile>,
        shows_hidden_cards: bool,
    ) -> Self {
        let places = Vec::with_capacity(layout.plan.columns.count + layout.tray.frames().count());
        let mut table =
            Self { layout, places, cards: Vec::with_capacity(Card::MOST), spread, shows_hidden_cards, cover: None };
        if let Some(position) = position {
            table.lay_piles(position);
            if let Some(pile) = spread {
                table.spread_out(pile, position);
            }
        }
        table
    }

    pub(crate) fn placed(&self, card: Card) -> Option<PlacedCard> {
        self.cards.iter().find(|placed| placed.card == card).copied()
    }

    fn lay_piles(&mut self, position: &Position) {
        let Layout { plan, tray, .. } = &self.layout;
        // A large window has room for every slot.
        let shows_all = self.layout.form == Form::Large;
        let shows = |pile: &TrayPile| shows_all || !pile.cards.is_empty() || plan.shows_when_empty(pile.pile);
        let side_piles: Vec<TrayPile> = (tray.side_piles.iter())
            .map(|side| {
                let cards = position.pile(side.pile);
                let is_widened = self.layout.is_stock_laid_out_in_place() && !cards.is_empty();
                let frame = if is_widened { coming::widened(side.frame, &self.layout) } else { side.frame };
                TrayPile { pile: side.pile, frame, cards }
            })
            .filter(shows)
            .collect();
        let foundations: Vec<TrayPile> = (tray.foundations.iter().zip(&position.foundations))
            .chain(tray.discard.iter().map(|frame| (frame, &position.removed)))
            .map(|(&frame, cards)| TrayPile { pile: Pile::Foundation, frame, cards })
            .filter(shows)
            .collect();
        let obstacles: Vec<Frame> = side_piles.iter().chain(&foundations).map(|pile| pile.frame).collect();

        for pile in side_piles {
            self.lay_tray_pile(pile);
        }
        if position.variant.has_open_stock() {
            self.open_stock();
        }
        self.lay_coming_cards();
        match self.layout.plan.shape {
            Some(shape) => self.lay_shape(shape, position),
            None => self.lay_columns(position, &obstacles),
        }
        let mut cards_beneath = self.cards.len()..self.cards.len();
        for pile in foundations {
            let start = self.cards.len();
            self.lay_tray_pile(pile);
            self.lap_over(cards_beneath, start);
            cards_beneath = start..self.cards.len();
        }
    }

    /// The cards lie squarely on each other, except in the waste.
    fn lay_tray_pile(&mut self, TrayPile { pile, frame, cards }: TrayPile) {
        let waste_room = self.layout.tray.waste_room.filter(|_| pile == Pile::Waste);
        let zone = match waste_room {
            Some(WasteRoom::Grid(grid)) => grid.area.union(frame),
            Some(WasteRoom::Fan(room) | WasteRoom::TopCards(room)) => room,
            None => frame,
        };
        self.places.push(Place { pile, frame, zone });
        // A discarded card needs no large rank, which would only draw the eye.
        let is_discarded = self.layout.tray.discard == Some(frame);
        let face = if is_discarded { self.layout.face } else { self.layout.face_for(frame.width) };
        let start = self.cards.len();
        self.cards.extend(cards.iter().enumerate().map(|(index, &card)| PlacedCard {
            card,
            pile,
            count: cards.len() - index,
            is_open: pile != Pile::Stock,
            is_revealed: false,
            is_readable: true,
            is_covered: false,
            face,
            frame,
            strip: frame.height,
            z: index as i32,
            // One more card is drawn than can be seen, since it shows as soon as the one on it moves.
            is_out_of_sight: cards.len() - index > 2,
        }));
        if let Some(room) = waste_room {
            waste::lay_out(&mut self.cards[start..], room, self.layout.plan.shown_waste_cards());
        }
    }

    /// Turns the stock's top card up. The backs of the others peep out, which tells the stock from the waste.
    fn open_stock(&mut self) {
        /// How far they peep out, in card widths.
        const PEEP: f32 = 0.12;
        for placed in self.cards.iter_mut().filter(|placed| placed.pile == Pile::Stock) {
            placed.is_open = placed.count == 1;
            if !placed.is_open {
                placed.frame = placed.frame.moved(PEEP * placed.frame.width, 0.0);
            }
        }
    }

    /// Shows the stock's face-down cards, if they are to be shown. They are the first cards of the table.
    fn lay_coming_cards(&mut self) {
        let face_down = self.cards.iter().take_while(|placed| placed.pile == Pile::Stock && !placed.is_open).count();
        let stock = &mut self.cards[..face_down];
        let Some(place) = stock.first().map(|placed| placed.frame) else { return };
        if let Some(row) = self.layout.stock_row {
            coming::lay_out(stock, row, self.layout.needs.stock_cards);
        } else if self.layout.is_stock_laid_out_in_place() {
            coming::lay_out_in_place(stock, place);
        }
    }

    /// If the cards from `start` on partly cover those `beneath`, they are raised, and the others show their edges.
    fn lap_over(&mut self, beneath: Range<usize>, start: usize) {
        let (earlier, upper) = self.cards.split_at_mut(start);
        let lower = &mut earlier[beneath];
        if let (Some(lower_top), Some(upper_top)) = (lower.last().copied(), upper.last())
            && lower_top.frame.overlap(upper_top.frame) > 0.0
        {
            lower.iter_mut().for_each(|placed| placed.face = Face::Fanned);
            upper.iter_mut().for_each(|placed| placed.z += lower_top.z + 1);
        }
    }

    /// The last row comes first, since play begins there.
    fn lay_shape(&mut self, shape: &'static Shape, position: &Position) {
        let places = self.layout.places(shape);
        for row in (0..shape.rows()).rev() {
            for place in shape.places_in_row(row) {
                let Some(card) = position.places[place] else { continue };
                let (pile, frame) = (Pile::Place(place as u8), places.frame_of(place));
                let (is_covered, is_hidden) =
                    (shape.is_covered(place, &position.places), position.is_place_hidden(place));
                self.places.push(Place { pile, frame, zone: frame });
                self.cards.push(PlacedCard {
                    card,
                    pile,
                    count: 1,
                    is_open: !is_hidden,
                    is_revealed: is_hidden && self.shows_hidden_cards,
                    is_readable: true,
                    is_covered,
                    face: self.layout.face,
                    frame,
                    strip: if is_covered { places.step } else { frame.height },
                    z: row as i32,
                    is_out_of_sight: false,
                });
            }
        }
    }

    fn lay_columns(&mut self, position: &Position, obstacles: &[Frame]) {
        let rank_strip = self.layout.face.rank_strip(self.layout.rank);
        let roomy_strip = self.roomy_strip();
        let fan = |column: &Column| {
            let fan = Fan::new(column, position.variant, rank_strip, roomy_strip);
            if self.shows_hidden_cards { fan.revealed() } else { fan }
        };
        let fans: Vec<Fan> = position.columns.iter().map(fan).collect();
        let lanes = lanes(&self.layout, &fans, obstacles);
        for (index, pile) in position.column_piles().enumerate() {
            self.lay_column(pile, &position.columns[index], &fans[index], lanes[index]);
        }
    }

    fn lay_column(&mut self, pile: Pile, column: &Column, fan: &Fan, lane: Lane) {
        let Layout { card_width, face, rank, .. } = self.layout;
        self.places.push(Place { pile, frame: card_frame(lane.area.x, lane.area.y, card_width), zone: lane.area });
        if column.cards.is_empty() {
            return;
        }
        let room_for_strips = lane.area.height / card_width - CARD_ASPECT;
        for (number, part) in fan.parts(lane.fans, room_for_strips).into_iter().enumerate() {
            let mut frame = card_frame(lane.left_of_fan(number, card_width), lane.area.y, card_width);
            // The last card of a part shows whole.
            let strips = fan.strips(&part, room_for_strips).chain([CARD_ASPECT]);
            for (index, strip) in part.zip(strips) {
                self.cards.push(PlacedCard {
                    card: column.cards[index],
                    pile,
                    count: column.cards.len() - index,
                    is_open: index >= column.hidden,
                    is_revealed: index < column.hidden && self.shows_hidden_cards,
                    is_readable: strip >= face.thinnest_readable_strip(rank),
                    is_covered: false,
                    face,
                    frame,
                    strip: strip * card_width,
                    z: index as i32,
                    is_out_of_sight: false,
                });
                frame.y += strip * card_width;
            }
        }
    }

    /// The strip of a card in a column that has plenty of room, in card widths.
    fn roomy_strip(&self) -> f32 {
        /// A column as it is dealt can grow by this many cards before those in it have to move closer.
        const GROWTH_IN_ONE_ROW: f32 = 4.0;
        /// Two rows have little height for growth, but one can borrow from the other.
        const GROWTH_IN_TWO_ROWS: f32 = 0.15;
        /// A strip is as high as a button should be, within these limits in card widths.
        const WANTED_STRIP: f32 = super::layout::TOUCH;
        const ON_LARGE_CARDS: f32 = 0.62;
        const ON_SMALL_CARDS: f32 = 0.96 * CARD_ASPECT;
        /// Any more of a large classic card would show its pips cut in half.
        const ON_CLASSIC_CARDS: f32 = 0.325;

        let layout = &self.layout;
        let growth = if layout.has_two_rows { GROWTH_IN_TWO_ROWS } else { GROWTH_IN_ONE_ROW };
        let covered_cards = layout.plan.columns.dealt_length.saturating_sub(1) as f32 + growth;
        let fitting = (layout.row_height_in_card_widths() - CARD_ASPECT) / covered_cards;
        if layout.deck == DeckStyle::Classic && layout.form == Form::Large {
            return fitting.min(ON_CLASSIC_CARDS);
        }
        fitting.min((WANTED_STRIP / layout.card_width).clamp(ON_LARGE_CARDS, ON_SMALL_CARDS))
    }
}
