//! What a shell can tell of fingers, mice and keys beyond an `Input`. A shell that tells none of it can still be played.

use super::{App, update};
use crate::boundary::{Frame, Moment, Screen};
use crate::interface::Press;
use crate::view::{self, Hit};

impl App {
    /// Says that a finger or a mouse button has gone down, anywhere in the window.
    ///
    /// `place` is the point as an empty frame, or else the frame of what was pressed, or `None` if neither is known.
    /// `count` is the system's count of clicks in a row, or 1 where it keeps none.
    ///
    /// The answer is false if what lies there has only just appeared. The touch must then press no button, row, menu
    /// item or answer. It may still scroll, and on the table it is sent as any other.
    pub fn press(&self, place: Option<Frame>, count: i32, now: Moment) -> bool {
        update::take_press(&mut self.lock().model, Press { place, millis: now.millis, is_second_click: count == 2 })
    }

    /// Says how far a finger that has lifted is from where it went down. Call it at each move.
    pub fn slide(&self, dx: f32, dy: f32) {
        update::take_slide(&mut self.lock().model, dx, dy);
    }

    /// Whether a touch at this point is on a card.
    pub fn is_on_card(&self, x: f32, y: f32) -> bool {
        let model = &self.lock().model;
        matches!(view::table(&model.session, &model.interface).hit(x, y), Hit::Card(_))
    }

    /// Takes a key as [`Input::Key`](crate::Input::Key) does.
    ///
    /// `is_repeat` is true if the system sends it because the key is held. `focused_pile` is the `pile` of the stop that
    /// has the keyboard's focus, if one has.
    pub fn key(&self, key: &str, shift: bool, is_repeat: bool, focused_pile: Option<&str>, now: Moment) -> Screen {
        self.lock().update(false, |model| update::take_key(model, key, shift, is_repeat, focused_pile, now))
    }
}
