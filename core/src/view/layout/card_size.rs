//! How wide the cards are, and how large their ranks.

use super::Layout;
use crate::view::art::{Face, RankSize};
use crate::view::geometry::CARD_ASPECT;

/// Cards stop growing at this width, however large the window is.
const WIDEST_CARD: f32 = 124.0;
/// A card of this width is easy to read and to touch, so nothing is rearranged to make it larger.
pub(super) const AMPLE_CARD: f32 = 52.0;
/// A card that is narrower than this is easier to read with its rank above its suit.
pub(super) const NARROW_CARD: f32 = 42.0;
/// The space between two columns is at least this share of the width that each column has.
const COLUMN_GAP_SHARE: f32 = 0.06;

/// Ranks are drawn at least this high, if the card is wide enough and the columns have the room.
const WANTED_RANK: f32 = 16.0;
/// Ranks are never made lower than this to save room.
const LEAST_RANK: f32 = 13.2;
/// This is taken off a rank's share before it is rounded up, so that a share that is exactly on a step stays there.
const ROUNDING_SLACK: f32 = 0.001;

/// The width of the cards if `count` of them lie side by side in the width `room`.
pub(super) fn width_to_fit_across(room: f32, count: usize) -> f32 {
    let gap = COLUMN_GAP_SHARE * room / count as f32;
    ((room + gap) / count as f32 - gap).clamp(1.0, WIDEST_CARD)
}

/// The width of the cards if a column with so many covered cards is to show all its ranks in the height `room`.
pub(super) fn width_to_fit_down(room: f32, covered_cards: f32) -> f32 {
    (room / (CARD_ASPECT + RankSize::SMALLEST.strip() * covered_cards)).max(1.0)
}

impl Layout {
    pub(super) fn card_width_in_one_row(&self) -> f32 {
        let (room, columns) = (self.column_room, self.plan.columns);
        width_to_fit_across(room.width, columns.count).min(width_to_fit_down(room.height, columns.covered_cards))
    }

    /// Ranks are as large as is wanted, unless a column of the usual length would then have to be squeezed.
    pub(super) fn choose_rank_size(&self, text_scale: f32) -> RankSize {
        let normal_share = (WANTED_RANK / self.card_width).max(RankSize::SMALLEST.share());
        // Ranks grow half as fast as the system's text.
        let wanted_share = normal_share * (1.0 + text_scale) / 2.0;

        let columns = self.plan.columns;
        let covered_cards = match columns.covered_cards_in_two_rows {
            Some(in_two_rows) if self.has_two_rows => in_two_rows,
            _ => columns.covered_cards,
        };
        let usual_strip = (self.row_height_in_card_widths() - CARD_ASPECT) / covered_cards;
        let largest_share = RankSize::within(usual_strip).share().max(LEAST_RANK / self.card_width);
        RankSize::at_least(wanted_share.min(largest_share) - ROUNDING_SLACK)
    }

    /// The face for a card of this width outside the columns. It is that of the columns, unless the card is smaller
    /// than theirs and its rank would be too low.
    pub(in crate::view) fn face_for(&self, width: f32) -> Face {
        let is_large_enough = width * self.rank.share() >= WANTED_RANK || width >= self.card_width;
        if is_large_enough { self.face } else { Face::Stacked }
    }
}
