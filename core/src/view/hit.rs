//! What lies under a finger, and where a dragged card lands.

use super::layout::GAP;
use super::table::{Place, PlacedCard, Table};
use crate::boundary::Frame;
use crate::cards::{Card, Move, Pile};
use crate::games::Position;

/// A touch that is at most this far from a card or a pile still counts for it.
const REACH: f32 = 14.0;
/// Distances to cards are compared in steps of this many to a dp, so that rounding never decides between two.
const STEPS_PER_DP: f32 = 16.0;
/// A card that is let go with this share of it over its own pile is being put back.
const PUT_BACK_SHARE: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Hit {
    Card(PlacedCard),
    /// Bare cloth that belongs to a pile.
    Cloth(Pile),
    Message,
    /// The row of the stock's next cards.
    ComingCards,
    Nothing,
}

impl Hit {
    pub(crate) fn pile(self) -> Option<Pile> {
        match self {
            Self::Card(PlacedCard { pile, .. }) | Self::Cloth(pile) => Some(pile),
            Self::Message | Self::ComingCards | Self::Nothing => None,
        }
    }
}

impl Table {
    /// What a touch at this point is meant for. It finds the nearest pile first, and then that pile's nearest card.
    pub(crate) fn hit(&self, x: f32, y: f32) -> Hit {
        if !(x.is_finite() && y.is_finite()) {
            return Hit::Nothing;
        }
        if self.spread.is_some() {
            return self.nearest_card(x, y, PlacedCard::is_spread).map_or(Hit::Nothing, Hit::Card);
        }
        if [self.layout.message].iter().chain(&self.cover).any(|panel| panel.inset(-GAP, -GAP).contains(x, y)) {
            return Hit::Message;
        }
        if self.layout.stock_row.is_some_and(|row| row.contains(x, y)) {
            return Hit::ComingCards;
        }
        if let Some(placed) = self.card_of_shape(x, y) {
            return Hit::Card(placed);
        }
        let Some(place) = self.nearest_place(x, y) else { return Hit::Nothing };
        // A touch at the edge of the hidden cards is meant for the first open one.
        let open = self.nearest_card(x, y, |placed| place.holds(placed) && placed.is_open);
        let any = || self.nearest_card(x, y, |placed| place.holds(placed));
        open.or_else(any).map_or(Hit::Cloth(place.pile), Hit::Card)
    }

    /// How far across and down a card must go from its place to be held near its top by a finger at this point.
    pub(crate) fn way_to_finger(&self, card: Card, x: f32, y: f32) -> (f32, f32) {
        let Some(PlacedCard { frame, .. }) = self.placed(card) else { return (0.0, 0.0) };
        (x - frame.center_x(), y - frame.y - frame.height / 4.0)
    }

    /// Whether a card that has been dragged so far is away from its own pile.
    pub(crate) fn leaves_pile(&self, card: Card, dx: f32, dy: f32) -> bool {
        self.placed(card).is_some_and(|PlacedCard { pile, frame, .. }| {
            self.area_over(pile, frame.moved(dx, dy)) < PUT_BACK_SHARE * frame.width * frame.height
        })
    }

    /// The legal move whose target a dragged card overlaps most. Every foundation stands for the one that fits.
    pub(crate) fn drop_target(&self, position: &Position, card: Card, dx: f32, dy: f32) -> Option<Move> {
        if !self.leaves_pile(card, dx, dy) {
            return None;
        }
        let placed = self.placed(card)?;
        let (from, dragged) = (placed.source(), placed.frame.moved(dx, dy));
        let area = |next: &Move| next.drop_pile(from).map_or(0.0, |to| self.area_over(to, dragged));
        let reached = position.offered_moves(from, placed.count).into_iter().filter(|next| area(next) > 0.0);
        reached.max_by(|a, b| area(a).total_cmp(&area(b)))
    }

    /// The pile that a dragged card overlaps most, other than its own, whether the card fits there or not.
    pub(crate) fn pile_beneath(&self, card: Card, dx: f32, dy: f32) -> Option<Pile> {
        let placed = self.placed(card)?;
        let area = |place: &&Place| place.zone.overlap(placed.frame.moved(dx, dy));
        let reached = self.places.iter().filter(|place| place.pile != placed.pile && area(place) > 0.0);
        reached.max_by(|a, b| area(a).total_cmp(&area(b))).map(|place| place.pile)
    }

    /// The card of a shape that a touch is meant for: the uppermost there if that is open, and else a free one nearby.
    fn card_of_shape(&self, x: f32, y: f32) -> Option<PlacedCard> {
        let is_in_shape = |placed: &PlacedCard| matches!(placed.pile, Pile::Place(_));
        let under_finger = self.cards.iter().filter(|placed| is_in_shape(placed) && placed.frame.contains(x, y));
        let uppermost = under_finger.max_by_key(|placed| placed.z).copied();
        let is_on_other_pile = self.places.iter().any(|place| place.zone.contains(x, y)) && uppermost.is_none();
        let free = || self.nearest_card(x, y, |placed| is_in_shape(placed) && !placed.is_covered && !is_on_other_pile);
        uppermost.filter(|placed| placed.is_open).or_else(free).or(uppermost)
    }

    /// How much of `dragged` lies over the pile's zone.
    fn area_over(&self, pile: Pile, dragged: Frame) -> f32 {
        self.places.iter().filter(|place| place.pile == pile).map(|place| place.zone.overlap(dragged)).sum()
    }

    fn nearest_place(&self, x: f32, y: f32) -> Option<&Place> {
        let distance = |place: &Place| place.zone.distance(x, y);
        let within_reach = self.places.iter().filter(|place| distance(place) <= REACH);
        within_reach.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The nearest of the `wanted` cards within reach. Of two that are equally near, it is the upper one.
    fn nearest_card(&self, x: f32, y: f32, wanted: impl Fn(&PlacedCard) -> bool) -> Option<PlacedCard> {
        let distance = |placed: &PlacedCard| placed.visible().distance(x, y);
        let within_reach = self.cards.iter().rev().filter(|placed| wanted(placed) && distance(placed) <= REACH);
        within_reach.min_by_key(|placed| (distance(placed) * STEPS_PER_DP) as u32).copied()
    }
}
