//! What is remembered of fingers, mice and keys from one input to the next.

use super::take_input;
use crate::app::feedback::Feedback;
use crate::app::gesture::{Gesture, SMUDGE};
use crate::app::keys;
use crate::app::model::Model;
use crate::boundary::{Input, Moment};
use crate::cards::Pile;
use crate::interface::{Action, Interface, Press, Slip};

/// Tells whether the press was meant for what it lands on.
pub(in crate::app) fn take_press(Model { interface, .. }: &mut Model, press: Press) -> bool {
    let is_meant = interface.presses.take(press);
    let follows_tap = press.place.is_some_and(|place| interface.follows_tap(place.center(), press.millis));
    interface.slip = if is_meant {
        (press.is_second_click || follows_tap).then_some(Slip::SecondTap)
    } else {
        Some(Slip::OnSomethingNew)
    };
    is_meant
}

pub(in crate::app) fn take_slide(Model { interface, .. }: &mut Model, dx: f32, dy: f32) {
    interface.has_strayed |= dx.hypot(dy) > SMUDGE;
}

pub(in crate::app) fn take_key(
    model: &mut Model,
    key: &str,
    shift: bool,
    is_repeat: bool,
    focused_pile: Option<&str>,
    now: Moment,
) -> Feedback {
    let action = keys::action(key, shift, model);
    let deals_a_row = action == Some(Action::Stock)
        && model
            .session
            .played_position()
            .is_some_and(|position| !position.variant.handling().is_stock_tapped_quickly());
    let is_slip = deals_a_row && model.interface.follows_deal_key(now.millis);
    model.interface.last_deal_key = deals_a_row.then_some(now.millis);
    model.interface.presses.note_key();
    if is_slip || is_repeat && !action.is_some_and(keys::repeats) {
        return take_input(model, Input::Tick, now);
    }
    model.interface.focused_pile = focused_pile.and_then(Pile::parse);
    let feedback = take_input(model, Input::Key { key: key.to_owned(), shift }, now);
    model.interface.focused_pile = None;
    feedback
}

/// Only the very next touch can be the second half of a double tap.
pub(super) fn remember_touch(interface: &mut Interface, input: &Input, gesture: &Gesture) {
    interface.finger = gesture.finger;
    interface.has_strayed = false;
    match input {
        Input::Act { action } => interface.presses.note_command(action, interface.now),
        Input::Tap { .. } | Input::Hold { .. } | Input::Lift { .. } => interface.presses.note_touch(),
        _ => {}
    }
    if !matches!(input, Input::Lift { .. } | Input::Cancel) {
        let pressed =
            gesture.actions.first().filter(|action| matches!(input, Input::Act { .. }) && action.uncovers_table());
        interface.last_press = pressed.map(|&action| (interface.now, action));
        interface.last_tap = gesture.tapped.map(|(x, y)| (interface.now, x, y));
        interface.slip = None;
    }
}
