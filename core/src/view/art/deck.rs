//! The faces and the back of the cards. A card is 100 wide here.

use super::pieces::{TOLERANCE, filled, glyph, layer, piece, stretched};
use crate::boundary::Layer;
use crate::cards::{ACE, Card, Suit};
use crate::play::{Cloth, Indices};
use crate::view::geometry::CARD_ASPECT;
use crate::view::theme::{Colors, opaque, with_alpha};
use kurbo::{Affine, BezPath, Rect, RoundedRect, Shape, Vec2};

pub(super) const WIDTH: f64 = 100.0;
pub(super) const HEIGHT: f64 = WIDTH * CARD_ASPECT as f64;
/// The space above the rank, and that between the rank and a card that covers the rest.
const HEADROOM: f64 = 6.0;
const FOOTROOM: f64 = 4.0;
const LEFT_MARGIN: f64 = 6.0;
const RANK_TO_SUIT: f64 = 4.5;
/// The suit beside a rank is this share of its height, up to a size that leaves room for a ten.
const SUIT_SHARE: f64 = 0.95;
const LARGEST_SUIT: f64 = 36.0;
const CORNER_RADIUS: f64 = 9.0;
const JACK: u8 = 11;
/// Where the pictures of `cards.json` lie.
const PICTURE: Rect = Rect::new(4.0, 51.0, 96.0, 137.0);
/// Where a stacked face has its rank and its suit.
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
    /// They stand side by side, above a picture.
    Pictured,
    /// The rank stands above the suit, and there is no picture. This is for narrow cards.
    Stacked,
}

/// The height of a pictured face's rank, in hundredths of the card's width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::view) struct RankSize(u8);

impl RankSize {
    pub(in crate::view) const SMALLEST: Self = Self(28);
    /// With any more, a ten and its suit would not fit side by side.
    const LARGEST: Self = Self(46);

    /// The sizes go in steps, since the shells must fetch all drawings again whenever the size changes.
    const STEP: u8 = 2;
    /// Only a large card has so small a rank, and so room for all of its pips.
    const LARGEST_WITH_ALL_PIPS: Self = Self(30);

    /// The smallest size that is at least this share of the card's width, as far as the sizes go.
    pub(in crate::view) fn at_least(share: f32) -> Self {
        let steps = (share * f32::from(100 / Self::STEP)).ceil() as u8;
        Self(steps.saturating_mul(Self::STEP).clamp(Self::SMALLEST.0, Self::LARGEST.0))
    }

    /// The largest size that shows in a strip of this many card widths.
    pub(in crate::view) fn within(strip: f32) -> Self {
        // Taking a step off and rounding up is to round down.
        Self::at_least(strip - (HEADROOM + FOOTROOM + f64::from(Self::STEP)) as f32 / 100.0)
    }

    pub(in crate::view) fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// The strip that shows a rank of this size, in card widths.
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
    /// A number that differs for any two decks that look different. Each field has its own bits.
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
            Face::Pictured => [self.blank(), self.rank_and_suit(&rank, card.suit), self.picture(card)].concat(),
            Face::Stacked => [self.blank(), stacked(&rank, card.suit, ink)].concat(),
        }
    }

    /// Blank paper for the picture of a partly covered card, since half a picture can look like another suit.
    pub(super) fn blanked_picture(self) -> Layer {
        filled(&self.picture_room().inflate(0.0, 0.6), opaque(self.paper()))
    }

    /// A blank card: two shadows, the paper and its edge. The shadows reach above the card too, which sets it off from
    /// the card that it covers.
    fn blank(self) -> Vec<Layer> {
        vec![
            outline(4.0, with_alpha(0, 0x14), 0.0),
            outline(2.0, with_alpha(0, 0x24), 0.0),
            outline(0.0, opaque(self.paper()), 0.0),
            outline(0.0, opaque(0x625F57), 1.6),
        ]
    }

    fn rank_and_suit(self, rank: &str, suit: Suit) -> Vec<Layer> {
        let (height, ink) = (f64::from(self.rank.0), opaque(self.ink(suit)));
        let suit_size = (SUIT_SHARE * height).min(LARGEST_SUIT);
        let widest = WIDTH - 2.0 * LEFT_MARGIN - RANK_TO_SUIT - suit_size;
        let rank = SizedRank::new(rank, height, widest);
        let middle = (LEFT_MARGIN + rank.width + RANK_TO_SUIT + suit_size / 2.0, HEADROOM + height / 2.0);
        let sign = pip(suit, Rect::from_center_size(middle, (suit_size, suit_size)));
        vec![rank.layer(Vec2::new(LEFT_MARGIN, HEADROOM), ink), layer(&sign, ink, 0.0)]
    }

    /// The room that the rank leaves for the picture.
    fn picture_room(self) -> Rect {
        const SPACE_BELOW_STRIP: f64 = 2.5;
        Rect { y0: f64::from(self.rank.strip()) * WIDTH + SPACE_BELOW_STRIP, ..PICTURE }
    }

    fn picture(self, card: Card) -> Vec<Layer> {
        let (room, suit) = (self.picture_room(), card.suit.letter());
        let paint = |name: &str| self.paint(name, self.ink(card.suit));
        let place = Affine::translate(room.center() - PICTURE.center())
            * Affine::scale_about(room.height() / PICTURE.height(), PICTURE.center());
        let court = card.rank.checked_sub(JACK).and_then(|above_jack| ["J", "Q", "K"].get(usize::from(above_jack)));
        let shows_all_pips = card.rank > ACE && self.rank.0 <= RankSize::LARGEST_WITH_ALL_PIPS.0;
        match court {
            Some(court) => {
                [format!("court-{court}"), format!("court-pip-{suit}")].map(|name| piece(&name, place, paint)).concat()
            }
            None if shows_all_pips => vec![layer(&pips(card, room), paint("ink"), 0.0)],
            None => piece(&format!("pip-{suit}"), place, paint),
        }
    }

    /// The colour of a paint that `cards.json` names. The back is blue, except on the blue cloth.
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

/// The rank and the suit of a stacked face.
pub(super) fn stacked(rank: &str, suit: Suit, ink: i32) -> Vec<Layer> {
    let rank = SizedRank::new(rank, STACKED_RANK.height(), STACKED_RANK.width());
    let corner = Vec2::new((WIDTH - rank.width) / 2.0, STACKED_RANK.y0);
    vec![rank.layer(corner, ink), layer(&pip(suit, STACKED_SUIT), ink, 0.0)]
}

/// A rank's letter or digits, with the size that they are to have. The size includes the width of their line.
struct SizedRank {
    path: BezPath,
    width: f64,
    height: f64,
    stroke: f64,
}

impl SizedRank {
    /// The rank keeps its shape if it can, and is otherwise condensed to `widest`.
    fn new(rank: &str, height: f64, widest: f64) -> Self {
        /// The line's width as a share of the rank's height.
        const BOLDNESS: f64 = 0.175;
        // A high rank in a narrow room gets the line of a lower one, or a condensed ten would clog.
        let highest_at_full_boldness = 0.45 * widest + 18.0;
        let stroke = BOLDNESS * height.min(highest_at_full_boldness);
        let path = glyph(&format!("rank-{rank}"));
        let own = path.bounding_box();
        let width = ((height - stroke) * own.width() / own.height() + stroke).min(widest);
        Self { path, width, height, stroke }
    }

    fn layer(&self, top_left: Vec2, ink: i32) -> Layer {
        let room = Rect::new(0.0, 0.0, self.width, self.height).inset(-self.stroke / 2.0) + top_left;
        layer(&stretched(&self.path, room), ink, self.stroke as f32)
    }
}

/// A suit's sign, as large as fits in a square.
fn pip(suit: Suit, square: Rect) -> BezPath {
    let path = glyph(&format!("index-{}", suit.letter()));
    let own = path.bounding_box().size();
    stretched(&path, Rect::from_center_size(square.center(), own * (square.height() / own.max_side())))
}

/// The pips of a card from two to ten, laid out as on a real one.
fn pips(card: Card, room: Rect) -> BezPath {
    // Pips lie in pairs at the sides and singly in the middle. The numbers say how far down each is, from 0 to 1.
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
    const TOP_MARGIN: f64 = 2.0;
    const BOTTOM_MARGIN: f64 = 3.0;
    let top = room.y0 + TOP_MARGIN + size / 2.0;
    let span = room.height() - (TOP_MARGIN + BOTTOM_MARGIN) - size;
    let pip_at = |x: f64, down: f64| pip(card.suit, Rect::from_center_size((x, top + down * span), (size, size)));
    let mut path = BezPath::new();
    for &down in pairs {
        path.extend(pip_at(0.25 * WIDTH, down));
        path.extend(pip_at(0.75 * WIDTH, down));
    }
    for &down in singles {
        path.extend(pip_at(0.5 * WIDTH, down));
    }
    path
}

/// Mixes so many percent of `other` into `color`. All three colours are 0xRRGGBB.
fn blend(color: u32, other: u32, percent: u32) -> u32 {
    let channel = |shift: u32| {
        let (own, others) = ((color >> shift) & 0xFF, (other >> shift) & 0xFF);
        ((own * (100 - percent) + others * percent) / 100) << shift
    };
    channel(16) | channel(8) | channel(0)
}

/// The shape of a card, `grown` on every side.
pub(super) fn outline(grown: f64, color: i32, stroke: f32) -> Layer {
    let shape = RoundedRect::new(-grown, -grown, WIDTH + grown, HEIGHT + grown, CORNER_RADIUS + grown);
    layer(&shape.to_path(TOLERANCE), color, stroke)
}
