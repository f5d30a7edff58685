//! Captions and buttons, sized by a guess at how wide text is. Where the guess is short, the shell shrinks the text.

use super::art::Art;
use super::theme::{BUTTON_ON_TABLE, DISABLED_BUTTON, DISABLED_ON_TABLE, ON_TABLE};
use crate::boundary::{Caption, Command, Frame, Justify, Panel, Sprite, TableButton};

/// The height of a line, in text sizes.
pub(super) const LINE_HEIGHT: f32 = 1.3;
/// The side of the canvas that icons are drawn on.
pub(super) const ICON_SIZE: f32 = 24.0;
/// The room between a button's label and each of its sides.
pub(super) const BUTTON_PADDING: f32 = 3.0;
const BUTTON_RADIUS: f32 = 12.0;
/// A little more than the mean width of a letter, in text sizes.
const LETTER_WIDTH: f32 = 0.53;

pub(super) fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * LETTER_WIDTH * size
}

pub(super) fn caption(text: String, frame: Frame, size: f32, color: i32) -> Caption {
    let size = size.min(frame.height / LINE_HEIGHT);
    Caption { text, frame, size, lines: 1, bold: false, color, justify: Justify::Center, spoken: true }
}

pub(super) fn button(command: Command, frame: Frame, size: f32, fill: i32, color: i32) -> TableButton {
    let caption = Caption {
        bold: true,
        spoken: false,
        ..caption(command.label.clone(), frame.inset(BUTTON_PADDING, 0.0), size, color)
    };
    let panel = Panel { frame, color: fill, radius: BUTTON_RADIUS };
    TableButton { command, enabled: true, menu: Vec::new(), panel, icon: None, caption, repetition: None }
}

/// A button in the table's usual colours, which are dimmed unless it is enabled.
pub(super) fn plain_button(command: Command, frame: Frame, size: f32, enabled: bool) -> TableButton {
    let (fill, color) = if enabled { (BUTTON_ON_TABLE, ON_TABLE) } else { (DISABLED_BUTTON, DISABLED_ON_TABLE) };
    TableButton { enabled, ..button(command, frame, size, fill, color) }
}

/// The piece of `art/icons.json` that has this name.
pub(super) fn icon(name: &'static str, frame: Frame) -> Sprite {
    Sprite { frame, drawing: Art::Icon(name).index(), overlay: None }
}
