//! How wide the cards are, and how large their ranks.

use super::{Form, Layout};
use crate::play::DeckStyle;
use crate::view::art::{Face, RankSize};
use crate::view::geometry::CARD_ASPECT;

/// From this width on, the cards of a large window are of the classic deck, unless the player has chosen.
const CLASSIC_CARD: f32 = 66.0;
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
    ((room + gap) / count as f32 - gap).max(1.0)
}

/// The width of the cards if a column with so many covered cards is to show all its ranks in the height `room`.
pub(super) fn width_to_fit_down(room: f32, covered_cards: f32) -> f32 {
    (room / column_height(covered_cards)).max(1.0)
}

/// The height of a column that just shows the ranks of so many covered cards, in card widths.
pub(super) fn column_height(covered_cards: f32) -> f32 {
    CARD_ASPECT + RankSize::smallest(DeckStyle::LargePrint).strip() * covered_cards
}

impl Layout {
    pub(super) fn card_width_in_one_row(&self) -> f32 {
        let (room, columns) = (self.column_room, self.plan.columns);
        width_to_fit_across(room.width, columns.count).min(width_to_fit_down(room.height, columns.covered_cards))
    }

    pub(super) fn usual_deck(&self) -> DeckStyle {
        let are_cards_large = self.form == Form::Large && self.card_width >= CLASSIC_CARD;
        if are_cards_large { DeckStyle::Classic } else { DeckStyle::LargePrint }
    }

    /// Ranks are as large as is wanted, unless a column of the usual length would then have to be squeezed.
    pub(super) fn choose_rank_size(&self) -> RankSize {
        // The stock and the waste of a shape may be narrower than its cards, and are read as much.
        let width = if self.plan.shape.is_some() { self.card_width.min(self.dealer().width) } else { self.card_width };
        let normal_share = (WANTED_RANK / width).max(RankSize::smallest(self.deck).share());
        // Ranks grow half as fast as text.
        let wanted_share = normal_share * (1.0 + self.text_scale) / 2.0;
        let usual_strip = (self.row_height_in_card_widths() - CARD_ASPECT) / self.covered_cards;
        let largest_share = RankSize::within(usual_strip, self.deck).share().max(LEAST_RANK / self.card_width);
        RankSize::at_least(wanted_share.min(largest_share) - ROUNDING_SLACK, self.deck)
    }

    /// The face for a card of this width outside the columns. It is that of the columns, unless the card is smaller
    /// than theirs and its rank would be too low.
    pub(in crate::view) fn face_for(&self, width: f32) -> Face {
        let is_large_enough = width * self.rank.share() >= WANTED_RANK || width >= self.card_width;
        if is_large_enough { self.face } else { Face::Stacked }
    }
}
