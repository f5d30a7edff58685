//! A quick proof of loss: some base could never leave its column, even if moves never got in each other's way.
//!
//! It collects all that might ever happen, until nothing more can be added. Say that the 9♥ is a base on the hidden
//! 10♠, 3♥ and 8♦, and that the 9♦ lies built on the 10♣. Neither nine can go home before the 9♥ has moved. So the 9♦
//! keeps the only black ten, and the 9♥ is locked.

use super::layout::Layout;
use super::sets::{CardSet, KINGS, RANK, each, next_home, predecessors, with_room};
use super::state::State;

pub(super) fn is_locked(layout: &Layout, state: &State) -> bool {
    // Here, `home` has the cards that might get home, `built` those that can't yet, and `bases` those that can't yet leave.
    let mut hope = *state;
    // The cards that might lie open in a column.
    let mut holders = state.open();
    while hope.bases != 0 {
        let room = with_room(holders, hope.built);
        let fitting = (room >> RANK) | if hope.gaps() > 0 { KINGS } else { 0 };
        let covered_at_home = predecessors(state.home & !holders);
        let fetched = (state.talon | (state.home & !covered_at_home)) & fitting & !holders;
        let going_home = next_home(hope.home) & (state.talon | (holders & room));
        hope.home |= going_home;
        hope.built &= !going_home;
        let leaving = hope.bases & (fitting | going_home);
        if fetched | going_home | leaving == 0 {
            return true;
        }
        holders |= fetched | take_bases_away(layout, &mut hope, leaving);
    }
    false
}

/// It returns the cards that this turns up.
fn take_bases_away(layout: &Layout, hope: &mut State, leaving: CardSet) -> CardSet {
    let mut turned_up = 0;
    hope.bases &= !leaving;
    for base in each(leaving) {
        match layout.beneath(base) {
            0 => hope.piles -= 1,
            card => {
                layout.turn_up(hope, card);
                turned_up |= card;
            }
        }
    }
    turned_up
}
