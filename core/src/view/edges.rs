//! Where a drag from the window's edge must go to the table, and not to the system's back gesture.

use super::table::{PlacedCard, Table};
use crate::boundary::Frame;
use crate::games::Position;

/// Android lets an app keep this much of each edge's height from the back gesture.
const GRANTED_HEIGHT: f32 = 200.0;
/// The back gesture takes swipes that start about this near to an edge.
const EDGE_WIDTH: f32 = 32.0;

pub(super) fn guarded_edges(table: &Table, position: &Position, window_width: f32) -> Vec<Frame> {
    let left = guard_edge(table, position, |frame| frame.x < EDGE_WIDTH);
    let right = guard_edge(table, position, |frame| frame.right() > window_width - EDGE_WIDTH);
    [left, right].concat()
}

/// Shares one edge's height out. Cards that have somewhere to go come first, and then those that can at least be picked
/// up. Within a pile, the top card comes first.
fn guard_edge(table: &Table, position: &Position, is_at_edge: impl Fn(Frame) -> bool) -> Vec<Frame> {
    let can_be_dragged =
        |placed: &PlacedCard| placed.count <= position.grip(placed.source()) && !placed.is_out_of_sight;
    let cards = table.cards.iter().rev().filter(|placed| is_at_edge(placed.frame) && can_be_dragged(placed));
    let (movable, stuck): (Vec<&PlacedCard>, Vec<&PlacedCard>) =
        cards.partition(|placed| !position.moves_of(placed.source(), placed.count).is_empty());
    let fair_share = GRANTED_HEIGHT / movable.len().max(1) as f32;
    let mut remaining = GRANTED_HEIGHT;
    let mut guarded = Vec::new();
    for shown in movable.into_iter().chain(stuck).map(PlacedCard::visible) {
        let height = shown.height.min(fair_share).min(remaining);
        remaining -= height;
        if height >= 1.0 {
            guarded.push(shown.centered(shown.width, height));
        }
    }
    guarded
}
