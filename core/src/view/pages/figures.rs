//! Pictures for the pages, drawn with the real cards.

use crate::boundary::{Figure, Frame, Sprite};
use crate::cards::Card;
use crate::interface::Change;
use crate::play::{Cloth, DeckStyle, Indices};
use crate::view::art::{Art, BACKS, CLOTHS, DECK_STYLES, Face, INDICES, LETTERED_CARDS, SAMPLE_CARDS};
use crate::view::geometry::{CARD_ASPECT, card_frame, frame};
use crate::view::widgets::ICON_SIZE;

/// A figure of these sprites on a background of `cloth`, which becomes its first sprite.
pub(super) fn on_cloth(cloth: Art, width: f32, height: f32, sprites: impl IntoIterator<Item = Sprite>) -> Figure {
    let cloth = sprite(frame(0.0, 0.0, width, height), cloth.index());
    Figure { width, height, sprites: [cloth].into_iter().chain(sprites).collect() }
}

pub(super) fn sprite(frame: Frame, drawing: i32) -> Sprite {
    Sprite { frame, drawing, overlay: None }
}

/// An icon that stands before a row's label.
pub(super) fn icon(name: &'static str) -> Figure {
    let sprites = vec![sprite(frame(0.0, 0.0, ICON_SIZE, ICON_SIZE), Art::Icon(name).index())];
    Figure { width: ICON_SIZE, height: ICON_SIZE, sprites }
}

pub(super) fn face(card: Card) -> i32 {
    Art::Face(Face::Pictured, card).index()
}

/// A picture for each choice of deck, back, cloth and letters, with the change of settings that it illustrates.
pub(super) fn samples() -> impl Iterator<Item = (Change, Figure)> {
    let decks = DECK_STYLES.map(|style| (Change::Deck(Some(style)), deck_sample(style)));
    let backs =
        BACKS.map(|back| (Change::Back(back), LARGE_SAMPLE.figure(Art::Cloth, &[Art::BackOf(back).index(); 2])));
    let cloths = CLOTHS.map(|cloth| (Change::Cloth(cloth), cloth_sample(cloth)));
    let letters = INDICES.map(|indices| (Change::Indices(indices), letters_sample(indices)));
    decks.into_iter().chain(backs).chain(cloths).chain(letters)
}

const LARGE_SAMPLE: SampleRow = SampleRow { card_width: 52.0, gap: 6.0 };

fn deck_sample(style: DeckStyle) -> Figure {
    let drawings: Vec<i32> = (0..SAMPLE_CARDS.len() as u8).map(|card| Art::DeckOf(style, card).index()).collect();
    LARGE_SAMPLE.figure(Art::Cloth, &drawings)
}

fn cloth_sample(cloth: Cloth) -> Figure {
    // One card leaves most of the cloth in sight.
    SampleRow { card_width: 34.0, gap: 0.0 }.figure(Art::ClothOf(cloth), &[face(SAMPLE_CARDS[0])])
}

fn letters_sample(indices: Indices) -> Figure {
    let drawings: Vec<i32> = (0..LETTERED_CARDS.len() as u8).map(|card| Art::Letter(indices, card).index()).collect();
    SampleRow { card_width: 26.0, gap: 3.0 }.figure(Art::Cloth, &drawings)
}

/// The cards of a sample lie in one row in its middle.
struct SampleRow {
    card_width: f32,
    gap: f32,
}

impl SampleRow {
    fn figure(self, cloth: Art, drawings: &[i32]) -> Figure {
        const WIDTH: f32 = 124.0;
        const MARGIN: f32 = 7.0;

        let pitch = self.card_width + self.gap;
        let left = (WIDTH - (pitch * drawings.len() as f32 - self.gap)) / 2.0;
        let height = self.card_width * CARD_ASPECT + 2.0 * MARGIN;
        let card =
            |index: usize| sprite(card_frame(left + pitch * index as f32, MARGIN, self.card_width), drawings[index]);
        on_cloth(cloth, WIDTH, height, (0..drawings.len()).map(card))
    }
}
