//! What is remembered of fingers and mice from one input to the next.

use super::greetings::note_offer_of_today;
use crate::app::feedback::Feedback;
use crate::app::model::Model;
use crate::app::snapshot::Snapshot;
use crate::app::touch::{Gesture, SMUDGE};
use crate::boundary::Input;
use crate::cards::{Card, Pile};
use crate::interface::{Front, Interface, PastPartner, PastPress, PastTap, Press, Slip};
use crate::view::{PlacedCard, Table};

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

pub(in crate::app) fn take_pointer(model: &mut Model, is_mouse: bool) -> Feedback {
    model.interface.has_mouse = is_mouse;
    Feedback::default()
}

/// Remembers what a snapshot offers, so that a press on something that has only just appeared can be told.
pub(in crate::app) fn note_snapshot(model: &mut Model, snapshot: &Snapshot, is_unprompted: bool) {
    note_offer_of_today(model, snapshot);
    let interface = &mut model.interface;
    let front = Front {
        page: snapshot.pages.last().map(|page| page.id.clone()),
        question: snapshot.question.as_ref().map(|question| question.text.clone()),
        sheet: snapshot.sheet.as_ref().map(|sheet| sheet.id.clone()),
        is_veiled: snapshot.veil.is_some(),
    };
    interface.presses.note_shown(front, &snapshot.buttons, interface.now, is_unprompted);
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
        interface.last_press = pressed.map(|&action| PastPress { millis: interface.now, action });
        interface.last_tap = gesture.tapped.map(|(x, y)| PastTap { millis: interface.now, x, y });
        interface.last_partner = None;
        interface.slip = None;
    }
}

/// Notes where the other card lay, if a single tap on `card` has removed a pair. `table` is the one that was tapped.
pub(super) fn remember_partner(Model { session, interface }: &mut Model, table: &Table, card: Card) {
    let Some(position) = session.position() else { return };
    let was_in_play = |other: &PlacedCard| other.card != card && other.pile != Pile::Foundation;
    let partner = position.removed.iter().filter_map(|&other| table.placed(other)).find(was_in_play);
    interface.last_partner = partner.map(|partner| PastPartner { millis: interface.now, frame: partner.visible() });
}
