//! The result of a won game, on a panel beside its cards.

use super::art::{Art, Award};
use super::commands::Commands;
use super::layout::{GAP, Layout, TOUCH};
use super::message::{next_game, play_daily};
use super::scene::Scene;
use super::text::LINE_HEIGHT;
use super::theme::{DISABLED_BUTTON, ON_TABLE, QUIET_ON_TABLE, WARNING};
use super::trophy;
use super::widgets::{PANEL_RADIUS, bordered_panel, button_row, caption, leading_button, picture_button};
use crate::boundary::{Caption, Command, Frame, Panel, TableButton};
use crate::games::Variant;
use crate::interface::{Action, DailyKind, PageId, ReviewAction, Start};
use crate::play::Game;
use crate::session::Session;
use crate::text::Language;

const TITLE_SIZE: f32 = 28.0;
const TEXT_SIZE: f32 = 15.0;
const BUTTON_SIZE: f32 = 17.0;
const PADDING: f32 = 3.0 * GAP;
const SPACE: f32 = 1.5 * GAP;
/// The heights of the title, the sentence below it, and the tiles. A low window squeezes these, but not the buttons.
const TITLE_HEIGHT: f32 = 40.0;
const SENTENCE_HEIGHT: f32 = 40.0;
const TILE_HEIGHT: f32 = 80.0;
const TEXTS_HEIGHT: f32 = TITLE_HEIGHT + SENTENCE_HEIGHT + TILE_HEIGHT;
const HEIGHT: f32 = 2.0 * PADDING + TEXTS_HEIGHT + 2.0 * (TOUCH + SPACE);
const LOWEST: f32 = HEIGHT - 0.2 * TEXTS_HEIGHT;
const WIDTH: f32 = 420.0;
const NARROWEST: f32 = 270.0;

/// The parts of the stage.
pub(super) struct Rooms {
    pub(super) cards: Frame,
    pub(super) result: Frame,
    scale: f32,
}

impl Rooms {
    /// The result stands below the cards, or beside them on a wide stage.
    pub(super) fn new(layout: &Layout) -> Self {
        const WIDE_STAGE_RATIO: f32 = 1.2;
        /// The result takes at most this share of the stage's height below the cards, or of its width beside them.
        const LARGEST_SHARE: f32 = 0.58;
        /// The cards and the result together are at most this many times as wide as they are high.
        const WIDEST_PAIR: f32 = 1.9;

        let mut stage = layout.stage;
        let wanted_scale = layout.message_scale();
        let trophy_row = if layout.needs.trophy_row { TOUCH + SPACE } else { 0.0 };
        let (height, lowest) = (HEIGHT + trophy_row, LOWEST + trophy_row);
        let (room, cards) = match layout.aside {
            Some(aside) if stage.width < NARROWEST + stage.height / 2.0 => (stage, aside),
            _ if stage.width > WIDE_STAGE_RATIO * stage.height => {
                stage = stage.centered(stage.width.min(WIDEST_PAIR * stage.height), stage.height);
                (stage.take_right((WIDTH * wanted_scale).min(LARGEST_SHARE * stage.width).max(NARROWEST)), stage)
            }
            _ => (stage.take_bottom((height * wanted_scale).min(LARGEST_SHARE * stage.height).max(lowest)), stage),
        };
        let scale = wanted_scale.min(room.height / height).max(1.0);
        let result = room.centered(room.width.min(WIDTH * wanted_scale), room.height.min(height * scale));
        Self { cards: cards.inset(GAP, GAP), result, scale }
    }
}

/// What a win is told with.
pub(super) struct Win<'a> {
    pub(super) session: &'a Session,
    pub(super) game: &'a Game,
    pub(super) today: i32,
    pub(super) commands: Commands,
}

impl Win<'_> {
    pub(super) fn add_to(&self, scene: &mut Scene, layout: &Layout, color: i32) {
        let Rooms { result: frame, scale, cards } = Rooms::new(layout);
        let (commands, words, variant) = (self.commands, self.commands.language, self.session.variant());
        scene.panels.extend(bordered_panel(frame, color));
        let mut room = frame.inset(PADDING * scale, PADDING * scale);

        let others = room.take_bottom(TOUCH * scale);
        room.take_bottom(SPACE * scale);
        scene.buttons.push(leading_button(self.next(), room.take_bottom(TOUCH * scale), BUTTON_SIZE * scale));
        room.take_bottom(SPACE * scale);
        let offers = [
            commands.named("review-win", Action::Review(ReviewAction::Open)),
            commands.named("share-win", Action::Open(PageId::Share)),
            commands.named("statistics", Action::Open(PageId::Statistics(variant))),
        ];
        scene.buttons.extend(button_row(offers, others, SPACE * scale, TEXT_SIZE * scale));

        if let Some(day) = self.game.progress.day {
            let calendar = Action::Open(PageId::Calendar(DailyKind::Deal, variant, day));
            let month = self.session.month_of_deals(variant, day);
            trophy::add_row(month, calendar, room.take_bottom(TOUCH * scale), scale, commands, scene);
            room.take_bottom(SPACE * scale);
        }
        let has_new_trophy = self.session.has_just_won_trophy();
        scene.buttons.extend(has_new_trophy.then(|| self.new_trophy(cards)));

        let text_scale = room.height / TEXTS_HEIGHT;
        let title = caption(
            words.say(if has_new_trophy { "trophy-title" } else { "won" }),
            room.take_top(TITLE_HEIGHT * text_scale),
            TITLE_SIZE * scale,
            WARNING,
        );
        let sentence =
            caption(self.standing(), room.take_top(SENTENCE_HEIGHT * text_scale), TEXT_SIZE * scale, ON_TABLE);
        scene.captions.extend([Caption { bold: true, ..title }, Caption { lines: 2, ..sentence }]);
        let tiles = tiles(self.game, self.session, self.today, words);
        for (frame, tile) in room.split(tiles.len(), SPACE * scale).zip(tiles) {
            tile.add_to(scene, frame);
        }
    }

    /// A trophy that has just been won stands in the middle of the cards.
    fn new_trophy(&self, cards: Frame) -> TableButton {
        const SHARE_OF_ROOM: f32 = 0.55;
        let height = (SHARE_OF_ROOM * cards.width.min(cards.height)).max(TOUCH / Award::ASPECT);
        let command = self.commands.named("trophies", Action::Open(PageId::Trophies));
        picture_button(command, Art::Award(Award::Trophy), cards.centered(height * Award::ASPECT, height))
    }

    /// Whether it was won with help, and how it compares with earlier games.
    fn standing(&self) -> String {
        let progress = &self.game.progress;
        let comparison = match progress.replay {
            Some(earlier) if earlier.won && !progress.helped && progress.millis < earlier.millis => {
                Some("replay-faster")
            }
            Some(earlier) if earlier.won && !progress.helped && self.game.turns() < earlier.turns => {
                Some("replay-shorter")
            }
            Some(_) => Some("replay-again"),
            None => progress.set_record.then_some("won-record"),
        };
        let keys = [if progress.helped { "won-helped" } else { "won-unhelped" }].into_iter().chain(comparison);
        keys.map(|key| self.commands.language.say(key)).collect::<Vec<_>>().join(" ")
    }

    /// On a new day comes its deal. After a daily deal comes that day's deal of another game, if one is waiting.
    fn next(&self) -> Command {
        if let Some(variant) = self.session.daily_to_tell_of(self.today) {
            return play_daily(variant, Start::Today, self.commands);
        }
        let other_daily = self.game.progress.day.and_then(|day| {
            let other = Variant::all().find(|&other| self.session.is_daily_waiting(other, day))?;
            Some(play_daily(other, if day == self.today { Start::Today } else { Start::Day(day) }, self.commands))
        });
        other_daily.unwrap_or_else(|| next_game(self.session, "next-deal", self.commands))
    }
}

/// One number of the result.
struct Tile {
    name: String,
    value: String,
    /// Par or the record, or in a replay the time of the earlier win.
    comparison: Option<String>,
}

/// The time, the moves, and the wins or the days in a row.
fn tiles(game: &Game, session: &Session, today: i32, words: Language) -> [Tile; 3] {
    let (progress, record) = (&game.progress, &session.state(session.variant()).record);
    let comparison = |key: &str, value: String| words.fill(key, [("best", value.into())]);
    let (key, other_millis) = match progress.replay {
        Some(earlier) => ("tile-before", earlier.won.then_some(earlier.millis)),
        None => ("tile-best", record.best_millis),
    };
    let time = Tile {
        name: words.say("tile-time"),
        value: words.duration(progress.millis),
        comparison: other_millis.map(|millis| comparison(key, words.duration(millis))),
    };
    let moves = Tile {
        name: words.say("tile-moves"),
        value: game.turns().to_string(),
        comparison: session.par().map(|par| words.count("par", par)),
    };
    let days = session.days_in_a_row(today);
    let streak = if progress.day.is_some() && days > 1 {
        Tile { name: words.say("tile-days"), value: days.to_string(), comparison: None }
    } else {
        Tile {
            name: words.say("tile-streak"),
            value: record.streak.to_string(),
            comparison: Some(comparison("tile-best", record.best_streak.to_string())),
        }
    };
    [time, moves, streak]
}

impl Tile {
    fn add_to(self, scene: &mut Scene, frame: Frame) {
        /// The share of the height that the name gets, and the comparison too. The value gets the rest.
        const SMALL_LINE_SHARE: f32 = 0.27;

        scene.panels.push(Panel { frame, color: DISABLED_BUTTON, radius: 0.75 * PANEL_RADIUS });
        let mut room = frame.inset(GAP / 2.0, 0.05 * frame.height);
        let small_line = SMALL_LINE_SHARE * room.height;
        let (name_room, comparison_room) = (room.take_top(small_line), room.take_bottom(small_line));
        let filling =
            |text: String, room: Frame, color: i32| caption(text, room, 0.88 * room.height / LINE_HEIGHT, color);
        scene.captions.push(filling(self.name, name_room, QUIET_ON_TABLE));
        scene.captions.push(Caption { bold: true, ..filling(self.value, room, ON_TABLE) });
        let comparison = self.comparison.map(|comparison| filling(comparison, comparison_room, QUIET_ON_TABLE));
        scene.captions.extend(comparison.filter(Caption::can_fit));
    }
}
