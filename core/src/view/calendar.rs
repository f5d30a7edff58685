//! A month of daily deals. It is drawn on the table, since a page has no grid.

use super::commands::Commands;
use super::layout::{GAP, LABEL_SIZE, Layout, TOUCH};
use super::scene::Scene;
use super::theme::{BUTTON_ON_TABLE, ON_TABLE, ON_WARNING, QUIET_ON_TABLE, WARNING, WINNABLE, WON_WITH_HELP};
use super::widgets::{LINE_HEIGHT, button, caption, icon, plain_button};
use crate::boundary::{Caption, Frame, Justify, Panel, TableButton};
use crate::games::Variant;
use crate::games::daily::FIRST_DAY;
use crate::interface::{Action, PageId, Start};
use crate::play::VariantState;
use crate::play::archive::DayWon;
use crate::text::{month_of, weekday};

const DAYS_IN_WEEK: usize = 7;
/// No month touches more weeks than this.
const WEEKS: usize = 6;
/// The calendar's text stops growing here, or the days' numbers would not fit.
const LARGEST_SCALE: f32 = 1.4;
const WIDEST_MONTH: f32 = 460.0;
/// A day is at most this many times as high as it is wide.
const DAY_ASPECT: f32 = 1.12;
/// The width of the panel beside the days in a wide window, and the largest share of the window that it may take.
const PANEL_WIDTH: f32 = 250.0;
const LARGEST_PANEL_SHARE: f32 = 0.45;
/// The height of a row of buttons, with the space that parts it from the next thing.
const BUTTON_ROW: f32 = TOUCH + 2.0 * GAP;
/// The width of the ring around today.
const RING_WIDTH: f32 = 2.5;
const ARROW_SIZE: f32 = 24.0;

const TITLE_SIZE: f32 = 19.0;
const DAY_SIZE: f32 = 18.0;
const BUTTON_SIZE: f32 = 17.0;
const STREAK_SIZE: f32 = 15.0;

/// How far the player has come with a day's deal, and how that is shown.
#[derive(Clone, Copy)]
struct Standing {
    text_key: &'static str,
    icon: &'static str,
    color: i32,
}

const WON: Standing = Standing { text_key: "day-won", icon: "check", color: WINNABLE };
const HELPED: Standing = Standing { text_key: "day-helped", icon: "hint", color: WON_WITH_HELP };
const BEGUN: Standing = Standing { text_key: "day-begun", icon: "play", color: WARNING };

/// The calendar's parts, from top to bottom. In a wide window, all but the days stand in a panel beside them.
struct Rooms {
    games: Frame,
    title: Frame,
    days: Frame,
    legend: Frame,
    streak: Frame,
    close: Frame,
}

impl Rooms {
    fn new(layout: &Layout, scale: f32) -> Self {
        let line = LABEL_SIZE * scale * 2.0;
        let mut room = layout.safe.inset(GAP, GAP);
        let panel_width = (PANEL_WIDTH * scale).min(room.width * LARGEST_PANEL_SHARE);
        let panel = layout.is_wide.then(|| room.take_right(panel_width).inset(GAP, 0.0));

        let width = room.width.min(WIDEST_MONTH * scale);
        let weeks_height = DAY_ASPECT * width * WEEKS as f32 / DAYS_IN_WEEK as f32;
        let other_parts_height = if layout.is_wide { 0.0 } else { 3.0 * BUTTON_ROW + 2.0 * line };
        let month = room.centered(width, room.height.min(other_parts_height + line + weeks_height));

        let mut rest = panel.map_or(month, |panel| panel.centered(panel.width, month.height));
        let games = rest.take_top(BUTTON_ROW).take_top(TOUCH);
        let title = rest.take_top(BUTTON_ROW).take_top(TOUCH);
        let close = rest.take_bottom(BUTTON_ROW).take_bottom(TOUCH);
        let streak = rest.take_bottom(line);
        let legend = rest.take_bottom(line);
        Self { games, title, days: if layout.is_wide { month } else { rest }, legend, streak, close }
    }
}

pub(super) struct Month<'a> {
    pub(super) variant: Variant,
    /// Any day of the month.
    pub(super) day: i32,
    pub(super) today: i32,
    pub(super) state: &'a VariantState,
    /// The colour that the calendar is drawn on.
    pub(super) cloth: i32,
}

impl Month<'_> {
    pub(super) fn add_to(&self, scene: &mut Scene, layout: &Layout, commands: Commands) {
        let scale = layout.scale.min(LARGEST_SCALE);
        let (rooms, words) = (Rooms::new(layout, scale), commands.language);
        self.add_games(rooms.games, scale, commands, scene);
        self.add_title(rooms.title, scale, commands, scene);
        self.add_days(rooms.days, scale, commands, scene);
        add_legend(rooms.legend, scale, commands, scene);
        let streak = match self.state.archive.days_in_a_row(self.today) {
            0 => words.say("calendar-help"),
            days => words.count("days-in-a-row", days as usize),
        };
        scene.captions.push(caption(streak, rooms.streak, STREAK_SIZE * scale, ON_TABLE));
        let close = commands.named("close", Action::Close);
        scene.buttons.push(plain_button(close, rooms.close, BUTTON_SIZE * scale, true));
    }

    fn add_games(&self, room: Frame, scale: f32, commands: Commands, scene: &mut Scene) {
        let games: Vec<Variant> = Variant::all().filter(|variant| variant.has_daily_deals()).collect();
        for (&variant, frame) in games.iter().zip(room.split(games.len(), GAP)) {
            let (name, is_chosen) = (commands.language.game_name(variant), variant == self.variant);
            let label = if is_chosen {
                commands.language.fill("stop-chosen", [("stop", name.as_str().into())])
            } else {
                name.clone()
            };
            let (fill, color) = if is_chosen { (ON_TABLE, ON_WARNING) } else { (BUTTON_ON_TABLE, ON_TABLE) };
            let command = commands.labelled(label, Action::Open(PageId::Calendar(variant, self.day)));
            let mut tab = button(command, frame, BUTTON_SIZE * scale, fill, color);
            tab.caption.text = name;
            scene.buttons.push(tab);
        }
    }

    /// The month's name, between the buttons that lead to the months before and after it.
    fn add_title(&self, mut room: Frame, scale: f32, commands: Commands, scene: &mut Scene) {
        let days = month_of(self.day);
        // A clock that is set back must not hide days that have been played.
        let last_day = self.state.archive.days_won.last_key_value().map_or(self.today, |(&won, _)| won.max(self.today));
        let arrow = |name: &'static str, frame: Frame, day: i32, enabled: bool| {
            let command = commands.named(&format!("{name}-month"), Action::Open(PageId::Calendar(self.variant, day)));
            let mut control = plain_button(command, frame, DAY_SIZE * scale, enabled);
            control.caption.text.clear();
            control.icon = Some(icon(name, frame.centered(ARROW_SIZE, ARROW_SIZE)));
            control
        };
        let has_next = days.end <= last_day || self.state.is_begun(days.end);
        scene.buttons.push(arrow("previous", room.take_left(TOUCH), days.start - 1, days.start > FIRST_DAY));
        scene.buttons.push(arrow("next", room.take_right(TOUCH), days.end, has_next));
        let name = commands.language.about_day("month-of-year", self.day);
        scene.captions.push(Caption { bold: true, ..caption(name, room, TITLE_SIZE * scale, ON_TABLE) });
    }

    fn add_days(&self, mut room: Frame, scale: f32, commands: Commands, scene: &mut Scene) {
        /// The height of the line of weekdays, in text sizes.
        const WEEKDAYS_HEIGHT: f32 = 1.7;

        let size = LABEL_SIZE * scale;
        let weekday_frames = room.take_top(size * WEEKDAYS_HEIGHT).split(DAYS_IN_WEEK, GAP);
        for (name, frame) in commands.language.say("weekdays").split(' ').zip(weekday_frames) {
            scene.captions.push(Caption { spoken: false, ..caption(name.to_owned(), frame, size, QUIET_ON_TABLE) });
        }
        let days = month_of(self.day);
        let cells = room.split_down(WEEKS, GAP).flat_map(|week| week.split(DAYS_IN_WEEK, GAP));
        for (day, frame) in days.clone().zip(cells.skip(weekday(days.start))) {
            let cell = self.day_button(day, day - days.start + 1, frame, scale, commands);
            if day == self.today {
                // A button lets what is below it shine through, so the ring's inside is painted over with the cloth.
                let ring = frame.inset(-RING_WIDTH, -RING_WIDTH);
                scene.panels.push(Panel { frame: ring, color: ON_TABLE, radius: cell.panel.radius + RING_WIDTH });
                scene.panels.push(Panel { color: self.cloth, ..cell.panel });
            }
            scene.buttons.push(cell);
        }
    }

    fn day_button(&self, day: i32, day_of_month: i32, frame: Frame, scale: f32, commands: Commands) -> TableButton {
        let (standing, words) = (self.standing(day), commands.language);
        let mut sentences = vec![words.date(day)];
        if day == self.today {
            sentences.push(words.say("day-today"));
        }
        if let Some(standing) = standing {
            sentences.push(words.say(standing.text_key));
        }
        let command = commands.labelled(sentences.join(". "), Action::Start(self.variant, Start::Day(day)));
        let mut cell = plain_button(command, frame, DAY_SIZE * scale, day <= self.today || standing.is_some());
        cell.caption.text = day_of_month.to_string();
        if let Some(standing) = standing {
            standing.show_on(&mut cell);
        }
        cell
    }

    /// It is `None` for a day that hasn't been played.
    fn standing(&self, day: i32) -> Option<Standing> {
        match self.state.archive.days_won.get(&day) {
            Some(DayWon::Unhelped) => Some(WON),
            Some(DayWon::Helped) => Some(HELPED),
            None => self.state.is_begun(day).then_some(BEGUN),
        }
    }
}

impl Standing {
    /// Colours a day's button, and moves its number up to make room for the icon.
    fn show_on(self, cell: &mut TableButton) {
        const MARGIN_SHARE: f32 = 0.06;
        const ICON_SHARE: f32 = 0.42;

        let frame = cell.panel.frame;
        let mut room = frame.inset(GAP / 2.0, MARGIN_SHARE * frame.height);
        let icon_room = room.take_bottom(ICON_SHARE * room.height);
        cell.panel.color = self.color;
        cell.icon = Some(icon(self.icon, icon_room.centered(icon_room.height, icon_room.height)));
        cell.caption.frame = room;
        cell.caption.size = cell.caption.size.min(room.height / LINE_HEIGHT);
        cell.caption.color = ON_WARNING;
    }
}

/// Says what each colour means. The width is shared out by the lengths of the texts.
fn add_legend(mut room: Frame, scale: f32, commands: Commands, scene: &mut Scene) {
    /// A swatch of colour and the space around it are as wide as this many letters.
    const SWATCH_LETTERS: f32 = 4.0;
    const SWATCH_RADIUS: f32 = 4.0;

    let standings = [WON, HELPED, BEGUN];
    let texts = standings.map(|standing| commands.language.say(standing.text_key));
    let letters = |text: &String| text.chars().count() as f32 + SWATCH_LETTERS;
    let letter_width = room.width / texts.iter().map(letters).sum::<f32>();
    let size = LABEL_SIZE * scale;
    for (standing, text) in standings.into_iter().zip(texts) {
        let mut entry = room.take_left(letter_width * letters(&text));
        let swatch = entry.take_left(size + 3.0 * GAP).centered(size, size);
        scene.panels.push(Panel { frame: swatch, color: standing.color, radius: SWATCH_RADIUS });
        let text = caption(text, entry, size, QUIET_ON_TABLE);
        scene.captions.push(Caption { justify: Justify::Left, spoken: false, ..text });
    }
}
