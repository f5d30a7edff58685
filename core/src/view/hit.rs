//! What lies under a finger, and where a dragged card lands.

use super::layout::GAP;
use super::table::{Place, PlacedCard, SPREAD_Z, Table};
use crate::play::offered_moves;
use crate::rules::{Card, Move, Pile, Position};

/// How far beside a card a touch still counts for it.
const REACH: f32 = 14.0;
/// A card let go with this much of it over its own pile is being put back.
const PUT_BACK: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Hit {
    Card(PlacedCard),
    /// Bare cloth that belongs to a pile.
    Cloth(Pile),
    Message,
    Nothing,
}

impl Hit {
    pub(crate) fn pile(self) -> Option<Pile> {
        match self {
            Self::Card(PlacedCard { pile, .. }) | Self::Cloth(pile) => Some(pile),
            Self::Message | Self::Nothing => None,
        }
    }
}

impl Table {
    /// The card nearest a touch, in the pile that is touched.
    pub(crate) fn hit(&self, x: f32, y: f32) -> Hit {
        if !(x.is_finite() && y.is_finite()) {
            return Hit::Nothing;
        }
        let distance = |placed: &&PlacedCard| (placed.visible().distance(x, y) * 16.0) as u32;
        let is_near = |placed: &&PlacedCard| placed.visible().distance(x, y) <= REACH;
        if self.spread.is_some() {
            let nearest = self.cards.iter().rev().filter(|placed| placed.z >= SPREAD_Z).min_by_key(distance);
            return nearest.filter(is_near).map_or(Hit::Nothing, |&placed| Hit::Card(placed));
        }
        if self.layout.message.inset(-GAP, -GAP).contains(x, y) {
            return Hit::Message;
        }
        let Some(Place { pile, frame, .. }) = self.nearest_place(x, y) else { return Hit::Nothing };
        let is_here = |placed: &&PlacedCard| placed.pile == pile && (pile != Pile::Foundation || placed.frame == frame);
        let cards = || self.cards.iter().rev().filter(is_here).filter(is_near);
        // A touch at the edge of the hidden cards is for the first open one.
        let open = cards().filter(|placed| placed.is_open).min_by_key(distance);
        open.or_else(|| cards().min_by_key(distance)).map_or(Hit::Cloth(pile), |&placed| Hit::Card(placed))
    }

    /// How far a card must go from its place to be held near its top by a finger at this point.
    pub(crate) fn way_to_finger(&self, card: Card, x: f32, y: f32) -> (f32, f32) {
        let Some(PlacedCard { frame, .. }) = self.placed(card) else { return (0.0, 0.0) };
        (x - frame.center().0, y - frame.y - frame.height / 4.0)
    }

    /// Whether a dragged card is let go away from its own pile.
    pub(crate) fn leaves_pile(&self, card: Card, dx: f32, dy: f32) -> bool {
        self.placed(card).is_some_and(|placed| {
            self.overlap(placed.pile, &placed, dx, dy) < PUT_BACK * placed.frame.width * placed.frame.height
        })
    }

    /// The legal move whose target a dragged card overlaps most. Every foundation stands for the one that fits.
    pub(crate) fn drop_target(&self, position: &Position, card: Card, dx: f32, dy: f32) -> Option<Move> {
        let placed = self.placed(card).filter(|_| self.leaves_pile(card, dx, dy))?;
        let moves = offered_moves(position, placed.pile, placed.count);
        let targets = moves.filter_map(|next| Some((self.overlap(next.target()?, &placed, dx, dy), next)));
        targets.filter(|&(area, _)| area > 0.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, next)| next)
    }

    fn overlap(&self, pile: Pile, dragged: &PlacedCard, dx: f32, dy: f32) -> f32 {
        let places = self.places.iter().filter(|place| place.pile == pile);
        places.map(|place| place.zone.overlap(dragged.frame.moved(dx, dy))).sum()
    }

    fn nearest_place(&self, x: f32, y: f32) -> Option<Place> {
        let places = self.places.iter().map(|place| (place.zone.distance(x, y), place));
        places.filter(|&(away, _)| away <= REACH).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, &place)| place)
    }
}
