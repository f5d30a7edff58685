//! A simulated player with rules of thumb and no foresight. How often it wins a deal tells how hard the deal is.
//!
//! It chooses by the open cards alone. It knows that a card is hidden, never which, and nothing of the stock's order.

use super::Grip;
use super::board::{ColumnBoard, NO_CARD, OUTSIDE, PackedMove, State, rank};
use crate::cards::KING;
use crate::search::Board;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A try ends after this many moves.
const MOST_MOVES: usize = 400;

// The player makes the move with the most appeal, after chance has added up to `NOISE` to each.
const NOISE: i32 = 40;
// A move has one of these three, by where it goes.
const GOES_HOME: i32 = 60;
const BUILDS: i32 = 70;
const FILLS_GAP: i32 = -20;
// These are added by what it leaves behind. A move that fills a gap gets half of them.
const TURNS_CARD_UP: i32 = 40;
const EMPTIES_COLUMN: i32 = 50;
const PLAYS_FROM_TALON: i32 = 30;
/// This is added for a move into a gap that frees a hidden or a wanted card.
const FREES_CARD: i32 = 25;
/// This is added for each card that a move buries deeper.
const BURIES_CARD: i32 = -8;

/// How many of so many tries it wins.
pub(super) fn wins(board: &ColumnBoard, tries: u32) -> u32 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..tries).map(|_| u32::from(wins_once(board, &mut random))).sum()
}

fn wins_once(board: &ColumnBoard, random: &mut impl Rng) -> bool {
    let mut state = board.start;
    for _ in 0..MOST_MOVES {
        let Some(next) = chosen_move(board, &state, random) else { break };
        board.apply(&mut state, next);
    }
    state.is_won()
}

/// The moves of one try, with the safe moves spelled out.
#[cfg(test)]
pub(crate) fn simulated_game(start: &crate::games::Position, seed: u64) -> Vec<crate::cards::Move> {
    let board = ColumnBoard::new(super::ColumnRules::of(start.variant).unwrap(), start);
    let (mut state, mut random) = (board.start, Xoshiro256PlusPlus::seed_from_u64(seed));
    let path = std::iter::from_fn(|| {
        let next = chosen_move(&board, &state, &mut random)?;
        board.apply(&mut state, next);
        Some(next)
    });
    super::path::to_moves(start, &path.take(MOST_MOVES).collect::<Vec<_>>()).unwrap()
}

/// The player taps the stock only when no move appeals at all.
fn chosen_move(board: &ColumnBoard, state: &State, random: &mut impl Rng) -> Option<PackedMove> {
    let mut chosen = None;
    let mut highest = i32::MIN;
    board.for_each_card_move(state, |next| {
        let Some(appeal) = appeal(board, state, next) else { return };
        let with_noise = appeal + random.random_range(0..NOISE);
        if with_noise >= highest {
            highest = with_noise;
            chosen = Some(next);
        }
    });
    chosen.or_else(|| board.may_tap_stock(state).then_some(PackedMove::STOCK))
}

/// It is `None` for a move that the player would never make.
fn appeal(board: &ColumnBoard, state: &State, PackedMove { card, from, to }: PackedMove) -> Option<i32> {
    let is_from_talon = from == OUTSIDE;
    let below = if is_from_talon { NO_CARD } else { state.below(card) };
    let turns_up = state.is_hidden(below);
    let empties = !is_from_talon && below == NO_CARD;
    let gain = TURNS_CARD_UP * i32::from(turns_up)
        + EMPTIES_COLUMN * i32::from(empties)
        + PLAYS_FROM_TALON * i32::from(is_from_talon);
    if to == OUTSIDE {
        return Some(GOES_HOME + gain);
    }
    let is_on_its_parent = below != NO_CARD && !turns_up && board.follows(card, below);
    if is_on_its_parent {
        return None;
    }
    // High cards are moved first, since the lower ones can then follow.
    let height = i32::from(rank(card));
    if state.tops[usize::from(to)] != NO_CARD {
        return Some(BUILDS + gain + height + BURIES_CARD * cards_buried(board, state, to.into()));
    }
    if empties {
        return None;
    }
    let frees = turns_up || (below != NO_CARD && is_wanted(board, state, below, from.into()));
    let is_worth_a_gap = frees || is_from_talon || rank(card) == KING || board.gaps(state) > 1;
    is_worth_a_gap.then(|| FILLS_GAP + gain / 2 + 2 * height + FREES_CARD * i32::from(frees))
}

/// How many cards of a column can't be picked up. Where tails move, no card is buried by another.
fn cards_buried(board: &ColumnBoard, state: &State, column: usize) -> i32 {
    if board.rules.grip == Grip::Tail {
        return 0;
    }
    (state.column(column).count() - board.movable_cards(state, column).count()) as i32
}

/// Whether uncovering an open card of a column would give a move at once.
fn is_wanted(board: &ColumnBoard, state: &State, card: u8, column: usize) -> bool {
    let other_columns = || (0..board.columns).filter(move |&other| other != column);
    let mut movable =
        other_columns().flat_map(|other| board.movable_cards(state, other)).chain(board.playable_talon(state));
    let can_leave =
        || board.goes_home(state, card) || other_columns().any(|other| board.follows(card, state.tops[other]));
    // Where tails move, a card needn't be uncovered to leave.
    movable.any(|child| board.follows(child, card)) || (board.rules.grip != Grip::Tail && can_leave())
}
