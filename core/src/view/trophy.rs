//! The row that shows a month's trophy, and how near the player is to it.
//!
//! ```text
//!   \_/   December's trophy: 12 of 20 days
//!    |    ==============--------
//! ```

use super::art::{Art, Award};
use super::commands::Commands;
use super::layout::{GAP, TOUCH};
use super::scene::Scene;
use super::text::{Weight, text_height};
use super::theme::{BUTTON_ON_TABLE, DISABLED_BUTTON, ON_TABLE, WARNING};
use super::widgets::{button, paragraph};
use crate::boundary::{Caption, Frame, Panel, Sprite, TableButton};
use crate::interface::Action;
use crate::session::{DAYS_FOR_TROPHY, MonthOfDeals};
use crate::text::Language;

const TEXT_SIZE: f32 = 15.0;
const PICTURE_HEIGHT: f32 = 42.0;
const BAR_HEIGHT: f32 = 6.0;
const PADDING: f32 = 2.0 * GAP;

pub(super) fn award(month: MonthOfDeals) -> Art {
    Art::Award(if month.has_trophy() { Award::Trophy } else { Award::TrophyToWin })
}

fn text(month: MonthOfDeals, words: Language) -> String {
    let name = words.about_day("trophy-name", month.first_day);
    let values = [("trophy", name.into()), ("count", month.days_won.into()), ("goal", DAYS_FOR_TROPHY.into())];
    words.fill(if month.has_trophy() { "trophy-won" } else { "trophy-progress" }, values)
}

/// The width of the picture with the space on both sides of it.
fn picture_room(scale: f32) -> f32 {
    PICTURE_HEIGHT * scale * Award::ASPECT + 2.0 * PADDING
}

/// The height that the row needs for its text to have its full size.
pub(super) fn height(month: MonthOfDeals, width: f32, scale: f32, words: Language) -> f32 {
    let text_width = width - picture_room(scale) - PADDING;
    let text = text_height(&text(month, words), TEXT_SIZE * scale, Weight::Bold, text_width);
    (text + BAR_HEIGHT * scale + 3.0 * PADDING).max(TOUCH * scale)
}

pub(super) fn add_row(
    month: MonthOfDeals,
    action: Action,
    frame: Frame,
    scale: f32,
    commands: Commands,
    scene: &mut Scene,
) {
    let (text, mut room) = (text(month, commands.language), frame.inset(0.0, GAP));
    let height = (PICTURE_HEIGHT * scale).min(room.height);
    let picture = room.take_left(picture_room(scale)).centered(height * Award::ASPECT, height);
    room.take_right(PADDING);
    if !month.has_trophy() {
        let track = room.take_bottom(BAR_HEIGHT * scale + GAP).take_top(BAR_HEIGHT * scale);
        let done = Frame { width: track.width * month.days_won as f32 / DAYS_FOR_TROPHY as f32, ..track };
        let radius = track.height / 2.0;
        scene.panels.push(Panel { frame: track, color: BUTTON_ON_TABLE, radius });
        scene.panels.extend((month.days_won > 0).then_some(Panel { frame: done, color: WARNING, radius }));
    }
    let color = if month.has_trophy() { WARNING } else { ON_TABLE };
    scene.buttons.push(TableButton {
        picture: Some(Sprite { frame: picture, drawing: award(month).index(), overlay: None }),
        caption: Caption { bold: true, spoken: false, ..paragraph(text.clone(), room, TEXT_SIZE * scale, color) },
        ..button(commands.labelled(text, action), frame, 0.0, DISABLED_BUTTON, color)
    });
}
