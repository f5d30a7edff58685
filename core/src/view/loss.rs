//! The panel that says that a game is lost, and offers what can be done about it.

use super::commands::Commands;
use super::layout::{GAP, Layout, TOUCH};
use super::message::next_game;
use super::scene::Scene;
use super::text::LINE_HEIGHT;
use super::theme::QUIET_ON_TABLE;
use super::widgets::{bordered_panel, button_row, icon_button, leading_button, paragraph, title};
use crate::boundary::Frame;
use crate::interface::{Action, Interface, ReviewAction};
use crate::play::Game;
use crate::session::{Advice, Session, loss_key};

const TITLE_SIZE: f32 = 20.0;
const TEXT_SIZE: f32 = 15.0;
const BUTTON_SIZE: f32 = 17.0;
const TEXT_LINES: f32 = 2.4;
const PADDING: f32 = 3.0 * GAP;
const SPACE: f32 = 1.5 * GAP;
const WIDTH: f32 = 480.0;
/// The title and the two rows of buttons are each as high as a button.
const HEIGHT: f32 = 2.0 * PADDING + 3.0 * TOUCH + TEXT_LINES * TEXT_SIZE * LINE_HEIGHT + 2.0 * SPACE;

/// It shows when the player has asked and the game is lost, and by itself in a dead end until it is closed. What the
/// table has to say about a touch comes before it.
pub(super) fn is_shown(session: &Session, interface: &Interface) -> bool {
    let Some(game) = session.game().filter(|_| session.review().is_none() && session.practice().is_none()) else {
        return false;
    };
    let is_told = match session.advice() {
        Some(advice) => matches!(advice, Advice::Lost),
        None => game.is_dead_end() && !interface.is_loss_closed && interface.wait.is_none(),
    };
    is_told && !interface.is_handling_cards() && game.turns() > 0 && !game.is_lost_deal()
}

/// It stands at the foot of the stage, where the message would.
pub(super) fn frame(layout: &Layout) -> Frame {
    let (mut stage, scale) = (layout.stage, scale(layout));
    let room = stage.take_bottom(HEIGHT * scale);
    room.centered(room.width.min(WIDTH * scale), room.height)
}

fn scale(layout: &Layout) -> f32 {
    layout.message_scale().min(layout.stage.height / HEIGHT).max(1.0)
}

pub(super) fn add_panel(
    session: &Session,
    game: &Game,
    layout: &Layout,
    color: i32,
    commands: Commands,
    scene: &mut Scene,
) {
    let (frame, scale, words) = (frame(layout), scale(layout), commands.language);
    scene.panels.extend(bordered_panel(frame, color));
    let mut room = frame.inset(PADDING * scale, PADDING * scale);

    let mut top = room.take_top(TOUCH * scale);
    let close = top.take_right(TOUCH * layout.zoom).centered(TOUCH * layout.zoom, TOUCH * layout.zoom);
    scene.captions.push(title(
        words.say(&format!("{}-title", loss_key(game))),
        top.inset(GAP, 0.0),
        TITLE_SIZE * scale,
    ));

    let others = room.take_bottom(TOUCH * scale);
    room.take_bottom(SPACE * scale);
    let review = commands.named("review", Action::Review(ReviewAction::Open));
    scene.buttons.push(leading_button(review, room.take_bottom(TOUCH * scale), BUTTON_SIZE * scale));
    room.take_bottom(SPACE * scale);
    scene.captions.push(paragraph(words.say("loss-help"), room.inset(GAP, 0.0), TEXT_SIZE * scale, QUIET_ON_TABLE));

    let offers = [
        commands.named("way-back", Action::WayBack),
        commands.named("restart", Action::Restart),
        next_game(session, "new-deal", commands),
    ];
    scene.buttons.extend(button_row(offers, others, SPACE * scale, TEXT_SIZE * scale));
    scene.buttons.push(icon_button(commands.named("close", Action::Dismiss), "close", close, true));
}
