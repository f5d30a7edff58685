//! Pictures of positions: a game as it is dealt, and the moves that show its rules.

use super::figures::{face, on_cloth, sprite};
use crate::boundary::{Figure, Frame, Sprite};
use crate::cards::{Column, DealNumber, Move, Pile, Play};
use crate::games::{Position, Shape, Variant};
use crate::view::art::{Art, BACK, Mark, Slot};
use crate::view::cards::first_pile;
use crate::view::geometry::{CARD_ASPECT, card_frame, frame};
use crate::view::layout::{Places, width_of_shape};

/// How much shows of each row of a shape, in card widths.
const SHAPE_STEP: f32 = 0.62;
/// A narrow shape is drawn with cards so small that this many would fit across, since it is high.
const FEWEST_CARDS_ACROSS_SHAPE: f32 = 8.2;
/// The distance between the piles in the corner of a dealt game, in card widths.
const CORNER_PITCH: f32 = 1.1;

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

/// The cards of a shape. `mark` says how each pile is marked.
fn shaped(shape: &Shape, position: &Position, places: &Places, mark: impl Fn(Pile) -> Option<Mark>) -> Vec<Sprite> {
    let card = |(place, pile): (usize, Pile)| {
        let (card, is_open) = (position.lead(pile, 1)?, !position.is_place_hidden(place));
        Some(Sprite {
            frame: places.frame_of(place),
            drawing: if is_open { face(card) } else { BACK },
            overlay: Art::overlay(mark(pile), is_open && shape.is_covered(place, &position.places)),
        })
    };
    position.place_piles().enumerate().filter_map(card).collect()
}

/// A game as it is dealt: its columns or its shape, and in the corner below them its stock, waste and reserve.
pub(super) fn dealt(variant: Variant, width: f32) -> Figure {
    const SAMPLE_DEAL: u32 = 3;
    // These three are shares of the figure's width.
    const HEIGHT: f32 = 0.86;
    const MARGIN: f32 = 0.05;
    const COLUMN_GAP: f32 = 0.008;

    let position = Position::deal(variant, DealNumber::wrapping(SAMPLE_DEAL));
    let height = width * HEIGHT;
    let mut room = frame(0.0, 0.0, width, height).inset(width * MARGIN, width * MARGIN);
    let card_width = match variant.shape() {
        Some(shape) => room.width / width_of_shape(shape).max(FEWEST_CARDS_ACROSS_SHAPE),
        None => room.split(position.columns.len(), width * COLUMN_GAP).next().map_or(0.0, |lane| lane.width),
    };
    let corner = card_frame(room.right() - card_width, room.bottom() - CARD_ASPECT * card_width, card_width);
    let in_corner = |(from_right, drawing): (usize, i32)| {
        sprite(corner.moved(-CORNER_PITCH * card_width * from_right as f32, 0.0), drawing)
    };
    let piles: Vec<Sprite> = side_piles(&position).into_iter().enumerate().map(in_corner).collect();
    if !piles.is_empty() {
        room.take_bottom(CORNER_PITCH * corner.height);
    }
    let cards = match variant.shape() {
        Some(shape) => shaped(shape, &position, &Places::new(shape, room, card_width, SHAPE_STEP), |_| None),
        None => dealt_columns(&position, room.split(position.columns.len(), width * COLUMN_GAP)),
    };
    on_cloth(Art::Cloth, width, height, cards.into_iter().chain(piles))
}

/// What shows of the stock, the waste and the reserve.
fn side_piles(position: &Position) -> Vec<i32> {
    let drawing = |pile: Pile| match position.lead(pile, 1) {
        Some(top) => Some(if position.is_face_up(top) { face(top) } else { BACK }),
        None => matches!(pile, Pile::Reserve(_)).then(|| Art::Slot(Slot::Cell).index()),
    };
    position.variant.table_plan().side_piles().filter_map(drawing).collect()
}

/// The strips get the height that the columns' last cards leave.
fn dealt_columns(position: &Position, lanes: impl Iterator<Item = Frame>) -> Vec<Sprite> {
    /// In card widths.
    const WIDEST_STRIP: f32 = 0.8;

    let length = |column: &Column| column.open().len() as f32 + 0.5 * column.hidden as f32;
    let most_strips = position.columns.iter().map(length).fold(2.0, f32::max) - 1.0;
    let in_lane = |(column, lane): (&Column, Frame)| {
        let first = card_frame(lane.x, lane.y, lane.width);
        let strip = ((lane.height - first.height) / most_strips).min(WIDEST_STRIP * lane.width);
        fanned(column, first, strip, None)
    };
    position.columns.iter().zip(lanes).flat_map(in_lane).collect()
}

// The measures of a figure that shows a move.
const WIDTH: f32 = 300.0;
const MARGIN: f32 = 12.0;
const CARD_WIDTH: f32 = 46.0;
const STRIP: f32 = 26.0;
const PILE_PITCH: f32 = 56.0;
const BEFORE_X: f32 = 16.0;
const AFTER_X: f32 = 182.0;
const ARROW: Frame = Frame { x: 136.0, y: 32.0, width: 28.0, height: 28.0 };

/// The cards before a move, an arrow, and the same piles after it. It is `None` if the rules forbid the move.
pub(super) fn before_and_after(before: &Position, next: Move) -> Option<Figure> {
    let after = before.after_moves(&[next])?;
    let mut sprites = match before.variant.shape() {
        Some(shape) => move_in_shape(shape, before, next, &after)?,
        None => move_between_piles(before, next, &after)?,
    };
    let bottom = sprites.iter().map(|sprite| sprite.frame.bottom()).fold(0.0, f32::max);
    sprites.push(sprite(ARROW, Art::Arrow.index()));
    Some(on_cloth(Art::Cloth, WIDTH, bottom + MARGIN, sprites))
}

/// The two piles of the move lie side by side.
fn move_between_piles(before: &Position, next: Move, after: &Position) -> Option<Vec<Sprite>> {
    let Play::Cards { from, to, count } = next.0 else { return None };
    let pile_at = |x: f32, position: &Position, pile: Pile, marked: Option<MarkedCard>| {
        let first = card_frame(x, MARGIN, CARD_WIDTH);
        let hidden = position.column(pile).map_or(0, |column| column.hidden);
        let column = Column { cards: position.pile(pile).to_vec(), hidden };
        if !column.cards.is_empty() {
            return fanned(&column, first, STRIP, marked);
        }
        let slot = if matches!(pile, Pile::Reserve(_)) { Slot::Cell } else { Slot::Plain };
        let overlay = Art::overlay(marked.map(|marked| marked.mark), false);
        vec![Sprite { overlay, ..sprite(first, Art::Slot(slot).index()) }]
    };
    let moved_card = MarkedCard { index: before.pile(from).len() - usize::from(count), mark: Mark::Chosen };
    let piles = [
        pile_at(BEFORE_X, before, from, Some(moved_card)),
        pile_at(BEFORE_X + PILE_PITCH, before, to, Some(MarkedCard { index: 0, mark: Mark::Target })),
        pile_at(AFTER_X, after, from, None),
        pile_at(AFTER_X + PILE_PITCH, after, to, None),
    ];
    Some(piles.concat())
}

/// The part of the shape that has cards, and the waste below it if that has any.
fn move_in_shape(shape: &'static Shape, before: &Position, next: Move, after: &Position) -> Option<Vec<Sprite>> {
    let held = first_pile(next)?;
    let mark = |pile: Pile| match next.drop_pile(held) {
        _ if pile == held => Some(Mark::Chosen),
        target => (target == Some(pile)).then_some(Mark::Target),
    };
    let places = Places::new(shape, Frame::default(), CARD_WIDTH, SHAPE_STEP);
    let mut sides = [shaped(shape, before, &places, mark), shaped(shape, after, &places, |_| None)];
    let used = sides[0].iter().map(|sprite| sprite.frame).reduce(Frame::union)?;
    if !before.waste.is_empty() {
        let waste = card_frame(used.center_x() - CARD_WIDTH / 2.0, used.bottom() + MARGIN, CARD_WIDTH);
        let top = |position: &Position| position.lead(Pile::Waste, 1).map_or(Art::Slot(Slot::Plain).index(), face);
        sides[0].push(Sprite { overlay: Art::overlay(mark(Pile::Waste), false), ..sprite(waste, top(before)) });
        sides[1].push(sprite(waste, top(after)));
    }
    for (side, left) in sides.iter_mut().zip([BEFORE_X, AFTER_X]) {
        let middle = left + (PILE_PITCH + CARD_WIDTH) / 2.0;
        side.iter_mut().for_each(|sprite| sprite.frame = sprite.frame.moved(middle - used.center_x(), MARGIN - used.y));
    }
    Some(sides.concat())
}
