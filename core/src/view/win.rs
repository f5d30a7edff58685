//! A won game: its cards in the shape of a heart, and its figures as tiles.

use super::commands::Commands;
use super::geometry::CARD_ASPECT;
use super::layout::{GAP, Layout, TOUCH};
use super::theme::{BUTTON_ON_TABLE, MESSAGE, ON_TABLE, QUIET_ON_TABLE};
use super::widgets::{LINE_HEIGHT, button, caption};
use crate::boundary::{Board, Caption, Frame, Panel};
use crate::interface::{Action, PageId, ReviewAction};
use crate::play::{Game, VariantState};
use crate::rules::Card;
use std::f32::consts::TAU;

const TITLE_SIZE: f32 = 26.0;
const TILE_HEIGHT: f32 = 84.0;

/// The rooms for the cards, the title, the tiles and the buttons.
fn rooms(layout: &Layout) -> [Frame; 4] {
    let (mut stage, scale) = (layout.stage, layout.scale.min(1.5));
    let (title_height, tiles_height) = (TITLE_SIZE * scale * 1.6, TILE_HEIGHT * scale);
    let is_beside = stage.width > 1.4 * stage.height;
    let buttons_height = TOUCH + 2.0 * GAP;
    let most = stage.height * if is_beside { 1.0 } else { 0.6 };
    let height = (title_height + tiles_height + buttons_height).min(most).max(buttons_height + 2.0 * GAP);
    let room = if is_beside { stage.take_right(stage.width * 0.5) } else { stage.take_bottom(height + GAP) };
    let mut words = room.centered(room.width.min(400.0 * scale), height);
    let buttons = words.take_bottom(buttons_height).take_bottom(TOUCH);
    [stage.inset(GAP, GAP), words.take_top(words.height * title_height / (title_height + tiles_height)), words, buttons]
}

/// One deck makes a heart, and a second makes another inside it.
pub(super) fn hearts(count: usize, layout: &Layout) -> Vec<Frame> {
    const INNER_SIZE: f32 = 0.58;
    let [room, ..] = rooms(layout);
    let side = room.width.min(room.height * 1.05);
    let (inner, width) = if count > Card::FACES { (count / 2, side / 11.5) } else { (0, side / 8.5) };
    let (card, unit) = (room.centered(width, width * CARD_ASPECT), (side - width * CARD_ASPECT) / 34.0);
    let heart = |count: usize, size: f32| {
        outline(count).into_iter().map(move |(x, y)| card.moved(x * unit * size, y * unit * size))
    };
    heart(count - inner, 1.0).chain(heart(inner, INNER_SIZE)).collect()
}

/// Points evenly along a heart that is 32 wide, about its middle.
fn outline(count: usize) -> Vec<(f32, f32)> {
    let point = |step: u16| {
        let turn = TAU * f32::from(step) / 720.0;
        let height = 13.0 * turn.cos() - 5.0 * (2.0 * turn).cos() - 2.0 * (3.0 * turn).cos() - (4.0 * turn).cos();
        (16.0 * turn.sin().powi(3), -height - 2.5)
    };
    let points: Vec<(f32, f32)> = (0..=720).map(point).collect();
    let steps = points.windows(2).map(|pair| (pair[1].0 - pair[0].0).hypot(pair[1].1 - pair[0].1));
    let lengths: Vec<f32> = steps.scan(0.0, |sum, step| Some(std::mem::replace(sum, *sum + step))).collect();
    let share = lengths.last().copied().unwrap_or_default() / count as f32;
    (0..count).map(|index| points[lengths.partition_point(|&length| length < share * index as f32)]).collect()
}

pub(super) fn add_result(
    game: &Game,
    state: &VariantState,
    today: i32,
    layout: &Layout,
    commands: Commands,
    board: &mut Board,
) {
    let ([_, title, tiles, buttons], words) = (rooms(layout), commands.language);
    let offers = [("review-game", Action::Review(ReviewAction::Open)), ("share-win", Action::Open(PageId::Share))];
    for ((key, action), frame) in offers.into_iter().zip(buttons.split(offers.len(), 1.5 * GAP)) {
        board.controls.push(button(
            commands.named(key, action),
            frame,
            layout.message_size(),
            BUTTON_ON_TABLE,
            ON_TABLE,
        ));
    }
    let title = caption(words.say("won"), title, TITLE_SIZE * layout.scale, ON_TABLE);
    board.captions.push(Caption { bold: true, ..title });
    let (record, days) = (&state.record, state.archive.days_in_a_row(today));
    let (measure, millis, turns) = match game.progress.replay {
        Some(earlier) => ("tile-before", earlier.won.then_some(earlier.millis), earlier.won.then_some(earlier.turns)),
        None => ("tile-best", record.best_millis, record.fewest_moves),
    };
    let beside = |key: &str, other: Option<String>| other.map(|other| words.fill(key, [("best", other.into())]));
    let streak = if game.progress.day.is_some() && days > 1 {
        ("tile-days", days.to_string(), None)
    } else {
        ("tile-streak", record.streak.to_string(), beside("tile-best", Some(record.best_streak.to_string())))
    };
    let figures = [
        (
            "tile-time",
            words.duration(game.progress.millis),
            beside(measure, millis.map(|millis| words.duration(millis))),
        ),
        ("tile-moves", game.turns().to_string(), beside(measure, turns.map(|turns| turns.to_string()))),
        streak,
    ];
    for ((name, value, best), tile) in figures.into_iter().zip(tiles.split(3, 1.5 * GAP)) {
        board.panels.push(Panel { frame: tile, color: MESSAGE, radius: 14.0 });
        let mut room = tile.inset(GAP, GAP);
        let (name_room, best_room) = (room.take_top(0.27 * room.height), room.take_bottom(0.36 * room.height));
        let fill = |text: String, room: Frame, color: i32| caption(text, room, room.height / LINE_HEIGHT, color);
        board.captions.push(fill(words.say(name), name_room.inset(0.0, 1.0), QUIET_ON_TABLE));
        board.captions.push(Caption { bold: true, ..fill(value, room, ON_TABLE) });
        board.captions.extend(best.map(|best| fill(best, best_room.inset(0.0, 1.0), QUIET_ON_TABLE)));
    }
}
