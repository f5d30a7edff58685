//! The faces of the classic deck. They are double-headed, as real cards are.

use super::deck::{Deck, HEIGHT, IndexPaint, WIDTH, court_letter};
use super::index::{HEADROOM, RankSize, SIDE_MARGIN, SizedRank, pip};
use super::pieces::{layer, moved, piece};
use crate::boundary::Layer;
use crate::cards::Card;
use crate::play::DeckStyle;
use kurbo::{Affine, BezPath, Point, Rect, Vec2};

const MIDDLE: Point = Point::new(WIDTH / 2.0, HEIGHT / 2.0);
/// It turns a card upside down.
const HALF_TURN: Affine = Affine::new([-1.0, 0.0, 0.0, -1.0, WIDTH, HEIGHT]);
/// The pictures are drawn to go with an index of this size.
const USUAL_RANK: RankSize = RankSize::smallest(DeckStyle::Classic);
/// The suit is this share of its rank's height.
const SUIT_SHARE: f64 = 0.95;
const WIDEST_RANK: f64 = 46.0;

pub(super) fn face(deck: Deck, card: Card) -> Vec<Layer> {
    let IndexPaint { color, band } = deck.index_paint(card.suit, f64::from(deck.rank.strip()) * WIDTH);
    let top = index(deck, card, deck.rank, color);
    // Nobody reads the index at the foot, so it doesn't grow.
    let foot = moved(index(deck, card, USUAL_RANK, deck.ink(card.suit)), HALF_TURN);
    [band.into_iter().collect(), top, foot, picture(deck, card)].concat()
}

/// The rank in the left corner, and the suit in the right one.
fn index(deck: Deck, card: Card, size: RankSize, color: i32) -> Vec<Layer> {
    let height = f64::from(size.0);
    let rank = SizedRank::new(&deck.indices.rank(card.rank), height, WIDEST_RANK);
    let side = SUIT_SHARE * height;
    let middle = (WIDTH - SIDE_MARGIN - side / 2.0, HEADROOM + height / 2.0);
    let sign = pip(card.suit, Rect::from_center_size(middle, (side, side)));
    vec![rank.layer(Vec2::new(SIDE_MARGIN, HEADROOM), color), layer(&sign, color, 0.0)]
}

fn picture(deck: Deck, card: Card) -> Vec<Layer> {
    /// A head gives way this many times as fast as the rank grows, since the index closes in on it from both sides.
    const HEAD_ROOM_GROWTH: f64 = 1.9;
    const PIPS_TOP: f64 = 32.0;
    const COURT_TOP: f64 = 5.0;

    let growth = f64::from(deck.rank.0.saturating_sub(USUAL_RANK.0));
    let Some(court) = court_letter(card) else {
        return vec![layer(&(lowered(PIPS_TOP, growth) * pips(card)), deck.ink(card.suit), 0.0)];
    };
    let place = lowered(COURT_TOP, HEAD_ROOM_GROWTH * growth);
    let name = format!("classic-{court}-{}", card.suit.letter());
    [place, place * HALF_TURN].map(|place| piece(&name, place, |paint| deck.paint(paint, card.suit))).concat()
}

/// Shrinks a picture that reaches from `top` to as far above the card's foot, so that its top comes down by `by`.
fn lowered(top: f64, by: f64) -> Affine {
    let height = HEIGHT - 2.0 * top;
    Affine::scale_about((height - by) / height, Point::new(MIDDLE.x, HEIGHT - top))
}

/// The pips of a card from ace to ten. Those in the lower half are upside down.
fn pips(card: Card) -> BezPath {
    /// The pairs stand this far to each side of the middle.
    const PAIR_OFFSET: f64 = 21.0;
    /// The pips reach this far above and below the middle.
    const REACH: f64 = 38.3;

    // Pips lie in pairs at the sides and singly in the middle. The numbers say how far down each is, from -1 to 1.
    let (pairs, singles): (&[f64], &[f64]) = match card.rank {
        1 => (&[], &[0.0]),
        2 => (&[], &[-0.9, 0.9]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-0.9, 0.9], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -0.333, 0.333, 1.0], &[0.0]),
        _ => (&[-1.0, -0.333, 0.333, 1.0], &[-0.667, 0.667]),
    };
    let size = match card.rank {
        1 => 56.0,
        2..=6 => 23.0,
        7 | 8 => 21.0,
        _ => 18.0,
    };
    let pip_at = |across: f64, down: f64| {
        let middle = MIDDLE + Vec2::new(across, -down.abs() * (REACH - size / 2.0));
        let upright = pip(card.suit, Rect::from_center_size(middle, (size, size)));
        if down > 0.0 { HALF_TURN * upright } else { upright }
    };
    let mut path = BezPath::new();
    for &down in pairs {
        path.extend(pip_at(-PAIR_OFFSET, down));
        path.extend(pip_at(PAIR_OFFSET, down));
    }
    for &down in singles {
        path.extend(pip_at(0.0, down));
    }
    path
}
