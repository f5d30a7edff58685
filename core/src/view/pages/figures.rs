//! Pictures for the pages, drawn with the real cards.

use crate::boundary::{Figure, Frame, Sprite};
use crate::rules::{Build, DealNumber, Grip, Move, Position, Variant};
use crate::view::art::{self, Art, BACK};
use crate::view::geometry::{TALL, card_frame, frame};

fn on_cloth(width: f32, height: f32, sprites: impl IntoIterator<Item = Sprite>) -> Figure {
    let cloth = plain(frame(0.0, 0.0, width, height), Art::Cloth.index());
    Figure { width, height, sprites: [cloth].into_iter().chain(sprites).collect() }
}

fn plain(frame: Frame, drawing: i32) -> Sprite {
    Sprite { frame, drawing, overlay: None }
}

/// A game as it is dealt, `width` wide.
pub(super) fn dealt(variant: Variant, width: f32) -> Figure {
    let position = Position::deal(variant, DealNumber::wrapping(3));
    let height = width * 0.72;
    let room = frame(0.0, 0.0, width, height).inset(width * 0.05, width * 0.05);
    let mut sprites = Vec::new();
    let mut card_width = 0.0;
    let has_talon = !position.stock.is_empty() || !position.reserve.is_empty();
    let longest = position
        .columns
        .iter()
        .map(|column| column.open().len() as f32 + 0.5 * column.hidden as f32)
        .fold(2.0, f32::max);
    for (column, lane) in position.columns.iter().zip(room.split(position.columns.len(), width * 0.008)) {
        card_width = lane.width;
        let spare = room.height - card_width * TALL * if has_talon { 2.1 } else { 1.0 };
        let strip = (spare / (longest - 1.0)).min(0.52 * card_width);
        let mut y = lane.y;
        for (index, &card) in column.cards.iter().enumerate() {
            let is_open = index >= column.hidden;
            sprites.push(plain(card_frame(lane.x, y, card_width), if is_open { art::face(card) } else { BACK }));
            y += if is_open { strip } else { strip / 2.0 };
        }
    }
    let talon = position
        .stock
        .last()
        .map(|_| BACK)
        .into_iter()
        .chain(position.reserve.iter().flatten().map(|&card| art::face(card)));
    let corner = card_frame(room.right() - card_width, room.bottom() - card_width * TALL, card_width);
    sprites.extend(
        (0_u8..)
            .zip(talon)
            .map(|(order, drawing)| plain(corner.moved(-1.1 * card_width * f32::from(order), 0.0), drawing)),
    );
    on_cloth(width, height, sprites)
}

/// A move from the first column to the second that shows what is special about a game's moves.
pub(super) fn example(variant: Variant) -> Option<(Position, Move)> {
    let rules = variant.rules();
    let (columns, next) = match (rules.grip, rules.build == Build::SameSuit) {
        (Grip::Tail, true) => ("4D 8S KD 3C | 9S", "1-2/3"),
        (Grip::Tail, false) => ("4D 8H KD 3C | 9S", "1-2/3"),
        (Grip::Run, true) => ("4D 8S 7S 6S | 9S", "1-2/3"),
        (Grip::Run, false) => ("4D 8H 7H 6H | 9S", "1-2/3"),
        (Grip::OneCard, true) => ("4D 8S | 9S", "1-2"),
        (Grip::OneCard, false) => ("4D 8H | 9S", "1-2"),
    };
    Some((Position::from_columns(variant, columns, "").ok()?, next.parse().ok()?))
}

/// The first two columns before a move, an arrow, and the two after it. Nothing, if the rules forbid the move.
pub(super) fn before_and_after(before: &Position, next: Move) -> Option<Figure> {
    const CARD: f32 = 50.0;
    const STRIP: f32 = 26.0;
    let mut after = before.clone();
    after.play(next).ok()?;
    let columns = [
        (14.0, &before.columns[0], Some((1, Art::Chosen))),
        (72.0, &before.columns[1], Some((0, Art::Target))),
        (178.0, &after.columns[0], None),
        (236.0, &after.columns[1], None),
    ];
    let mut sprites = Vec::new();
    for (x, column, mark) in columns {
        for (row, &card) in (0_u8..).zip(&column.cards) {
            let overlay = mark.filter(|&(marked, _)| marked == row).map(|(_, mark)| mark.index());
            let frame = card_frame(x, 14.0 + STRIP * f32::from(row), CARD);
            sprites.push(Sprite { frame, drawing: art::face(card), overlay });
        }
    }
    sprites.push(plain(frame(136.0, 36.0, 28.0, 28.0), Art::Arrow.index()));
    Some(on_cloth(300.0, 28.0 + CARD * TALL + STRIP * (after.columns[1].cards.len() - 1) as f32, sprites))
}
