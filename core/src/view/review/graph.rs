//! A review's graph: a line that is as high as the chance of winning, in the colour of each position's verdict.

use super::{color_of_moment, color_of_outlook};
use crate::boundary::{Caption, Frame, Layer, Panel};
use crate::play::Outlook;
use crate::session::Review;
use crate::view::art::layer;
use crate::view::geometry::frame;
use crate::view::layout::GAP;
use crate::view::scene::Scene;
use crate::view::table::Table;
use crate::view::theme::{ON_TABLE, ON_WARNING, WARNING, with_alpha};
use crate::view::widgets::caption;
use kurbo::{BezPath, Point};

/// In a long game, the line skips positions rather than have its points closer than this.
const SHORTEST_STEP: f32 = 2.0;
const LINE_WIDTH: f32 = 2.5;
const AREA_ALPHA: u32 = 0x38;
const GRID_LINE_COLOR: i32 = with_alpha(0xFFFFFF, 0x28);
/// The position in view is marked by an upright line with a round knob.
const MARKER_WIDTH: f32 = 2.0;
const KNOB_SIZE: f32 = 12.0;
/// The side of the disc that marks a key moment below the table.
const SMALL_DISC: f32 = 20.0;
/// It grows with the text, but only this much.
const LARGEST_DISC_SCALE: f32 = 1.25;
/// The room above the line and below it is at most this share of the graph's height.
const LARGEST_MARGIN_SHARE: f32 = 0.12;
/// A disc's number is this share of its side.
const NUMBER_SHARE: f32 = 0.62;
const WASTED_MARK_HEIGHT: f32 = 6.0;

pub(crate) struct Graph<'a> {
    review: &'a Review,
    room: Frame,
    /// The room for the line. The discs and the knob may reach beyond it.
    plot: Frame,
    disc: f32,
}

/// Points of the line that follow each other and have one verdict.
struct Stretch {
    outlook: Outlook,
    points: Vec<Point>,
}

impl<'a> Graph<'a> {
    /// The graph below the cards.
    pub(crate) fn new(review: &'a Review, table: &Table) -> Self {
        let room = table.layout.graph;
        let disc = SMALL_DISC * table.layout.scale.min(LARGEST_DISC_SCALE * table.layout.zoom);
        let mut plot = room.inset(4.0 * GAP, (disc / 2.0).min(LARGEST_MARGIN_SHARE * room.height));
        plot.take_bottom(KNOB_SIZE / 2.0);
        Self { review, room, plot, disc }
    }

    /// A graph that fills `room`, with discs of this side.
    pub(super) fn filling(review: &'a Review, room: Frame, disc: f32) -> Self {
        Self { review, room, plot: room.inset(disc / 2.0, disc / 2.0), disc }
    }

    pub(crate) fn touch_area(&self) -> Frame {
        self.room.inset(0.0, -GAP)
    }

    /// The position that is nearest to `x`, as the number of turns that led to it.
    pub(crate) fn turn_at(&self, x: f32) -> usize {
        let last = self.review.last_turn();
        (((x - self.plot.x) / self.plot.width * last as f32).round() as usize).min(last)
    }

    /// How far down the window a chance lies.
    pub(super) fn y_of(&self, chance: f32) -> f32 {
        self.plot.bottom() - chance * self.plot.height
    }

    /// The grid lines, the line with the area below it, and the marks of the wasted turns and the key moments.
    pub(super) fn add_to(&self, scene: &mut Scene) {
        for chance in [0.0, 0.5, 1.0] {
            let frame = frame(self.plot.x, self.y_of(chance), self.plot.width, 1.0);
            scene.panels.push(Panel { frame, color: GRID_LINE_COLOR, radius: 0.0 });
        }
        for stretch in self.stretches() {
            scene.layers.extend(self.layers(&stretch));
        }
        let mut wasted: Vec<f32> = self.review.wasted_turns().iter().map(|&turn| self.x_of(turn)).collect();
        wasted.dedup_by(|later, earlier| *later - *earlier < SHORTEST_STEP);
        for x in wasted {
            let frame = frame(x - 1.0, self.plot.bottom() - WASTED_MARK_HEIGHT, 2.0, WASTED_MARK_HEIGHT);
            scene.panels.push(Panel { frame, color: WARNING, radius: 1.0 });
        }
        self.add_discs(scene);
    }

    /// Marks the position in view.
    pub(super) fn add_marker(&self, scene: &mut Scene) {
        let x = self.x_of(self.review.played().turns());
        let line = frame(x - MARKER_WIDTH / 2.0, self.plot.y, MARKER_WIDTH, self.plot.height);
        let knob = frame(x - KNOB_SIZE / 2.0, self.plot.bottom() - MARKER_WIDTH, KNOB_SIZE, KNOB_SIZE);
        scene.panels.push(Panel { frame: line, color: ON_TABLE, radius: 0.0 });
        scene.panels.push(Panel { frame: knob, color: ON_TABLE, radius: KNOB_SIZE / 2.0 });
    }

    /// A disc lies halfway down its moment's fall. One that would cover an earlier disc is moved to the right, and if
    /// there is no room there, the earlier one to the left.
    fn add_discs(&self, scene: &mut Scene) {
        let middle_of = |turn: usize| Some(self.point(turn)?.midpoint(self.point(turn + 1)?));
        let moments = self.review.moments();
        let mut centers: Vec<Point> = moments.iter().filter_map(|moment| middle_of(moment.turn)).collect();
        let disc = f64::from(self.disc);
        let overlap = |one: Point, other: Point| other.x - one.x < disc && (other.y - one.y).abs() < disc;
        for index in 1..centers.len() {
            if overlap(centers[index - 1], centers[index]) {
                centers[index].x = (centers[index - 1].x + disc).min(self.plot.right().into());
            }
        }
        for index in (1..centers.len()).rev() {
            if overlap(centers[index - 1], centers[index]) {
                centers[index - 1].x = centers[index].x - disc;
            }
        }
        for ((number, moment), center) in (1..).zip(moments).zip(centers) {
            let frame = frame(center.x as f32, center.y as f32, 0.0, 0.0).inset(-self.disc / 2.0, -self.disc / 2.0);
            add_disc(number, color_of_moment(moment), frame, scene);
        }
    }

    /// Each stretch begins where the one before it ended.
    fn stretches(&self) -> Vec<Stretch> {
        let last = self.review.last_turn();
        let steps = last.min((self.plot.width / SHORTEST_STEP) as usize).max(1);
        let mut stretches: Vec<Stretch> = Vec::new();
        for turn in (0..=steps).map(|step| step * last / steps) {
            let Some(point) = self.point(turn) else { break };
            let outlook = self.review.played().outlook_at(turn);
            match stretches.last_mut() {
                Some(stretch) if stretch.outlook == outlook => stretch.points.push(point),
                earlier => {
                    let start = earlier.and_then(|stretch| stretch.points.last().copied());
                    stretches.push(Stretch { outlook, points: start.into_iter().chain([point]).collect() });
                }
            }
        }
        stretches
    }

    fn layers(&self, Stretch { outlook, points }: &Stretch) -> Vec<Layer> {
        let &[first, .., last] = &points[..] else { return Vec::new() };
        let mut line = BezPath::new();
        line.move_to(first);
        for &point in &points[1..] {
            line.line_to(point);
        }
        let (mut area, bottom) = (line.clone(), f64::from(self.plot.bottom()));
        area.line_to((last.x, bottom));
        area.line_to((first.x, bottom));
        area.close_path();
        let color = color_of_outlook(*outlook);
        let pale = with_alpha(color.cast_unsigned() & 0xFFFFFF, AREA_ALPHA);
        vec![layer(&area, pale, 0.0), layer(&line, color, LINE_WIDTH)]
    }

    /// It is `None` while the position's chance is being worked out. Where there is none, the height repeats the verdict,
    /// or else stays as it was.
    fn point(&self, turn: usize) -> Option<Point> {
        if self.review.awaits_chance(turn) {
            return None;
        }
        let chance = self.review.chance_at(turn).unwrap_or(match self.review.played().outlook_at(turn) {
            Outlook::Yes => 1.0,
            Outlook::NotKnown => (0..turn).rev().find_map(|earlier| self.review.chance_at(earlier)).unwrap_or(0.5),
            Outlook::No => 0.0,
        });
        Some(Point::new(self.x_of(turn).into(), self.y_of(chance).into()))
    }

    fn x_of(&self, turn: usize) -> f32 {
        self.plot.x + self.plot.width * turn as f32 / self.review.last_turn().max(1) as f32
    }
}

/// The numbered disc that stands for a key moment.
pub(super) fn add_disc(number: usize, color: i32, frame: Frame, scene: &mut Scene) {
    scene.panels.push(Panel { frame, color, radius: frame.height / 2.0 });
    let label = caption(number.to_string(), frame, NUMBER_SHARE * frame.height, ON_WARNING);
    scene.captions.push(Caption { bold: true, spoken: false, ..label });
}
