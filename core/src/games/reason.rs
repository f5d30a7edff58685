//! Why a hinted move is good. docs/reasons.md says what each reason claims.

use super::hints::TapsToCard;
use super::{Place, Placing, Position, Principle, Redeals};
use crate::cards::{Card, Move};

/// A claim about what the hinted move brings about. It names no unseen card, but for the one that `Finds` looks for.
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
    /// The line taps the stock until this card shows, and then plays it so.
    Finds(Placing),
    /// The tap shows new cards of a stock that can be gone through again and again.
    ShowsStock,
    /// This card lies under the hinted one, and the line sends it home when the counter has gone up by so many turns.
    DigsOut {
        card: Card,
        turns: usize,
    },
    /// The line takes so many open cards in a row, of which the hinted one is the first.
    StartsChain(usize),
    /// This card could be played now, and the line plays it after the tap instead.
    SavesCard(Card),
    /// Both cards of the pair leave the places.
    ClearsTwoPlaces,
    /// One card of the pair does.
    ClearsPlace,
    /// The card is removed alone, and so uses up no other.
    NeedsNoPartner,
    /// This card has no other partner left in the game.
    LastPartnerOf(Card),
    EmptiesCell,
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

/// The reason for a tap on the stock, in any game.
pub(super) fn reason_for_tap(position: &Position, line: &[Move]) -> Reason {
    let found = position.search_of_stock(line).and_then(|TapsToCard { taps, card, then }| {
        let placing = position.after_moves(&line[..taps])?.placing(then)?;
        let place = if placing.card == card { placing.place } else { Place::With(placing.card) };
        place.card().is_none_or(|other| position.is_seen(other)).then_some(Placing { card, place })
    });
    match found {
        Some(placing) => Reason::Finds(placing),
        None if position.legal_moves() == [Move::STOCK] => Reason::OnlyMove,
        None if position.variant.redeals() == Redeals::Unlimited && !position.unseen_stock().is_empty() => {
            Reason::ShowsStock
        }
        None => Reason::NotKnown,
    }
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
            Self::ShowsStock => Some(Principle::LearnTheStock),
            Self::StartsChain(_) => Some(Principle::FindTheLongestChain),
            Self::ClearsTwoPlaces => Some(Principle::PairWithinThePyramid),
            Self::NeedsNoPartner => Some(Principle::TakeKingsAtOnce),
            Self::LastPartnerOf(_) => Some(Principle::CountThePartners),
            Self::EmptiesCell => Some(Principle::KeepCellsFree),
            Self::Allows(Placing { card, place: Place::Home }) | Self::Uncovers(card) | Self::DigsOut { card, .. }
                if card.is_low() =>
            {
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
