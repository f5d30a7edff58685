//! The heading above the table. Its left side is a button that opens the list of games.
//!
//! ```text
//!   Wasp v                   12 moves · 1:05
//!   Medium · no. 617            Can come out
//! ```

use super::commands::Commands;
use super::layout::{GAP, Layout};
use super::scene::Scene;
use super::theme::{DISABLED_BUTTON, ON_TABLE, ON_WARNING, QUIET_ON_TABLE, WARNING};
use super::widgets::{button, caption, icon, text_width};
use crate::boundary::{Caption, Frame, Justify, Panel, TableButton};
use crate::games::Coaching;
use crate::interface::{Action, PageId};
use crate::play::{Game, Hints, Outlook};
use crate::session::{Advice, Session, percent};
use crate::text::Language;

const NAME_SIZE: f32 = 17.0;
const PROGRESS_SIZE: f32 = 15.0;
const SMALL_SIZE: f32 = 13.0;
const ICON_SIZE: f32 = 18.0;
/// The left side's share of the width.
const TITLE_SHARE: f32 = 0.57;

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
    const MARGIN_SHARE: f32 = 0.06;
    const UPPER_SHARE: f32 = 0.56;
    let mut lower = room.inset(0.0, MARGIN_SHARE * room.height);
    let upper = lower.take_top(UPPER_SHARE * lower.height);
    [upper, lower]
}

pub(super) fn add_lines(lines: [Option<Line>; 2], room: Frame, justify: Justify, layout: &Layout, scene: &mut Scene) {
    for ((line, room), size) in lines.into_iter().zip(line_rooms(room)).zip([PROGRESS_SIZE, SMALL_SIZE]) {
        let Some(Line { text, color, is_bold }) = line else { continue };
        let size = if is_bold { NAME_SIZE } else { size };
        scene.captions.push(Caption { justify, bold: is_bold, ..caption(text, room, size * layout.scale, color) });
    }
}

pub(super) fn add_heading(session: &Session, today: i32, layout: &Layout, commands: Commands, scene: &mut Scene) {
    let (settings, game, words) = (session.settings(), session.game(), commands.language);
    let mut right = layout.heading;
    let title = right.take_left(right.width * TITLE_SHARE);
    let [mut name_room, deal_room] = line_rooms(title.inset(2.0 * GAP, 0.0));
    if let Some(game) = game {
        let lines = status(session, game, words).map(|text| text.map(|text| Line::plain(text, ON_TABLE)));
        add_lines(lines, right.inset(GAP, 0.0), Justify::Right, layout, scene);
    }

    let deal_size = SMALL_SIZE * layout.scale;
    let mut subtitle = String::new();
    if session.is_unsaved() {
        subtitle = words.say("not-saved");
        add_warning(subtitle.clone(), deal_room, deal_size, scene);
    } else if let Some(game) = game {
        subtitle = deal_name(game, today, words);
        let deal = caption(subtitle.clone(), deal_room, deal_size, QUIET_ON_TABLE);
        scene.captions.push(Caption { justify: Justify::Left, spoken: false, ..deal });
    }

    let name = words.game_name(settings.game);
    let label = words.fill("title", [("game", name.as_str().into()), ("deal", subtitle.into())]);
    let side = (ICON_SIZE * layout.scale).min(name_room.height);
    let opener = icon("open", name_room.take_right(side).centered(side, side));
    let name = caption(name, name_room, NAME_SIZE * layout.scale, ON_TABLE);
    scene.buttons.push(TableButton {
        icon: Some(opener),
        caption: Caption { bold: true, spoken: false, justify: Justify::Left, ..name },
        ..button(commands.labelled(label, Action::Open(PageId::Picker)), title, NAME_SIZE, DISABLED_BUTTON, ON_TABLE)
    });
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
    let mut progress = words.count("moves", game.turns());
    if session.settings().show_clock {
        progress = format!("{progress}  ·  {}", words.duration(game.progress.millis));
    }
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
    [Some(progress), shows_outlook.then(|| words.say(outlook))]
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
    let frame = room.take_left((text_width(&text, size) + size).min(room.width));
    scene.panels.push(Panel { frame, color: WARNING, radius: frame.height / 2.0 });
    scene.captions.push(Caption { bold: true, spoken: false, ..caption(text, frame, size, ON_WARNING) });
}
