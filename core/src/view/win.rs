//! A won game: its cards in the shape of a heart, and its result as tiles.

use super::commands::Commands;
use super::geometry::CARD_ASPECT;
use super::layout::{GAP, Layout, TOUCH};
use super::scene::Scene;
use super::theme::{BUTTON_ON_TABLE, MESSAGE, ON_TABLE, QUIET_ON_TABLE};
use super::widgets::{LINE_HEIGHT, button, caption};
use crate::boundary::{Caption, Frame, Panel};
use crate::cards::Card;
use crate::interface::{Action, PageId, ReviewAction};
use crate::play::{Game, VariantState};
use crate::text::Language;
use std::f32::consts::TAU;

const TITLE_SIZE: f32 = 26.0;
const TILE_HEIGHT: f32 = 84.0;
const TILE_RADIUS: f32 = 14.0;
const TILE_GAP: f32 = 1.5 * GAP;

/// The parts of the stage.
struct Rooms {
    hearts: Frame,
    title: Frame,
    tiles: Frame,
    buttons: Frame,
}

impl Rooms {
    /// The result stands below the hearts, or beside them on a wide stage.
    fn new(layout: &Layout) -> Self {
        const LARGEST_SCALE: f32 = 1.5;
        const WIDE_STAGE_RATIO: f32 = 1.4;
        /// Below the hearts, the result takes at most this share of the stage's height.
        const LARGEST_SHARE_BELOW: f32 = 0.6;
        const WIDEST_RESULT: f32 = 400.0;
        /// The title's room, in text sizes.
        const TITLE_ROOM: f32 = 1.6;

        let mut stage = layout.stage;
        let scale = layout.scale.min(LARGEST_SCALE);
        let title_height = TITLE_SIZE * scale * TITLE_ROOM;
        let text_height = title_height + TILE_HEIGHT * scale;
        let buttons_height = TOUCH + 2.0 * GAP;

        let is_beside = stage.width > WIDE_STAGE_RATIO * stage.height;
        let most_height = if is_beside { stage.height } else { stage.height * LARGEST_SHARE_BELOW };
        let height = (text_height + buttons_height).min(most_height).max(buttons_height + 2.0 * GAP);
        let room = if is_beside { stage.take_right(stage.width / 2.0) } else { stage.take_bottom(height + GAP) };

        let mut result = room.centered(room.width.min(WIDEST_RESULT * scale), height);
        let buttons = result.take_bottom(buttons_height).take_bottom(TOUCH);
        let title = result.take_top(result.height * title_height / text_height);
        Self { hearts: stage.inset(GAP, GAP), title, tiles: result, buttons }
    }
}

/// The frames of so many cards. One deck makes a heart, and a second makes another inside it.
pub(super) fn hearts(count: usize, layout: &Layout) -> Vec<Frame> {
    /// The hearts are this many times as wide as they are high.
    const WIDTH_TO_HEIGHT: f32 = 1.05;
    /// Their width in cards, with one heart and with two.
    const CARDS_ACROSS_ONE: f32 = 8.5;
    const CARDS_ACROSS_TWO: f32 = 11.5;
    /// The curve of `heart_point` is 32 units wide, and gets one more on each side as a margin.
    const UNITS_ACROSS: f32 = 34.0;
    const INNER_SIZE: f32 = 0.58;

    let room = Rooms::new(layout).hearts;
    let width = room.width.min(room.height * WIDTH_TO_HEIGHT);
    let has_two = count > Card::FACES;
    let inner_count = if has_two { count / 2 } else { 0 };
    let card_width = width / if has_two { CARDS_ACROSS_TWO } else { CARDS_ACROSS_ONE };
    let middle = room.centered(card_width, card_width * CARD_ASPECT);
    let unit = (width - card_width * CARD_ASPECT) / UNITS_ACROSS;
    let heart = |count: usize, size: f32| {
        points_along_heart(count).into_iter().map(move |Point { x, y }| middle.moved(x * unit * size, y * unit * size))
    };
    heart(count - inner_count, 1.0).chain(heart(inner_count, INNER_SIZE)).collect()
}

#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

/// The well-known heart curve, moved so that its middle is at the origin. An angle of 0 gives the notch at its top.
fn heart_point(angle: f32) -> Point {
    let height = 13.0 * angle.cos() - 5.0 * (2.0 * angle).cos() - 2.0 * (3.0 * angle).cos() - (4.0 * angle).cos();
    Point { x: 16.0 * angle.sin().powi(3), y: -height - 2.5 }
}

/// Points that are evenly spaced along the curve. Even angles would crowd them at its notch and its tip.
fn points_along_heart(count: usize) -> Vec<Point> {
    const SAMPLES: u16 = 720;
    let samples: Vec<Point> =
        (0..=SAMPLES).map(|sample| heart_point(TAU * f32::from(sample) / f32::from(SAMPLES))).collect();
    // How far along the curve each sample lies.
    let mut distances = Vec::with_capacity(samples.len());
    let mut distance = 0.0;
    for pair in samples.windows(2) {
        distances.push(distance);
        distance += (pair[1].x - pair[0].x).hypot(pair[1].y - pair[0].y);
    }
    let spacing = distances.last().copied().unwrap_or_default() / count as f32;
    (0..count).map(|index| samples[distances.partition_point(|&distance| distance < spacing * index as f32)]).collect()
}

pub(super) fn add_result(
    game: &Game,
    state: &VariantState,
    today: i32,
    layout: &Layout,
    commands: Commands,
    scene: &mut Scene,
) {
    let (rooms, words) = (Rooms::new(layout), commands.language);
    let offers = [
        commands.named("review-game", Action::Review(ReviewAction::Open)),
        commands.named("share-win", Action::Open(PageId::Share)),
    ];
    for (frame, command) in rooms.buttons.split(offers.len(), TILE_GAP).zip(offers) {
        scene.buttons.push(button(command, frame, layout.message_size(), BUTTON_ON_TABLE, ON_TABLE));
    }
    let title = caption(words.say("won"), rooms.title, TITLE_SIZE * layout.scale, ON_TABLE);
    scene.captions.push(Caption { bold: true, ..title });
    let tiles = tiles(game, state, today, words);
    for (frame, tile) in rooms.tiles.split(tiles.len(), TILE_GAP).zip(tiles) {
        tile.add_to(scene, frame);
    }
}

/// One number of the result.
struct Tile {
    name: String,
    value: String,
    /// The record, or in a replay what the earlier win had.
    comparison: Option<String>,
}

/// The time, the moves, and the wins or the days in a row.
fn tiles(game: &Game, state: &VariantState, today: i32, words: Language) -> [Tile; 3] {
    let (progress, record) = (&game.progress, &state.record);
    let comparison = |key: &str, value: String| words.fill(key, [("best", value.into())]);
    let (key, other_millis, other_turns) = match progress.replay {
        Some(earlier) if earlier.won => ("tile-before", Some(earlier.millis), Some(earlier.turns)),
        Some(_) => ("tile-before", None, None),
        None => ("tile-best", record.best_millis, record.fewest_moves),
    };
    let time = Tile {
        name: words.say("tile-time"),
        value: words.duration(progress.millis),
        comparison: other_millis.map(|millis| comparison(key, words.duration(millis))),
    };
    let moves = Tile {
        name: words.say("tile-moves"),
        value: game.turns().to_string(),
        comparison: other_turns.map(|turns| comparison(key, turns.to_string())),
    };
    let days = state.archive.days_in_a_row(today);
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
        /// The name's share of the height, and the comparison's share of what is then left. The value gets the rest.
        const NAME_SHARE: f32 = 0.27;
        const COMPARISON_SHARE: f32 = 0.36;

        scene.panels.push(Panel { frame, color: MESSAGE, radius: TILE_RADIUS });
        let mut room = frame.inset(GAP, GAP);
        let name_room = room.take_top(NAME_SHARE * room.height).inset(0.0, 1.0);
        let comparison_room = room.take_bottom(COMPARISON_SHARE * room.height).inset(0.0, 1.0);
        let filling = |text: String, room: Frame, color: i32| caption(text, room, room.height / LINE_HEIGHT, color);
        scene.captions.push(filling(self.name, name_room, QUIET_ON_TABLE));
        scene.captions.push(Caption { bold: true, ..filling(self.value, room, ON_TABLE) });
        if let Some(comparison) = self.comparison {
            scene.captions.push(filling(comparison, comparison_room, QUIET_ON_TABLE));
        }
    }
}
