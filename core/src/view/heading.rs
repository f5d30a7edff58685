//! The heading: the game, which opens the others; its level and deal; the moves and the time; and the outlook.

use super::art::Art;
use super::commands::Commands;
use super::layout::{GAP, Layout};
use super::theme::{DISABLED_BUTTON, ON_TABLE, ON_WARNING, QUIET_ON_TABLE, WARNING};
use super::widgets::{button, caption, text_width};
use crate::boundary::{Board, Caption, Control, Frame, Justify, Panel, Sprite};
use crate::interface::{Action, PageId};
use crate::play::{Game, Hints, Outlook};
use crate::session::{Advice, Session, percent};
use crate::solver::Coaching;
use crate::text::Language;

const NAME_SIZE: f32 = 17.0;
const PROGRESS_SIZE: f32 = 15.0;
const SMALL_SIZE: f32 = 13.0;
const ICON_SIZE: f32 = 18.0;

/// One of the two lines on a side of the heading.
pub(super) struct Line {
    text: String,
    color: i32,
    is_bold: bool,
}

impl Line {
    pub(super) fn plain(text: String, color: i32) -> Self {
        Self { text, color, is_bold: false }
    }

    pub(super) fn bold(text: String, color: i32) -> Self {
        Self { text, color, is_bold: true }
    }
}

fn line_rooms(room: Frame) -> [Frame; 2] {
    let mut second = room.inset(0.0, 0.06 * room.height);
    [second.take_top(0.56 * second.height), second]
}

pub(super) fn add_lines(lines: [Option<Line>; 2], room: Frame, justify: Justify, layout: &Layout, board: &mut Board) {
    for ((line, room), size) in lines.into_iter().zip(line_rooms(room)).zip([PROGRESS_SIZE, SMALL_SIZE]) {
        board.captions.extend(line.map(|Line { text, color, is_bold }| {
            let size = if is_bold { NAME_SIZE } else { size };
            Caption { justify, bold: is_bold, ..caption(text, room, size * layout.scale, color) }
        }));
    }
}

pub(super) fn add_heading(session: &Session, today: i32, layout: &Layout, commands: Commands, board: &mut Board) {
    let (settings, game, words) = (session.settings(), session.game(), commands.language);
    let mut right = layout.heading;
    let title = right.take_left(right.width * 0.57);
    let [mut name_room, deal_room] = line_rooms(title.inset(2.0 * GAP, 0.0));
    let status = game.map(|game| status(session, game, words)).unwrap_or_default();
    add_lines(
        status.map(|text| Some(Line::plain(text?, ON_TABLE))),
        right.inset(GAP, 0.0),
        Justify::Right,
        layout,
        board,
    );
    let deal =
        if session.is_unsaved() { Some(words.say("not-saved")) } else { game.map(|game| deal(game, today, words)) };
    match deal.clone() {
        Some(warning) if session.is_unsaved() => add_warning(warning, deal_room, SMALL_SIZE * layout.scale, board),
        deal => board.captions.extend(deal.map(|deal| Caption {
            justify: Justify::Left,
            spoken: false,
            ..caption(deal, deal_room, SMALL_SIZE * layout.scale, QUIET_ON_TABLE)
        })),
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
    let deal = match (game.progress.day, game.progress.level) {
        (Some(day), _) if day == today && game.progress.replay.is_none() => words.about_day("daily-date", day),
        (Some(day), _) => words.about_day("short-date", day),
        (_, Some(level)) if game.progress.replay.is_none() => {
            words.fill("deal-of-level", [("level", words.say(level.key()).into()), number])
        }
        _ if game.is_lost_deal() => return words.fill("deal-lost", [number]),
        _ if !game.is_winnable_deal() && game.progress.replay.is_some() => return words.say("replay-unchecked"),
        _ if !game.is_winnable_deal() => words.fill("deal-unchecked", [number]),
        _ => words.fill(if game.progress.replay.is_some() { "number" } else { "deal-number" }, [number]),
    };
    if game.progress.replay.is_some() { words.fill("replay-of", [("deal", deal.into())]) } else { deal }
}

/// The moves and the time, over the outlook. While a hint shows, they give way to what it knows.
fn status(session: &Session, game: &Game, words: Language) -> [Option<String>; 2] {
    let progress = match (words.count("moves", game.turns()), session.settings().show_clock) {
        (moves, true) => format!("{moves}  ·  {}", words.duration(game.progress.millis)),
        (moves, false) => moves,
    };
    let outlook = match game.outlook() {
        Outlook::NotKnown if session.is_unjudged() => "outlook-looking",
        outlook => outlook_key(outlook),
    };
    let both = |first: String, key: &str| [Some(first), Some(words.say(key))];
    let is_told = match session.advice() {
        Some(Advice::Planned(_)) if game.position().unseen_cards() > 0 => return both(words.say(outlook), "peeks"),
        Some(Advice::Coached(Coaching { chance: Some(chance), .. })) => {
            return both(words.count("chances", percent(*chance)), "with-good-play");
        }
        Some(Advice::Coached(_)) => return both(words.say("coach"), "sees-the-same"),
        // The coach's having no idea must not give away what the solver knows.
        Some(Advice::NoIdea) => session.settings().hints == Hints::Winning,
        advice => advice.is_some() || game.is_dead_end(),
    };
    let shows_outlook = (is_told || session.settings().show_outlook) && !game.position().is_won();
    [Some(progress), shows_outlook.then(|| words.say(outlook))]
}

pub(super) fn outlook_key(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Yes => "outlook-yes",
        Outlook::No => "outlook-no",
        Outlook::NotKnown => "outlook-not-known",
    }
}

/// It takes the place of the deal's number, so that nothing moves when it comes or goes.
fn add_warning(text: String, mut room: Frame, size: f32, board: &mut Board) {
    let frame = room.take_left((text_width(&text, size) + size).min(room.width));
    board.panels.push(Panel { frame, color: WARNING, radius: frame.height / 2.0 });
    board.captions.push(Caption { bold: true, spoken: false, ..caption(text, frame, size, ON_WARNING) });
}
