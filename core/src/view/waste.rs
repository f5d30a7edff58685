//! Where the cards of the waste lie. The player must be able to read the buried ones too.
//!
//! On a phone they lie as small cards in a grid beside the top one. In a large window they are fanned out at full size,
//! and only a waste that is too long for that goes into a grid.

use super::art::Face;
use super::grid::Grid;
use super::layout::{BURIED_CARD_WIDTH, GAP, WasteRoom};
use super::table::PlacedCard;
use crate::boundary::Frame;

/// The cards of a fan lie this far apart while there is room, in card widths.
const ROOMY_EDGE: f32 = 0.28;
/// A fan's ranks must be at least this high.
const LEAST_FANNED_RANK: f32 = 13.0;

/// Moves the cards, which lie squarely on the waste's slot, to their places. The top card is the last.
pub(super) fn lay_out(cards: &mut [PlacedCard], room: WasteRoom) {
    let Some((top, buried)) = cards.split_last_mut() else { return };
    let mut room = match room {
        WasteRoom::Grid(grid) => return lay_in_grid(buried, grid),
        WasteRoom::Fan(room) => room,
    };
    let width = top.frame.width;
    let edge = ((room.width - width) / buried.len().max(1) as f32).min(ROOMY_EDGE * width);
    let is_readable = edge >= Face::FANNED_EDGE * width && Face::FANNED_RANK * width >= LEAST_FANNED_RANK;
    if is_readable || buried.is_empty() {
        for (index, placed) in buried.iter_mut().enumerate() {
            placed.show_whole(placed.frame.moved(index as f32 * edge, 0.0), Face::Fanned, placed.z);
        }
        top.frame.x += buried.len() as f32 * edge;
    } else {
        top.frame = room.take_right(width);
        room.take_right(2.0 * GAP);
        lay_in_grid(buried, largest_grid(room, buried.len()));
    }
}

/// The grid with the fewest lines that holds so many cards, as long as those can be read.
fn largest_grid(room: Frame, count: usize) -> Grid {
    let mut grid = Grid::in_lines(room, 2, count);
    for lines in 3.. {
        let smaller = Grid::in_lines(room, lines, count);
        if grid.capacity() >= count || smaller.card_width < BURIED_CARD_WIDTH {
            break;
        }
        grid = smaller;
    }
    grid
}

/// Cards that don't fit share the first cell. A tap on that cell spreads the waste.
fn lay_in_grid(buried: &mut [PlacedCard], grid: Grid) {
    let too_many = buried.len().saturating_sub(grid.capacity());
    for (index, placed) in buried.iter_mut().enumerate() {
        placed.show_whole(grid.cell(index.saturating_sub(too_many)), Face::Stacked, placed.z);
        placed.is_readable = too_many == 0 || index > too_many;
        // One more card is drawn than can be seen, since it shows as soon as the one on it moves.
        placed.is_out_of_sight = index + 1 < too_many;
    }
}
