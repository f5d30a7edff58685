//! The first start: a large tile for each game that leads the list.

use super::commands::Commands;
use super::layout::{GAP, Layout};
use super::pages::dealt;
use super::scene::Scene;
use super::theme::{BUTTON_ON_TABLE, ON_TABLE};
use super::widgets::{LINE_HEIGHT, button, caption};
use crate::boundary::{Caption, Frame, Sprite};
use crate::games::Variant;
use crate::interface::Action;

const TITLE_SIZE: f32 = 21.0;
const NAME_SIZE: f32 = 24.0;
const GOAL_SIZE: f32 = 15.0;
/// The tiles' text stops growing here, so that their pictures keep some room.
const LARGEST_SCALE: f32 = 1.5;
/// Tiles that lie side by side are at most this share of their joint width high.
const HIGHEST_ROW_OF_TILES: f32 = 0.62;

pub(super) fn add_welcome(layout: &Layout, commands: Commands, scene: &mut Scene) {
    let (words, scale) = (commands.language, layout.scale.min(LARGEST_SCALE));
    let title = caption(words.say("welcome"), layout.heading, TITLE_SIZE * layout.scale, ON_TABLE);
    scene.captions.push(Caption { bold: true, ..title });
    let games: Vec<Variant> = Variant::all().filter(|variant| variant.leads_list()).collect();
    let room = if layout.is_wide { layout.stage } else { layout.stage.union(layout.message) }.inset(2.0 * GAP, GAP);
    let tiles: Vec<Frame> = if room.width > room.height {
        room.centered(room.width, room.height.min(HIGHEST_ROW_OF_TILES * room.width))
            .split(games.len(), 3.0 * GAP)
            .collect()
    } else {
        room.split_down(games.len(), 3.0 * GAP).collect()
    };
    for (variant, tile) in games.into_iter().zip(tiles) {
        let (name, goal) = (words.game_name(variant), words.game_text(variant, "aim"));
        let mut room = tile.inset(3.0 * GAP, 2.0 * GAP);
        let name_room = room.take_top((NAME_SIZE * scale * LINE_HEIGHT).min(room.height / 4.0));
        let goal_room = room.take_top((2.0 * GOAL_SIZE * scale * LINE_HEIGHT).min(room.height / 3.0));
        let command = commands.labelled(format!("{name}. {goal}"), Action::Resume(variant));
        let mut control = button(command, tile, NAME_SIZE, BUTTON_ON_TABLE, ON_TABLE);
        control.caption =
            Caption { bold: true, spoken: false, ..caption(name, name_room, NAME_SIZE * scale, ON_TABLE) };
        scene.buttons.push(control);
        scene.captions.push(Caption {
            lines: 2,
            spoken: false,
            ..caption(goal, goal_room, GOAL_SIZE * scale, ON_TABLE)
        });
        add_picture(variant, room, scene);
    }
}

fn add_picture(variant: Variant, room: Frame, scene: &mut Scene) {
    let figure = dealt(variant, room.width);
    let shrink = (room.height / figure.height).min(1.0);
    let place = room.centered(figure.width * shrink, figure.height * shrink);
    // The figure's first sprite is its cloth, which isn't needed on the table.
    scene.slots.extend(figure.sprites.into_iter().skip(1).map(|sprite| {
        let Frame { x, y, width, height } = sprite.frame;
        Sprite {
            frame: Frame {
                x: place.x + x * shrink,
                y: place.y + y * shrink,
                width: width * shrink,
                height: height * shrink,
            },
            ..sprite
        }
    }));
}
