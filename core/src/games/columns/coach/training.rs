//! Plays the games that a learned value is trained on.

use super::by_value::{Judge, Moment, result_if_all_is_known};
use super::planner::Planner;
use crate::games::Variant;
use crate::games::columns::ColumnFamily;
use crate::games::columns::board::{ColumnBoard, NO_CARD, PackedMove, State};
use crate::games::learning::Features;
use crate::games::learning::training::Rehearsal;
use crate::search::Board;
use rand::{Rng, RngExt, seq::IndexedRandom};

/// The chance must also be true where a player has been careless. So one game in this many starts with careless moves.
const CARELESS_ONE_IN: u32 = 3;
const MOST_CARELESS_MOVES: usize = 40;

/// Plays a random deal of `variant`, whose family is `game`, and returns the result.
pub(in crate::games) fn play(
    judge: &Judge,
    game: &impl ColumnFamily,
    variant: Variant,
    rehearsal: &mut Rehearsal,
) -> f32 {
    let mut board = game.board(&rehearsal.deal(variant));
    let mut state = board.start;
    if rehearsal.random.random_ratio(1, CARELESS_ONE_IN) {
        for _ in 0..rehearsal.random.random_range(0..MOST_CARELESS_MOVES) {
            let Some(next) = careless_move(&board, &state, rehearsal.random) else { break };
            board.apply(&mut state, next);
        }
    }
    let mut planner = Planner::new(judge, rehearsal.network);
    loop {
        if let Some(result) = result_if_all_is_known(game, &mut board, state) {
            return result;
        }
        let Some(ending) = planner.best(&board, state, rehearsal.breadth) else { return 0.0 };
        let last = ending.link.packed;
        state = planner.tree.state(ending.link.from);

        let mut before_new_cards = state;
        if !last.is_stock() {
            board.apply_blind(&mut before_new_cards, last);
        }
        let mut features = Features::default();
        (judge.read)(&mut features, &board, &before_new_cards, Moment::of_ending(last));
        if let Some(result) = rehearsal.note(features) {
            return result;
        }
        board.apply(&mut state, last);
    }
}

/// It builds if it can, and otherwise fills a gap or taps the stock, at random.
fn careless_move(board: &ColumnBoard, state: &State, random: &mut impl Rng) -> Option<PackedMove> {
    let likely = board.card_moves(state).into_iter().filter(|&next| board.is_likely(state, next));
    let (mut others, builds): (Vec<_>, Vec<_>) =
        likely.partition(|next| usize::from(next.to) < board.columns && state.tops[usize::from(next.to)] == NO_CARD);
    others.extend(board.may_tap_stock(state).then_some(PackedMove::STOCK));
    builds.choose(random).or_else(|| others.choose(random)).copied()
}
