//! A review's graph: a bar for each position, coloured by its verdict, and as high as its chances where those are known.

use super::geometry::frame;
use super::layout::GAP;
use super::table::Table;
use super::theme::{LOST, MISTAKE, ON_TABLE, UNDECIDED, WINNABLE, with_alpha};
use crate::boundary::{Frame, Panel};
use crate::play::Outlook;
use crate::session::Review;

/// In a long game, one bar stands for several positions rather than be narrower than this.
const NARROWEST_BAR: f32 = 5.0;
const LOWEST_BAR: f32 = 4.0;
const BAR_GAP: f32 = 1.5;
const BAR_RADIUS: f32 = 1.5;
const GRID_LINE_COLOR: i32 = with_alpha(0xFFFFFF, 0x28);
/// A marker is an upright line with a round knob.
const MARKER_WIDTH: f32 = 2.0;
const KNOB_SIZE: f32 = 12.0;

pub(crate) struct Graph<'a> {
    review: &'a Review,
    room: Frame,
}

pub(super) fn color_of(outlook: Outlook) -> i32 {
    match outlook {
        Outlook::Yes => WINNABLE,
        Outlook::No => LOST,
        Outlook::NotKnown => UNDECIDED,
    }
}

impl<'a> Graph<'a> {
    pub(crate) fn new(review: &'a Review, table: &Table) -> Self {
        Self { review, room: table.layout.graph }
    }

    pub(crate) fn touch_area(&self) -> Frame {
        self.room.inset(0.0, -GAP)
    }

    /// The position whose bar is nearest to `x`, as the number of turns that led to it.
    pub(crate) fn turn_at(&self, x: f32) -> usize {
        let plot = self.plot();
        (((x - plot.x) / plot.width * self.positions() as f32) as usize).min(self.review.last_turn())
    }

    /// The grid lines, the bars, a marker at the move that lost the game, and one at the position on show.
    pub(super) fn panels(&self) -> Vec<Panel> {
        let plot = self.plot();
        let mut panels = vec![self.grid_line(0.5), self.grid_line(1.0)];
        let bars = self.positions().min((plot.width / NARROWEST_BAR) as usize).max(1);
        for (index, room) in plot.split(bars, BAR_GAP).enumerate() {
            // A bar that stands for several positions shows the last of them.
            let turn = ((index + 1) * self.positions() / bars).saturating_sub(1);
            panels.push(self.bar(turn, room));
        }
        if let Some(losing) = self.review.losing_move() {
            panels.extend(self.marker(losing.turn, plot.y, MISTAKE));
        }
        let just_below_plot = plot.bottom() + KNOB_SIZE / 2.0 - MARKER_WIDTH;
        panels.extend(self.marker(self.review.game().turns(), just_below_plot, ON_TABLE));
        panels
    }

    fn bar(&self, turn: usize, mut room: Frame) -> Panel {
        let outlook = self.review.game().outlook_at(turn);
        // Where no chance is known, the height repeats what the colour says.
        let share = self.review.chance_at(turn).unwrap_or(match outlook {
            Outlook::Yes => 1.0,
            Outlook::NotKnown => 0.5,
            Outlook::No => 0.1,
        });
        let height = LOWEST_BAR + share * (room.height - LOWEST_BAR);
        Panel { frame: room.take_bottom(height), color: color_of(outlook), radius: BAR_RADIUS }
    }

    /// A line across the graph, at the height of a bar with this chance.
    fn grid_line(&self, chance: f32) -> Panel {
        let plot = self.plot();
        let y = plot.bottom() - LOWEST_BAR - chance * (plot.height - LOWEST_BAR);
        Panel { frame: frame(plot.x, y, plot.width, 1.0), color: GRID_LINE_COLOR, radius: 0.0 }
    }

    fn marker(&self, turn: usize, knob_y: f32, color: i32) -> [Panel; 2] {
        let plot = self.plot();
        let x = plot.x + plot.width * (turn as f32 + 0.5) / self.positions() as f32;
        let line = frame(x - MARKER_WIDTH / 2.0, plot.y, MARKER_WIDTH, plot.height);
        let knob = frame(x - KNOB_SIZE / 2.0, knob_y - KNOB_SIZE / 2.0, KNOB_SIZE, KNOB_SIZE);
        [Panel { frame: line, color, radius: 0.0 }, Panel { frame: knob, color, radius: KNOB_SIZE / 2.0 }]
    }

    /// The room for the bars. The knobs lie around it.
    fn plot(&self) -> Frame {
        let mut plot = self.room.inset(3.0 * GAP, KNOB_SIZE / 2.0);
        plot.take_bottom(KNOB_SIZE / 2.0);
        plot
    }

    fn positions(&self) -> usize {
        self.review.last_turn() + 1
    }
}
