//! Searching for a win of few moves. It goes on one step at a time, and keeps only the lines that look best.

use super::board::{Board, State, Step};
use super::search::{STEPS_PER_POSITION, spend_work};
use crate::search::Limit;
use rustc_hash::FxHashSet;

/// About how many steps are looked at for each line that is kept and each card that is left in the places.
const STEPS_PER_CARD: u64 = 24;
/// What it costs to make a line and to sort it among the others, counted in steps.
const WORK_PER_LINE: u64 = 2;
/// No more lines than this are kept, which bounds the memory.
const MOST_LINES: u64 = 4_000;
/// A line looks better than another if it has cleared a place more and taken less than so many moves for it.
const MOVES_PER_CARD: u32 = 2;

#[derive(Clone, Copy)]
struct Line {
    state: State,
    /// Its taps and steps.
    moves: u32,
    /// Its last step, unless it has none.
    last: Option<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    step: Step,
    /// The index of the line that the step was added to.
    parent: usize,
}

/// The shortest win that one search finds. It keeps about as many lines as the positions of `limit` allow.
pub(super) fn short_win(board: &mut impl Board, limit: &mut Limit) -> Option<Vec<Step>> {
    let start = Line { state: board.start(), moves: 0, last: None };
    let steps_per_line = STEPS_PER_CARD * u64::from(start.state.places.count_ones() + 1);
    let width = (limit.positions_left().saturating_mul(STEPS_PER_POSITION) / steps_per_line).min(MOST_LINES) as usize;
    let mut lines = vec![start];
    let (mut first_open, mut work) = (0, 0);
    while first_open < lines.len() && spend_work(&mut work, limit) {
        let mut longer = lengthened(board, &lines, first_open);
        work += WORK_PER_LINE * longer.len() as u64;
        longer.sort_by_key(|line| line.moves + MOVES_PER_CARD * line.state.places.count_ones());
        let mut seen = FxHashSet::default();
        longer.retain(|line| seen.insert(line.state.key()));
        first_open = lines.len();
        lines.extend(longer.into_iter().filter(|line| !board.is_hopeless(line.state, &mut work)).take(width));
    }
    let best = lines.iter().filter(|line| line.state.is_won()).min_by_key(|line| line.moves)?;
    let links = std::iter::successors(best.last, |link| lines[link.parent].last);
    let mut steps: Vec<Step> = links.map(|link| link.step).collect();
    steps.reverse();
    Some(steps)
}

/// Each of the lines from `first` on, with each step that can follow it.
fn lengthened(board: &impl Board, lines: &[Line], first: usize) -> Vec<Line> {
    let (mut longer, mut steps) = (Vec::new(), Vec::new());
    for (parent, line) in lines.iter().enumerate().skip(first).filter(|(_, line)| !line.state.is_won()) {
        board.add_steps(line.state, &mut steps);
        longer.extend(steps.drain(..).map(|step| Line {
            state: step.after,
            moves: line.moves + u32::from(step.taps) + 1,
            last: Some(Link { step, parent }),
        }));
    }
    longer
}
