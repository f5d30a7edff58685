//! The arrow that points out a move.

use super::art::layer;
use super::cards::target;
use super::pointer::Pointer;
use super::table::Table;
use super::theme::{MISTAKE, ON_TABLE, ON_WARNING, WARNING};
use crate::boundary::{Frame, Layer};
use crate::rules::{Pile, Play, Position};
use kurbo::{BezPath, Point, Vec2};

/// In window coordinates. That of the stock points down at it.
pub(super) fn arrow(table: &Table, position: &Position, pointer: Pointer) -> Option<Vec<Layer>> {
    let (next, color, edge) = match pointer {
        Pointer::Hint(next) => (next, WARNING, ON_WARNING),
        Pointer::Played(next) => (next, ON_TABLE, ON_WARNING),
        Pointer::Mistake(next) => (next, MISTAKE, ON_TABLE),
    };
    let size = f64::from(table.layout.card_width).clamp(40.0, 90.0);
    let (start, end, bend) = match next.0 {
        Play::Stock => {
            let stock = table.layout.dealer();
            let end = Point::new(stock.center().0.into(), f64::from(stock.y) + 0.24 * size);
            (end - Vec2::new(0.0, 0.62 * size), end, 0.0)
        }
        Play::Cards { from, to, count } => {
            let card = table.placed(position.lead(from, count.into())?)?;
            let top = position.lead(to, 1).filter(|_| to != Pile::Foundation).and_then(|top| table.placed(top));
            let landing = top.map_or(target(table, position, next)?.frame, |top| top.frame);
            (clear_of_index(card.visible()), clear_of_index(landing), 0.22)
        }
    };
    // It bows downwards, where there are fewer ranks to cross.
    let across = (end - start).turn_90() * bend;
    let control = start.midpoint(end) + if across.y < 0.0 { -across } else { across };
    let back = (control - end).normalize() * 0.3 * size;
    let mut path = BezPath::new();
    path.move_to(start);
    path.quad_to(control, end);
    path.move_to(end + back + back.turn_90() * 0.62);
    path.line_to(end);
    path.line_to(end + back - back.turn_90() * 0.62);
    let stroke = 0.085 * size as f32;
    path.is_finite().then(|| vec![layer(&path, edge, stroke + 3.0), layer(&path, color, stroke)])
}

/// A point of what shows of a card, away from its rank.
fn clear_of_index(shown: Frame) -> Point {
    let (across, down) = if shown.height > 1.3 * shown.width { (0.5, 0.72) } else { (0.82, 0.8) };
    Point::new((shown.x + across * shown.width).into(), (shown.y + down * shown.height).into())
}
