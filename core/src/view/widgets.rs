//! Captions and buttons, sized by a guess at how wide text is. Where the guess is short, the shell shrinks the text.

use crate::boundary::{Caption, Command, Control, Frame, Justify, Panel};

pub(super) const LINE_HEIGHT: f32 = 1.3;
/// A little more than the mean width of a letter, in text sizes.
const LETTER_WIDTH: f32 = 0.53;

pub(super) fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * LETTER_WIDTH * size
}

pub(super) fn caption(text: String, frame: Frame, size: f32, color: i32) -> Caption {
    let size = size.min(frame.height / LINE_HEIGHT);
    Caption { text, frame, size, lines: 1, bold: false, color, justify: Justify::Center, spoken: true }
}

pub(super) fn button(command: Command, frame: Frame, size: f32, fill: i32, color: i32) -> Control {
    let caption =
        Caption { bold: true, spoken: false, ..caption(command.label.clone(), frame.inset(3.0, 0.0), size, color) };
    let panel = Panel { frame, color: fill, radius: 12.0 };
    Control { command, enabled: true, menu: Vec::new(), panel, icon: None, caption }
}
