//! The buttons of the table.

use super::art::Art;
use super::commands::Commands;
use super::layout::{LABEL_SIZE, Layout};
use super::menus::{Item, main_menu, new_menu};
use super::theme::{BUTTON_ON_TABLE, DISABLED_BUTTON, DISABLED_ON_TABLE, ON_TABLE, WARNING};
use super::widgets::{LINE_HEIGHT, button, text_width};
use crate::boundary::{Command, Control, Frame, Panel, Sprite};
use crate::interface::Action;
use crate::play::Game;
use crate::session::Session;

const ICON_SIZE: f32 = 24.0;

pub(super) struct Button {
    pub(super) command: Command,
    /// What is written on it, which is all or part of what is spoken.
    pub(super) caption: String,
    pub(super) icon: &'static str,
    pub(super) enabled: bool,
    pub(super) menu: Vec<Command>,
}

pub(super) fn buttons(session: &Session, today: i32, layout: &Layout, commands: Commands) -> Vec<Control> {
    let game = session.game();
    let is_playing = game.is_some_and(|game| !game.position().is_won());
    let menu = |items: Vec<Item>| items.iter().map(|item| item.command(commands)).collect();
    let buttons: [(&'static str, Action, bool, Vec<Command>); 5] = [
        ("menu", Action::Menu(0), true, menu(main_menu(session))),
        ("new", Action::Menu(1), true, menu(new_menu(session, today))),
        ("hint", Action::Hint, is_playing, Vec::new()),
        ("redo", Action::Redo, game.is_some_and(|game| game.turns() < game.history().len()), Vec::new()),
        ("undo", Action::Undo, game.is_some_and(Game::can_undo), Vec::new()),
    ];
    let buttons = buttons.map(|(key, action, enabled, menu)| {
        let command = commands.named(key, action);
        Button { caption: command.label.clone(), command, icon: key, enabled, menu }
    });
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

/// In the order of `Layout::buttons`.
pub(super) fn bar(buttons: [Button; 5], layout: &Layout) -> Vec<Control> {
    // One size for all, so that the longest label doesn't stand out.
    let fits = buttons
        .iter()
        .zip(&layout.buttons)
        .map(|(button, frame)| (frame.width - 6.0) / text_width(&button.caption, 1.0));
    let size = fits.fold(LABEL_SIZE * layout.scale, f32::min);
    let mut controls = Vec::new();
    for (Button { command, caption, icon, enabled, menu }, &frame) in buttons.into_iter().zip(&layout.buttons) {
        let (fill, color) = if enabled { (BUTTON_ON_TABLE, ON_TABLE) } else { (DISABLED_BUTTON, DISABLED_ON_TABLE) };
        let mut control = Control { enabled, menu, ..button(command, frame, size, fill, color) };
        control.caption.text = caption;
        let side = (frame.height - size * LINE_HEIGHT - 8.0).min(ICON_SIZE * layout.scale.min(1.25));
        if side >= 18.0 {
            let mut content = control.caption.frame.centered(frame.width - 6.0, side + size * LINE_HEIGHT + 1.0);
            let frame = content.take_top(side).centered(side, side);
            control.icon = Some(Sprite { frame, drawing: Art::Icon(icon).index(), overlay: None });
            control.caption.frame = content;
        }
        controls.push(control);
    }
    controls
}
