//! What the cost of a state is made of.
//!
//! Most features are a set of cards, and add their weight once for each of them. A card of a column is *loose* if it
//! lies on a card that it doesn't fit on, and *built* if it lies on a *parent*, which is one that it fits on.

use super::cards::{ALL_CARDS, CardSet, children_of, from_rank, next_home, only, up_to_rank_of};
use super::state::State;
use crate::cards::KING;
use serde::{Deserialize, Serialize};

/// From this rank up, a card tends to stay long in a cell.
const HIGH_RANK: u8 = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "lab", derive(strum::VariantArray))]
#[serde(rename_all = "snake_case")]
pub(super) enum Feature {
    NotHome,
    /// A card that has gone home without being safe.
    HomeByHand,

    Loose,
    LooseOverLower,
    LooseOverParent,
    /// A loose top card that fits on no other top card.
    LooseWithoutPlace,
    /// A loose card that fits on a top card, and has at most one card on it.
    LooseNearPlace,
    BuiltOverLower,

    Bottom,
    BottomButNoKing,

    InCell,
    HighInCell,
    /// A card in a cell that fits on no top card.
    InCellWithoutPlace,
    /// A card in a cell that fits on none of the two topmost cards of any column.
    InCellFarFromPlace,

    // A card that a foundation takes next, and that has at least so many cards on it.
    NextUnderOne,
    NextUnderTwo,
    NextUnderThree,
    NextUnderFour,
    // The same, for the lowest foundations alone.
    LowestUnderTwo,
    LowestUnderFour,

    // These add their weight once. See `State::room`.
    NoRoom,
    RoomUpToOne,
    RoomUpToTwo,
    /// There is no room, and cards can at most be shifted from one parent to another.
    Cramped,

    /// It counts once for each state that the search has looked at, and that had the same loose cards.
    Familiar,
}

impl Feature {
    /// How many there are. The last one is named here.
    pub(super) const COUNT: usize = Self::Familiar as usize + 1;
}

/// The sum of a state's features, but for `Familiar`, of which only the search can tell.
pub(super) fn weighted_sum(state: &State, weights: &[i32; Feature::COUNT]) -> i32 {
    let State { on_top, in_cells, home, loose, over_lower, over_parent, by_hand, at_bottom, .. } = *state;
    let in_columns = ALL_CARDS & !(home | in_cells);
    let [under_one, under_two, under_three, under_four] = covered_cards(state, in_columns);
    let fitting = children_of(on_top);
    let nearly_fitting = children_of(in_columns & !under_two);
    let next = next_home(home);
    let lowest_next = next & up_to_rank_of(home.trailing_ones() as u8);
    let room = state.room();
    let can_gain = (in_cells | on_top & (loose | at_bottom)) & fitting != 0 || (in_cells | on_top) & next != 0;

    let for_each = |feature: Feature, cards: CardSet| weights[feature as usize] * cards.count_ones() as i32;
    let once = |feature: Feature, is_true: bool| weights[feature as usize] * i32::from(is_true);
    for_each(Feature::NotHome, ALL_CARDS & !home)
        + for_each(Feature::HomeByHand, by_hand)
        + for_each(Feature::Loose, loose)
        + for_each(Feature::LooseOverLower, loose & over_lower)
        + for_each(Feature::LooseOverParent, loose & over_parent)
        + for_each(Feature::LooseWithoutPlace, loose & on_top & !fitting)
        + for_each(Feature::LooseNearPlace, loose & !under_two & fitting)
        + for_each(Feature::BuiltOverLower, over_lower & !loose)
        + for_each(Feature::Bottom, at_bottom)
        + for_each(Feature::BottomButNoKing, at_bottom & !from_rank(KING))
        + for_each(Feature::InCell, in_cells)
        + for_each(Feature::HighInCell, in_cells & from_rank(HIGH_RANK))
        + for_each(Feature::InCellWithoutPlace, in_cells & !fitting)
        + for_each(Feature::InCellFarFromPlace, in_cells & !nearly_fitting)
        + for_each(Feature::NextUnderOne, next & under_one)
        + for_each(Feature::NextUnderTwo, next & under_two)
        + for_each(Feature::NextUnderThree, next & under_three)
        + for_each(Feature::NextUnderFour, next & under_four)
        + for_each(Feature::LowestUnderTwo, lowest_next & under_two)
        + for_each(Feature::LowestUnderFour, lowest_next & under_four)
        + once(Feature::NoRoom, room == 0)
        + once(Feature::RoomUpToOne, room <= 1)
        + once(Feature::RoomUpToTwo, room <= 2)
        + once(Feature::Cramped, room == 0 && !can_gain)
}

/// The cards that have at least one card on them, at least two, at least three and at least four.
fn covered_cards(state: &State, in_columns: CardSet) -> [CardSet; 4] {
    let [mut second_row, mut third_row, mut fourth_row] = [0; 3];
    for top in state.tops {
        let second = state.below(top);
        let third = state.below(second);
        second_row |= only(second);
        third_row |= only(third);
        fourth_row |= only(state.below(third));
    }
    let under_one = in_columns & !state.on_top;
    let under_two = under_one & !second_row;
    let under_three = under_two & !third_row;
    [under_one, under_two, under_three, under_three & !fourth_row]
}
