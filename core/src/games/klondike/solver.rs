//! Deciding whether a position can be won, by several depth-first searches that take turns.

use super::board::{LeapBoard, LocksOnly};
use super::layout::Layout;
use super::leaps::{Leap, Leaps, Talon};
use super::line::{followable_win, plain_win};
use super::shorten::shortened;
use super::state::Step;
use crate::cards::Move;
use crate::games::{Position, Verdict};
use crate::search::{Exhaustive, Limit, SearchResult};

/// How many positions each search gets in a round.
const POSITIONS_PER_ROUND: u64 = 32;
/// By then, the search that goes on from round to round has long been out of memory.
const MOST_ROUNDS: u64 = 50_000;
/// How long to look for a win that survives the safe moves, once another win is known.
const SECOND_SEARCH_POSITIONS: u64 = 50_000;

pub(super) fn solve(position: &Position, layout: &Layout, limit: &mut Limit) -> Verdict {
    match search(Leaps::exact(layout), limit) {
        SearchResult::Won(steps) => best_line(position, layout, &steps, limit).map_or(Verdict::Unknown, Verdict::Won),
        SearchResult::Lost => Verdict::Lost,
        SearchResult::Unknown => Verdict::Unknown,
    }
}

/// The moves to show for a position that `steps` win. They go along with the app's safe moves if any win is found that does.
pub(super) fn best_line(position: &Position, layout: &Layout, steps: &[Step], limit: &mut Limit) -> Option<Vec<Move>> {
    let short = shortened(layout, steps, limit).and_then(|short| followable_win(position, layout, &short));
    let followable = [followable_win(position, layout, steps), short].into_iter().flatten().min_by_key(Vec::len);
    followable.or_else(|| win_in_app(position, layout, limit)).or_else(|| plain_win(position, layout, steps))
}

fn win_in_app(position: &Position, layout: &Layout, limit: &Limit) -> Option<Vec<Move>> {
    let mut limit = limit.positions(limit.positions_left().min(SECOND_SEARCH_POSITIONS));
    let SearchResult::Won(steps) = search(Leaps::in_app(layout), &mut limit) else { return None };
    followable_win(position, layout, &steps)
}

/// A win is given as the steps up to where [`Leaps::is_won`].
///
/// One search goes on from round to round, and decides in the end. Another starts afresh in each round, in a new order,
/// in case the first has made an early mistake. In draw three, a third tries to prove that even draw one is lost.
pub(super) fn search(leaps: Leaps, limit: &mut Limit) -> SearchResult<Step> {
    let board = LeapBoard { leaps, seed: 0 };
    let mut thorough = Exhaustive::new(&board, LocksOnly);
    let easier_board = LeapBoard { leaps: Leaps { talon: Talon::Free, ..leaps }, seed: 0 };
    let mut easier = (leaps.talon == Talon::InOrder).then(|| Exhaustive::new(&easier_board, LocksOnly));
    for round in 1..=MOST_ROUNDS {
        let mut result = thorough.run(POSITIONS_PER_ROUND, limit);
        if is_open(&result) && easier.as_mut().is_some_and(|easier| is_loss(&easier.run(POSITIONS_PER_ROUND, limit))) {
            result = SearchResult::Lost;
        }
        if is_open(&result) {
            result = Exhaustive::new(&LeapBoard { leaps, seed: round }, LocksOnly).run(POSITIONS_PER_ROUND, limit);
        }
        match result {
            SearchResult::Won(path) => return SearchResult::Won(leaps.steps(leaps.layout.start, &path)),
            SearchResult::Lost => return SearchResult::Lost,
            SearchResult::Unknown if limit.is_over() => break,
            SearchResult::Unknown => {}
        }
    }
    SearchResult::Unknown
}

fn is_open(result: &SearchResult<Leap>) -> bool {
    matches!(result, SearchResult::Unknown)
}

fn is_loss(result: &SearchResult<Leap>) -> bool {
    matches!(result, SearchResult::Lost)
}
