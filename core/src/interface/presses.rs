//! Telling a press that was meant from one that lands on something that has only just appeared under it.
//!
//! The second half of a double tap is the usual case: the first half opened a question, and the second would answer it.

use super::wait::PROGRESS_STEP_MILLIS;
use crate::boundary::{Frame, TableButton};

/// Nobody sees something appear, reads it and decides to press it in less time than this.
const REACTION_MILLIS: i64 = 500;
/// The two halves of a double tap land no further apart than this.
const SAME_PLACE: f32 = 40.0;

/// A triple tap has this many presses too many. One who goes on pressing after them means it.
const MOST_SLIPS: u8 = 2;

/// A finger or a mouse button that has gone down.
#[derive(Clone, Copy)]
pub(crate) struct Press {
    /// It is `None` where the system doesn't say, and then counts as near every other press.
    pub(crate) place: Option<Frame>,
    pub(crate) millis: i64,
    /// The system counts it as the second click of a double one.
    pub(crate) is_second_click: bool,
}

impl Press {
    fn is_near(&self, other: &Self) -> bool {
        let (Some(one), Some(other)) = (self.place, other.place) else { return true };
        let ((x, y), (other_x, other_y)) = (one.center(), other.center());
        (x - other_x).hypot(y - other_y) <= SAME_PLACE || one.contains(other_x, other_y) || other.contains(x, y)
    }

    fn is_soon_after(&self, millis: i64) -> bool {
        self.millis.saturating_sub(millis) < REACTION_MILLIS
    }
}

/// What came of the latest press.
#[derive(Clone, Copy, Default, PartialEq)]
enum Sequel {
    /// The core has heard no more of it. The shell may have opened or closed a menu.
    #[default]
    Unheard,
    /// What it pressed is still there, and may well be pressed again.
    Stayed,
    /// Something else has been under it since this time.
    Replaced(i64),
}

/// The scene that takes presses. When it changes, all that is under a finger is new.
#[derive(Default, PartialEq)]
pub(crate) struct Front {
    pub(crate) page: Option<String>,
    pub(crate) question: Option<String>,
    pub(crate) sheet: Option<String>,
    pub(crate) is_veiled: bool,
}

/// A button of the board.
struct Button {
    label: String,
    frame: Frame,
    /// When it came, if that was after the latest press.
    new_since: Option<i64>,
    /// It took the place of another button by itself, as "Play it" takes that of "Stop".
    is_intruder: bool,
}

/// The latest press, and what has appeared since.
#[derive(Default)]
pub(crate) struct Presses {
    latest: Option<Press>,
    sequel: Sequel,
    /// How many presses in a row have been refused.
    slips: u8,
    front: Front,
    /// The actions of the buttons that stay where they are when they are pressed. Menu items and a page's rows aren't among them,
    /// so that a double tap neither flips a switch back nor exports twice.
    staying_actions: Vec<String>,
    buttons: Vec<Button>,
}

impl Presses {
    /// Notes a press, and tells whether it was meant for what it lands on.
    pub(crate) fn take(&mut self, press: Press) -> bool {
        let follows_latest = self.latest.filter(|latest| press.is_near(latest));
        let is_too_soon = |since: i64| press.is_second_click || press.is_soon_after(since);
        let is_on_new_scene = follows_latest.is_some_and(|latest| match self.sequel {
            Sequel::Unheard => is_too_soon(latest.millis),
            Sequel::Stayed => false,
            Sequel::Replaced(since) => is_too_soon(since),
        });
        let is_on_new_button = self.buttons.iter().any(|button| {
            let is_hit = press.place.map(Frame::center).is_some_and(|(x, y)| button.frame.contains(x, y));
            is_hit && (follows_latest.is_some() || button.is_intruder) && button.new_since.is_some_and(is_too_soon)
        });
        let is_meant = !is_on_new_scene && !is_on_new_button;
        self.latest = Some(press);
        self.slips = if is_meant { 0 } else { self.slips.saturating_add(1) };
        if is_meant {
            self.sequel = Sequel::Unheard;
            self.buttons.iter_mut().for_each(|button| button.new_since = None);
        } else if self.slips < MOST_SLIPS || self.front.question.is_some() {
            // The next may be a slip too. No number of them answers a question.
            self.sequel = Sequel::Replaced(press.millis);
        }
        is_meant
    }

    /// A key has come between two presses, so they are no double tap.
    pub(crate) fn note_key(&mut self) {
        self.latest = None;
    }

    /// The latest press has led to a touch on the table.
    pub(crate) fn note_touch(&mut self) {
        if self.sequel == Sequel::Unheard {
            self.sequel = Sequel::Stayed;
        }
    }

    /// The latest press has led to a command with this action.
    pub(crate) fn note_command(&mut self, action: &str, now: i64) {
        let stays = self.staying_actions.iter().any(|staying| staying == action);
        self.sequel = if stays { Sequel::Stayed } else { Sequel::Replaced(now) };
    }

    /// Notes what is new in what the shell is about to show. `is_unprompted` is true if no input led to it.
    pub(crate) fn note_shown(&mut self, front: Front, buttons: &[TableButton], now: i64, is_unprompted: bool) {
        let before = std::mem::take(&mut self.buttons);
        let in_front = buttons.iter().filter(|_| front.page.is_none() && front.question.is_none());
        // A sheet may be scrolled, so its buttons' frames say nothing of what is under a finger.
        for shown in in_front.clone().filter(|_| front.sheet.is_none()) {
            let (label, frame) = (shown.command.label.clone(), shown.panel.frame);
            self.buttons.push(match before.iter().find(|old| old.label == label && old.frame == frame) {
                Some(old) => Button { label, ..*old },
                None => {
                    let is_intruder = is_unprompted && before.iter().any(|old| old.frame.overlap(frame) > 0.0);
                    // An answer comes with no time of its own, and may be as late as the next tick.
                    let since = if is_intruder { now.saturating_add(PROGRESS_STEP_MILLIS) } else { now };
                    Button { label, frame, new_since: Some(since), is_intruder }
                }
            });
        }
        self.staying_actions = in_front.map(|shown| shown.command.action.clone()).collect();
        let has_gone = |old: &Button| !self.buttons.iter().any(|new| new.label == old.label && new.frame == old.frame);
        let pressed = self.latest.and_then(|press| press.place).map(Frame::center);
        let has_pressed_button_gone =
            pressed.is_some_and(|(x, y)| before.iter().any(|old| old.frame.contains(x, y) && has_gone(old)));
        if front != self.front || has_pressed_button_gone {
            self.sequel = Sequel::Replaced(now);
        }
        self.front = front;
    }
}
