//! The arrow that points out a move.

use super::art::layer;
use super::cards::target;
use super::pointer::Pointer;
use super::table::Table;
use super::theme::{MISTAKE, ON_TABLE, ON_WARNING, WARNING};
use crate::boundary::{Frame, Layer};
use crate::cards::{Move, Pile, Play};
use crate::games::Position;
use kurbo::{BezPath, Point, Vec2};

/// An arrow's measures are shares of a unit, which is the width of the cards within these limits.
const SMALLEST_UNIT: f64 = 40.0;
const LARGEST_UNIT: f64 = 90.0;
const LINE_WIDTH: f32 = 0.085;
const HEAD_LENGTH: f64 = 0.3;
/// The arrow at the stock has this length, and reaches this far into it.
const STOCK_ARROW_LENGTH: f64 = 0.62;
const STOCK_ARROW_DEPTH: f64 = 0.24;

/// How far the head's barbs stand out from the line, as a share of the head's length.
const HEAD_SPREAD: f64 = 0.62;
/// How far the control point of an arrow between two piles lies to its side, as a share of its length.
const BEND: f64 = 0.22;
/// The arrow is drawn over one that is this much wider, in a contrasting colour, so that it shows on cards and cloth.
const OUTLINE_WIDTH: f32 = 3.0;

/// The arrow's layers, in window coordinates. It is `None` if the move's card or target isn't on the table.
pub(super) fn arrow(table: &Table, position: &Position, pointer: Pointer) -> Option<Vec<Layer>> {
    let (next, color, outline_color) = match pointer {
        Pointer::Hint(next) => (next, WARNING, ON_WARNING),
        Pointer::Played(next) => (next, ON_TABLE, ON_WARNING),
        Pointer::Mistake(next) => (next, MISTAKE, ON_TABLE),
    };
    let unit = f64::from(table.layout.card_width).clamp(SMALLEST_UNIT, LARGEST_UNIT);
    let path = course(table, position, next, unit)?.path(unit);
    let width = LINE_WIDTH * unit as f32;
    path.is_finite().then(|| vec![layer(&path, outline_color, width + OUTLINE_WIDTH), layer(&path, color, width)])
}

/// Where an arrow runs.
struct Course {
    start: Point,
    end: Point,
    bend: f64,
}

/// A tap on the stock gets a short arrow that points straight down at it.
fn course(table: &Table, position: &Position, next: Move, unit: f64) -> Option<Course> {
    match next.0 {
        Play::Stock => {
            let stock = table.layout.tray.frame_of(Pile::Stock)?;
            let end = Point::new(stock.center_x().into(), f64::from(stock.y) + STOCK_ARROW_DEPTH * unit);
            Some(Course { start: end - Vec2::new(0.0, STOCK_ARROW_LENGTH * unit), end, bend: 0.0 })
        }
        Play::Cards { from, to, count } => {
            let card = table.placed(position.lead(from, count.into())?)?;
            let slot = target(table, position, next)?.frame;
            let top = position.pile(to).last().and_then(|&top| table.placed(top));
            let landing = top.map_or(slot, |top| top.frame);
            Some(Course { start: clear_of_rank(card.visible()), end: clear_of_rank(landing), bend: BEND })
        }
    }
}

impl Course {
    fn path(self, unit: f64) -> BezPath {
        let Self { start, end, bend } = self;
        let sideways = (end - start).turn_90() * bend;
        // It bows downwards, where there are fewer ranks to cross.
        let control = start.midpoint(end) + if sideways.y < 0.0 { -sideways } else { sideways };
        let back = (control - end).normalize() * HEAD_LENGTH * unit;
        let barb = back.turn_90() * HEAD_SPREAD;
        let mut path = BezPath::new();
        path.move_to(start);
        path.quad_to(control, end);
        path.move_to(end + back + barb);
        path.line_to(end);
        path.line_to(end + back - barb);
        path
    }
}

/// A point in what shows of a card, away from its rank: on the picture of a whole card, or at the end of a strip.
fn clear_of_rank(shown: Frame) -> Point {
    /// A card counts as whole if what shows of it is this many times as high as it is wide.
    const NEARLY_WHOLE: f32 = 1.3;
    let at_shares = |across: f32, down: f32| {
        Point::new((shown.x + across * shown.width).into(), (shown.y + down * shown.height).into())
    };
    if shown.height > NEARLY_WHOLE * shown.width { at_shares(0.5, 0.72) } else { at_shares(0.82, 0.8) }
}
