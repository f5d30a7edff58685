//! "Lost" rests on the board alone, so here its steps are held against what the rules allow.

use crate::cards::Move;
use crate::games::Position;
use crate::games::places::board::{Board, filled_places};
use crate::games::places::lines::{cards_taken, make_matters_of_course, spelled_out};
use std::collections::BTreeMap;

/// Compares every step from `position`. Then it follows one for each of the `choices`, and compares again.
pub(in crate::games::places) fn compare<B: Board>(position: &Position, choices: &[usize]) {
    let board = B::new(position);
    let (mut state, mut position) = (board.start(), position.clone());
    make_matters_of_course::<B>(&mut position);
    for choice in choices.iter().chain(&[0]) {
        assert_eq!(state.places, filled_places(&position));
        if position.is_won() {
            return;
        }
        let steps = board.steps(state);
        assert!(steps.is_sorted_by_key(|step| step.taps));
        let by_board: BTreeMap<u64, u8> = steps.iter().map(|step| (step.cards, step.taps)).collect();
        assert_eq!(by_board, fewest_taps_by_rules::<B>(&position), "{}", position.to_json());
        assert_eq!(by_board.len(), steps.len(), "a step is listed twice");

        let after = |step| position.after_moves(&spelled_out::<B>(&position, &[step]).unwrap()).unwrap();
        for &step in &steps {
            assert_eq!(step.after.places, filled_places(&after(step)));
        }
        let Some(index) = choice.checked_rem(steps.len()) else { return };
        (state, position) = (steps[index].after, after(steps[index]));
    }
}

/// For each card or pair that can be taken after nothing but taps, how many taps that needs.
fn fewest_taps_by_rules<B: Board>(start: &Position) -> BTreeMap<u64, u8> {
    let (mut position, mut fewest) = (start.clone(), BTreeMap::new());
    for taps in 0.. {
        for next in position.legal_moves().into_iter().filter(|&next| next != Move::STOCK) {
            fewest.entry(cards_taken(&position, next)).or_insert(taps);
        }
        if position.try_play(Move::STOCK).is_err() {
            break;
        }
        make_matters_of_course::<B>(&mut position);
    }
    fewest
}
