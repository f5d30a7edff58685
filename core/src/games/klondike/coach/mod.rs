//! The coach. It goes through the stock to learn it, and then picks ways to uncover a card by a learned value.

mod features;
mod planner;
#[cfg(feature = "lab")]
mod train;

#[cfg(feature = "lab")]
pub(super) use train::train;

use super::layout::Layout;
use super::leaps::Leaps;
use super::line::followable_moves;
use crate::cards::Move;
use crate::games::Position;
use crate::games::learning::Network;
use features::FEATURE_ROWS;
use once_cell::sync::Lazy;
use planner::{Plan, Planner};

pub(super) static DRAW_ONE_NETWORK: Lazy<Network> =
    Lazy::new(|| Network::from_bytes(include_bytes!("draw-one.bin"), FEATURE_ROWS));
pub(super) static DRAW_THREE_NETWORK: Lazy<Network> =
    Lazy::new(|| Network::from_bytes(include_bytes!("draw-three.bin"), FEATURE_ROWS));

/// How many states are looked at for a plan, and for each plan that may follow it.
const BREADTH: usize = 100;
const NEXT_BREADTH: usize = 10;
/// How many of the best plans get a closer look.
const RIVALS: usize = 3;

/// It is `None` while the stock has unseen cards, which leaves it to `way_to_new_card` to tap.
pub(super) fn plan(network: &Network, imagined: &Position, layout: &Layout) -> Option<Vec<Move>> {
    if !imagined.unseen_stock().is_empty() {
        return None;
    }
    let blind = layout.blind();
    let mut planner = Planner::new(network);
    let mut plans = planner.plans(&blind, layout.start, BREADTH);
    plans.truncate(RIVALS);
    if plans.len() > 1 {
        for plan in &mut plans {
            plan.chance = planner.chance_after_next_plan(&blind, &plan.end, NEXT_BREADTH);
        }
        plans.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    }
    let moves_of =
        |plan: &Plan| followable_moves(imagined, &blind, &Leaps::in_app(&blind).steps(layout.start, &plan.path));
    let shows_card = |moves: &Vec<Move>| {
        imagined.after_moves(moves).is_some_and(|after| after.hidden_cards() < imagined.hidden_cards())
    };
    plans.iter().map(moves_of).find(shows_card)
}
