//! Captions and buttons. Their sizes are wishes: the scene shrinks each text that doesn't fit its frame.

use super::art::Art;
use super::theme::{BUTTON_ON_TABLE, CLEAR, DISABLED_BUTTON, DISABLED_ON_TABLE, ON_TABLE, ON_WARNING, WARNING};
use crate::boundary::{Caption, Command, Frame, Justify, Panel, Sprite, TableButton};

/// The side of the canvas that icons are drawn on.
pub(super) const ICON_SIZE: f32 = 24.0;
/// The room between a button's label and each of its sides.
pub(super) const BUTTON_PADDING: f32 = 2.0;
const BUTTON_RADIUS: f32 = 12.0;
pub(super) const PANEL_RADIUS: f32 = 16.0;
/// A paragraph may take as many lines as its frame has room for, which is never more than this.
const PARAGRAPH_LINES: i32 = 8;

/// A panel, and beneath it a slightly larger one that shows as its border.
pub(super) fn bordered_panel(frame: Frame, color: i32) -> [Panel; 2] {
    const BORDER: f32 = 1.0;
    [
        Panel { frame: frame.inset(-BORDER, -BORDER), color: BUTTON_ON_TABLE, radius: PANEL_RADIUS + BORDER },
        Panel { frame, color, radius: PANEL_RADIUS },
    ]
}

/// One centred line.
pub(super) fn caption(text: String, frame: Frame, size: f32, color: i32) -> Caption {
    Caption { text, frame, size, lines: 1, bold: false, color, justify: Justify::Center, spoken: true }
}

/// Lines that start at the left.
pub(super) fn paragraph(text: String, frame: Frame, size: f32, color: i32) -> Caption {
    Caption { lines: PARAGRAPH_LINES, justify: Justify::Left, ..caption(text, frame, size, color) }
}

/// A bold paragraph.
pub(super) fn title(text: String, frame: Frame, size: f32) -> Caption {
    Caption { bold: true, ..paragraph(text, frame, size, ON_TABLE) }
}

pub(super) fn button(command: Command, frame: Frame, size: f32, fill: i32, color: i32) -> TableButton {
    let label = caption(command.label.clone(), frame.inset(BUTTON_PADDING, 0.0), size, color);
    TableButton {
        command,
        enabled: true,
        menu: Vec::new(),
        panel: Panel { frame, color: fill, radius: BUTTON_RADIUS },
        icon: None,
        caption: Caption { bold: true, spoken: false, lines: 2, ..label },
        details: Vec::new(),
        picture: None,
        repetition: None,
    }
}

/// A button in the table's usual colours, which are dimmed unless it is enabled.
pub(super) fn plain_button(command: Command, frame: Frame, size: f32, enabled: bool) -> TableButton {
    let (fill, color) = if enabled { (BUTTON_ON_TABLE, ON_TABLE) } else { (DISABLED_BUTTON, DISABLED_ON_TABLE) };
    TableButton { enabled, ..button(command, frame, size, fill, color) }
}

/// Plain buttons of one width, which fill `room` from left to right with `gap` between them.
pub(super) fn button_row<const N: usize>(
    commands: [Command; N],
    room: Frame,
    gap: f32,
    size: f32,
) -> impl Iterator<Item = TableButton> {
    room.split(N, gap).zip(commands).map(move |(frame, command)| plain_button(command, frame, size, true))
}

/// The button that the player most likely wants.
pub(super) fn leading_button(command: Command, frame: Frame, size: f32) -> TableButton {
    let mut leading = button(command, frame, size, WARNING, ON_WARNING);
    leading.caption.frame = frame.inset(3.0 * BUTTON_PADDING, 0.0);
    leading
}

/// A button that shows an icon in place of its label.
pub(super) fn icon_button(command: Command, name: &'static str, frame: Frame, enabled: bool) -> TableButton {
    let mut plain = plain_button(command, frame, 0.0, enabled);
    let side = frame.width.min(frame.height) / 2.0;
    plain.caption.text.clear();
    plain.icon = Some(icon(name, frame.centered(side, side)));
    plain
}

/// A button that is all picture. The shells draw pictures above a panel only on buttons.
pub(super) fn picture_button(command: Command, art: Art, frame: Frame) -> TableButton {
    let mut plain = button(command, frame, 0.0, CLEAR, ON_TABLE);
    plain.caption.text.clear();
    TableButton { picture: Some(Sprite { frame, drawing: art.index(), overlay: None }), ..plain }
}

/// The piece of `art/icons.json` that has this name.
pub(super) fn icon(name: &'static str, frame: Frame) -> Sprite {
    Sprite { frame, drawing: Art::Icon(name).index(), overlay: None }
}
