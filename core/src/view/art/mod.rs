//! The list of drawings that sprites name by index.

mod awards;
mod classic;
mod deck;
mod emblem;
mod index;
mod large_print;
mod marks;
mod pieces;
mod slots;

pub(crate) use awards::Award;
pub(super) use deck::{CORNER_RADIUS, Deck};
pub(super) use emblem::EMBLEM_ASPECT;
pub(crate) use index::Face;
pub(super) use index::RankSize;
pub(crate) use marks::Mark;
pub(super) use pieces::layer;
pub(crate) use slots::Slot;

use super::theme::{Colors, LOST, ON_TABLE, WINNABLE, WON_WITH_HELP, with_alpha};
use crate::boundary::{Drawing, Layer};
use crate::cards::{ACE, Card, KING, Suit};
use crate::games::Variant;
use crate::play::{Back, Cloth, DeckStyle, Indices};
use deck::{HEIGHT, WIDTH};
use kurbo::{Affine, Rect, RoundedRect, Shape};
use pieces::{filled, piece};

const ICON_SIZE: f32 = 24.0;

/// The pieces of `icons.json`.
const ICONS: [&str; 33] = [
    "pause",
    "undo",
    "redo",
    "hint",
    "new",
    "menu",
    "home",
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
    "puzzle",
    "lesson",
    "eye",
    "trophy",
];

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
    /// The lighter cloth behind a column that lies in several fans.
    Backdrop,
    /// The cloth in use, as the background of a figure.
    Cloth,
    /// The arrow between "before" and "after" in a figure.
    Arrow,
    Slot(Slot),
    /// The top of a foundation that has its whole suit.
    FinishedSuit(Suit),
    Mark(Mark),
    /// Blank paper over the picture of a partly covered card, with the card's mark if it has one.
    BlankedPicture(Option<Mark>),
    /// A sample of a cloth, for the settings.
    ClothOf(Cloth),
    /// A sample of a back.
    BackOf(Back),
    /// A sample of a deck. The number is a place in `SAMPLE_CARDS`.
    DeckOf(DeckStyle, u8),
    /// A sample of the letters on the cards. The number is a place in `LETTERED_CARDS`.
    Letter(Indices, u8),
    /// A plain colour that fills its frame.
    Bar(Bar),
    Icon(&'static str),
    Award(Award),
    Emblem(Variant),
}

/// The cards whose ranks are letters, one of each suit.
pub(super) const LETTERED_CARDS: [Card; 4] = [
    Card::new(ACE, Suit::Spades),
    Card::new(11, Suit::Hearts),
    Card::new(12, Suit::Diamonds),
    Card::new(KING, Suit::Clubs),
];
pub(super) const SAMPLE_CARDS: [Card; 2] = [Card::new(12, Suit::Hearts), Card::new(7, Suit::Spades)];
pub(super) const CLOTHS: [Cloth; 3] = [Cloth::Green, Cloth::Blue, Cloth::Wine];
pub(super) const BACKS: [Back; 4] = [Back::Lattice, Back::Hearts, Back::Wasp, Back::Marguerite];
pub(super) const DECK_STYLES: [DeckStyle; 2] = [DeckStyle::Classic, DeckStyle::LargePrint];
pub(super) const INDICES: [Indices; 2] = [Indices::Danish, Indices::English];
/// The index of the back, which follows the faces of every card.
pub(super) const BACK: i32 = (Face::ALL.len() * Card::FACES) as i32;

impl Art {
    pub(crate) fn index(self) -> i32 {
        // These are the indices at which each kind begins. A test checks them against `all`.
        const SLOTS: i32 = BACK + 4;
        const FINISHED_SUITS: i32 = SLOTS + Slot::COUNT;
        const MARKS: i32 = FINISHED_SUITS + Suit::ALL.len() as i32;
        const BLANKED_PICTURES: i32 = MARKS + Mark::ALL.len() as i32;
        const CLOTH_SAMPLES: i32 = BLANKED_PICTURES + 1 + Mark::ALL.len() as i32;
        const BACK_SAMPLES: i32 = CLOTH_SAMPLES + CLOTHS.len() as i32;
        const DECK_SAMPLES: i32 = BACK_SAMPLES + BACKS.len() as i32;
        const LETTERS: i32 = DECK_SAMPLES + (DECK_STYLES.len() * SAMPLE_CARDS.len()) as i32;
        const BARS: i32 = LETTERS + (INDICES.len() * LETTERED_CARDS.len()) as i32;
        const FIRST_ICON: i32 = BARS + Bar::ALL.len() as i32;
        const AWARDS: i32 = FIRST_ICON + ICONS.len() as i32;
        const EMBLEMS: i32 = AWARDS + Award::ALL.len() as i32;
        match self {
            Self::Face(face, card) => face as i32 * Card::FACES as i32 + card.face() as i32,
            Self::Back => BACK,
            Self::Backdrop => BACK + 1,
            Self::Cloth => BACK + 2,
            Self::Arrow => BACK + 3,
            Self::Slot(slot) => SLOTS + slot.index(),
            Self::FinishedSuit(suit) => FINISHED_SUITS + suit as i32,
            Self::Mark(mark) => MARKS + mark as i32,
            Self::BlankedPicture(mark) => BLANKED_PICTURES + mark.map_or(0, |mark| 1 + mark as i32),
            Self::ClothOf(cloth) => CLOTH_SAMPLES + cloth as i32,
            Self::BackOf(back) => BACK_SAMPLES + back as i32,
            Self::DeckOf(style, card) => DECK_SAMPLES + SAMPLE_CARDS.len() as i32 * style as i32 + i32::from(card),
            Self::Letter(indices, card) => LETTERS + LETTERED_CARDS.len() as i32 * indices as i32 + i32::from(card),
            Self::Bar(bar) => BARS + bar as i32,
            Self::Icon(name) => {
                debug_assert!(ICONS.contains(&name), "no icon called {name}");
                FIRST_ICON + ICONS.iter().position(|&icon| icon == name).unwrap_or_default() as i32
            }
            Self::Award(award) => AWARDS + award as i32,
            Self::Emblem(variant) => EMBLEMS + variant.index() as i32,
        }
    }

    /// What to draw over a card: a mark, blank paper over its picture, or both.
    pub(crate) fn overlay(mark: Option<Mark>, hides_picture: bool) -> Option<i32> {
        if hides_picture { Some(Self::BlankedPicture(mark).index()) } else { mark.map(|mark| Self::Mark(mark).index()) }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let faces = |face: Face| (0..Card::FACES).map(move |index| Self::Face(face, Card::from_index(index)));
        let samples = |style: DeckStyle| (0..SAMPLE_CARDS.len() as u8).map(move |card| Self::DeckOf(style, card));
        let letters = |indices: Indices| (0..LETTERED_CARDS.len() as u8).map(move |card| Self::Letter(indices, card));
        (Face::ALL.into_iter().flat_map(faces))
            .chain([Self::Back, Self::Backdrop, Self::Cloth, Self::Arrow])
            .chain(Slot::all().map(Self::Slot))
            .chain(Suit::ALL.map(Self::FinishedSuit))
            .chain(Mark::ALL.map(Self::Mark))
            .chain([None].into_iter().chain(Mark::ALL.map(Some)).map(Self::BlankedPicture))
            .chain(CLOTHS.map(Self::ClothOf))
            .chain(BACKS.map(Self::BackOf))
            .chain(DECK_STYLES.into_iter().flat_map(samples))
            .chain(INDICES.into_iter().flat_map(letters))
            .chain(Bar::ALL.map(Self::Bar))
            .chain(ICONS.map(Self::Icon))
            .chain(Award::ALL.map(Self::Award))
            .chain(Variant::all().map(Self::Emblem))
    }

    pub(super) fn drawing(self, deck: Deck) -> Drawing {
        let card = |layers: Vec<Layer>| Drawing { width: WIDTH as f32, height: HEIGHT as f32, layers };
        let icon = |layers: Vec<Layer>| Drawing { width: ICON_SIZE, height: ICON_SIZE, layers };
        match self {
            Self::Face(face, shown) => card(deck.face(shown, face)),
            Self::Back => card(deck.back()),
            Self::Backdrop => {
                card(vec![filled(&RoundedRect::new(0.0, 0.0, WIDTH, HEIGHT, 2.0), with_alpha(0xFFFFFF, 0x20))])
            }
            Self::Cloth => Self::ClothOf(deck.colors.cloth).drawing(deck),
            Self::Arrow => icon(piece("arrow", Affine::IDENTITY, |_| ON_TABLE)),
            Self::Slot(slot) => card(slot.layers(deck)),
            Self::FinishedSuit(suit) => card(deck.finished_suit(suit)),
            Self::Mark(mark) => card(mark.layers(deck.style)),
            Self::BlankedPicture(mark) => {
                let mark = mark.map(|mark| mark.layers(deck.style)).unwrap_or_default();
                card([vec![deck.blanked_picture()], mark].concat())
            }
            Self::ClothOf(cloth) => {
                let shape = RoundedRect::new(0.0, 0.0, ICON_SIZE.into(), ICON_SIZE.into(), 1.6).to_path(0.01);
                icon(vec![layer(&shape, Colors { cloth, ..deck.colors }.palette(false).table_top, 0.0)])
            }
            Self::BackOf(back) => card(Deck { back, ..deck }.back()),
            Self::DeckOf(style, shown) => {
                /// The large print's sample has the ranks that it has on a phone.
                const LARGE_RANK: f32 = 0.34;
                let rank = RankSize::at_least(if style == DeckStyle::Classic { 0.0 } else { LARGE_RANK }, style);
                card(Deck { style, rank, ..deck }.face(SAMPLE_CARDS[usize::from(shown)], Face::Pictured))
            }
            Self::Letter(indices, shown) => {
                card(Deck { indices, ..deck }.face(LETTERED_CARDS[usize::from(shown)], Face::Stacked))
            }
            Self::Bar(bar) => icon(vec![filled(&Rect::new(0.0, 0.0, ICON_SIZE.into(), ICON_SIZE.into()), bar.color())]),
            Self::Icon(name) => icon(piece(name, Affine::IDENTITY, |_| deck.colors.palette(false).accent)),
            Self::Award(award) => award.drawing(),
            Self::Emblem(variant) => emblem::emblem(variant, deck),
        }
    }
}
