//! Pictures for the pages, drawn with the real cards.

use crate::boundary::{Figure, Frame, Sprite};
use crate::interface::Change;
use crate::play::{Cloth, Indices};
use crate::rules::{Card, Column, DealNumber, Move, Play, Position, Suit, Variant};
use crate::view::art::{Art, BACK, Face, Mark};
use crate::view::geometry::{CARD_ASPECT, card_frame, frame};

pub(super) fn on(cloth: Art, width: f32, height: f32, sprites: impl IntoIterator<Item = Sprite>) -> Figure {
    let cloth = plain(frame(0.0, 0.0, width, height), cloth.index());
    Figure { width, height, sprites: [cloth].into_iter().chain(sprites).collect() }
}

pub(super) fn plain(frame: Frame, drawing: i32) -> Sprite {
    Sprite { frame, drawing, overlay: None }
}

fn face(card: Card) -> i32 {
    Art::Face(Face::Pictured, card).index()
}

/// A column from `first` down, with `strip` showing of each open card and half of that of each hidden one.
fn fanned(column: &Column, first: Frame, strip: f32, mark: Option<(usize, Mark)>) -> Vec<Sprite> {
    let sprite = |(index, &card): (usize, &Card)| {
        let (is_open, hidden_above) = (index >= column.hidden, index.min(column.hidden));
        let mark = mark.filter(|&(marked, _)| marked == index).map(|(_, mark)| mark);
        Sprite {
            frame: first.moved(0.0, strip * (index as f32 - hidden_above as f32 / 2.0)),
            drawing: if is_open { face(card) } else { BACK },
            overlay: Art::overlay(mark, is_open && index + 1 < column.cards.len()),
        }
    };
    column.cards.iter().enumerate().map(sprite).collect()
}

/// A game as it is dealt, `width` wide.
pub(in crate::view) fn dealt(variant: Variant, width: f32) -> Figure {
    let position = Position::deal(variant, DealNumber::wrapping(3));
    let height = width * 0.86;
    let room = frame(0.0, 0.0, width, height).inset(width * 0.05, width * 0.05);
    let mut sprites = Vec::new();
    let mut card_width = 0.0;
    let has_talon = !position.stock.is_empty() || !position.reserve.is_empty();
    let length = |column: &Column| column.open().len() as f32 + 0.5 * column.hidden as f32;
    let longest = position.columns.iter().map(length).fold(2.0, f32::max);
    for (column, lane) in position.columns.iter().zip(room.split(position.columns.len(), width * 0.008)) {
        card_width = lane.width;
        let spare = room.height - card_width * CARD_ASPECT * if has_talon { 2.1 } else { 1.0 };
        let strip = (spare / (longest - 1.0)).min(0.8 * card_width);
        sprites.extend(fanned(column, card_frame(lane.x, lane.y, card_width), strip, None));
    }
    let reserve = position.reserve.iter().flatten().map(|&card| face(card));
    let talon = position.stock.last().map(|_| BACK).into_iter().chain(reserve);
    let corner = card_frame(room.right() - card_width, room.bottom() - card_width * CARD_ASPECT, card_width);
    let from_corner =
        |(order, drawing): (u8, i32)| plain(corner.moved(-1.1 * card_width * f32::from(order), 0.0), drawing);
    sprites.extend((0..).zip(talon).map(from_corner));
    on(Art::Cloth, width, height, sprites)
}

/// The first two columns before a move, an arrow, and the two after it. Nothing, if the rules forbid the move.
pub(super) fn before_and_after(before: &Position, next: Move) -> Option<Figure> {
    const CARD: f32 = 46.0;
    const STRIP: f32 = 26.0;
    const MARGIN: f32 = 12.0;
    let Play::Cards { count, .. } = next.0 else { return None };
    let mut after = before.clone();
    after.play(next).ok()?;
    let ([from, to], [left, built]) = (before.columns.first_chunk()?, after.columns.first_chunk()?);
    let columns = [
        (16.0, from, Some((from.cards.len() - usize::from(count), Mark::Chosen))),
        (72.0, to, Some((0, Mark::Target))),
        (182.0, left, None),
        (238.0, built, None),
    ];
    let mut sprites = Vec::new();
    for (x, column, mark) in columns {
        let first = card_frame(x, MARGIN, CARD);
        let slot =
            Sprite { overlay: Art::overlay(mark.map(|(_, mark)| mark), false), ..plain(first, Art::Slot.index()) };
        sprites.extend(column.cards.is_empty().then_some(slot));
        sprites.extend(fanned(column, first, STRIP, mark));
    }
    let bottom = sprites.iter().map(|sprite| sprite.frame.bottom()).fold(0.0, f32::max);
    sprites.push(plain(frame(136.0, 32.0, 28.0, 28.0), Art::Then.index()));
    Some(on(Art::Cloth, 300.0, bottom + MARGIN, sprites))
}

/// The choices of the settings that can be shown.
pub(in crate::view) fn samples() -> impl Iterator<Item = (Change, Figure)> {
    const WIDTH: f32 = 124.0;
    const HEIGHT: f32 = 62.0;
    let centered = |x: f32, width: f32| card_frame(x, (HEIGHT - width * CARD_ASPECT) / 2.0, width);
    let cloths = [Cloth::Green, Cloth::Blue, Cloth::Wine].map(|cloth| {
        let faces = [(12, Suit::Hearts), (7, Suit::Spades)].map(|(rank, suit)| face(Card { rank, suit, deck: 0 }));
        let cards = [(7.0, Art::BackOn(cloth).index()), (45.0, faces[0]), (83.0, faces[1])];
        let sprites = cards.map(|(x, drawing)| plain(centered(x, 34.0), drawing));
        (Change::Cloth(cloth), on(Art::ClothOf(cloth), WIDTH, HEIGHT, sprites))
    });
    let letters = [Indices::Danish, Indices::English].map(|indices| {
        let card =
            |order: u8| plain(centered(5.5 + 29.0 * f32::from(order), 26.0), Art::Letter(indices, order).index());
        (Change::Indices(indices), on(Art::Cloth, WIDTH, HEIGHT, (0..4).map(card)))
    });
    cloths.into_iter().chain(letters)
}
