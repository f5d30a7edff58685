//! The heading: the game, which opens the others; its level and deal; the moves and the time; and the outlook.

use super::art::Art;
use super::commands::Commands;
use super::layout::{GAP, Layout};
use super::theme::{DISABLED_BUTTON, ON_TABLE, ON_WARNING, QUIET_ON_TABLE, WARNING};
use super::widgets::{button, caption, text_width};
use crate::boundary::{Board, Caption, Control, Frame, Justify, Panel, Sprite};
use crate::interface::{Action, PageId};
use crate::play::{Game, Outlook};
use crate::session::Session;
use crate::text::Language;

const NAME_SIZE: f32 = 17.0;
const PROGRESS_SIZE: f32 = 15.0;
const SMALL_SIZE: f32 = 13.0;
const ICON_SIZE: f32 = 18.0;

pub(super) fn add_heading(session: &Session, today: i32, layout: &Layout, commands: Commands, board: &mut Board) {
    let (settings, game, words) = (session.settings(), session.game(), commands.language);
    let mut right = layout.heading;
    let title = right.take_left(right.width * 0.57);
    let lines = |room: Frame| {
        let mut second = room.inset(0.0, 0.06 * room.height);
        [second.take_top(0.56 * second.height), second]
    };
    let ([mut name_room, deal_room], [progress_room, outlook_room]) =
        (lines(title.inset(2.0 * GAP, 0.0)), lines(right.inset(GAP, 0.0)));
    let mut add = |text: Option<String>, room: Frame, size: f32, color: i32, justify: Justify| {
        let part = text.map(|text| caption(text, room, size * layout.scale, color));
        board.captions.extend(part.map(|part| Caption { justify, spoken: justify == Justify::Right, ..part }));
    };
    let progress = game.map(|game| match (words.count("moves", game.turns()), settings.show_clock) {
        (moves, true) => format!("{moves}  ·  {}", words.duration(game.progress.millis)),
        (moves, false) => moves,
    });
    add(progress, progress_room, PROGRESS_SIZE, ON_TABLE, Justify::Right);
    add(outlook(session).map(|key| words.say(key)), outlook_room, SMALL_SIZE, ON_TABLE, Justify::Right);
    let deal =
        if session.is_unsaved() { Some(words.say("not-saved")) } else { game.map(|game| deal(game, today, words)) };
    match deal.clone() {
        Some(warning) if session.is_unsaved() => add_warning(warning, deal_room, SMALL_SIZE * layout.scale, board),
        deal => add(deal, deal_room, SMALL_SIZE, QUIET_ON_TABLE, Justify::Left),
    }

    let name = words.game_name(settings.game);
    let label = words.fill("title", [("game", name.as_str().into()), ("deal", deal.unwrap_or_default().into())]);
    let side = (ICON_SIZE * layout.scale).min(name_room.height);
    let icon = Sprite {
        frame: name_room.take_right(side).centered(side, side),
        drawing: Art::Icon("open").index(),
        overlay: None,
    };
    let name = caption(name, name_room, NAME_SIZE * layout.scale, ON_TABLE);
    board.controls.push(Control {
        icon: Some(icon),
        caption: Caption { bold: true, spoken: false, justify: Justify::Left, ..name },
        ..button(commands.labelled(label, Action::Open(PageId::Picker)), title, NAME_SIZE, DISABLED_BUTTON, ON_TABLE)
    });
}

fn deal(game: &Game, today: i32, words: Language) -> String {
    let number = ("deal", game.progress.deal.to_string().into());
    match (game.progress.day, game.progress.level) {
        (Some(day), _) if day == today => words.say("daily"),
        (_, Some(level)) => words.fill("deal-of-level", [("level", words.say(level.key()).into()), number]),
        (_, None) => words.fill("deal-number", [number]),
    }
}

/// It shows with any advice, so that the message need not say it.
fn outlook(session: &Session) -> Option<&'static str> {
    let game = session.game().filter(|_| session.settings().show_outlook || session.advice().is_some())?;
    Some(match game.outlook() {
        _ if game.position().is_won() => return None,
        Outlook::Yes => "outlook-yes",
        Outlook::No => "outlook-no",
        Outlook::NotKnown if session.is_unjudged() => "outlook-looking",
        Outlook::NotKnown => "outlook-not-known",
    })
}

/// It takes the place of the deal's number, so that nothing moves when it comes or goes.
fn add_warning(text: String, mut room: Frame, size: f32, board: &mut Board) {
    let frame = room.take_left((text_width(&text, size) + size).min(room.width));
    board.panels.push(Panel { frame, color: WARNING, radius: frame.height / 2.0 });
    board.captions.push(Caption { bold: true, spoken: false, ..caption(text, frame, size, ON_WARNING) });
}
