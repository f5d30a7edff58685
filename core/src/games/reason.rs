//! Why a hinted move is good. docs/reasons.md says what each reason claims.

use super::{Place, Placing, Position, Principle};
use crate::cards::{Card, Move};

/// A claim about what the hinted move brings about. It names no card that is unseen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The line gains this when the counter has gone up by so many turns, and wouldn't without the hinted move.
    Gains {
        gain: Gain,
        turns: usize,
    },
    /// `card` lay under `parent` in a knot, and no longer does.
    UntiesKnot {
        card: Card,
        parent: Card,
    },
    /// The line makes this move later. It is legal once the hinted one is made, and nothing like it was before.
    Allows(Placing),
    /// The line later lays `card` on `parent`. No column had such a card on top before the hinted move.
    MakesPlace {
        card: Card,
        parent: Card,
    },
    /// The card leaves the waste just before the line turns a new one.
    EscapesWaste,
    Uncovers(Card),
    GoesHome,
    BuildsRun,
    OnlyMove,
    /// Nothing is claimed.
    NotKnown,
}

/// What a player works toward, the greatest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gain {
    Win,
    WholeSuit,
    HiddenCard,
    Gap,
}

/// The reason for the first move of `line`. `automatic` is the player's setting for safe moves.
pub(crate) fn reason(position: &Position, line: &[Move], automatic: bool) -> Reason {
    position.variant.family().reason(position, line, automatic)
}

impl Reason {
    /// The rule of thumb that the move `hinted` follows, when this is the reason for it.
    pub(crate) fn principle(self, position: &Position, hinted: Move) -> Option<Principle> {
        // Room is worth a reminder only while there is none, and cards are still to come.
        let lacks_room = position.gaps() == 0 && position.unseen_cards() > 0;
        let is_freed_by_twin = |card: Card| {
            position.cards_on(card).first().copied() == position.moved_card(hinted) && position.has_rival(hinted)
        };
        match self {
            Self::Gains { gain: Gain::HiddenCard, .. } => Some(Principle::GoForHiddenCards),
            Self::Gains { gain: Gain::Gap, .. } if lacks_room => Some(Principle::MakeRoom),
            Self::UntiesKnot { .. } => Some(Principle::WatchForKnots),
            Self::EscapesWaste => Some(Principle::LookBeforeYouTurn),
            Self::Allows(Placing { card, place: Place::Home }) | Self::Uncovers(card) if card.is_low() => {
                Some(Principle::DigOutLowCards)
            }
            Self::Uncovers(card)
            | Self::MakesPlace { parent: card, .. }
            | Self::Allows(Placing { card, .. } | Placing { place: Place::On(card), .. })
                if is_freed_by_twin(card) =>
            {
                Some(Principle::ChooseTheRightTwin)
            }
            _ => None,
        }
    }
}
