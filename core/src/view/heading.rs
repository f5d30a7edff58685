//! The lines above the table: the game, the deal, the moves and the time, and the outlook.

use super::layout::Layout;
use super::theme::{ON_TABLE, ON_WARNING, QUIET_ON_TABLE, WARNING};
use super::widgets::{caption, text_width};
use crate::boundary::{Board, Caption, Frame, Justify, Panel};
use crate::play::Outlook;
use crate::session::Session;
use crate::text::Language;

const SMALL_SIZE: f32 = 13.0;

pub(super) fn add_heading(session: &Session, today: i32, layout: &Layout, words: Language, board: &mut Board) {
    let (settings, game) = (session.settings(), session.game());
    let deal = game.filter(|_| !session.is_unsaved()).map(|game| match game.progress.day {
        Some(day) if day == today => words.say("daily"),
        _ => words.fill("deal-number", [("deal", game.progress.deal.to_string().into())]),
    });
    let outlook = game.filter(|_| settings.show_outlook).map(|game| match game.outlook() {
        Outlook::Yes => words.say("outlook-yes"),
        Outlook::No => words.say("outlook-no"),
        Outlook::NotKnown => words.say(if session.is_unjudged() { "outlook-looking" } else { "outlook-not-known" }),
    });
    let progress = game.map(|game| match (words.count("moves", game.turns()), settings.show_clock) {
        (moves, true) => format!("{moves}  ·  {}", words.duration(game.progress.millis)),
        (moves, false) => moves,
    });
    let mut room = layout.heading;
    let frames = if layout.is_wide {
        let unit = room.width / 100.0;
        let name = (text_width(&words.game_name(settings.game), 19.0 * layout.scale) + 8.0).min(26.0 * unit);
        [room.take_left(name), room.take_right(22.0 * unit), room.take_left(room.width * 0.52), room]
    } else {
        let mut first = room.take_top(room.height * 0.56);
        let share = if outlook.is_some() { 0.53 } else { 1.0 };
        [first.take_left(first.width * 0.54), first, room.take_left(room.width * share), room]
    };
    let parts = [
        (Some(words.game_name(settings.game)), 17.0, Justify::Left),
        (progress, 15.0, Justify::Right),
        (deal, SMALL_SIZE, Justify::Left),
        (outlook, SMALL_SIZE, Justify::Right),
    ];
    for (index, ((text, size, justify), frame)) in parts.into_iter().zip(frames).enumerate() {
        let color = if index == 2 { QUIET_ON_TABLE } else { ON_TABLE };
        let part = text.map(|text| caption(text, frame, size * layout.scale, color));
        board.captions.extend(part.map(|part| Caption { justify, bold: index == 0, ..part }));
    }
    if session.is_unsaved() {
        add_warning(words.say("not-saved"), frames[2], SMALL_SIZE * layout.scale, board);
    }
}

/// It takes the place of the deal's number, so that nothing moves when it comes or goes.
fn add_warning(text: String, mut room: Frame, size: f32, board: &mut Board) {
    let frame = room.take_left((text_width(&text, size) + size).min(room.width));
    board.panels.push(Panel { frame, color: WARNING, radius: frame.height / 2.0 });
    board.captions.push(Caption { bold: true, ..caption(text, frame, size, ON_WARNING) });
}
