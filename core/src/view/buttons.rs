//! The bar of buttons.

use super::commands::Commands;
use super::layout::{Form, LABEL_SIZE, Layout};
use super::menus::{exercise_menu, hint_menu, main_menu, new_menu};
use super::text::{LINE_HEIGHT, SMALLEST_TEXT, Weight, text_width};
use super::widgets::{BUTTON_PADDING, ICON_SIZE, icon, plain_button};
use crate::boundary::{Command, Frame, Justify, MenuItem, Repetition, TableButton};
use crate::interface::{Action, ExerciseAction, PageId};
use crate::play::Game;
use crate::session::Session;

const LARGE_WINDOWS_LABEL_SIZE: f32 = 16.0;
/// A button with no room for an icon of this size has only its label.
const SMALLEST_ICON: f32 = 18.0;
/// Icons grow with the text, but only this much, so that the label keeps its room.
const LARGEST_ICON_SCALE: f32 = 1.25;
/// The room above a button's icon and below its label, together.
const ROOM_AROUND_CONTENT: f32 = 6.0;
/// With its icon beside it, a label needs this many text sizes more for the icon and the space around them.
const WIDTH_OF_ICON_BESIDE: f32 = 2.6;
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

/// The buttons of a game.
#[derive(Clone, Copy)]
pub(super) enum GameButton {
    Menu,
    Rules,
    New,
    /// It closes an exercise, and has the place of `New` there.
    Leave,
    Hint,
    Redo,
    Undo,
}

impl GameButton {
    /// Those that a window has, in the order of `Layout::button_frames`.
    pub(super) fn all(session: &Session, layout: &Layout) -> Vec<Self> {
        let other_game = if session.practice().is_some() { Self::Leave } else { Self::New };
        match layout.form {
            Form::Large => vec![Self::Menu, Self::Rules, other_game, Self::Hint, Self::Redo, Self::Undo],
            Form::Upright | Form::Sideways => vec![Self::Menu, other_game, Self::Hint, Self::Redo, Self::Undo],
        }
    }

    /// It names the button's label and its tooltip. Once Hint has answered, it offers the choice of a kind of hint.
    pub(super) fn name(self, session: &Session) -> &'static str {
        if matches!(self, Self::Hint) && session.has_other_hint() { "other-hint" } else { self.icon() }
    }

    fn icon(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Rules => "rules",
            Self::New => "new",
            Self::Leave => "close",
            Self::Hint => "hint",
            Self::Redo => "redo",
            Self::Undo => "undo",
        }
    }
}

pub(super) fn buttons(session: &Session, today: i32, layout: &Layout, commands: Commands) -> Vec<TableButton> {
    let game = session.game();
    let button = |&kind: &GameButton| {
        let name = kind.name(session);
        let (action, enabled, menu) = match kind {
            GameButton::Menu if session.practice().is_some() => {
                (Action::Menu(0), true, exercise_menu(session, commands))
            }
            GameButton::Leave => (Action::Exercise(ExerciseAction::Close), true, Vec::new()),
            GameButton::Menu => (Action::Menu(0), true, main_menu(session, commands)),
            GameButton::Rules => (Action::Open(PageId::Rules(session.variant())), true, Vec::new()),
            GameButton::New => (Action::Menu(1), true, new_menu(session, today, commands)),
            GameButton::Hint if session.has_other_hint() => (Action::Menu(2), true, hint_menu(session, commands)),
            GameButton::Hint => (Action::Hint, game.is_some_and(|game| !game.position().is_won()), Vec::new()),
            GameButton::Redo => {
                (Action::Redo, game.is_some_and(|game| game.turns() < game.history().len()), Vec::new())
            }
            GameButton::Undo => (Action::Undo, game.is_some_and(Game::can_undo), Vec::new()),
        };
        let (command, repeats) = (commands.named(name, action), matches!(action, Action::Undo | Action::Redo));
        BarButton { caption: command.label.clone(), command, icon: kind.icon(), enabled, repeats, menu }
    };
    bar(GameButton::all(session, layout).iter().map(button).collect(), layout)
}

/// Gives the buttons their places. They come in the order of `Layout::button_frames`.
pub(super) fn bar(buttons: Vec<BarButton>, layout: &Layout) -> Vec<TableButton> {
    let frames = layout.button_frames(buttons.len());
    // The largest size at which every label fits on one line, with so many text sizes to spare.
    let largest_size = |spare: f32| {
        let sizes = buttons.iter().zip(&frames).map(|(button, frame)| {
            (frame.width - 2.0 * BUTTON_PADDING) / (text_width(&button.caption, 1.0, Weight::Bold) + spare)
        });
        sizes.fold(f32::INFINITY, f32::min)
    };
    let wanted = layout.scale * if layout.form == Form::Large { LARGE_WINDOWS_LABEL_SIZE } else { LABEL_SIZE };
    // All labels have one size, so that the longest doesn't stand out.
    let size = wanted.min(largest_size(0.0)).max(SMALLEST_TEXT);
    let are_icons_beside = layout.form == Form::Large && largest_size(WIDTH_OF_ICON_BESIDE) >= size;
    let place = |(button, frame): (BarButton, &Frame)| {
        let mut placed = plain_button(button.command, *frame, size, button.enabled);
        placed.menu = button.menu;
        placed.repetition = button.repeats.then_some(REPETITION);
        placed.caption.text = button.caption;
        if !placed.caption.can_fit() {
            show_only_icon(&mut placed, button.icon);
        } else if are_icons_beside {
            put_icon_beside(&mut placed, button.icon);
        } else {
            put_icon_above(&mut placed, button.icon, ICON_SIZE * layout.scale.min(LARGEST_ICON_SCALE));
        }
        placed
    };
    buttons.into_iter().zip(&frames).map(place).collect()
}

fn show_only_icon(button: &mut TableButton, name: &'static str) {
    button.caption.text.clear();
    button.icon = Some(icon(name, button.panel.frame.centered(ICON_SIZE, ICON_SIZE)));
}

fn put_icon_beside(button: &mut TableButton, name: &'static str) {
    // These two are in text sizes.
    const SIDE: f32 = 1.3;
    const SPACE: f32 = 0.3;
    let label = &mut button.caption;
    let (side, icon_room) = (SIDE * label.size, (SIDE + SPACE) * label.size);
    let width = text_width(&label.text, label.size, Weight::Bold) + icon_room;
    // The label keeps the room to its right, in case the system's font is wider than was guessed.
    label.frame.take_left((label.frame.width - width) / 2.0);
    (label.lines, label.justify) = (1, Justify::Left);
    button.icon = Some(icon(name, label.frame.take_left(icon_room).take_left(side).centered(side, side)));
}

/// The icon is left out if the label takes two lines, or leaves too little height.
fn put_icon_above(button: &mut TableButton, name: &'static str, largest_side: f32) {
    let label = &mut button.caption;
    let label_height = label.size * LINE_HEIGHT;
    let side = (label.frame.height - label_height - ROOM_AROUND_CONTENT).min(largest_side);
    let is_one_line = text_width(&label.text, label.size, Weight::Bold) <= label.frame.width + 0.01;
    if is_one_line && side >= SMALLEST_ICON {
        label.frame = label.frame.centered(label.frame.width, side + label_height);
        label.lines = 1;
        button.icon = Some(icon(name, label.frame.take_top(side).centered(side, side)));
    }
}
