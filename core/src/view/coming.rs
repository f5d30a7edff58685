//! The stock's cards in the order in which they will come, while the hidden cards are shown.
//!
//! ```text
//!   [ Next in  ]  [7 ] [K ] [2 ] [9 ] [J ]      The button spreads the whole stock. Cards that the row has no
//!   [ the stock]  [ S] [ H] [ H] [ C] [ D]      room for stay on the stock.
//! ```
//!
//! A stock of only a few cards needs no such row, and lies spread in its own place.

use super::art::Face;
use super::commands::Commands;
use super::geometry::{CARD_ASPECT, card_frame};
use super::layout::{BURIED_CARD_WIDTH, GAP, LABEL_SIZE, Layout};
use super::table::PlacedCard;
use super::widgets::plain_button;
use crate::boundary::{Frame, TableButton};
use crate::games::Position;
use crate::interface::Action;

/// The button's width, as a multiple of the row's height.
const BUTTON_ASPECT: f32 = 1.6;
/// The share of the row's height that its cards fill.
const CARD_SHARE: f32 = 0.9;
/// The distance from one card to the next, in card widths.
const PITCH: f32 = 1.06;

/// Whether the waste has cards, and they can become the stock again.
pub(super) fn comes_again(position: &Position) -> bool {
    !position.waste.is_empty() && position.variant.has_redeals() && position.redeals_left() != Some(0)
}

/// How many cards the stock may come to hold.
pub(super) fn most_cards(start: &Position) -> usize {
    start.stock.len() + if comes_again(start) { start.waste.len() } else { 0 }
}

/// The frame of the button, and the room of the cards.
fn rooms(mut row: Frame) -> [Frame; 2] {
    let button = row.take_left((BUTTON_ASPECT * row.height).min(row.width / 2.0));
    row.take_left(GAP);
    [button, row]
}

/// Moves as many of the stock's cards as fit into the row, with the top one first. They are made smaller if that gives
/// room for all that the stock `began_with`.
pub(super) fn lay_out(stock: &mut [PlacedCard], row: Frame, began_with: usize) {
    const NARROWEST: f32 = 0.95 * BURIED_CARD_WIDTH;

    let [_, room] = rooms(row);
    let (full_width, width_for_all) =
        (CARD_SHARE * room.height / CARD_ASPECT, room.width / (PITCH * began_with as f32));
    let width = if width_for_all >= NARROWEST { width_for_all.min(full_width) } else { full_width };
    let fitting = (((room.width / width - 1.0) / PITCH + 1.0) as usize).min(stock.len());
    let (rest, coming) = stock.split_at_mut(stock.len() - fitting);
    lay_side_by_side(coming, room, width);
    // The slot shows a back in their place.
    rest.iter_mut().for_each(|placed| placed.is_out_of_sight = true);
}

/// The stock's place, widened towards the middle of the table to hold all of its cards.
pub(super) fn widened(stock: Frame, layout: &Layout) -> Frame {
    // It is no wider than two columns, so that no more than those have to stop short of it.
    let beside = (2.0 * layout.card_width - stock.width).max(0.0);
    stock.union(stock.moved(if stock.center_x() < layout.safe.center_x() { beside } else { -beside }, 0.0))
}

/// Lays all of the stock's cards side by side in its widened place, with the top one first.
pub(super) fn lay_out_in_place(stock: &mut [PlacedCard], place: Frame) {
    let width = (place.width / (PITCH * stock.len() as f32)).min(place.height / CARD_ASPECT);
    let mut room = place.centered(width * (PITCH * (stock.len() as f32 - 1.0) + 1.0), place.height);
    // The stock's name stands below them.
    lay_side_by_side(stock, room.take_top(width * CARD_ASPECT + GAP), width);
}

fn lay_side_by_side(cards: &mut [PlacedCard], room: Frame, width: f32) {
    let top = room.centered(room.width, width * CARD_ASPECT).y;
    for (index, placed) in cards.iter_mut().rev().enumerate() {
        placed.show_whole(card_frame(room.x + index as f32 * PITCH * width, top, width), Face::Stacked, placed.z);
        placed.is_revealed = true;
    }
}

pub(super) fn button(row: Frame, layout: &Layout, commands: Commands) -> TableButton {
    let command = commands.named("spread-stock-button", Action::SpreadStock);
    let mut button = plain_button(command, rooms(row)[0], LABEL_SIZE * layout.scale, true);
    button.caption.text = commands.language.say("coming-cards");
    button
}
