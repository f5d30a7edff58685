//! A pile that is spread out, so that each of its open cards can be read and picked.
//!
//! A column is spread over the whole window, in fans side by side. The waste is spread as a grid in the room of the
//! tray and the buttons, so that the player can compare it with the columns. So is the stock, while its cards are shown.
//! A waste that will be turned over then follows it.

use super::art::Face;
use super::coming::comes_again;
use super::geometry::{CARD_ASPECT, card_frame};
use super::grid::Grid;
use super::layout::{Form, GAP, TOUCH};
use super::table::{PlacedCard, SPREAD_Z, Table};
use crate::boundary::Frame;
use crate::cards::Pile;
use crate::games::Position;

/// The distance from one fan of a spread column to the next, in card widths.
const FAN_PITCH: f32 = 1.12;
/// The least and the most that shows of a covered card, in card widths. The least shows the largest rank.
const LEAST_STRIP: f32 = 0.57;
const WIDEST_STRIP: f32 = 0.62;
/// The cards are at most this wide, or this many times as wide as they are on the table.
const WIDEST_CARD: f32 = 96.0;
const MOST_GROWTH: f32 = 1.2;

pub(super) struct SpreadRooms {
    pub(super) title: Frame,
    cards: Frame,
    pub(super) close: Frame,
}

impl Table {
    /// Whether the spread pile lies in the tray's room, and leaves the columns in view.
    pub(super) fn is_spread_in_tray(&self) -> bool {
        self.spread_room_in_tray().is_some()
    }

    fn spread_room_in_tray(&self) -> Option<Frame> {
        let is_of_tray = matches!(self.spread, Some(Pile::Waste | Pile::Stock)) && self.layout.plan.waste.is_some();
        self.layout.tray.spread_waste_room.filter(|_| is_of_tray)
    }

    pub(super) fn spread_rooms(&self) -> SpreadRooms {
        const CLOSE_WIDTH_BELOW_WASTE: f32 = 90.0;
        const CLOSE_WIDTH_BESIDE_TITLE: f32 = 110.0;
        const CLOSE_WIDTH_ALONE: f32 = 260.0;
        const TITLE_HEIGHT: f32 = 36.0;

        let layout = &self.layout;
        // Beside the title, Close grows more slowly than its text, so that the title keeps some width.
        let close_scale = layout.scale.sqrt();
        if layout.form == Form::Large {
            // The title and Close take the message's place.
            let mut title = layout.message;
            let close = title.take_right(CLOSE_WIDTH_BESIDE_TITLE * layout.message_scale());
            let above_title = Frame { height: title.y - layout.safe.y, ..layout.safe }.inset(4.0 * GAP, 4.0 * GAP);
            let cards = self.spread_room_in_tray().unwrap_or(above_title);
            return SpreadRooms { title, cards, close };
        }
        if let Some(mut room) = self.spread_room_in_tray() {
            let mut foot = room.take_bottom(TOUCH);
            let close = foot.take_right(CLOSE_WIDTH_BELOW_WASTE * close_scale);
            return SpreadRooms { title: foot.inset(GAP, 0.0), cards: room.inset(0.0, GAP), close };
        }
        let mut room = layout.safe.inset(2.0 * GAP, GAP);
        if layout.form == Form::Sideways {
            let mut title = room.take_top(TOUCH);
            let close = title.take_right(CLOSE_WIDTH_BESIDE_TITLE * close_scale);
            return SpreadRooms { title, cards: room.inset(0.0, GAP), close };
        }
        let title = room.take_top(TITLE_HEIGHT * layout.scale);
        let foot = room.take_bottom(TOUCH + 1.5 * GAP);
        let close = foot.centered(foot.width.min(CLOSE_WIDTH_ALONE), foot.height);
        SpreadRooms { title, cards: room.inset(0.0, 2.5 * GAP), close }
    }

    /// Moves the pile's open cards from their usual places to the front.
    pub(super) fn spread_out(&mut self, pile: Pile, position: &Position) {
        let room = self.spread_rooms().cards;
        let (is_in_tray, widest_card) =
            (self.is_spread_in_tray(), WIDEST_CARD.max(MOST_GROWTH * self.layout.card_width));
        let (mut cards, others): (Vec<&mut PlacedCard>, Vec<&mut PlacedCard>) =
            self.cards.iter_mut().partition(|placed| placed.pile == pile);
        if pile == Pile::Stock {
            cards.reverse();
            cards.iter_mut().for_each(|placed| placed.is_revealed = self.shows_hidden_cards && !placed.is_open);
            cards.extend(others.into_iter().filter(|placed| placed.pile == Pile::Waste && comes_again(position)));
        }
        cards.retain(|placed| placed.shows_face());
        if is_in_tray {
            lay_in_grid(cards, room, self.layout.dealer().width);
            self.clear_tray();
        } else if matches!(pile, Pile::Stock | Pile::Waste) {
            lay_in_grid(cards, room, widest_card);
        } else {
            lay_in_fans(cards, room, widest_card);
        }
    }

    /// Takes away the piles whose room the spread one has taken.
    fn clear_tray(&mut self) {
        let is_in_tray = |pile: Pile| !matches!(pile, Pile::Column(_) | Pile::Place(_));
        for placed in &mut self.cards {
            placed.is_out_of_sight |= is_in_tray(placed.pile) && !placed.is_spread();
        }
        self.places.retain(|place| !is_in_tray(place.pile));
    }
}

fn lay_in_grid(cards: Vec<&mut PlacedCard>, room: Frame, widest_card: f32) {
    let grid = Grid::filling(room, cards.len(), widest_card);
    for (index, placed) in cards.into_iter().enumerate() {
        placed.show_whole(grid.cell(index), Face::Stacked, SPREAD_Z + index as i32);
    }
}

/// Uses the number of fans that makes the cards largest.
fn lay_in_fans(cards: Vec<&mut PlacedCard>, room: Frame, widest_card: f32) {
    let count = cards.len();
    let longest_of = |fans: usize| count.div_ceil(fans).max(1);
    let width_with = |fans: usize| {
        let across = room.width / (FAN_PITCH * fans as f32);
        let down = room.height / (CARD_ASPECT + LEAST_STRIP * (longest_of(fans) - 1) as f32);
        across.min(down).min(widest_card)
    };
    let mut best = 1;
    for fans in 2..=count {
        if width_with(fans) > width_with(best) {
            best = fans;
        }
    }
    let width = width_with(best);
    let per_fan = longest_of(best);
    let fans = count.div_ceil(per_fan).max(1);

    let covered_per_fan = per_fan - 1;
    let strip = ((room.height - width * CARD_ASPECT) / covered_per_fan.max(1) as f32).min(width * WIDEST_STRIP);
    let area = room
        .centered(width * (FAN_PITCH * (fans - 1) as f32 + 1.0), width * CARD_ASPECT + strip * covered_per_fan as f32);
    for (index, placed) in cards.into_iter().enumerate() {
        let (fan, within_fan) = (index / per_fan, index % per_fan);
        let frame = card_frame(area.x + FAN_PITCH * width * fan as f32, area.y + strip * within_fan as f32, width);
        placed.show_whole(frame, Face::Pictured, SPREAD_Z + placed.z);
        if within_fan < covered_per_fan && index + 1 < count {
            placed.strip = strip;
        }
    }
}
