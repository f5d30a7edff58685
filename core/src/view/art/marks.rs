//! What is drawn over a card to point it out.

use super::deck::{WIDTH, outline};
use super::pieces::{filled, piece};
use crate::boundary::Layer;
use crate::play::DeckStyle;
use crate::view::theme::{MISTAKE, MISTAKE_RGB, ON_TABLE, opaque, with_alpha};
use kurbo::{Affine, Circle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The card can't move.
    Shade,
    /// The card is chosen or hinted at.
    Chosen,
    /// The chosen card may land here.
    Target,
    /// The chosen card fits on this card, or this card fits on the chosen one.
    Neighbor,
    /// The card has the same rank and suit as the chosen one.
    Twin,
    /// The card's move lost the game.
    Mistake,
    /// The card lies face down, though its face is shown.
    FaceDown,
}

impl Mark {
    pub(in crate::view) const ALL: [Self; 7] =
        [Self::Shade, Self::Chosen, Self::Target, Self::Neighbor, Self::Twin, Self::Mistake, Self::FaceDown];

    pub(super) fn layers(self, style: DeckStyle) -> Vec<Layer> {
        let ring_width = if style == DeckStyle::Classic { 5.0 } else { 7.0 };
        let ring = |rgb: u32| vec![outline(0.0, with_alpha(rgb, 0x1A), 0.0), outline(0.0, opaque(rgb), ring_width)];
        match self {
            Self::Shade => vec![outline(0.0, with_alpha(0x1B2A30, 0x30), 0.0)],
            Self::FaceDown => vec![outline(0.0, with_alpha(0x3C4450, 0x2C), 0.0), outline(-2.0, opaque(0x59616E), 5.0)],
            Self::Chosen => ring(0xF5A800),
            Self::Target => ring(0x2FD181),
            Self::Neighbor => ring(0x4AA8FF),
            Self::Twin => ring(0xE45CF0),
            Self::Mistake => [ring(MISTAKE_RGB), cross_on_edge(style)].concat(),
        }
    }
}

/// A cross on a disc, for players who can't tell a mistake by its colour. It stands at the card's top edge, where
/// the deck has no index.
fn cross_on_edge(style: DeckStyle) -> Vec<Layer> {
    const RADIUS: f64 = 14.0;
    /// Shells draw only so far outside a card.
    const OVERHANG: f64 = 5.0;
    let x = match style {
        DeckStyle::Classic => 0.54 * WIDTH,
        DeckStyle::LargePrint => WIDTH + OVERHANG - RADIUS,
    };
    let disc = Circle::new((x, RADIUS - OVERHANG), RADIUS);
    let mut layers = vec![filled(&disc, MISTAKE)];
    // The icon is 24 wide.
    let onto_disc = Affine::translate(disc.center.to_vec2()) * Affine::translate((-12.0, -12.0));
    layers.extend(piece("close", onto_disc, |_| ON_TABLE).into_iter().map(|line| Layer { stroke: 4.0, ..line }));
    layers
}
