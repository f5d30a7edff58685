//! Where a drag from the window's edge must be the table's and not the system's way back.

use super::table::{PlacedCard, Table};
use crate::boundary::Frame;
use crate::rules::Position;

/// Android grants this much of each edge, and takes swipes that start about this near to it.
const GRANTED: f32 = 200.0;
const EDGE: f32 = 32.0;

/// Cards that have somewhere to go come first, then those that can at least be picked up, each from the top of its pile.
pub(super) fn guarded_edges(table: &Table, position: &Position, window_width: f32) -> Vec<Frame> {
    let mut guarded = Vec::new();
    let sides: [&dyn Fn(Frame) -> bool; 2] = [&|frame| frame.x < EDGE, &|frame| frame.right() > window_width - EDGE];
    for is_at_edge in sides {
        let can_be_dragged = |placed: &&PlacedCard| placed.count <= position.grip(placed.pile) && !placed.is_out_of_sight;
        let cards = table.cards.iter().rev().filter(|placed| is_at_edge(placed.frame)).filter(can_be_dragged);
        let (movable, stuck): (Vec<&PlacedCard>, Vec<&PlacedCard>) =
            cards.partition(|placed| position.moves_of(placed.pile, placed.count).next().is_some());
        let (mut left, fair_share) = (GRANTED, GRANTED / movable.len().max(1) as f32);
        for shown in movable.into_iter().chain(stuck).map(PlacedCard::visible) {
            let height = shown.height.min(fair_share).min(left);
            left -= height;
            guarded.extend((height >= 1.0).then(|| shown.centered(shown.width, height)));
        }
    }
    guarded
}
