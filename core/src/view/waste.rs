//! Where the cards of the waste lie. In some games, the player must be able to read the buried ones too.
//!
//! On a phone those lie as small cards in a grid beside the top one. In a large window they are fanned out at full size,
//! and only a waste that is too long for that goes into a grid. In other games, only the top few cards are fanned out.

use super::art::Face;
use super::grid::Grid;
use super::layout::{BURIED_CARD_WIDTH, GAP, WasteRoom};
use super::table::PlacedCard;
use crate::boundary::Frame;

/// The cards of a fan lie this far apart while there is room, in card widths.
const ROOMY_EDGE: f32 = 0.28;
/// A fan's ranks must be at least this high.
const LEAST_FANNED_RANK: f32 = 13.0;

/// Moves the cards, which lie squarely on the waste's slot, to their places. The top card is the last. At most
/// `shown` of them are to show.
pub(super) fn lay_out(cards: &mut [PlacedCard], room: WasteRoom, shown: usize) {
    match room {
        WasteRoom::Grid(grid) => {
            let buried = cards.len().saturating_sub(1);
            lay_in_grid(&mut cards[..buried], grid);
        }
        WasteRoom::Fan(room) => fan_out_all(cards, room),
        WasteRoom::TopCards(room) => fan_out_top(cards, room, shown),
    }
}

/// The fan begins or ends on the slot, whichever keeps it in its room. The other cards lie beneath its first.
fn fan_out_top(cards: &mut [PlacedCard], room: Frame, shown: usize) {
    /// With a lower rank than this, a fanned face gives way to a halved one.
    const WANTED_RANK: f32 = 16.0;

    let Some(slot) = cards.first().map(|placed| placed.frame) else { return };
    let is_large = Face::FANNED_RANK * slot.width >= WANTED_RANK;
    let (face, edge) = if is_large { (Face::Fanned, ROOMY_EDGE) } else { (Face::Halved, Face::HALVED_EDGE) };
    let shown = shown.min(cards.len());
    let ends_on_slot = slot.center_x() > room.center_x();
    let first = if ends_on_slot { slot.moved(-edge * slot.width * (shown - 1) as f32, 0.0) } else { slot };
    for placed in cards {
        placed.frame = first.moved(edge * slot.width * shown.saturating_sub(placed.count) as f32, 0.0);
        placed.face = if placed.count > 1 { face } else { placed.face };
        placed.is_out_of_sight = placed.count > shown;
    }
}

fn fan_out_all(cards: &mut [PlacedCard], mut room: Frame) {
    let Some((top, buried)) = cards.split_last_mut() else { return };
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
