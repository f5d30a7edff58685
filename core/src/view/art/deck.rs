//! What all cards share: their paper, their colours and their backs. A card is 100 wide here.

use super::index::{Face, RankSize, centered_rank, pip};
use super::pieces::{TOLERANCE, filled, layer, piece};
use super::{classic, large_print};
use crate::boundary::Layer;
use crate::cards::{Card, Suit};
use crate::play::{Back, DeckStyle, Indices};
use crate::view::geometry::CARD_ASPECT;
use crate::view::theme::{Colors, opaque, with_alpha};
use kurbo::{Affine, Circle, Rect, RoundedRect, RoundedRectRadii, Shape};

pub(super) const WIDTH: f64 = 100.0;
pub(super) const HEIGHT: f64 = WIDTH * CARD_ASPECT as f64;
pub(in crate::view) const CORNER_RADIUS: f64 = 7.5;
const PAPER: u32 = 0xFFFDF7;
/// At night, every colour on a card keeps this many percent of its red, its green and its blue.
const NIGHT: [u32; 3] = [81, 79, 75];

/// Where a stacked face has its rank and its suit.
pub(super) const STACKED_RANK: Rect = Rect::new(11.0, 8.0, 89.0, 68.0);
pub(super) const STACKED_SUIT: Rect = Rect::new(22.0, 75.0, 78.0, 131.0);
/// Where a fanned face has its rank and its suit, and the suit again for when the card is uncovered.
const FANNED_RANK: Rect = Rect::new(3.0, 6.0, 22.5, 6.0 + Face::FANNED_RANK as f64 * WIDTH);
const FANNED_SUIT: Rect = Rect::new(4.0, 30.0, 21.5, 47.5);
const FANNED_PICTURE: Rect = Rect::new(37.0, 48.0, 83.0, 94.0);
/// Where a halved face has its rank and its suit.
const HALVED_RANK: Rect = Rect::new(4.5, 6.0, 40.5, 40.0);
const HALVED_SUIT: Rect = Rect::new(6.5, 47.0, 38.5, 79.0);

/// One of the translucent shapes that together make a card's soft shadow.
struct Shadow {
    /// How far it reaches out on every side, before it is moved down by `drop`.
    reach: f64,
    drop: f64,
    alpha: u32,
}

/// They reach above the card too, which sets it off from the card that it covers.
const SHADOWS: [Shadow; 4] = [
    Shadow { reach: 3.6, drop: 1.3, alpha: 0x09 },
    Shadow { reach: 2.6, drop: 0.9, alpha: 0x0D },
    Shadow { reach: 1.7, drop: 0.5, alpha: 0x12 },
    Shadow { reach: 0.9, drop: 0.2, alpha: 0x18 },
];

/// All that the look of the cards depends on.
#[derive(Clone, Copy)]
pub(in crate::view) struct Deck {
    pub(in crate::view) style: DeckStyle,
    pub(in crate::view) back: Back,
    pub(in crate::view) indices: Indices,
    pub(in crate::view) four_colors: bool,
    /// A red card has a light index on a dark band, which tells it from a black one without any colour.
    pub(in crate::view) bands_red: bool,
    pub(in crate::view) colors: Colors,
    pub(in crate::view) rank: RankSize,
}

/// The colour of a card's index, and the band that it stands on if it has one.
pub(super) struct IndexPaint {
    pub(super) color: i32,
    pub(super) band: Option<Layer>,
}

impl Deck {
    /// A number that differs for any two decks that look different. Each field has its own bits.
    pub(in crate::view) fn key(self) -> i32 {
        self.indices as i32
            | i32::from(self.four_colors) << 1
            | i32::from(self.colors.dark) << 2
            | (self.colors.cloth as i32) << 3
            | (self.style as i32) << 5
            | (self.back as i32) << 6
            | i32::from(self.bands_red) << 8
            | i32::from(self.rank.0) << 9
    }

    pub(in crate::view) fn paper(self) -> i32 {
        self.in_light(PAPER)
    }

    pub(in crate::view) fn ink(self, suit: Suit) -> i32 {
        self.in_light(match (suit, self.four_colors) {
            (Suit::Diamonds, true) => 0x0F4BA1,
            (Suit::Clubs, true) => 0x125C28,
            _ if suit.is_red() => 0xB01622,
            _ => 0x1B1F24,
        })
    }

    /// The colour of a paint that the art's files name.
    pub(super) fn paint(self, name: &str, suit: Suit) -> i32 {
        match name.strip_prefix('#').and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
            Some(rgb) => self.in_light(rgb),
            None if name == "paper" => self.paper(),
            None => self.ink(suit),
        }
    }

    /// `band_height` is how far down from the card's top a band would reach.
    pub(super) fn index_paint(self, suit: Suit, band_height: f64) -> IndexPaint {
        if !(self.bands_red && suit.is_red()) {
            return IndexPaint { color: self.ink(suit), band: None };
        }
        let top_corners = RoundedRectRadii::new(CORNER_RADIUS, CORNER_RADIUS, 0.0, 0.0);
        let band = RoundedRect::new(0.0, 0.0, WIDTH, band_height, top_corners);
        IndexPaint { color: self.paper(), band: Some(filled(&band, self.ink(suit))) }
    }

    pub(super) fn back(self) -> Vec<Layer> {
        let name = match self.back {
            Back::Lattice => "back-lattice",
            Back::Hearts => "back-hearts",
            Back::Wasp => "back-wasp",
            Back::Marguerite => "back-marguerite",
        };
        [self.blank(), piece(name, Affine::IDENTITY, |name| self.paint(name, Suit::Spades))].concat()
    }

    pub(super) fn face(self, card: Card, face: Face) -> Vec<Layer> {
        let printed = match (face, self.style) {
            (Face::Pictured, DeckStyle::Classic) => classic::face(self, card),
            (Face::Pictured, DeckStyle::LargePrint) => large_print::face(self, card),
            (Face::Stacked, _) => self.rank_above_suit(card, STACKED_RANK, STACKED_SUIT),
            (Face::Halved, _) => self.rank_above_suit(card, HALVED_RANK, HALVED_SUIT),
            (Face::Fanned, _) => {
                let picture = layer(&pip(card.suit, FANNED_PICTURE), self.ink(card.suit), 0.0);
                [self.rank_above_suit(card, FANNED_RANK, FANNED_SUIT), vec![picture]].concat()
            }
        };
        [self.blank(), printed].concat()
    }

    /// What stands for a whole suit that is home: a golden card with the suit's sign and a seal.
    pub(super) fn finished_suit(self, suit: Suit) -> Vec<Layer> {
        const SIGN: Rect = Rect::new(24.0, 22.0, 76.0, 74.0);
        const SEAL: Circle = Circle { center: kurbo::Point::new(50.0, 104.0), radius: 19.0 };
        /// The check mark is an icon, which is 24 wide before it is enlarged.
        const CHECK_SCALE: f64 = 1.25;

        let (gold, dark_gold) = (self.in_light(0xF3D27A), self.in_light(0x8A6414));
        let mut layers = self.blank();
        layers.extend([outline(0.0, gold, 0.0), outline(-5.0, dark_gold, 1.2)]);
        layers.extend([layer(&pip(suit, SIGN), self.ink(suit), 0.0), filled(&SEAL, dark_gold)]);
        let onto_seal =
            Affine::translate(SEAL.center.to_vec2()) * Affine::scale(CHECK_SCALE) * Affine::translate((-12.0, -12.0));
        layers
            .extend(piece("check", onto_seal, |_| self.paper()).into_iter().map(|line| Layer { stroke: 4.5, ..line }));
        layers
    }

    /// Blank paper for the picture of a partly covered card, since half a picture can look like another suit.
    pub(super) fn blanked_picture(self) -> Layer {
        const MARGIN: f64 = 2.5;
        let top = f64::from(self.rank.strip()) * WIDTH;
        filled(&RoundedRect::new(MARGIN, top, WIDTH - MARGIN, HEIGHT - MARGIN, MARGIN), self.paper())
    }

    /// A blank card: its shadows, the paper and its edge.
    fn blank(self) -> Vec<Layer> {
        // Large print is for small cards, where a fine line would be lost.
        let (edge_color, edge_width) = match self.style {
            DeckStyle::Classic => (0x9C978B, 0.6),
            DeckStyle::LargePrint => (0x625F57, 1.4),
        };
        let shadow = |shadow: &Shadow| {
            let shape = Affine::translate((0.0, shadow.drop)) * card_shape(shadow.reach).to_path(TOLERANCE);
            layer(&shape, with_alpha(0, shadow.alpha), 0.0)
        };
        let mut layers: Vec<Layer> = SHADOWS.iter().map(shadow).collect();
        layers.extend([outline(0.0, self.paper(), 0.0), outline(0.0, self.in_light(edge_color), edge_width)]);
        layers
    }

    fn rank_above_suit(self, card: Card, rank_room: Rect, suit_room: Rect) -> Vec<Layer> {
        let IndexPaint { color, band } = self.index_paint(card.suit, (rank_room.y1 + suit_room.y0) / 2.0);
        let rank = centered_rank(&self.indices.rank(card.rank), rank_room, color);
        band.into_iter().chain([rank, layer(&pip(card.suit, suit_room), self.ink(card.suit), 0.0)]).collect()
    }

    /// A colour as it looks by day or at night.
    fn in_light(self, rgb: u32) -> i32 {
        if !self.colors.dark {
            return opaque(rgb);
        }
        let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
        opaque((red * NIGHT[0] / 100) << 16 | (green * NIGHT[1] / 100) << 8 | (blue * NIGHT[2] / 100))
    }
}

/// The letter of a court card in the art's files, or `None` for any other card.
pub(super) fn court_letter(card: Card) -> Option<&'static str> {
    const JACK: u8 = 11;
    ["J", "Q", "K"].get(usize::from(card.rank.checked_sub(JACK)?)).copied()
}

fn card_shape(grown: f64) -> RoundedRect {
    RoundedRect::new(-grown, -grown, WIDTH + grown, HEIGHT + grown, CORNER_RADIUS + grown)
}

/// The shape of a card, `grown` on every side.
pub(super) fn outline(grown: f64, color: i32, stroke: f32) -> Layer {
    layer(&card_shape(grown).to_path(TOLERANCE), color, stroke)
}
