//! The numbers on the stock and the waste.

use super::geometry::frame;
use super::layout::Layout;
use super::scene::Scene;
use super::theme::{BADGE, ON_TABLE};
use super::widgets::caption;
use crate::boundary::{Caption, Frame, Panel};
use crate::cards::Pile;
use crate::games::Position;

/// The side of each round badge, as a share of its pile's width.
const STOCK_BADGE_SHARE: f32 = 0.64;
const WASTE_BADGE_SHARE: f32 = 0.3;
const SMALLEST_BADGE: f32 = 22.0;
/// The size of a number, as a share of its badge's side.
const NUMBER_SHARE: f32 = 0.6;

/// A stock that deals rows shows how many it has left. Any other stock, and the waste, show their cards.
pub(super) fn add_counts(position: &Position, layout: &Layout, scene: &mut Scene) {
    if !position.stock.is_empty() {
        let stock = layout.dealer();
        let side = stock.width * STOCK_BADGE_SHARE;
        let count = layout.plan.rows_in_stock(position.stock.len()).unwrap_or(position.stock.len());
        add_badge(count, stock.centered(side, side), scene);
    }
    if let Some(waste) = layout.tray.frame_of(Pile::Waste).filter(|_| position.waste.len() > 1) {
        // The badge hangs a little over a lower corner, where it covers no rank.
        let side = (WASTE_BADGE_SHARE * waste.width).max(SMALLEST_BADGE);
        let x = if layout.left_hand { waste.x - 0.25 * side } else { waste.right() - 0.75 * side };
        add_badge(position.waste.len(), frame(x, waste.bottom() - 0.85 * side, side, side), scene);
    }
}

fn add_badge(count: usize, frame: Frame, scene: &mut Scene) {
    scene.panels.push(Panel { frame, color: BADGE, radius: frame.width / 2.0 });
    let number = caption(count.to_string(), frame, frame.width * NUMBER_SHARE, ON_TABLE);
    scene.captions.push(Caption { bold: true, spoken: false, ..number });
}
