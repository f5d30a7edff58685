//! The faces of the large-print deck: a large index, and below it one sign or a bust.

use super::deck::{Deck, IndexPaint, WIDTH, court_letter};
use super::index::{HEADROOM, SIDE_MARGIN, SizedRank, pip};
use super::pieces::{layer, piece};
use crate::boundary::Layer;
use crate::cards::Card;
use kurbo::{Affine, Rect, Vec2};

const RANK_TO_SUIT: f64 = 4.5;
/// The suit beside a rank is this share of its height, up to a size that leaves room for a ten.
const SUIT_SHARE: f64 = 0.95;
const LARGEST_SUIT: f64 = 36.0;
/// Where the pictures lie in the art's files.
const PICTURE: Rect = Rect::new(4.0, 51.0, 96.0, 137.0);
const SPACE_ABOVE_PICTURE: f64 = 2.5;

pub(super) fn face(deck: Deck, card: Card) -> Vec<Layer> {
    [index(deck, card), picture(deck, card)].concat()
}

/// The suit stands close beside its rank, so that it isn't read with the rank of the next column.
fn index(deck: Deck, card: Card) -> Vec<Layer> {
    let IndexPaint { color, band } = deck.index_paint(card.suit, f64::from(deck.rank.strip()) * WIDTH);
    let height = f64::from(deck.rank.0);
    let suit_size = (SUIT_SHARE * height).min(LARGEST_SUIT);
    let widest = WIDTH - 2.0 * SIDE_MARGIN - RANK_TO_SUIT - suit_size;
    let rank = SizedRank::new(&deck.indices.rank(card.rank), height, widest);
    let middle = (SIDE_MARGIN + rank.width + RANK_TO_SUIT + suit_size / 2.0, HEADROOM + height / 2.0);
    let sign = pip(card.suit, Rect::from_center_size(middle, (suit_size, suit_size)));
    band.into_iter().chain([rank.layer(Vec2::new(SIDE_MARGIN, HEADROOM), color), layer(&sign, color, 0.0)]).collect()
}

fn picture(deck: Deck, card: Card) -> Vec<Layer> {
    let room = Rect { y0: f64::from(deck.rank.strip()) * WIDTH + SPACE_ABOVE_PICTURE, ..PICTURE };
    let scale = (room.height() / PICTURE.height()).min(1.0);
    let place = Affine::translate(room.center() - PICTURE.center()) * Affine::scale_about(scale, PICTURE.center());
    let placed = |name: String| piece(&name, place, |paint| deck.paint(paint, card.suit));
    let suit = card.suit.letter();
    match court_letter(card) {
        Some(court) => [format!("bust-{court}"), format!("bust-pip-{suit}")].map(placed).concat(),
        None => placed(format!("pip-{suit}")),
    }
}
