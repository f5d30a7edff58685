//! What touches and keys mean during a review. It changes nothing.

use super::keys;
use super::model::Model;
use super::touch::Gesture;
use crate::boundary::Input;
use crate::interface::{Action, Finger, ReviewAction, Slip};
use crate::session::Review;
use crate::view::{Graph, Table};

/// It is `None` for an input that means the same as outside a review.
pub(super) fn gesture(input: &Input, review: &Review, model: &Model, table: &Table) -> Option<Gesture> {
    let interface = &model.interface;
    if interface.spread.is_some() && interface.is_table_in_front() {
        // Anything but a button only puts the spread stock away.
        let is_press = matches!(input, Input::Tap { .. } | Input::Hold { .. } | Input::Key { .. } | Input::Back);
        let is_slide = matches!(input, Input::Lift { .. } | Input::Release { .. });
        return (is_press || is_slide).then(|| Gesture::of(is_press.then_some(Action::CloseSpread)));
    }
    let graph = interface.is_table_in_front().then(|| Graph::new(review, table))?;
    let go_to = |x: f32| Gesture::of([Action::Review(ReviewAction::GoTo(graph.turn_at(x)))]);
    let is_on_graph = |x: f32, y: f32| !review.is_at_summary() && graph.touch_area().contains(x, y);
    Some(match (input, interface.finger) {
        // A shell that knows of the slider lifts again wherever the finger comes.
        (&Input::Lift { x, .. }, finger @ Finger::Scrubbing { .. }) => Gesture { finger, ..go_to(x) },
        (&Input::Lift { x, y }, _) if is_on_graph(x, y) => Gesture { finger: Finger::Scrubbing { x }, ..go_to(x) },
        (&Input::Release { dx, .. }, Finger::Scrubbing { x }) => go_to(x + dx),
        (&(Input::Tap { x, y } | Input::Hold { x, y }), _)
            if is_on_graph(x, y)
                && interface.just_pressed().is_none()
                && interface.slip != Some(Slip::OnSomethingNew) =>
        {
            go_to(x)
        }
        (Input::Tap { .. } | Input::Hold { .. } | Input::Lift { .. } | Input::Release { .. }, _) => Gesture::default(),
        (Input::Key { key, shift }, _) => Gesture::of(match keys::action(key, *shift, model) {
            Some(Action::Undo) => Some(Action::Review(ReviewAction::Previous)),
            Some(Action::Redo | Action::Stock) => Some(Action::Review(ReviewAction::Next)),
            Some(Action::Hint) => Some(Action::Review(ReviewAction::KeyMove)),
            _ => None,
        }),
        (Input::Back, _) if review.is_at_summary() => Gesture::of([Action::Review(ReviewAction::Close)]),
        (Input::Back, _) => Gesture::of([Action::Review(ReviewAction::Summary)]),
        _ => return None,
    })
}
