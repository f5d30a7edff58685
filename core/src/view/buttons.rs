//! The buttons of the table.

use super::commands::Commands;
use super::layout::{LABEL_SIZE, Layout};
use super::menus::{main_menu, new_menu};
use super::theme::WARNING;
use super::widgets::{BUTTON_PADDING, ICON_SIZE, LINE_HEIGHT, icon, plain_button, text_width};
use crate::boundary::{Command, Frame, MenuItem, Panel, Repetition, TableButton};
use crate::interface::Action;
use crate::play::Game;
use crate::session::Session;

/// A button with no room for an icon of this size has only its label.
const SMALLEST_ICON: f32 = 18.0;
/// Icons grow with the text, but only this much, so that the label keeps its room.
const LARGEST_ICON_SCALE: f32 = 1.25;
/// The room above a button's icon and below its label, together.
const ROOM_AROUND_CONTENT: f32 = 8.0;
const GAP_BELOW_ICON: f32 = 1.0;
/// The delay is longer than a slow tap, and the interval lets the eye follow each move.
pub(crate) const REPETITION: Repetition = Repetition { delay_millis: 450, interval_millis: 220 };

/// A button of the bar, before it has a place.
pub(super) struct BarButton {
    pub(super) command: Command,
    /// What is written on it, which is all or part of what is spoken.
    pub(super) caption: String,
    pub(super) icon: &'static str,
    pub(super) enabled: bool,
    pub(super) repeats: bool,
    pub(super) menu: Vec<MenuItem>,
}

pub(super) fn buttons(session: &Session, today: i32, layout: &Layout, commands: Commands) -> Vec<TableButton> {
    let game = session.game();
    let is_playing = game.is_some_and(|game| !game.position().is_won());
    let can_redo = game.is_some_and(|game| game.turns() < game.history().len());
    // A button's label and its icon have the same name.
    let button = |name: &'static str, action: Action, enabled: bool| {
        let command = commands.named(name, action);
        BarButton { caption: command.label.clone(), command, icon: name, enabled, repeats: false, menu: Vec::new() }
    };
    let buttons = [
        BarButton { menu: main_menu(session, commands), ..button("menu", Action::Menu(0), true) },
        BarButton { menu: new_menu(session, today, commands), ..button("new", Action::Menu(1), true) },
        button("hint", Action::Hint, is_playing),
        BarButton { repeats: true, ..button("redo", Action::Redo, can_redo) },
        BarButton { repeats: true, ..button("undo", Action::Undo, game.is_some_and(Game::can_undo)) },
    ];
    bar(buttons, layout)
}

/// A dot on New, while today's deal is waiting.
pub(super) fn daily_mark(session: &Session, today: i32, layout: &Layout) -> Option<Panel> {
    const DOT: f32 = 9.0;
    let (variant, new) = (session.variant(), layout.buttons[1]);
    let is_on_table = session.game().is_some_and(|game| game.progress.day == Some(today));
    let is_waiting =
        variant.has_daily_deals() && !is_on_table && !session.state(variant).archive.days_won.contains_key(&today);
    let frame = Frame { x: new.right() - 2.0 * DOT, y: new.y + 0.8 * DOT, width: DOT, height: DOT };
    is_waiting.then_some(Panel { frame, color: WARNING, radius: DOT / 2.0 })
}

/// Gives the buttons their places. They come in the order of `Layout::buttons`.
pub(super) fn bar(buttons: [BarButton; 5], layout: &Layout) -> Vec<TableButton> {
    // All labels have one size, so that the longest doesn't stand out.
    let fitting_sizes = buttons
        .iter()
        .zip(&layout.buttons)
        .map(|(button, frame)| (frame.width - 2.0 * BUTTON_PADDING) / text_width(&button.caption, 1.0));
    let size = fitting_sizes.fold(LABEL_SIZE * layout.scale, f32::min);
    buttons.into_iter().zip(&layout.buttons).map(|(button, &frame)| placed(button, frame, size, layout.scale)).collect()
}

/// The icon stands above the label, if there is room for it.
fn placed(button: BarButton, frame: Frame, text_size: f32, scale: f32) -> TableButton {
    let mut placed = plain_button(button.command, frame, text_size, button.enabled);
    placed.menu = button.menu;
    placed.repetition = button.repeats.then_some(REPETITION);
    placed.caption.text = button.caption;
    let label_height = text_size * LINE_HEIGHT;
    let side = (frame.height - label_height - ROOM_AROUND_CONTENT).min(ICON_SIZE * scale.min(LARGEST_ICON_SCALE));
    if side >= SMALLEST_ICON {
        let content_height = side + label_height + GAP_BELOW_ICON;
        let mut content = placed.caption.frame.centered(frame.width - 2.0 * BUTTON_PADDING, content_height);
        placed.icon = Some(icon(button.icon, content.take_top(side).centered(side, side)));
        placed.caption.frame = content;
    }
    placed
}
