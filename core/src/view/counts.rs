//! The numbers on the stock and the waste. Each stands at its pile's foot, where it covers no rank and little of the back.

use super::commands::Commands;
use super::geometry::frame;
use super::layout::Form;
use super::scene::Scene;
use super::table::Table;
use super::text::{Weight, text_width};
use super::theme::{BADGE, ON_TABLE};
use super::widgets::caption;
use super::{coming, stock_button};
use crate::boundary::{Caption, Frame, Panel};
use crate::cards::Pile;
use crate::games::{Position, WastePlan};

const NUMBER_SIZE: f32 = 14.0;
/// A number grows with the text, but only to this share of its pile's width.
const LARGEST_NUMBER_SHARE: f32 = 0.36;
/// A badge's height and the room at each of its ends, in text sizes.
const BADGE_HEIGHT: f32 = 1.4;
const BADGE_END: f32 = 0.35;
/// A badge in a corner has this share of its width outside the card.
const CORNER_OVERHANG: f32 = 0.25;

/// A stock that deals rows shows how many it has left. Any other stock shows its cards, and so does a waste that is
/// laid out. A stock whose cards lie side by side has its name instead.
pub(super) fn add_counts(position: &Position, table: &Table, commands: Commands, scene: &mut Scene) {
    stock_button::add_passes(position, table, commands, scene);
    let (layout, words) = (&table.layout, commands.language);
    let mut add_badge = |text: String, pile: Frame, is_in_corner: bool| {
        let size = (NUMBER_SIZE * layout.scale).min(LARGEST_NUMBER_SHARE * pile.width).max(NUMBER_SIZE);
        let (width, height) = (text_width(&text, size, Weight::Bold) + 2.0 * BADGE_END * size, BADGE_HEIGHT * size);
        // A phone has no room below its piles.
        let overhang =
            if layout.form == Form::Large && !layout.is_stock_laid_out_in_place() { 0.45 * height } else { 2.0 };
        let x = match (is_in_corner, layout.left_hand) {
            (false, _) => pile.center_x() - width / 2.0,
            (true, false) => pile.right() + CORNER_OVERHANG * width - width,
            (true, true) => pile.x - CORNER_OVERHANG * width,
        };
        let frame = frame(x, pile.bottom() + overhang - height, width, height);
        if table.cover.is_none_or(|cover| cover.overlap(frame) == 0.0) {
            scene.panels.push(Panel { frame, color: BADGE, radius: height / 2.0 });
            scene.captions.push(Caption { bold: true, spoken: false, ..caption(text, frame, size, ON_TABLE) });
        }
    };
    if !position.stock.is_empty() {
        let count = layout.plan.rows_in_stock(position.stock.len()).unwrap_or(position.stock.len());
        if layout.is_stock_laid_out_in_place() {
            let place = coming::widened(layout.dealer(), layout);
            add_badge(words.say("coming-name"), place.centered(layout.dealer().width, place.height), false);
        } else {
            add_badge(
                count.to_string(),
                layout.dealer(),
                position.variant.has_open_stock() && layout.form != Form::Large,
            );
        }
    }
    if let Some(top) = position.lead(Pile::Waste, 1).and_then(|top| table.placed(top))
        && position.waste.len() > 1
        && matches!(layout.plan.waste, Some(WastePlan::LaidOut { .. }))
    {
        // On a phone, the middle of its foot has the suit.
        add_badge(position.waste.len().to_string(), top.frame, layout.form != Form::Large);
    }
}
