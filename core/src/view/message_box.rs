//! How a message is drawn.

use super::layout::{Form, GAP, Layout, TOUCH};
use super::scene::Scene;
use super::text::{Weight, text_width, widest_word};
use super::theme::{BUTTON_ON_TABLE, MESSAGE, ON_TABLE, WARNING};
use super::widgets::{PANEL_RADIUS, leading_button, paragraph, plain_button};
use crate::boundary::{Caption, Command, Frame, Justify, Panel, TableButton};

/// A button's label is this share of the size of the message's text.
const LABEL_SHARE: f32 = 0.94;
/// A button that stands beside the text is at least this many text sizes wide, so that most have the same width.
const NARROWEST_BUTTON: f32 = 4.4;
const NARROWEST_IN_LARGE_WINDOW: f32 = 7.0;
/// The room on both sides of a label together: in dp on a phone, and in text sizes in a large window.
const PHONE_PADDING: f32 = 3.5 * GAP;
const LARGE_PADDING: f32 = 2.4;
/// A button takes at most this share of the width, and its label goes on two lines if that is too little.
const LARGEST_BUTTON_SHARE: f32 = 0.26;

/// A text with its buttons. Each kind of button has its own place, whatever the message says.
#[derive(Default)]
pub(super) struct Message {
    pub(super) text: String,
    /// The button that leads back stands at the end that is furthest from the thumb.
    pub(super) back: Option<Command>,
    /// The button that leads on stands at the thumb's end.
    pub(super) forward: Option<Command>,
    /// How far the app has come in its thinking, from 0 to 1.
    pub(super) progress: Option<f32>,
}

/// The panel that a message is written on.
pub(super) fn background(frame: Frame) -> Panel {
    Panel { frame, color: MESSAGE, radius: PANEL_RADIUS }
}

/// The space on each side of a message's text.
pub(super) fn text_margin(layout: &Layout) -> f32 {
    if layout.form == Form::Large { 5.0 * GAP * layout.zoom } else { 3.0 * GAP }
}

impl Message {
    pub(super) fn of(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// The buttons stand beside the text, except in the narrow panel of a phone on its side.
    pub(super) fn add_to(self, scene: &mut Scene, layout: &Layout) {
        let (frame, size) = (layout.message, layout.message_size());
        scene.panels.push(background(frame));
        let has_buttons = self.back.is_some() || self.forward.is_some();
        let mut text_room = frame.inset(text_margin(layout), GAP / 2.0);
        let mut bar = if layout.is_message_in_panel {
            frame.inset(GAP, GAP).take_bottom(TOUCH)
        } else {
            let padding = ((frame.height - TOUCH * layout.zoom) / 2.0).min(1.5 * GAP * layout.zoom);
            frame.inset(padding, padding)
        };
        let whole_width = bar.width;
        let mut place = |command: Command, is_at_thumb: bool| {
            let width =
                if layout.is_message_in_panel { (whole_width - GAP) / 2.0 } else { button_width(&command, layout) };
            let is_left = is_at_thumb == layout.left_hand;
            let frame = if is_left { bar.take_left(width) } else { bar.take_right(width) };
            if !layout.is_message_in_panel {
                keep_clear_of(frame, is_left, &mut text_room);
            }
            button(command, frame, LABEL_SHARE * size, is_at_thumb)
        };
        scene.buttons.extend(self.back.map(|command| place(command, false)));
        scene.buttons.extend(self.forward.map(|command| place(command, true)));
        if layout.is_message_in_panel && has_buttons {
            text_room.take_bottom(TOUCH + GAP);
        }

        if let Some(progress) = self.progress {
            add_progress_bar(progress, text_room.take_bottom(4.0 * GAP), scene);
        }
        let justify = if has_buttons && !layout.is_message_in_panel { Justify::Left } else { Justify::Center };
        scene.captions.push(Caption { justify, ..paragraph(self.text, text_room, size, ON_TABLE) });
    }
}

fn button(command: Command, frame: Frame, size: f32, leads_on: bool) -> TableButton {
    if leads_on { leading_button(command, frame, size) } else { plain_button(command, frame, size, true) }
}

fn button_width(command: &Command, layout: &Layout) -> f32 {
    let size = LABEL_SHARE * layout.message_size();
    let padding = if layout.form == Form::Large { LARGE_PADDING * size } else { PHONE_PADDING };
    let widest = LARGEST_BUTTON_SHARE * layout.message.width;
    let on_one_line = text_width(&command.label, size, Weight::Bold) + padding;
    let width = if on_one_line <= widest {
        on_one_line
    } else {
        widest_word(&command.label, size, Weight::Bold).max(on_one_line / 2.0) + padding
    };
    let narrowest = if layout.form == Form::Large { NARROWEST_IN_LARGE_WINDOW } else { NARROWEST_BUTTON };
    width.max(narrowest * size).min(widest).max(TOUCH)
}

/// Moves the side of the text's room that is next to a button.
fn keep_clear_of(button: Frame, is_button_left: bool, text_room: &mut Frame) {
    const SPACE: f32 = 2.0 * GAP;
    if is_button_left {
        text_room.take_left(button.right() + SPACE - text_room.x);
    } else {
        text_room.take_right(text_room.right() + SPACE - button.x);
    }
}

fn add_progress_bar(progress: f32, room: Frame, scene: &mut Scene) {
    let track = room.inset(0.0, 1.25 * GAP);
    let done = Frame { width: (track.width * progress).max(track.height), ..track };
    let radius = track.height / 2.0;
    scene.panels.push(Panel { frame: track, color: BUTTON_ON_TABLE, radius });
    scene.panels.push(Panel { frame: done, color: WARNING, radius });
}
