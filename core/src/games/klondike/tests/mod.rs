pub(super) mod agreement;
mod lines;
mod proofs;
mod scenarios;

use super::layout::Layout;
use super::{Klondike, games};
use crate::games::{Position, Verdict, solve_within};
use crate::search::Limit;

const GAMES: [&str; 2] = ["klondike", "klondike-three"];

fn layout(position: &Position) -> Layout {
    let game: &Klondike = if position.variant.id() == GAMES[0] { &games::DRAW_ONE } else { &games::DRAW_THREE };
    game.layout(position)
}

fn verdict(position: &Position, positions: u64) -> Verdict {
    solve_within(position, Limit::unlimited().positions(positions))
}
