//! The heading above the table. Its left side is a button that leads to the home screen.
//!
//! ```text
//!   /\  Wasp                 12 moves · 1:05
//!   []  Medium · no. 617        Can come out
//! ```

use super::commands::Commands;
use super::exercise;
use super::layout::{Form, GAP, Layout};
use super::scene::Scene;
use super::text::{SMALLEST_TEXT, Weight, text_width, widest_word};
use super::theme::{DISABLED_BUTTON, ON_TABLE, ON_WARNING, QUIET_ON_TABLE, WARNING};
use super::widgets::{button, caption, icon};
use crate::boundary::{Caption, Frame, Justify, Panel, TableButton};
use crate::games::Coaching;
use crate::interface::Action;
use crate::play::{Game, Hints, Outlook};
use crate::session::{Advice, Session, percent};
use crate::text::Language;

const NAME_SIZE: f32 = 17.0;
const PROGRESS_SIZE: f32 = 15.0;
const SMALL_SIZE: f32 = 13.0;
const ICON_SIZE: f32 = 22.0;
/// The left side's share of the width on an upright phone. Elsewhere it has half.
const TITLE_SHARE: f32 = 0.57;
/// A large window has this much larger text in its heading than a phone has.
const ON_LARGE_WINDOW: f32 = 1.1;
/// What stands between the parts of a line. The last part is left out if the line lacks room.
const SEPARATOR: &str = " · ";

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

/// The rooms of the upper and the lower line.
fn line_rooms(room: Frame) -> [Frame; 2] {
    const MARGIN: f32 = 2.0;
    const UPPER_SHARE: f32 = 0.56;
    let mut lower = room.inset(0.0, MARGIN);
    let upper = lower.take_top(UPPER_SHARE * lower.height);
    [upper, lower]
}

fn text_scale(layout: &Layout) -> f32 {
    if layout.form == Form::Large { ON_LARGE_WINDOW * layout.scale } else { layout.scale }
}

/// The text, or as many of its first parts as can be read in this width.
fn shortened(mut text: String, width: f32) -> String {
    while text_width(&text, SMALLEST_TEXT, Weight::Regular) > width {
        text.truncate(text.rfind(SEPARATOR).unwrap_or_default());
        if text.is_empty() {
            break;
        }
    }
    text
}

/// A line that has no other with it stands in the middle of the room.
pub(super) fn add_lines(lines: [Option<Line>; 2], room: Frame, justify: Justify, layout: &Layout, scene: &mut Scene) {
    let rooms = if lines[1].is_none() { [room; 2] } else { line_rooms(room) };
    for ((line, room), size) in lines.into_iter().zip(rooms).zip([PROGRESS_SIZE, SMALL_SIZE]) {
        let Some(Line { text, color, is_bold }) = line else { continue };
        let size = text_scale(layout) * if is_bold { NAME_SIZE } else { size };
        scene.captions.push(Caption {
            justify,
            bold: is_bold,
            ..caption(shortened(text, room.width), room, size, color)
        });
    }
}

/// The frame of the button that leads home, and the room of the figures beside it.
pub(super) fn sides(layout: &Layout) -> [Frame; 2] {
    let mut figures = layout.heading;
    let share = if layout.form == Form::Upright { TITLE_SHARE } else { 0.5 };
    [figures.take_left(figures.width * share), figures.inset(GAP, 0.0)]
}

pub(super) fn add_heading(session: &Session, today: i32, layout: &Layout, commands: Commands, scene: &mut Scene) {
    let (game, words, scale) = (session.game(), commands.language, text_scale(layout));
    let [title, figures] = sides(layout);
    if let Some(game) = game {
        let status = session
            .practice()
            .map_or_else(|| status(session, game, words), |practice| exercise::status(practice, words));
        let lines = status.map(|text| text.map(|text| Line::plain(text, ON_TABLE)));
        let justify = if layout.has_one_bar() { Justify::Center } else { Justify::Right };
        add_lines(lines, figures, justify, layout, scene);
    }

    let [name, deal] = match session.practice() {
        Some(practice) => exercise::names(practice, today, words),
        None => {
            [words.game_name(session.variant()), game.map(|game| deal_name(game, today, words)).unwrap_or_default()]
        }
    };
    let padding = if layout.form == Form::Large { 3.0 * GAP } else { 1.5 * GAP };
    let mut room = title.inset(padding * layout.zoom, 0.0);
    let side = ICON_SIZE * layout.zoom;
    let icon_room = side + padding * layout.zoom;
    let has_room_for_icon = widest_word(&name, SMALLEST_TEXT, Weight::Bold) + icon_room <= room.width;
    let house = has_room_for_icon.then(|| icon("home", room.take_left(icon_room).take_left(side).centered(side, side)));
    let [mut name_room, deal_room] = line_rooms(room);
    // A name that needs two lines leaves no room for that of the deal.
    let is_name_long = text_width(&name, SMALLEST_TEXT, Weight::Bold) > room.width;

    let mut subtitle = String::new();
    if session.is_unsaved() {
        subtitle = words.say("not-saved");
        add_warning(subtitle.clone(), deal_room, SMALL_SIZE * scale, scene);
    } else if game.is_some() {
        subtitle = deal;
        let deal = caption(shortened(subtitle.clone(), deal_room.width), deal_room, SMALL_SIZE * scale, QUIET_ON_TABLE);
        if is_name_long {
            name_room = room;
        } else {
            scene.captions.push(Caption { justify: Justify::Left, spoken: false, ..deal });
        }
    }

    let label = words.fill("title", [("game", name.as_str().into()), ("deal", subtitle.into())]);
    let name = caption(name, name_room, NAME_SIZE * scale, ON_TABLE);
    scene.buttons.push(TableButton {
        icon: house,
        caption: Caption {
            bold: true,
            spoken: false,
            justify: Justify::Left,
            lines: if is_name_long { 3 } else { 1 },
            ..name
        },
        ..button(commands.labelled(label, Action::Home), title, NAME_SIZE, DISABLED_BUTTON, ON_TABLE)
    });
}

/// The moves that have been made, and the time if the player wants to see it.
pub(super) fn progress(session: &Session, game: &Game, words: Language) -> String {
    let moves = words.count("moves", game.turns());
    if session.settings().show_clock { [moves, words.duration(game.progress.millis)].join(SEPARATOR) } else { moves }
}

/// Names the deal by its day or its number, with what is known of it.
fn deal_name(game: &Game, today: i32, words: Language) -> String {
    let progress = &game.progress;
    let number = ("deal", progress.deal.to_string().into());
    if progress.replay.is_some() {
        let replay_of = |deal: String| words.fill("replay-of", [("deal", deal.into())]);
        return match progress.day {
            Some(day) => replay_of(words.about_day("short-date", day)),
            None if game.is_lost_deal() => words.fill("deal-lost", [number]),
            None if !game.is_winnable_deal() => words.say("replay-unchecked"),
            None => replay_of(words.fill("number", [number])),
        };
    }
    match (progress.day, progress.level) {
        (Some(day), _) if day == today => words.about_day("daily-date", day),
        (Some(day), _) => words.about_day("short-date", day),
        (None, Some(level)) => words.fill("deal-of-level", [("level", words.say(level.key()).into()), number]),
        (None, None) if game.is_lost_deal() => words.fill("deal-lost", [number]),
        (None, None) if !game.is_winnable_deal() => words.fill("deal-unchecked", [number]),
        (None, None) => words.fill("deal-number", [number]),
    }
}

/// The right side's two lines: the moves and the time, and the outlook. While a hint shows, they say what it knows.
fn status(session: &Session, game: &Game, words: Language) -> [Option<String>; 2] {
    let outlook = match game.outlook() {
        Outlook::NotKnown if session.is_unjudged() => "outlook-looking",
        outlook => outlook_key(outlook),
    };
    let both = |first: String, key: &str| [Some(first), Some(words.say(key))];
    let is_outlook_given_away = match session.advice() {
        Some(Advice::Planned(_)) if game.position().unseen_cards() > 0 => return both(words.say(outlook), "peeks"),
        Some(Advice::Coached(Coaching { chance: Some(chance), .. })) => {
            return both(words.count("chances", percent(*chance)), "with-good-play");
        }
        Some(Advice::Coached(_)) => return both(words.say("coach"), "sees-the-same"),
        // When it is the coach that has no idea, the heading must not tell what the solver knows.
        Some(Advice::NoIdea) => session.settings().hints == Hints::Winning,
        advice => advice.is_some() || game.is_dead_end(),
    };
    let shows_outlook = (is_outlook_given_away || session.settings().show_outlook) && !game.position().is_won();
    [Some(progress(session, game, words)), shows_outlook.then(|| words.say(outlook))]
}

pub(super) fn outlook_key(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Yes => "outlook-yes",
        Outlook::No => "outlook-no",
        Outlook::NotKnown => "outlook-not-known",
    }
}

/// A warning takes the place of the deal's name, so that nothing moves when it comes or goes.
fn add_warning(text: String, mut room: Frame, size: f32, scene: &mut Scene) {
    let frame = room.take_left((text_width(&text, size, Weight::Bold) + size).min(room.width));
    scene.panels.push(Panel { frame, color: WARNING, radius: frame.height / 2.0 });
    scene.captions.push(Caption { bold: true, spoken: false, ..caption(text, frame, size, ON_WARNING) });
}
