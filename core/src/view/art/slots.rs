//! The chalk marks on the cloth that show where a pile lies.

use super::deck::{CORNER_RADIUS, Deck, HEIGHT, STACKED_RANK, STACKED_SUIT, WIDTH, outline};
use super::index::{centered_rank, pip};
use super::pieces::{TOLERANCE, layer, piece};
use crate::boundary::Layer;
use crate::cards::{ACE, KING, Suit};
use crate::play::DeckStyle;
use crate::view::theme::with_alpha;
use kurbo::{Affine, Point, Rect, RoundedRect, RoundedRectRadii, Shape};

const CHALK: i32 = with_alpha(0xFFFFFF, 0x48);
/// A sign that invites a tap stands out from those that only mark a place.
const BRIGHT_CHALK: i32 = with_alpha(0xFFFFFF, 0xD0);
const HOLLOW: i32 = with_alpha(0, 0x20);
/// A free cell is lighter than the cloth, where all other slots are darker.
const GLAZE: i32 = with_alpha(0xFFFFFF, 0x1C);
/// An icon, which is 24 wide, is enlarged this much to be a slot's sign.
const ICON_SCALE: f64 = 2.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    Plain,
    /// A column that takes only a king.
    King,
    /// A stock that is used up.
    Spent,
    /// An empty stock that the waste can be turned over into.
    Redeal,
    /// A free cell.
    Cell,
    /// The pile of the cards that are removed from the game.
    Discard,
    /// A foundation that lies partly on another. Only the part beside that one is drawn.
    Beside,
    /// A foundation that is built up from the ace.
    Ace(Suit),
    /// A foundation that takes a whole suit at once.
    WholeSuit(Suit),
}

impl Slot {
    /// How far a foundation lies to the right of one that it partly covers, in card widths.
    pub(in crate::view) const BESIDE_BY: f32 = 0.3;
    pub(super) const COUNT: i32 = 7 + 2 * Suit::ALL.len() as i32;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let without_suit =
            [Self::Plain, Self::King, Self::Spent, Self::Redeal, Self::Cell, Self::Discard, Self::Beside];
        without_suit.into_iter().chain(Suit::ALL.map(Self::Ace)).chain(Suit::ALL.map(Self::WholeSuit))
    }

    /// Its place in `all`.
    pub(super) fn index(self) -> i32 {
        Self::all().position(|slot| slot == self).unwrap_or_default() as i32
    }

    pub(super) fn layers(self, deck: Deck) -> Vec<Layer> {
        // On large cards, signs of full size would shout.
        let (line, sign_scale) = if deck.style == DeckStyle::Classic { (1.2, 0.6) } else { (2.0, 1.0) };
        let shrunk = Affine::scale_about(sign_scale, Point::new(WIDTH / 2.0, HEIGHT / 2.0));
        let rank = |rank: u8, room: Rect| centered_rank(&deck.indices.rank(rank), room, CHALK);
        let icon = |name: &str, color: i32| {
            let onto_slot = Affine::translate((WIDTH / 2.0, HEIGHT / 2.0)) * Affine::scale(ICON_SCALE);
            piece(name, shrunk * onto_slot * Affine::translate((-12.0, -12.0)), |_| color)
        };
        let sign = match self {
            Self::Plain => Vec::new(),
            Self::King => piece("slot-K", shrunk, |_| CHALK),
            Self::Spent => piece("slot-spent", shrunk, |_| CHALK),
            Self::Redeal => icon("restart", BRIGHT_CHALK),
            Self::Discard => icon("check", CHALK),
            Self::Cell => {
                return vec![outline(-1.0, GLAZE, 0.0), outline(-1.0, CHALK, line), outline(-12.0, CHALK, line / 2.0)];
            }
            Self::Beside => {
                let left = WIDTH * (1.0 - f64::from(Self::BESIDE_BY));
                let right_corners = RoundedRectRadii::new(0.0, CORNER_RADIUS, CORNER_RADIUS, 0.0);
                let shape =
                    RoundedRect::new(left + 2.0, 1.0, WIDTH - 1.0, HEIGHT - 1.0, right_corners).to_path(TOLERANCE);
                let ace = rank(ACE, Rect::new(left + 7.0, HEIGHT / 2.0 - 9.0, WIDTH - 6.0, HEIGHT / 2.0 + 9.0));
                return vec![layer(&shape, HOLLOW, 0.0), layer(&shape, CHALK, line), ace];
            }
            Self::Ace(suit) => {
                let [rank_room, suit_room] = [STACKED_RANK, STACKED_SUIT].map(|room| shrunk.transform_rect_bbox(room));
                vec![rank(ACE, rank_room), layer(&pip(suit, suit_room), CHALK, 0.0)]
            }
            Self::WholeSuit(suit) => vec![
                rank(KING, Rect::new(20.0, 16.0, 80.0, 38.0)),
                layer(&pip(suit, Rect::new(30.0, 51.0, 70.0, 91.0)), CHALK, 0.0),
                rank(ACE, Rect::new(20.0, 104.0, 80.0, 126.0)),
            ],
        };
        [vec![outline(-1.0, HOLLOW, 0.0), outline(-1.0, CHALK, line)], sign].concat()
    }
}
