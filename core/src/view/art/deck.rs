//! The faces and the back of the cards. A card is 100 wide here.

use super::pieces::{glyph, layer, piece, stretched};
use crate::boundary::Layer;
use crate::play::{Cloth, Indices};
use crate::rules::{Card, Suit};
use crate::view::geometry::CARD_ASPECT;
use crate::view::theme::{Colors, opaque, with_alpha};
use kurbo::{Affine, BezPath, Rect, RoundedRect, Shape, Vec2};

pub(super) const WIDTH: f64 = 100.0;
pub(super) const HEIGHT: f64 = WIDTH * CARD_ASPECT as f64;
/// Above the rank, and below it before the next card.
const HEADROOM: f64 = 6.0;
const FOOTROOM: f64 = 4.0;
const LEFT_MARGIN: f64 = 6.0;
const RANK_TO_SUIT: f64 = 4.5;
/// Where the pictures of `cards.json` lie.
const PICTURE: Rect = Rect::new(4.0, 51.0, 96.0, 137.0);
/// A narrow card's rank, and the suit below it.
const STACKED_RANK: Rect = Rect::new(11.0, 8.0, 89.0, 68.0);
const STACKED_SUIT: Rect = Rect::new(22.0, 75.0, 78.0, 131.0);
/// The strips that show nearly all of a stacked face's suit, and only its top, in card widths.
const STACKED_STRIP: f32 = 1.24;
const THINNEST_STACKED_STRIP: f32 = 0.85;
/// A pictured face can be told from this share of the strip that shows its whole rank.
const READABLE_SHARE: f32 = 0.7;

/// How a card shows its rank and suit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face {
    /// Side by side, above a picture.
    Pictured,
    /// The rank above the suit, for narrow cards.
    Stacked,
}

/// The height of a pictured face's rank, in hundredths of the card's width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::view) struct RankSize(u8);

impl RankSize {
    pub(in crate::view) const SMALLEST: Self = Self(28);
    /// With any more, a ten and its suit would not fit side by side.
    const LARGEST: Self = Self(46);

    /// In steps, since each size is a new edition of the art.
    pub(in crate::view) fn at_least(share: f32) -> Self {
        Self(((share * 50.0).ceil() as u8).clamp(Self::SMALLEST.0 / 2, Self::LARGEST.0 / 2) * 2)
    }

    /// The largest that a strip of this many card widths shows.
    pub(in crate::view) fn within(strip: f32) -> Self {
        Self::at_least(strip - (HEADROOM + FOOTROOM + 2.0) as f32 / 100.0)
    }

    pub(in crate::view) fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// The strip that shows it, in card widths.
    pub(in crate::view) fn strip(self) -> f32 {
        self.share() + (HEADROOM + FOOTROOM) as f32 / 100.0
    }
}

impl Face {
    /// The strip that shows both rank and suit, in card widths.
    pub(in crate::view) fn rank_strip(self, rank: RankSize) -> f32 {
        match self {
            Self::Pictured => rank.strip(),
            Self::Stacked => STACKED_STRIP,
        }
    }

    /// The thinnest strip from which the card can still be told, in card widths.
    pub(in crate::view) fn thinnest_readable_strip(self, rank: RankSize) -> f32 {
        match self {
            Self::Pictured => READABLE_SHARE * rank.strip(),
            Self::Stacked => THINNEST_STACKED_STRIP,
        }
    }
}

/// All that the look of the cards depends on.
#[derive(Clone, Copy)]
pub(in crate::view) struct Deck {
    pub(in crate::view) indices: Indices,
    pub(in crate::view) four_colors: bool,
    pub(in crate::view) colors: Colors,
    pub(in crate::view) rank: RankSize,
}

impl Deck {
    pub(in crate::view) fn key(self) -> i32 {
        self.indices as i32
            | i32::from(self.four_colors) << 1
            | i32::from(self.colors.dark) << 2
            | (self.colors.cloth as i32) << 3
            | i32::from(self.rank.0) << 5
    }

    pub(in crate::view) fn paper(self) -> u32 {
        if self.colors.dark { 0xF4F0E4 } else { 0xFFFDF7 }
    }

    pub(in crate::view) fn ink(self, suit: Suit) -> u32 {
        match (suit, self.four_colors) {
            (Suit::Diamonds, true) => 0x104FA8,
            (Suit::Clubs, true) => 0x125C28,
            _ if suit.is_red() => 0xB01622,
            _ => 0x1B1F24,
        }
    }

    pub(super) fn back(self) -> Vec<Layer> {
        [self.blank(), piece("back", Affine::IDENTITY, |name| self.paint(name, 0))].concat()
    }

    pub(super) fn face(self, card: Card, face: Face) -> Vec<Layer> {
        let (rank, ink) = (self.indices.rank(card.rank), opaque(self.ink(card.suit)));
        match face {
            Face::Pictured => [self.blank(), self.index(&rank, card.suit), self.picture(card)].concat(),
            Face::Stacked => [self.blank(), stacked(&rank, card.suit, ink)].concat(),
        }
    }

    /// Paper over the picture of a partly covered card. Half of one looks like some other suit.
    pub(super) fn picture_cover(self) -> Layer {
        layer(&self.picture_room().inflate(0.0, 0.6).to_path(0.1), opaque(self.paper()), 0.0)
    }

    /// Its shadow reaches above it too, which is what parts it from the card that it covers.
    fn blank(self) -> Vec<Layer> {
        vec![
            outline(4.0, with_alpha(0, 0x14), 0.0),
            outline(2.0, with_alpha(0, 0x24), 0.0),
            outline(0.0, opaque(self.paper()), 0.0),
            outline(0.0, opaque(0x625F57), 1.6),
        ]
    }

    fn index(self, rank: &str, suit: Suit) -> Vec<Layer> {
        let (height, ink) = (f64::from(self.rank.0), opaque(self.ink(suit)));
        let suit_size = (0.95 * height).min(36.0);
        let widest = WIDTH - 2.0 * LEFT_MARGIN - RANK_TO_SUIT - suit_size;
        let (rank, width) = rank_layer(rank, height, widest, ink, |_| Vec2::new(LEFT_MARGIN, HEADROOM));
        let middle = (LEFT_MARGIN + width + RANK_TO_SUIT + suit_size / 2.0, HEADROOM + height / 2.0);
        vec![rank, layer(&pip(suit, Rect::from_center_size(middle, (suit_size, suit_size))), ink, 0.0)]
    }

    fn picture_room(self) -> Rect {
        Rect { y0: f64::from(self.rank.strip()) * WIDTH + 2.5, ..PICTURE }
    }

    fn picture(self, card: Card) -> Vec<Layer> {
        let (room, suit) = (self.picture_room(), card.suit.letter());
        let paint = |name: &str| self.paint(name, self.ink(card.suit));
        let place = Affine::translate(room.center() - PICTURE.center())
            * Affine::scale_about(room.height() / PICTURE.height(), PICTURE.center());
        match ["J", "Q", "K"].get(usize::from(card.rank).wrapping_sub(11)) {
            Some(court) => {
                [format!("court-{court}"), format!("court-pip-{suit}")].map(|name| piece(&name, place, paint)).concat()
            }
            // Only a large card has so small a rank, and room for all of its pips.
            None if card.rank > 1 && self.rank.0 <= 30 => vec![layer(&pips(card, room), paint("ink"), 0.0)],
            None => piece(&format!("pip-{suit}"), place, paint),
        }
    }

    fn paint(self, name: &str, ink: u32) -> i32 {
        let back = if self.colors.cloth == Cloth::Blue { 0x8E2F35 } else { 0x27496D };
        opaque(match name {
            "tint" => blend(ink, self.paper(), 87),
            "gold" => 0xC9962E,
            "paper" => self.paper(),
            "back" => back,
            "back-light" => blend(back, self.paper(), 30),
            _ => ink,
        })
    }
}

pub(super) fn stacked(rank: &str, suit: Suit, ink: i32) -> Vec<Layer> {
    let centered = |width: f64| Vec2::new((WIDTH - width) / 2.0, STACKED_RANK.y0);
    let (rank, _) = rank_layer(rank, STACKED_RANK.height(), STACKED_RANK.width(), ink, centered);
    vec![rank, layer(&pip(suit, STACKED_SUIT), ink, 0.0)]
}

/// A rank that is `height` high, condensed if need be. `corner` places it, given its width, which is also returned.
fn rank_layer(rank: &str, height: f64, widest: f64, ink: i32, corner: impl Fn(f64) -> Vec2) -> (Layer, f64) {
    let path = glyph(&format!("rank-{rank}"));
    let (own, stroke) = (path.bounding_box(), 0.175 * height.min(0.45 * widest + 18.0));
    let width = ((height - stroke) * own.width() / own.height() + stroke).min(widest);
    let room = Rect::new(0.0, 0.0, width, height).inset(-stroke / 2.0) + corner(width);
    (layer(&stretched(&path, room), ink, stroke as f32), width)
}

/// A suit's sign, as large as fits in a square.
fn pip(suit: Suit, square: Rect) -> BezPath {
    let path = glyph(&format!("index-{}", suit.letter()));
    let own = path.bounding_box().size();
    stretched(&path, Rect::from_center_size(square.center(), own * (square.height() / own.max_side())))
}

/// The pips of a card from two to ten, laid out as on a real one.
fn pips(card: Card, room: Rect) -> BezPath {
    // How far down the room the pairs at the sides are, and those in the middle.
    let (pairs, singles): (&[f64], &[f64]) = match card.rank {
        2 => (&[], &[0.1, 0.9]),
        3 => (&[], &[0.0, 0.5, 1.0]),
        4 => (&[0.1, 0.9], &[]),
        5 => (&[0.0, 1.0], &[0.5]),
        6 => (&[0.0, 0.5, 1.0], &[]),
        7 => (&[0.0, 0.5, 1.0], &[0.25]),
        8 => (&[0.0, 0.5, 1.0], &[0.25, 0.75]),
        9 => (&[0.0, 0.333, 0.667, 1.0], &[0.5]),
        _ => (&[0.0, 0.333, 0.667, 1.0], &[0.167, 0.833]),
    };
    let size = match card.rank {
        ..=6 => 24.0,
        7 | 8 => 20.0,
        _ => 18.0,
    };
    let (top, span) = (room.y0 + 2.0 + size / 2.0, room.height() - 5.0 - size);
    let sides = pairs.iter().flat_map(|&down| [(25.0, down), (75.0, down)]);
    let middles = sides.chain(singles.iter().map(|&down| (50.0, down))).map(|(x, down)| (x, top + down * span));
    middles.flat_map(|middle| pip(card.suit, Rect::from_center_size(middle, (size, size)))).collect()
}

fn blend(color: u32, other: u32, percent: u32) -> u32 {
    let channel =
        |shift: u32| (((color >> shift & 255) * (100 - percent) + (other >> shift & 255) * percent) / 100) << shift;
    channel(16) | channel(8) | channel(0)
}

/// The shape of a card, `grown` on every side.
pub(super) fn outline(grown: f64, color: i32, stroke: f32) -> Layer {
    let shape = RoundedRect::new(-grown, -grown, WIDTH + grown, HEIGHT + grown, 9.0 + grown);
    layer(&shape.to_path(0.1), color, stroke)
}
