//! A review's graph: a bar for each position, coloured by its verdict, and as high as its chances where those are known.

use super::geometry::frame;
use super::layout::GAP;
use super::theme::{LOST, MISTAKE, ON_TABLE, UNDECIDED, WINNABLE, with_alpha};
use crate::boundary::{Frame, Panel};
use crate::interface::Interface;
use crate::play::Outlook;
use crate::session::{Review, Session};

/// In a long game, one bar stands for several positions rather than be narrower than this.
const NARROWEST_BAR: f32 = 5.0;
const LOWEST_BAR: f32 = 4.0;
const KNOB: f32 = 12.0;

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
    pub(crate) fn new(review: &'a Review, session: &Session, interface: &Interface) -> Self {
        Self { review, room: super::layout_of(session, interface).graph }
    }

    pub(crate) fn touch_area(&self) -> Frame {
        self.room.inset(0.0, -GAP)
    }

    /// The turn count that is nearest.
    pub(crate) fn turn_at(&self, x: f32) -> usize {
        let plot = self.plot();
        (((x - plot.x) / plot.width * self.positions() as f32) as usize).min(self.review.last_turn())
    }

    pub(super) fn panels(&self) -> Vec<Panel> {
        let (plot, game) = (self.plot(), self.review.game());
        let count = self.positions().min((plot.width / NARROWEST_BAR) as usize).max(1);
        let bar = |(index, place): (usize, Frame)| {
            let turn = ((index + 1) * self.positions() / count).saturating_sub(1);
            let outlook = game.outlook_at(turn);
            let share = self.review.chance_at(turn).unwrap_or(match outlook {
                Outlook::Yes => 1.0,
                Outlook::NotKnown => 0.5,
                Outlook::No => 0.1,
            });
            let height = LOWEST_BAR + share * (plot.height - LOWEST_BAR);
            Panel { frame: { place }.take_bottom(height), color: color_of(outlook), radius: 1.5 }
        };
        let level = |share: f32| {
            let line = frame(plot.x, plot.bottom() - LOWEST_BAR - share * (plot.height - LOWEST_BAR), plot.width, 1.0);
            Panel { frame: line, color: with_alpha(0xFFFFFF, 0x28), radius: 0.0 }
        };
        let bars = plot.split(count, 1.5).enumerate().map(bar);
        let losing = self.review.losing_move().map(|losing| self.marker(losing.turn, plot.y, MISTAKE));
        let cursor = self.marker(game.turns(), plot.bottom() + KNOB / 2.0 - 2.0, ON_TABLE);
        [0.5, 1.0].map(level).into_iter().chain(bars).chain(losing.into_iter().flatten()).chain(cursor).collect()
    }

    /// A line through the graph, with a knob at the height `y`.
    fn marker(&self, turn: usize, y: f32, color: i32) -> [Panel; 2] {
        let plot = self.plot();
        let x = plot.x + plot.width * (turn as f32 + 0.5) / self.positions() as f32;
        let knob = frame(x - KNOB / 2.0, y - KNOB / 2.0, KNOB, KNOB);
        [
            Panel { frame: frame(x - 1.0, plot.y, 2.0, plot.height), color, radius: 0.0 },
            Panel { frame: knob, color, radius: KNOB / 2.0 },
        ]
    }

    fn plot(&self) -> Frame {
        let mut plot = self.room.inset(3.0 * GAP, KNOB / 2.0);
        plot.take_bottom(KNOB / 2.0);
        plot
    }

    fn positions(&self) -> usize {
        self.review.last_turn() + 1
    }
}
