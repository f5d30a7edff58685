//! A month of daily deals. It is drawn on the table, since a page has no grid.

use super::art::Art;
use super::commands::Commands;
use super::layout::{GAP, LABEL_SIZE, Layout, TOUCH};
use super::theme::{
    BUTTON_ON_TABLE, DISABLED_BUTTON, DISABLED_ON_TABLE, ON_TABLE, ON_WARNING, QUIET_ON_TABLE, WARNING, WINNABLE,
    WON_WITH_HELP,
};
use super::widgets::{LINE_HEIGHT, button, caption};
use crate::boundary::{Board, Caption, Command, Control, Frame, Justify, Panel, Sprite};
use crate::interface::{Action, PageId, Start};
use crate::play::VariantState;
use crate::play::archive::DayWon;
use crate::play::daily::FIRST_DAY;
use crate::rules::Variant;
use crate::text::{month_of, weekday};

const WEEK: usize = 7;
const WEEKS: usize = 6;
const WIDEST: f32 = 460.0;
const PANEL_WIDTH: f32 = 250.0;
const TODAYS_RING: f32 = 2.5;

/// How a day's deal stands: the key of its name, its sign and its colour.
type Mark = (&'static str, &'static str, i32);

const WON: Mark = ("day-won", "check", WINNABLE);
const HELPED: Mark = ("day-helped", "hint", WON_WITH_HELP);
const BEGUN: Mark = ("day-begun", "play", WARNING);

pub(super) struct Month<'a> {
    pub(super) variant: Variant,
    /// Any day of it.
    pub(super) day: i32,
    pub(super) today: i32,
    pub(super) state: &'a VariantState,
    pub(super) cloth: i32,
}

impl Month<'_> {
    pub(super) fn add_to(&self, board: &mut Board, layout: &Layout, commands: Commands) {
        let scale = layout.scale.min(1.4);
        let (mut room, line) = (layout.safe.inset(GAP, GAP), LABEL_SIZE * scale * 2.0);
        let mut side =
            layout.is_wide.then(|| room.take_right((PANEL_WIDTH * scale).min(room.width * 0.45)).inset(GAP, 0.0));
        // The game, the month, the streak, the key and Close stand around the days, or else beside them.
        let around = if side.is_some() { 0.0 } else { 3.0 * (TOUCH + 2.0 * GAP) + 2.0 * line };
        let width = room.width.min(WIDEST * scale);
        room = room.centered(width, room.height.min(around + line + 1.12 * width * WEEKS as f32 / WEEK as f32));
        side = side.map(|side| side.centered(side.width, room.height));
        let frame = side.as_mut().unwrap_or(&mut room);
        let [games, month] = [(); 2].map(|()| frame.take_top(TOUCH + 2.0 * GAP).take_top(TOUCH));
        let close = frame.take_bottom(TOUCH + 2.0 * GAP).take_bottom(TOUCH);
        let [streak, key] = [(); 2].map(|()| frame.take_bottom(line));
        self.add_games(games, scale, commands, board);
        self.add_title(month, scale, commands, board);
        self.add_days(room, scale, commands, board);
        add_key(key, scale, commands, board);
        let days = self.state.archive.days_in_a_row(self.today) as usize;
        let text = if days > 0 {
            commands.language.count("days-in-a-row", days)
        } else {
            commands.language.say("calendar-help")
        };
        board.captions.push(caption(text, streak, 15.0 * scale, ON_TABLE));
        board.controls.push(button(
            commands.named("close", Action::Close),
            close,
            17.0 * scale,
            BUTTON_ON_TABLE,
            ON_TABLE,
        ));
    }

    fn add_games(&self, room: Frame, scale: f32, commands: Commands, board: &mut Board) {
        let games: Vec<Variant> = Variant::all().filter(|variant| variant.rules().headline).collect();
        for (&variant, frame) in games.iter().zip(room.split(games.len(), GAP)) {
            let (name, is_chosen) = (commands.language.game_name(variant), variant == self.variant);
            let label = if is_chosen {
                commands.language.fill("stop-chosen", [("stop", name.as_str().into())])
            } else {
                name.clone()
            };
            let (fill, color) = if is_chosen { (ON_TABLE, ON_WARNING) } else { (BUTTON_ON_TABLE, ON_TABLE) };
            let mut tab = button(
                commands.labelled(label, Action::Open(PageId::Calendar(variant, self.day))),
                frame,
                17.0 * scale,
                fill,
                color,
            );
            tab.caption.text = name;
            board.controls.push(tab);
        }
    }

    fn add_title(&self, mut room: Frame, scale: f32, commands: Commands, board: &mut Board) {
        let (days, words) = (month_of(self.day), commands.language);
        // A clock that is set back must not hide days that have been played.
        let last = self.state.archive.days_won.last_key_value().map_or(self.today, |(&won, _)| won.max(self.today));
        let steps = [
            ("previous", room.take_left(TOUCH), days.start - 1, days.start > FIRST_DAY),
            ("next", room.take_right(TOUCH), days.end, days.end <= last || self.state.is_begun(days.end)),
        ];
        for (icon, frame, day, enabled) in steps {
            let command = commands.named(&format!("{icon}-month"), Action::Open(PageId::Calendar(self.variant, day)));
            let mut step = Control { enabled, ..plain_button(command, frame, scale, enabled) };
            (step.caption.text, step.icon) = (String::new(), Some(sprite(icon, frame.centered(24.0, 24.0))));
            board.controls.push(step);
        }
        board.captions.push(Caption {
            bold: true,
            ..caption(words.about_day("month-of-year", self.day), room, 19.0 * scale, ON_TABLE)
        });
    }

    fn add_days(&self, mut room: Frame, scale: f32, commands: Commands, board: &mut Board) {
        let (days, words) = (month_of(self.day), commands.language);
        let names = room
            .take_top(LABEL_SIZE * scale * 1.7)
            .split(WEEK, GAP)
            .zip(words.say("weekdays").split(' ').map(String::from).collect::<Vec<_>>());
        let name = |(frame, name): (Frame, String)| Caption {
            spoken: false,
            ..caption(name, frame, LABEL_SIZE * scale, QUIET_ON_TABLE)
        };
        board.captions.extend(names.map(name));
        let cells =
            room.split_down(WEEKS, GAP).flat_map(|week| week.split(WEEK, GAP)).skip(weekday(days.start));
        for ((number, day), frame) in (1..).zip(days).zip(cells) {
            let mark = match self.state.archive.days_won.get(&day) {
                Some(DayWon::Unhelped) => Some(WON),
                Some(DayWon::Helped) => Some(HELPED),
                None => self.state.is_begun(day).then_some(BEGUN),
            };
            let notes = [(day == self.today).then_some("day-today"), mark.map(|(key, ..)| key)];
            let label: Vec<String> =
                [words.date(day)].into_iter().chain(notes.into_iter().flatten().map(|key| words.say(key))).collect();
            let command = commands.labelled(label.join(". "), Action::Start(self.variant, Start::Day(day)));
            let mut cell = plain_button(command, frame, scale, day <= self.today || mark.is_some());
            cell.caption.text = format!("{number}");
            if let Some((_, icon, fill)) = mark {
                let mut inside = frame.inset(GAP / 2.0, 0.06 * frame.height);
                let sign = inside.take_bottom(0.42 * inside.height);
                cell.caption = Caption {
                    frame: inside,
                    size: cell.caption.size.min(inside.height / LINE_HEIGHT),
                    color: ON_WARNING,
                    ..cell.caption
                };
                (cell.panel.color, cell.icon) = (fill, Some(sprite(icon, sign.centered(sign.height, sign.height))));
            }
            if day == self.today {
                let ring = Panel {
                    frame: frame.inset(-TODAYS_RING, -TODAYS_RING),
                    color: ON_TABLE,
                    radius: cell.panel.radius + TODAYS_RING,
                };
                board.panels.extend([ring, Panel { color: self.cloth, ..cell.panel }]);
            }
            board.controls.push(cell);
        }
    }
}

fn plain_button(command: Command, frame: Frame, scale: f32, enabled: bool) -> Control {
    let (fill, color) = if enabled { (BUTTON_ON_TABLE, ON_TABLE) } else { (DISABLED_BUTTON, DISABLED_ON_TABLE) };
    Control { enabled, ..button(command, frame, 18.0 * scale, fill, color) }
}

fn sprite(icon: &'static str, frame: Frame) -> Sprite {
    Sprite { frame, drawing: Art::Icon(icon).index(), overlay: None }
}

fn add_key(mut room: Frame, scale: f32, commands: Commands, board: &mut Board) {
    let marks = [WON, HELPED, BEGUN].map(|(key, _, color)| (commands.language.say(key), color));
    // Each has room for its letters, and for as much as four more for its colour.
    let share = |name: &String| name.chars().count() as f32 + 4.0;
    let unit = room.width / marks.iter().map(|(name, _)| share(name)).sum::<f32>();
    for (name, color) in marks {
        let mut place = room.take_left(unit * share(&name));
        let side = LABEL_SIZE * scale;
        board.panels.push(Panel { frame: place.take_left(side + 3.0 * GAP).centered(side, side), color, radius: 4.0 });
        board.captions.push(Caption {
            justify: Justify::Left,
            spoken: false,
            ..caption(name, place, side, QUIET_ON_TABLE)
        });
    }
}
