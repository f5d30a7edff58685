//! Planning by a learned value.
//!
//! The values are only estimates. When some *rivals* come close to the best line, the coach looks one card further: it plays
//! each of them with each unseen card as the new one, plans briefly from there, and picks the best average chance.

use super::planner::{Ending, Planner};
use crate::cards::Move;
use crate::games::Position;
use crate::games::columns::board::{ColumnBoard, PackedMove, State};
use crate::games::columns::{ColumnFamily, path};
use crate::games::learning::{FOREGONE, Features, Network, chance};
use crate::search::{Board, Limit, SearchResult, best_first};
use once_cell::sync::Lazy;

/// Each rival costs a search for every unseen card, and each of those looks at this many states.
const BREADTH_AFTER_CARD: usize = 80;
/// A rival's merit is at most this far below the best.
const RIVAL_MARGIN: f32 = 1.0;
/// Once every card is known, a state counts as won if the solver finds a win within this budget.
const ENDGAME_POSITIONS: u64 = 1_000;

/// When a state is valued.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::games) enum Moment {
    /// Cards are being moved. One that has just been uncovered still lies face down.
    InPlay,
    BeforeTap,
}

impl Moment {
    pub(super) fn of_ending(last: PackedMove) -> Self {
        if last.is_stock() { Self::BeforeTap } else { Self::InPlay }
    }
}

/// A game's learned value, and how to search by it.
pub(in crate::games) struct Judge {
    pub(in crate::games) network: &'static Lazy<Network>,
    /// Replaces the features by those of a state. It must not depend on which unseen card lies where.
    pub(in crate::games) read: fn(&mut Features, &ColumnBoard, &State, Moment),
    pub(in crate::games) is_worth_trying: fn(&ColumnBoard, &State, PackedMove) -> bool,
    /// This is taken off a line's value for each of its moves, so that it makes none for nothing.
    pub(in crate::games) per_move: f32,
    /// How many states a plan looks at.
    pub(in crate::games) breadth: usize,
    /// How many lines at most are tried with each next card, the best one included. With 1, none is tried.
    pub(in crate::games) rivals: usize,
}

impl Judge {
    /// Plans in a position that has some card in the place of each unseen one. It is `None` if no line is found that reveals
    /// a card.
    pub(in crate::games) fn plan(&self, game: &impl ColumnFamily, imagined: &Position) -> Option<Vec<Move>> {
        let board = game.board(imagined);
        if board.has_revealed_cards_of(imagined) {
            return path::to_moves(imagined, &[]);
        }
        let mut planner = Planner::new(self, self.network);
        planner.best(&board, board.start, self.breadth)?;
        let rivals = self.rivals(&mut planner);
        let best =
            if rivals.len() > 1 { self.best_with_next_card(game, imagined, &rivals)? } else { rivals.first()? };
        path::to_moves(imagined, best)
    }

    /// How often the coach wins from such a position, unless a safe move turns up a card.
    pub(in crate::games) fn chance(&self, game: &impl ColumnFamily, imagined: &Position) -> f32 {
        let board = game.board(imagined);
        let best = Planner::new(self, self.network).best(&board, board.start, self.breadth);
        best.map_or(0.0, |ending| chance(ending.value))
    }

    /// The best line of the last search and those that come close to it, best first.
    fn rivals(&self, planner: &mut Planner) -> Vec<Vec<PackedMove>> {
        let Planner { endings, tree, .. } = planner;
        endings.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        let is_open = endings.first().is_some_and(|best| best.value < FOREGONE);
        let most = if is_open { self.rivals } else { 1 };
        let is_close = |ending: &&Ending| ending.merit >= endings[0].merit - RIVAL_MARGIN;
        endings.iter().take(most).take_while(is_close).map(|ending| tree.path_through(ending.link)).collect()
    }

    fn best_with_next_card<'a>(
        &self,
        game: &impl ColumnFamily,
        imagined: &Position,
        rivals: &'a [Vec<PackedMove>],
    ) -> Option<&'a Vec<PackedMove>> {
        let mut planner = Planner::new(self, self.network);
        let mut total_chances = vec![0.0; rivals.len()];
        for sample in imagined.with_unseen_cards_rotated() {
            let mut board = game.board(&sample);
            let start = board.start;
            for (path, total) in rivals.iter().zip(&mut total_chances) {
                // A line names only open cards, so it can be played whatever is hidden.
                let mut state = start;
                for &next in path {
                    board.apply(&mut state, next);
                }
                *total += result_if_all_is_known(game, &mut board, state).unwrap_or_else(|| {
                    planner.best(&board, state, BREADTH_AFTER_CARD).map_or(0.0, |ending| chance(ending.merit))
                });
            }
        }
        // `max_by` takes the last of equals, so going backwards gives a tie to the rival with more merit.
        rivals.iter().zip(total_chances).rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(path, _)| path)
    }
}

/// It is 1 for a win and 0 for a loss, or `None` while more than one card is unseen. The board may then start at `state`.
pub(super) fn result_if_all_is_known(game: &impl ColumnFamily, board: &mut ColumnBoard, state: State) -> Option<f32> {
    if board.unseen_cards(&state) > 1 {
        return None;
    }
    board.start = State { depth: 0, ..state };
    let found = best_first(board, game.weights().get(), &mut Limit::unlimited().positions(ENDGAME_POSITIONS));
    Some(if matches!(found, SearchResult::Won(_)) { 1.0 } else { 0.0 })
}
