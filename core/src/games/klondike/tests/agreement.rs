//! States and steps restate the rules. Here the two are played side by side.

use crate::cards::{Move, Pile};
use crate::games::Position;
use crate::games::klondike::layout::Layout;
use crate::games::klondike::line::steps_of;
use crate::games::klondike::sets::{ALL, each, only};
use crate::games::klondike::state::{State, Step};

/// Compares every move and every step from `start`. Then it makes one move for each of the `choices`, and compares again.
pub(in crate::games::klondike) fn compare(start: &Position, layout: &Layout, choices: &[usize]) {
    let mut position = start.clone();
    compare_moves(&position, layout);
    for choice in choices {
        let legal = position.legal_moves();
        let Some(index) = choice.checked_rem(legal.len()) else { return };
        position.play(legal[index]).unwrap();
        compare_moves(&position, layout);
    }
}

/// The steps that are allowed must be just those that the rules can make, after taps or after one change of parent.
fn compare_moves(position: &Position, layout: &Layout) {
    let state = State::of(position);
    let mut prepared = vec![position.clone()];
    for next in position.legal_moves().into_iter().filter(|&next| next != Move::STOCK) {
        if steps_of(position, &[next]).unwrap().is_empty() {
            prepared.push(position.after_moves(&[next]).unwrap());
            assert_eq!(prepared.last().map(State::of), Some(state));
        }
    }
    prepared.extend(compare_taps(position, layout));

    let mut made = Vec::new();
    for before in &prepared {
        for next in before.legal_moves() {
            let Some(step) = steps_of(before, &[next]).unwrap().pop() else { continue };
            let after = State::of(&before.after_moves(&[next]).unwrap());
            assert_eq!(layout.after(State::of(before), [step]), Some(after), "{next} in {}", before.to_json());
            made.push(step);
        }
    }
    for step in each(ALL).flat_map(|card| [Step::up(card), Step::across(card), Step::down(card)]) {
        let is_allowed = layout.allows(&state, step) && !position.is_won();
        assert_eq!(is_allowed, made.contains(&step), "{step:?} in {}", position.to_json());
    }
}

/// Checks how many taps each card of the talon takes, and returns the positions in which one first comes up.
fn compare_taps(position: &Position, layout: &Layout) -> Vec<Position> {
    let state = State::of(position);
    let mut tapped = position.clone();
    let mut found = Vec::new();
    let mut shown = 0;
    for taps in 0..60 {
        if let Some(card) = tapped.lead(Pile::Waste, 1).map(only).filter(|card| card & shown == 0) {
            assert_eq!(layout.taps_to(&state, card), Some(taps));
            shown |= card;
            found.push(tapped.clone());
        }
        tapped.play(Move::STOCK).ok();
    }
    assert!(each(state.talon & !shown).all(|card| layout.taps_to(&state, card).is_none()));
    found
}
