//! Pictures for the pages, drawn with the real cards.

use crate::boundary::{Figure, Frame, Sprite};
use crate::cards::{Card, Column, DealNumber, Move, Play};
use crate::games::{Position, Variant};
use crate::interface::Change;
use crate::play::{Cloth, DeckStyle, Indices};
use crate::view::art::{
    Art, BACK, BACKS, CLOTHS, DECK_STYLES, Face, INDICES, LETTERED_CARDS, Mark, SAMPLE_CARDS, Slot,
};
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

fn face(card: Card) -> i32 {
    Art::Face(Face::Pictured, card).index()
}

/// A mark on one card of a column, which is counted from the bottom.
#[derive(Clone, Copy)]
struct MarkedCard {
    index: usize,
    mark: Mark,
}

/// A column whose bottom card lies in `first`. `strip` shows of each open card, and half as much of each hidden one.
fn fanned(column: &Column, first: Frame, strip: f32, marked: Option<MarkedCard>) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for (index, &card) in column.cards.iter().enumerate() {
        let is_open = index >= column.hidden;
        let hidden_below = index.min(column.hidden);
        let mark = marked.filter(|marked| marked.index == index).map(|marked| marked.mark);
        sprites.push(Sprite {
            frame: first.moved(0.0, strip * (index as f32 - hidden_below as f32 / 2.0)),
            drawing: if is_open { face(card) } else { BACK },
            overlay: Art::overlay(mark, is_open && index + 1 < column.cards.len()),
        });
    }
    sprites
}

/// A game as it is dealt: its columns, and in the corner below them its stock or reserve.
pub(super) fn dealt(variant: Variant, width: f32) -> Figure {
    const SAMPLE_DEAL: u32 = 3;
    // These three are shares of the figure's width.
    const HEIGHT: f32 = 0.86;
    const MARGIN: f32 = 0.05;
    const COLUMN_GAP: f32 = 0.008;
    // These two are in card widths.
    const WIDEST_STRIP: f32 = 0.8;
    const CORNER_PITCH: f32 = 1.1;

    let position = Position::deal(variant, DealNumber::wrapping(SAMPLE_DEAL));
    let height = width * HEIGHT;
    let room = frame(0.0, 0.0, width, height).inset(width * MARGIN, width * MARGIN);
    let lanes: Vec<Frame> = room.split(position.columns.len(), width * COLUMN_GAP).collect();
    let card_width = lanes.first().map_or(0.0, |lane| lane.width);
    let card_height = card_width * CARD_ASPECT;
    let stock = position.stock.last().map(|_| BACK);
    let in_corner: Vec<i32> = stock.into_iter().chain(position.reserve.iter().flatten().copied().map(face)).collect();

    // The strips get the height that is left by the columns' last cards, and by the corner's with a gap above them.
    let whole_cards = if in_corner.is_empty() { 1.0 } else { 1.0 + CORNER_PITCH };
    let length = |column: &Column| column.open().len() as f32 + 0.5 * column.hidden as f32;
    let most_strips = position.columns.iter().map(length).fold(2.0, f32::max) - 1.0;
    let strip = ((room.height - card_height * whole_cards) / most_strips).min(WIDEST_STRIP * card_width);

    let mut sprites = Vec::new();
    for (column, lane) in position.columns.iter().zip(lanes) {
        sprites.extend(fanned(column, card_frame(lane.x, lane.y, card_width), strip, None));
    }
    let corner = card_frame(room.right() - card_width, room.bottom() - card_height, card_width);
    for (from_right, drawing) in in_corner.into_iter().enumerate() {
        sprites.push(sprite(corner.moved(-CORNER_PITCH * card_width * from_right as f32, 0.0), drawing));
    }
    on_cloth(Art::Cloth, width, height, sprites)
}

/// The first two columns before a move between them, an arrow, and the same two after it. It is `None` if the rules
/// forbid the move.
pub(super) fn before_and_after(before: &Position, next: Move) -> Option<Figure> {
    const WIDTH: f32 = 300.0;
    const MARGIN: f32 = 12.0;
    const CARD_WIDTH: f32 = 46.0;
    const STRIP: f32 = 26.0;
    const COLUMN_PITCH: f32 = 56.0;
    const BEFORE_X: f32 = 16.0;
    const AFTER_X: f32 = 182.0;
    const ARROW: Frame = Frame { x: 136.0, y: 32.0, width: 28.0, height: 28.0 };

    let Play::Cards { count, .. } = next.0 else { return None };
    let mut after = before.clone();
    after.play(next).ok()?;
    let [source, target] = before.columns.first_chunk()?;
    let [source_after, target_after] = after.columns.first_chunk()?;

    let mut sprites = Vec::new();
    let mut add_column = |x: f32, column: &Column, marked: Option<MarkedCard>| {
        let first = card_frame(x, MARGIN, CARD_WIDTH);
        if column.cards.is_empty() {
            let overlay = Art::overlay(marked.map(|marked| marked.mark), false);
            sprites.push(Sprite { overlay, ..sprite(first, Art::Slot(Slot::Plain).index()) });
        }
        sprites.extend(fanned(column, first, STRIP, marked));
    };
    let moved_card = MarkedCard { index: source.cards.len() - usize::from(count), mark: Mark::Chosen };
    add_column(BEFORE_X, source, Some(moved_card));
    add_column(BEFORE_X + COLUMN_PITCH, target, Some(MarkedCard { index: 0, mark: Mark::Target }));
    add_column(AFTER_X, source_after, None);
    add_column(AFTER_X + COLUMN_PITCH, target_after, None);

    let bottom = sprites.iter().map(|sprite| sprite.frame.bottom()).fold(0.0, f32::max);
    sprites.push(sprite(ARROW, Art::Arrow.index()));
    Some(on_cloth(Art::Cloth, WIDTH, bottom + MARGIN, sprites))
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
