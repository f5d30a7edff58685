//! The list of drawings that sprites name by index.

mod deck;
mod pieces;

pub(crate) use deck::Face;
pub(super) use deck::{Deck, RankSize};
pub(super) use pieces::layer;

use super::theme::{Colors, LOST, MISTAKE, MISTAKE_RGB, ON_TABLE, WINNABLE, WON_WITH_HELP, opaque, with_alpha};
use crate::boundary::{Drawing, Layer};
use crate::cards::{ACE, Card, KING, Suit};
use crate::play::{Cloth, Indices};
use deck::{HEIGHT, WIDTH, outline, stacked};
use kurbo::{Affine, Circle, Rect, RoundedRect, Shape};
use pieces::{filled, piece};

const ICON_SIZE: f32 = 24.0;

/// The pieces of `icons.json`.
const ICONS: [&str; 28] = [
    "undo",
    "redo",
    "hint",
    "new",
    "menu",
    "open",
    "arrow",
    "games",
    "rules",
    "way-back",
    "moves",
    "share",
    "statistics",
    "settings",
    "help",
    "restart",
    "daily",
    "number",
    "level",
    "review",
    "close",
    "previous",
    "next",
    "flag",
    "play",
    "check",
    "calendar",
    "history",
];

/// What is drawn over a card to point it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The card can't move.
    Shade,
    /// The card is chosen or hinted at.
    Chosen,
    /// The chosen card may land here.
    Target,
    /// The chosen card fits on this card, or this card fits on the chosen one.
    Neighbor,
    /// The card has the same rank and suit as the chosen one.
    Twin,
    /// The card's move lost the game.
    Mistake,
}

impl Mark {
    pub(super) const ALL: [Self; 6] =
        [Self::Shade, Self::Chosen, Self::Target, Self::Neighbor, Self::Twin, Self::Mistake];

    fn layers(self) -> Vec<Layer> {
        let ring = |rgb: u32| vec![outline(0.0, with_alpha(rgb, 0x1C), 0.0), outline(0.0, opaque(rgb), 7.0)];
        match self {
            Self::Shade => vec![outline(0.0, with_alpha(0x1B2A30, 0x30), 0.0)],
            Self::Chosen => ring(0xF5A800),
            Self::Target => ring(0x2FD181),
            Self::Neighbor => ring(0x4AA8FF),
            Self::Twin => ring(0xE45CF0),
            Self::Mistake => [ring(MISTAKE_RGB), cross_on_corner()].concat(),
        }
    }
}

/// A cross on a disc at a card's top right corner, for players who can't tell a mistake by its colour.
fn cross_on_corner() -> Vec<Layer> {
    let disc = Circle::new((WIDTH - 6.0, 6.0), 17.0);
    let mut layers = vec![filled(&disc, MISTAKE)];
    // This puts the middle of the enlarged icon on that of the disc.
    let onto_disc = Affine::translate((WIDTH - 20.4, -8.4)) * Affine::scale(1.2);
    layers.extend(piece("close", onto_disc, |_| ON_TABLE).into_iter().map(|line| Layer { stroke: 5.0, ..line }));
    layers
}

/// The kinds of bar in a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bar {
    Won,
    Helped,
    Lost,
    Share,
    GridLine,
}

impl Bar {
    const ALL: [Self; 5] = [Self::Won, Self::Helped, Self::Lost, Self::Share, Self::GridLine];

    fn color(self) -> i32 {
        match self {
            Self::Won => WINNABLE,
            Self::Helped => WON_WITH_HELP,
            Self::Lost => LOST,
            Self::Share => ON_TABLE,
            Self::GridLine => with_alpha(0xFFFFFF, 0x40),
        }
    }
}

/// One drawing. Its index is its place in `Art::all`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Art {
    Face(Face, Card),
    Back,
    /// The outline of an empty pile.
    Slot,
    /// The slot of a column that takes only a king.
    KingSlot,
    /// The slot of a stock that is used up.
    SpentSlot,
    /// The slot of a foundation.
    AceSlot(Suit),
    /// The lighter cloth behind a column that lies in several fans.
    Backdrop,
    Mark(Mark),
    /// Blank paper over the picture of a partly covered card, with the card's mark if it has one.
    BlankedPicture(Option<Mark>),
    /// The cloth in use, as the background of a figure.
    Cloth,
    /// A sample of a cloth, for the settings.
    ClothOf(Cloth),
    /// A sample of the back that goes with a cloth.
    BackOn(Cloth),
    /// A sample of the letters on the cards. The number is a place in `LETTERED_CARDS`.
    Letter(Indices, u8),
    Icon(&'static str),
    /// The arrow between "before" and "after" in a figure.
    Arrow,
    /// A plain colour that fills its frame.
    Bar(Bar),
}

/// The cards whose ranks are letters, one of each suit.
pub(super) const LETTERED_CARDS: [Card; 4] = [
    Card::new(ACE, Suit::Spades),
    Card::new(11, Suit::Hearts),
    Card::new(12, Suit::Diamonds),
    Card::new(KING, Suit::Clubs),
];
pub(super) const CLOTHS: [Cloth; 3] = [Cloth::Green, Cloth::Blue, Cloth::Wine];
pub(super) const INDICES: [Indices; 2] = [Indices::Danish, Indices::English];
/// The index of the back, which follows the two faces of every card.
pub(super) const BACK: i32 = 2 * Card::FACES as i32;

impl Art {
    pub(crate) fn index(self) -> i32 {
        // These are the indices at which each kind begins. A test checks them against `all`.
        const ACE_SLOTS: i32 = BACK + 7;
        const MARKS: i32 = ACE_SLOTS + Suit::ALL.len() as i32;
        const BLANKED_PICTURES: i32 = MARKS + Mark::ALL.len() as i32;
        const CLOTH_SAMPLES: i32 = BLANKED_PICTURES + 1 + Mark::ALL.len() as i32;
        const LETTERS: i32 = CLOTH_SAMPLES + 2 * CLOTHS.len() as i32;
        const BARS: i32 = LETTERS + (INDICES.len() * LETTERED_CARDS.len()) as i32;
        match self {
            Self::Bar(bar) => BARS + bar as i32,
            Self::Face(face, card) => face as i32 * Card::FACES as i32 + card.face() as i32,
            Self::Back => BACK,
            Self::Slot => BACK + 1,
            Self::KingSlot => BACK + 2,
            Self::SpentSlot => BACK + 3,
            Self::Backdrop => BACK + 4,
            Self::Cloth => BACK + 5,
            Self::Arrow => BACK + 6,
            Self::AceSlot(suit) => ACE_SLOTS + suit as i32,
            Self::Mark(mark) => MARKS + mark as i32,
            Self::BlankedPicture(mark) => BLANKED_PICTURES + mark.map_or(0, |mark| 1 + mark as i32),
            Self::ClothOf(cloth) => CLOTH_SAMPLES + 2 * cloth as i32,
            Self::BackOn(cloth) => CLOTH_SAMPLES + 2 * cloth as i32 + 1,
            Self::Letter(indices, card) => LETTERS + LETTERED_CARDS.len() as i32 * indices as i32 + i32::from(card),
            Self::Icon(name) => {
                debug_assert!(ICONS.contains(&name), "no icon called {name}");
                BARS + Bar::ALL.len() as i32 + ICONS.iter().position(|&icon| icon == name).unwrap_or_default() as i32
            }
        }
    }

    /// What to draw over a card: a mark, blank paper over its picture, or both.
    pub(crate) fn overlay(mark: Option<Mark>, hides_picture: bool) -> Option<i32> {
        if hides_picture { Some(Self::BlankedPicture(mark).index()) } else { mark.map(|mark| Self::Mark(mark).index()) }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let faces = |face: Face| (0..Card::FACES).map(move |index| Self::Face(face, Card::from_index(index)));
        let letters = |indices: Indices| (0..LETTERED_CARDS.len() as u8).map(move |card| Self::Letter(indices, card));
        [Face::Pictured, Face::Stacked]
            .into_iter()
            .flat_map(faces)
            .chain([Self::Back, Self::Slot, Self::KingSlot, Self::SpentSlot, Self::Backdrop, Self::Cloth, Self::Arrow])
            .chain(Suit::ALL.map(Self::AceSlot))
            .chain(Mark::ALL.map(Self::Mark))
            .chain([None].into_iter().chain(Mark::ALL.map(Some)).map(Self::BlankedPicture))
            .chain(CLOTHS.into_iter().flat_map(|cloth| [Self::ClothOf(cloth), Self::BackOn(cloth)]))
            .chain(INDICES.into_iter().flat_map(letters))
            .chain(Bar::ALL.map(Self::Bar))
            .chain(ICONS.map(Self::Icon))
    }

    pub(super) fn drawing(self, deck: Deck) -> Drawing {
        let card = |layers: Vec<Layer>| Drawing { width: WIDTH as f32, height: HEIGHT as f32, layers };
        let icon = |layers: Vec<Layer>| Drawing { width: ICON_SIZE, height: ICON_SIZE, layers };
        let on = |cloth: Cloth| Deck { colors: Colors { cloth, ..deck.colors }, ..deck };
        let chalk = with_alpha(0xFFFFFF, 0x50);
        let slot = |sign: Vec<Layer>| {
            card([vec![outline(-1.0, with_alpha(0, 0x20), 0.0), outline(-1.0, chalk, 2.0)], sign].concat())
        };
        match self {
            Self::Face(face, shown) => card(deck.face(shown, face)),
            Self::Back => card(deck.back()),
            Self::Slot => slot(Vec::new()),
            Self::KingSlot => slot(piece("slot-K", Affine::IDENTITY, |_| chalk)),
            Self::SpentSlot => slot(piece("slot-spent", Affine::IDENTITY, |_| chalk)),
            Self::AceSlot(suit) => slot(stacked(&deck.indices.rank(ACE), suit, chalk)),
            Self::Backdrop => card(vec![filled(&Rect::new(0.0, 0.0, WIDTH, HEIGHT), with_alpha(0xFFFFFF, 0x30))]),
            Self::Mark(mark) => card(mark.layers()),
            Self::BlankedPicture(mark) => {
                card([vec![deck.blanked_picture()], mark.map(Mark::layers).unwrap_or_default()].concat())
            }
            Self::Cloth => Self::ClothOf(deck.colors.cloth).drawing(deck),
            Self::ClothOf(cloth) => {
                let shape = RoundedRect::new(0.0, 0.0, ICON_SIZE.into(), ICON_SIZE.into(), 1.6).to_path(0.01);
                icon(vec![layer(&shape, on(cloth).colors.palette(false).table_top, 0.0)])
            }
            Self::BackOn(cloth) => card(on(cloth).back()),
            Self::Letter(indices, shown) => {
                card(Deck { indices, ..deck }.face(LETTERED_CARDS[usize::from(shown)], Face::Stacked))
            }
            Self::Icon(name) => icon(piece(name, Affine::IDENTITY, |_| deck.colors.palette(false).accent)),
            Self::Bar(bar) => icon(vec![filled(&Rect::new(0.0, 0.0, ICON_SIZE.into(), ICON_SIZE.into()), bar.color())]),
            Self::Arrow => icon(piece("arrow", Affine::IDENTITY, |_| opaque(0xFBF8EF))),
        }
    }
}
