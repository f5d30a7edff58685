//! The three fanned cards that stand for a game.

use super::deck::{Deck, WIDTH};
use super::index::{Face, RankSize};
use super::pieces::moved;
use crate::boundary::Drawing;
use crate::games::Variant;
use crate::play::DeckStyle;
use kurbo::Affine;

const EMBLEM_WIDTH: f64 = 262.0;
const EMBLEM_HEIGHT: f64 = 172.0;
pub(in crate::view) const EMBLEM_ASPECT: f32 = (EMBLEM_WIDTH / EMBLEM_HEIGHT) as f32;

/// The cards are turned about a point this far below the middle card's top.
const PIVOT: f64 = 340.0;
/// The angle between two cards, in radians.
const SPREAD: f64 = 0.21;
const TOP_MARGIN: f64 = 5.0;

pub(super) fn emblem(variant: Variant, deck: Deck) -> Drawing {
    let deck = Deck { style: DeckStyle::Classic, rank: RankSize::smallest(DeckStyle::Classic), ..deck };
    let mut layers = Vec::new();
    for (card, turns) in variant.emblem().into_iter().zip([-1.0, 0.0, 1.0]) {
        let place = Affine::translate((EMBLEM_WIDTH / 2.0, TOP_MARGIN + PIVOT))
            * Affine::rotate(turns * SPREAD)
            * Affine::translate((-WIDTH / 2.0, -PIVOT));
        layers.extend(moved(card.map_or_else(|| deck.back(), |card| deck.face(card, Face::Pictured)), place));
    }
    Drawing { width: EMBLEM_WIDTH as f32, height: EMBLEM_HEIGHT as f32, layers }
}
