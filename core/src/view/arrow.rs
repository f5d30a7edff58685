//! The arrow that points out a move. It is a row of dots, so that it can leave out any that would lie on a rank or a suit.

use super::art::{Face, layer};
use super::cards::{first_pile, target};
use super::layout::Layout;
use super::pointer::Pointer;
use super::table::{PlacedCard, Table};
use super::theme::{MISTAKE, ON_TABLE, ON_WARNING, WARNING};
use crate::boundary::{Frame, Layer};
use crate::cards::{Move, Pile};
use crate::games::Position;
use crate::play::DeckStyle;
use kurbo::{BezPath, Circle, ParamCurve, Point, QuadBez, Shape, Vec2};

/// An arrow's measures are shares of a unit, which is the width of the cards but at least this.
const SMALLEST_UNIT: f64 = 60.0;
const DOT_RADIUS: f64 = 0.055;
const DOT_PITCH: f64 = 0.21;
const OUTLINE_WIDTH: f64 = 0.022;
/// The head fits in a circle with this radius, unless the card that it lies on has less room.
const HEAD_RADIUS: f64 = 0.27;
/// How far the curve's control point may lie below the straight line, as shares of its length. The first is preferred.
const BENDS: [f64; 4] = [0.22, -0.22, 0.55, 0.95];
/// A later bend is taken only if this much larger a share of its dots shows.
const BETTER_BY: f64 = 0.15;

/// The arrow's layers, in window coordinates. It is `None` if the move's card or target isn't on the table.
pub(super) fn arrow(table: &Table, position: &Position, pointer: Pointer) -> Option<Vec<Layer>> {
    let (next, color, outline_color) = match pointer {
        Pointer::Hint(next) => (next, WARNING, ON_WARNING),
        Pointer::Played(next) => (next, ON_TABLE, ON_WARNING),
        Pointer::Mistake(next) => (next, MISTAKE, ON_TABLE),
    };
    let unit = f64::from(table.layout.card_width).max(SMALLEST_UNIT);
    let course = course(table, position, next, unit)?;
    let indices: Vec<Frame> = table.cards.iter().flat_map(|placed| index_areas(placed, &table.layout)).collect();
    let bends = if next == Move::STOCK { &[0.0] } else { &BENDS[..] };
    let mut best: Option<Trail> = None;
    for &bend in bends {
        let trail = course.trail(bend, &indices, table.layout.safe);
        if best.as_ref().is_none_or(|best| trail.shown_share > best.shown_share + BETTER_BY) {
            best = Some(trail);
        }
    }
    let path = course.path(best?);
    let outline = layer(&path, outline_color, (2.0 * OUTLINE_WIDTH * unit) as f32);
    path.is_finite().then(|| vec![outline, layer(&path, color, 0.0)])
}

/// The parts of a card that show its rank and suit.
pub(super) fn index_areas(placed: &PlacedCard, layout: &Layout) -> impl Iterator<Item = Frame> + use<> {
    let (frame, width) = (placed.frame, placed.frame.width);
    let [across, down] = index_size(placed.face, placed.card.rank, layout);
    let top = Frame { width: across * width, height: placed.strip.min(down * width), ..frame };
    let has_foot = placed.face == Face::Pictured && layout.deck == DeckStyle::Classic && placed.strip >= frame.height;
    let foot = Frame { y: frame.bottom() - FOOT_INDEX * width, height: FOOT_INDEX * width, ..frame };
    let is_seen = placed.is_open && !placed.is_out_of_sight;
    [is_seen.then_some(top), (is_seen && has_foot).then_some(foot)].into_iter().flatten()
}

/// How far up from a classic card's foot its second index reaches, in card widths.
const FOOT_INDEX: f32 = 0.3;

/// How far across and down from a card's corner its index reaches, in card widths.
fn index_size(face: Face, rank: u8, layout: &Layout) -> [f32; 2] {
    /// Large print has the rank and the suit side by side. Together they are this many times as wide as they are high.
    const LARGE_PRINT: f32 = 1.85;
    const LARGE_PRINT_TEN: f32 = 2.45;
    const MARGINS: f32 = 0.11;
    match (face, layout.deck) {
        (Face::Stacked, _) => [1.0, 0.7],
        (Face::Fanned, _) => [Face::FANNED_EDGE, 0.5],
        (Face::Halved, _) => [Face::HALVED_EDGE, 0.8],
        (Face::Pictured, DeckStyle::Classic) => [1.0, layout.rank.strip()],
        (Face::Pictured, DeckStyle::LargePrint) => {
            let breadth = if rank == 10 { LARGE_PRINT_TEN } else { LARGE_PRINT };
            [(MARGINS + breadth * layout.rank.share()).min(1.0), layout.rank.strip()]
        }
    }
}

/// Where an arrow starts and ends.
struct Course {
    start: Point,
    head: Circle,
    unit: f64,
}

/// The dots of one way from a course's start to its head.
struct Trail {
    dots: Vec<Point>,
    /// The share of all its dots that these are.
    shown_share: f64,
    /// The direction in which it arrives.
    direction: Vec2,
}

/// A tap on the stock gets a short arrow that points down, on the stock itself. An open stock gets one from its
/// card to the waste, and a pair one from its first card to the other.
fn course(table: &Table, position: &Position, next: Move, unit: f64) -> Option<Course> {
    let layout = &table.layout;
    let head_in = |room: Frame| {
        let radius = f64::from(room.width.min(room.height)) / 2.0;
        Circle::new(point_in(room, 0.5, 0.5), radius.min(HEAD_RADIUS * unit))
    };
    let card = position.moved_card(next).and_then(|card| table.placed(card)).filter(|placed| placed.is_open);
    let Some(card) = card else {
        let stock = layout.tray.frame_of(Pile::Stock).filter(|_| next == Move::STOCK)?;
        let head = head_in(stock.inset(0.15 * stock.width, 0.0));
        return Some(Course { start: point_in(stock, 0.5, 0.12), head, unit });
    };
    let place = match first_pile(next) {
        Some(held) => target(table, position, held, next)?,
        None => *table.places.iter().find(|place| place.pile == Pile::Waste)?,
    };
    let top = table.cards.iter().rfind(|placed| place.holds(placed));
    let landing = top.map_or_else(|| uncovered(place.frame, table), |top| clear_of_index(top, layout));
    Some(Course { start: point_in(clear_of_index(&card, layout), 0.5, 0.5), head: head_in(landing), unit })
}

/// The part of an empty pile's slot that the foundation before it leaves in view, with a little to spare.
fn uncovered(mut slot: Frame, table: &Table) -> Frame {
    const SPARE_SHARE: f32 = 0.12;
    let beneath = table.cards.iter().find(|placed| placed.pile == Pile::Foundation && placed.frame.overlap(slot) > 0.0);
    match beneath {
        Some(beneath) => {
            slot.take_right(slot.right() - beneath.frame.right()).inset(-SPARE_SHARE * beneath.frame.width, 0.0)
        }
        None => slot,
    }
}

impl Course {
    fn trail(&self, bend: f64, indices: &[Frame], window: Frame) -> Trail {
        let (start, end) = (self.start, self.head.center);
        let sideways = (end - start).turn_90();
        let control = start.midpoint(end) + bend * if sideways.y < 0.0 { -sideways } else { sideways };
        let curve = QuadBez::new(start, control, end);
        let (pitch, reach) = (DOT_PITCH * self.unit, ((DOT_RADIUS + OUTLINE_WIDTH) * self.unit) as f32);

        // The curve is walked back from the head in small steps, with a dot after each pitch.
        const STEPS_PER_PITCH: f64 = 6.0;
        let steps = ((start.distance(control) + control.distance(end)) / pitch * STEPS_PER_PITCH).min(2000.0) as u16;
        let (mut dots, mut all_dots, mut previous) = (Vec::new(), 0, end);
        for point in (0..steps).rev().map(|step| curve.eval(f64::from(step) / f64::from(steps))) {
            if point.distance(previous) < pitch || point.distance(end) < self.head.radius + pitch / 3.0 {
                continue;
            }
            (all_dots, previous) = (all_dots + 1, point);
            let (x, y) = (point.x as f32, point.y as f32);
            if window.contains(x, y) && !indices.iter().any(|index| index.inset(-reach, -reach).contains(x, y)) {
                dots.push(point);
            }
        }
        let shown_share = dots.len() as f64 / f64::from(all_dots.max(1));
        Trail { dots, shown_share, direction: (end - control).normalize() }
    }

    fn path(&self, Trail { dots, direction, .. }: Trail) -> BezPath {
        /// Where the head's barbs and its notch lie, behind its middle and to the side, in its radii.
        const BARB_BACK: f64 = 0.6;
        const BARB_ASIDE: f64 = 0.7;
        const NOTCH_BACK: f64 = 0.25;
        const TOLERANCE: f64 = 0.1;

        let mut path = BezPath::new();
        for dot in dots {
            path.extend(Circle::new(dot, DOT_RADIUS * self.unit).path_elements(TOLERANCE));
        }
        let (middle, ahead) = (self.head.center, direction * (self.head.radius - OUTLINE_WIDTH * self.unit));
        path.move_to(middle + ahead);
        path.line_to(middle - BARB_BACK * ahead + BARB_ASIDE * ahead.turn_90());
        path.line_to(middle - NOTCH_BACK * ahead);
        path.line_to(middle - BARB_BACK * ahead - BARB_ASIDE * ahead.turn_90());
        path.close_path();
        path
    }
}

/// A part of what shows of a card: its picture if it is whole, and otherwise the end of its strip.
fn clear_of_index(placed: &PlacedCard, layout: &Layout) -> Frame {
    const END_SHARE: f32 = 0.2;
    let mut shown = placed.visible();
    if placed.strip < placed.frame.height {
        return shown.take_right(END_SHARE * shown.width);
    }
    let mut areas = index_areas(placed, layout);
    let top = areas.next().map_or(shown.y, Frame::bottom);
    let bottom = areas.next().map_or(shown.bottom(), |foot| foot.y);
    Frame { y: top, height: bottom - top, ..shown }
}

/// The point that lies these shares of the way across and down a frame.
fn point_in(frame: Frame, across: f32, down: f32) -> Point {
    Point::new((frame.x + across * frame.width).into(), (frame.y + down * frame.height).into())
}
