//! The button that turns a stock whose top card plays, and the line below it that counts the passes.

use super::commands::Commands;
use super::layout::{GAP, Layout, TOUCH};
use super::scene::Scene;
use super::table::Table;
use super::text::LINE_HEIGHT;
use super::theme::QUIET_ON_TABLE;
use super::widgets::{caption, plain_button};
use crate::boundary::Frame;
use crate::cards::Move;
use crate::games::Position;
use crate::interface::Action;

const BUTTON_SIZE: f32 = 17.0;
const PASSES_SIZE: f32 = 15.0;

struct Rooms {
    button: Frame,
    passes: Frame,
}

fn rooms(layout: &Layout) -> Option<Rooms> {
    let mut button = layout.tray.stock_button?;
    let passes = button.take_bottom((PASSES_SIZE * layout.scale * LINE_HEIGHT + GAP).min(button.height - TOUCH));
    Some(Rooms { button, passes })
}

pub(super) fn frame(layout: &Layout) -> Option<Frame> {
    rooms(layout).map(|rooms| rooms.button)
}

/// The rooms, unless a panel lies in front of them.
fn rooms_in_view(table: &Table) -> Option<Rooms> {
    let is_in_view =
        |rooms: &Rooms| table.cover.is_none_or(|cover| cover.overlap(rooms.button.union(rooms.passes)) == 0.0);
    rooms(&table.layout).filter(is_in_view)
}

pub(super) fn add_button(position: &Position, table: &Table, commands: Commands, scene: &mut Scene) {
    let Some(Rooms { button, .. }) = rooms_in_view(table) else { return };
    let command = commands.named(if position.can_redeal() { "next-pass" } else { "next-card" }, Action::TurnStock);
    let is_enabled = position.check(Move::STOCK).is_ok();
    scene.buttons.push(plain_button(command, button, BUTTON_SIZE * table.layout.scale, is_enabled));
}

pub(super) fn add_passes(position: &Position, table: &Table, commands: Commands, scene: &mut Scene) {
    let (Some(Rooms { passes, .. }), Some(left)) = (rooms_in_view(table), position.redeals_left()) else { return };
    let text = commands.language.count("passes-left", left as usize);
    scene.captions.push(caption(text, passes, PASSES_SIZE * table.layout.scale, QUIET_ON_TABLE));
}
