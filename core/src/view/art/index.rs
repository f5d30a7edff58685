//! A card's index, which is its rank and its suit. A card is 100 wide here.

use super::pieces::{glyph, layer, stretched};
use crate::boundary::Layer;
use crate::cards::Suit;
use crate::play::DeckStyle;
use kurbo::{BezPath, Rect, Shape, Vec2};

/// The space above the rank, and that between the rank and a card that covers the rest.
pub(super) const HEADROOM: f64 = 6.0;
const FOOTROOM: f64 = 4.0;
pub(super) const SIDE_MARGIN: f64 = 6.0;
/// The strips that show nearly all of a stacked face's suit, and only its top, in card widths.
const STACKED_STRIP: f32 = 1.24;
const THINNEST_STACKED_STRIP: f32 = 0.85;
/// A pictured face can be told from this share of the strip that shows its whole rank.
const READABLE_SHARE: f32 = 0.7;

/// Where a card shows its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face {
    /// The rank and the suit stand along the top, above a picture.
    Pictured,
    /// The rank stands above the suit, and there is no picture. This is for narrow cards.
    Stacked,
    /// The rank stands above the suit at the left edge. This is for a card that another covers from the right.
    Fanned,
    /// The same, but larger, for a small card that leaves nearly half of itself in view.
    Halved,
}

impl Face {
    pub(super) const ALL: [Self; 4] = [Self::Pictured, Self::Stacked, Self::Fanned, Self::Halved];
    /// How much of a fanned face's width must show, in card widths.
    pub(in crate::view) const FANNED_EDGE: f32 = 0.245;
    /// The height of a fanned face's rank, in card widths.
    pub(in crate::view) const FANNED_RANK: f32 = 0.2;

    /// How much of a halved face's width must show, in card widths.
    pub(in crate::view) const HALVED_EDGE: f32 = 0.45;

    /// How much of its width shows, in card widths.
    pub(in crate::view) fn shown_width(self) -> f32 {
        match self {
            Self::Pictured | Self::Stacked => 1.0,
            Self::Fanned => Self::FANNED_EDGE,
            Self::Halved => Self::HALVED_EDGE,
        }
    }

    /// The strip that shows both rank and suit, in card widths.
    pub(in crate::view) fn rank_strip(self, rank: RankSize) -> f32 {
        if self == Self::Stacked { STACKED_STRIP } else { rank.strip() }
    }

    /// The thinnest strip from which the card can still be told, in card widths.
    pub(in crate::view) fn thinnest_readable_strip(self, rank: RankSize) -> f32 {
        if self == Self::Stacked { THINNEST_STACKED_STRIP } else { READABLE_SHARE * rank.strip() }
    }
}

/// The height of a pictured face's rank, in hundredths of the card's width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::view) struct RankSize(pub(super) u8);

impl RankSize {
    /// With any more, a ten and its suit would not fit side by side.
    const LARGEST: u8 = 46;
    /// The sizes go in steps, since the shells must fetch all drawings again whenever the size changes.
    const STEP: u8 = 2;

    pub(in crate::view) const fn smallest(style: DeckStyle) -> Self {
        match style {
            DeckStyle::Classic => Self(22),
            DeckStyle::LargePrint => Self(28),
        }
    }

    /// The smallest size of a deck that is at least this share of the card's width, as far as the sizes go.
    pub(in crate::view) fn at_least(share: f32, style: DeckStyle) -> Self {
        let steps = (share * f32::from(100 / Self::STEP)).ceil() as u8;
        Self(steps.saturating_mul(Self::STEP).clamp(Self::smallest(style).0, Self::LARGEST))
    }

    /// The largest size of a deck that shows in a strip of this many card widths.
    pub(in crate::view) fn within(strip: f32, style: DeckStyle) -> Self {
        // Taking a step off and rounding up is to round down.
        Self::at_least(strip - (HEADROOM + FOOTROOM + f64::from(Self::STEP)) as f32 / 100.0, style)
    }

    pub(in crate::view) fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// The strip that shows a rank of this size, in card widths.
    pub(in crate::view) fn strip(self) -> f32 {
        self.share() + (HEADROOM + FOOTROOM) as f32 / 100.0
    }
}

/// A rank's letter or digits, with the size that they are to have. The size includes the width of their line.
pub(super) struct SizedRank {
    path: BezPath,
    pub(super) width: f64,
    height: f64,
    stroke: f64,
}

impl SizedRank {
    /// The rank keeps its shape if it can, and is otherwise condensed to `widest`.
    pub(super) fn new(rank: &str, height: f64, widest: f64) -> Self {
        /// The line's width as a share of the rank's height.
        const BOLDNESS: f64 = 0.175;
        /// The line is never wider than this share of each letter's room, or a condensed ten would clog.
        const WIDEST_LINE: f64 = 0.26;

        let stroke = (BOLDNESS * height).min(WIDEST_LINE * widest / rank.len() as f64);
        let path = glyph(&format!("rank-{rank}"));
        let own = path.bounding_box();
        let width = ((height - stroke) * own.width() / own.height() + stroke).min(widest);
        Self { path, width, height, stroke }
    }

    pub(super) fn layer(&self, top_left: Vec2, ink: i32) -> Layer {
        let room = Rect::new(0.0, 0.0, self.width, self.height).inset(-self.stroke / 2.0) + top_left;
        layer(&stretched(&self.path, room), ink, self.stroke as f32)
    }
}

/// A suit's sign, as large as fits in a square.
pub(super) fn pip(suit: Suit, square: Rect) -> BezPath {
    let path = glyph(&format!("index-{}", suit.letter()));
    let own = path.bounding_box().size();
    stretched(&path, Rect::from_center_size(square.center(), own * (square.height() / own.max_side())))
}

/// A rank in the middle of `room`, as high as that is.
pub(super) fn centered_rank(rank: &str, room: Rect, ink: i32) -> Layer {
    let rank = SizedRank::new(rank, room.height(), room.width());
    rank.layer(Vec2::new(room.center().x - rank.width / 2.0, room.y0), ink)
}
