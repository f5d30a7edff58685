//! The list of drawings that sprites name by index.

mod deck;
mod pieces;

pub(crate) use deck::Face;
pub(super) use deck::{Deck, RankSize};
pub(super) use pieces::layer;

use super::theme::{Colors, LOST, MISTAKE, MISTAKE_RGB, ON_TABLE, WINNABLE, WON_WITH_HELP, opaque, with_alpha};
use crate::boundary::{Drawing, Layer};
use crate::play::{Cloth, Indices};
use crate::rules::{Card, Suit};
use deck::{HEIGHT, WIDTH, outline, stacked};
use kurbo::{Affine, Circle, Rect, RoundedRect, Shape};
use pieces::piece;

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
    /// It can't move.
    Shade,
    /// It is chosen or hinted at.
    Chosen,
    /// The chosen card may land here.
    Target,
    /// The chosen card needs it, or it needs the chosen card.
    Neighbor,
    Twin,
    /// Its move lost the game.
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
            Self::Mistake => {
                // A cross on the corner, for those who can't tell the colour.
                let disc = layer(&Circle::new((WIDTH - 6.0, 6.0), 17.0).to_path(0.1), MISTAKE, 0.0);
                let cross = piece("close", Affine::translate((WIDTH - 20.4, -8.4)) * Affine::scale(1.2), |_| ON_TABLE);
                [ring(MISTAKE_RGB), vec![disc], cross.into_iter().map(|line| Layer { stroke: 5.0, ..line }).collect()]
                    .concat()
            }
        }
    }
}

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
        [WINNABLE, WON_WITH_HELP, LOST, ON_TABLE, with_alpha(0xFFFFFF, 0x40)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Art {
    Face(Face, Card),
    Back,
    Slot,
    KingSlot,
    SpentSlot,
    AceSlot(Suit),
    /// Behind the fans of a column that goes on beside itself.
    Band,
    Mark(Mark),
    /// Over the picture of a partly covered card, and under its mark.
    Cover(Option<Mark>),
    /// The cloth in use, behind a figure.
    Cloth,
    /// For samples of the settings.
    ClothOf(Cloth),
    BackOn(Cloth),
    /// The ace, jack, queen or king, from 0 to 3.
    Letter(Indices, u8),
    Icon(&'static str),
    /// An arrow between two parts of a figure.
    Then,
    /// For charts. It fills its frame.
    Bar(Bar),
}

const CLOTHS: [Cloth; 3] = [Cloth::Green, Cloth::Blue, Cloth::Wine];
pub(super) const BACK: i32 = 2 * Card::FACES as i32;

impl Art {
    pub(crate) fn index(self) -> i32 {
        // Where each kind begins, in the order of `all`.
        const ACE_SLOTS: i32 = BACK + 7;
        const MARKS: i32 = ACE_SLOTS + Suit::ALL.len() as i32;
        const COVERS: i32 = MARKS + Mark::ALL.len() as i32;
        const CLOTH_SAMPLES: i32 = COVERS + 1 + Mark::ALL.len() as i32;
        const LETTERS: i32 = CLOTH_SAMPLES + 2 * CLOTHS.len() as i32;
        const BARS: i32 = LETTERS + 8;
        match self {
            Self::Bar(bar) => BARS + bar as i32,
            Self::Face(face, card) => face as i32 * Card::FACES as i32 + card.face() as i32,
            Self::Back => BACK,
            Self::Slot => BACK + 1,
            Self::KingSlot => BACK + 2,
            Self::SpentSlot => BACK + 3,
            Self::Band => BACK + 4,
            Self::Cloth => BACK + 5,
            Self::Then => BACK + 6,
            Self::AceSlot(suit) => ACE_SLOTS + suit as i32,
            Self::Mark(mark) => MARKS + mark as i32,
            Self::Cover(mark) => COVERS + mark.map_or(0, |mark| 1 + mark as i32),
            Self::ClothOf(cloth) => CLOTH_SAMPLES + 2 * cloth as i32,
            Self::BackOn(cloth) => CLOTH_SAMPLES + 2 * cloth as i32 + 1,
            Self::Letter(indices, order) => LETTERS + 4 * indices as i32 + i32::from(order),
            Self::Icon(name) => {
                debug_assert!(ICONS.contains(&name), "no icon called {name}");
                BARS + Bar::ALL.len() as i32 + ICONS.iter().position(|&icon| icon == name).unwrap_or_default() as i32
            }
        }
    }

    /// What to draw over a card: a mark, a cover for its picture, or both.
    pub(crate) fn overlay(mark: Option<Mark>, is_covered: bool) -> Option<i32> {
        if is_covered { Some(Self::Cover(mark).index()) } else { mark.map(|mark| Self::Mark(mark).index()) }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let faces = |face: Face| (0..Card::FACES).map(move |index| Self::Face(face, Card::from_index(index)));
        let letters = |indices: Indices| (0..4).map(move |order| Self::Letter(indices, order));
        [Face::Pictured, Face::Stacked]
            .into_iter()
            .flat_map(faces)
            .chain([Self::Back, Self::Slot, Self::KingSlot, Self::SpentSlot, Self::Band, Self::Cloth, Self::Then])
            .chain(Suit::ALL.map(Self::AceSlot))
            .chain(Mark::ALL.map(Self::Mark))
            .chain([None].into_iter().chain(Mark::ALL.map(Some)).map(Self::Cover))
            .chain(CLOTHS.into_iter().flat_map(|cloth| [Self::ClothOf(cloth), Self::BackOn(cloth)]))
            .chain([Indices::Danish, Indices::English].into_iter().flat_map(letters))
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
            Self::AceSlot(suit) => slot(stacked(&deck.indices.rank(1), suit, chalk)),
            Self::Band => {
                card(vec![layer(&Rect::new(0.0, 0.0, WIDTH, HEIGHT).to_path(0.1), with_alpha(0xFFFFFF, 0x30), 0.0)])
            }
            Self::Mark(mark) => card(mark.layers()),
            Self::Cover(mark) => {
                card([vec![deck.picture_cover()], mark.map(Mark::layers).unwrap_or_default()].concat())
            }
            Self::Cloth => Self::ClothOf(deck.colors.cloth).drawing(deck),
            Self::ClothOf(cloth) => {
                let shape = RoundedRect::new(0.0, 0.0, ICON_SIZE.into(), ICON_SIZE.into(), 1.6).to_path(0.01);
                icon(vec![layer(&shape, on(cloth).colors.palette(false).table_top, 0.0)])
            }
            Self::BackOn(cloth) => card(on(cloth).back()),
            Self::Letter(indices, order) => {
                let (rank, suit) = ([1, 11, 12, 13][usize::from(order)], Suit::ALL[usize::from(3 - order)]);
                card(Deck { indices, ..deck }.face(Card { rank, suit, deck: 0 }, Face::Stacked))
            }
            Self::Icon(name) => icon(piece(name, Affine::IDENTITY, |_| deck.colors.palette(false).accent)),
            Self::Bar(bar) => icon(vec![layer(
                &Rect::new(0.0, 0.0, ICON_SIZE.into(), ICON_SIZE.into()).to_path(0.1),
                bar.color(),
                0.0,
            )]),
            Self::Then => icon(piece("arrow", Affine::IDENTITY, |_| opaque(0xFBF8EF))),
        }
    }
}
