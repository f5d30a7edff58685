//! From the steps of a board to the moves of the rules, and back.

use super::board::{Board, Step, card_bit};
use crate::cards::{Move, Pile, Play};
use crate::games::Position;

/// The moves that the steps stand for, with each matter of course as soon as it can be made. They have been played by
/// the rules, and are `None` if one was refused.
pub(in crate::games) fn spelled_out<B: Board>(start: &Position, steps: &[Step]) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = make_matters_of_course::<B>(&mut position);
    for step in steps {
        for next in std::iter::repeat_n(Move::STOCK, step.taps.into()).chain([step.play]) {
            position.try_play(next).ok()?;
            moves.push(next);
            moves.extend(make_matters_of_course::<B>(&mut position));
        }
    }
    Some(moves)
}

pub(super) fn make_matters_of_course<B: Board>(position: &mut Position) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(next) = B::matter_of_course(position).filter(|&next| position.try_play(next).is_ok()) {
        moves.push(next);
    }
    moves
}

/// As `spelled_out`, but `None` unless the moves win. Once the win needs nothing more from the stock and the waste,
/// they are left alone.
pub(super) fn winning_moves<B: Board>(start: &Position, steps: &[Step]) -> Option<Vec<Move>> {
    let mut moves = spelled_out::<B>(start, steps)?;
    let joins_place_and_talon = |&next: &Move| takes_from_place(next) && needs_talon(next);
    let ending = moves.split_off(moves.iter().rposition(joins_place_and_talon).map_or(0, |last| last + 1));
    moves.extend(ending.into_iter().filter(|&next| takes_from_place(next)));
    start.after_moves(&moves)?.is_won().then_some(moves)
}

/// The steps that take the cards which `moves` take from `earlier`, in the same order. Any that can't be made is left out.
pub(super) fn steps_like(board: &impl Board, earlier: &Position, moves: &[Move]) -> Option<Vec<Step>> {
    let (mut position, mut state) = (earlier.clone(), board.start());
    let mut steps = Vec::new();
    for &next in moves {
        let cards = cards_taken(&position, next);
        position.try_play(next).ok()?;
        if let Some(step) = board.steps(state).into_iter().find(|step| step.cards == cards && !state.is_won()) {
            state = step.after;
            steps.push(step);
        }
    }
    Some(steps)
}

/// The sum of their [`card_bit`]s. A tap takes none.
pub(super) fn cards_taken(position: &Position, next: Move) -> u64 {
    piles_taken_from(next).filter_map(|pile| position.lead(pile, 1)).map(card_bit).sum()
}

fn takes_from_place(next: Move) -> bool {
    piles_taken_from(next).any(|pile| matches!(pile, Pile::Place(_)))
}

/// Whether a move takes a card from the stock or the waste, or lays one on the waste.
fn needs_talon(next: Move) -> bool {
    piles_taken_from(next).chain(next.target()).any(|pile| matches!(pile, Pile::Waste | Pile::Stock))
}

fn piles_taken_from(next: Move) -> impl Iterator<Item = Pile> {
    let piles = match next.0 {
        Play::Stock => [None, None],
        Play::Cards { from, .. } => [Some(from), None],
        Play::Pair(piles) => piles.map(Some),
    };
    piles.into_iter().flatten()
}
