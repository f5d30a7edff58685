//! The buttons of the table, and their menus.

use super::art::Art;
use super::commands::Commands;
use super::layout::{LABEL_SIZE, Layout};
use super::theme::{BUTTON_ON_TABLE, DISABLED_BUTTON, DISABLED_ON_TABLE, ON_TABLE};
use super::widgets::{LINE_HEIGHT, button, text_width};
use crate::boundary::{Command, Control, Sprite};
use crate::interface::{Action, PageId, Start};
use crate::play::Game;
use crate::session::Session;

const ICON_SIZE: f32 = 24.0;

pub(super) fn buttons(session: &Session, today: i32, layout: &Layout, commands: Commands) -> Vec<Control> {
    let game = session.game();
    let is_playing = game.is_some_and(|game| !game.position().is_won());
    let buttons = [
        (commands.named("menu", Action::Menu(0)), Art::Menu, true, main_menu(session, is_playing, commands)),
        (commands.named("new", Action::Menu(1)), Art::New, true, new_menu(session, today, commands)),
        (commands.named("hint", Action::Hint), Art::Hint, is_playing, Vec::new()),
        (
            commands.named("redo", Action::Redo),
            Art::Redo,
            game.is_some_and(|game| game.turns() < game.history().len()),
            Vec::new(),
        ),
        (commands.named("undo", Action::Undo), Art::Undo, game.is_some_and(|game| game.turns() > 0), Vec::new()),
    ];
    // One size for all, so that the longest label doesn't stand out.
    let fits = buttons
        .iter()
        .zip(&layout.buttons)
        .map(|((command, ..), frame)| (frame.width - 6.0) / text_width(&command.label, 1.0));
    let size = fits.fold(LABEL_SIZE * layout.scale, f32::min);
    let mut controls = Vec::new();
    for ((command, icon, enabled, menu), &frame) in buttons.into_iter().zip(&layout.buttons) {
        let (fill, color) = if enabled { (BUTTON_ON_TABLE, ON_TABLE) } else { (DISABLED_BUTTON, DISABLED_ON_TABLE) };
        let mut control = Control { enabled, menu, ..button(command, frame, size, fill, color) };
        let side = (frame.height - size * LINE_HEIGHT - 8.0).min(ICON_SIZE * layout.scale.min(1.25));
        if side >= 18.0 {
            let mut content = control.caption.frame.centered(frame.width - 6.0, side + size * LINE_HEIGHT + 1.0);
            let frame = content.take_top(side).centered(side, side);
            control.icon = Some(Sprite { frame, drawing: icon.index(), overlay: None });
            control.caption.frame = content;
        }
        controls.push(control);
    }
    controls
}

fn main_menu(session: &Session, is_playing: bool, commands: Commands) -> Vec<Command> {
    let variant = session.variant();
    let items = [
        (true, "picker", Action::Open(PageId::Picker)),
        (true, "rules", Action::Open(PageId::Rules(variant))),
        (is_playing && session.game().is_some_and(|game| game.turns() > 0), "way-back", Action::WayBack),
        (is_playing, "possible-moves", Action::Open(PageId::Moves)),
        (session.game().is_some(), "share", Action::Open(PageId::Share)),
        (true, "statistics", Action::Open(PageId::Statistics(variant))),
        (true, "settings", Action::Open(PageId::Settings)),
        (true, "help", Action::Open(PageId::Help)),
    ];
    offered(commands, items)
}

fn new_menu(session: &Session, today: i32, commands: Commands) -> Vec<Command> {
    let (variant, daily) = (session.variant(), session.settings().daily);
    let is_todays = daily && session.game().is_some_and(|game| game.progress.day == Some(today));
    offered(
        commands,
        [
            (true, "new-deal", Action::Start(variant, Start::New)),
            (session.game().map(Game::turns) > Some(0), "restart", Action::Restart),
            (variant.rules().headline && !is_todays, "daily", Action::Start(variant, Start::Daily)),
            (daily, "leave-daily", Action::Resume(variant)),
            (true, "by-number", Action::Open(PageId::Number)),
            (true, "difficulty", Action::Open(PageId::Difficulty)),
        ],
    )
}

fn offered<const N: usize>(commands: Commands, items: [(bool, &str, Action); N]) -> Vec<Command> {
    items
        .into_iter()
        .filter(|&(is_offered, ..)| is_offered)
        .map(|(_, key, action)| commands.named(key, action))
        .collect()
}
