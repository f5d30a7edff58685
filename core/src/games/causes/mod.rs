//! Why a turn was worse than a better line, in cards. docs/reasons.md says what each cause claims.

mod comparison;
mod kind;

pub(super) use comparison::Comparison;
pub(crate) use comparison::cause;
pub(crate) use kind::MistakeKind;

use super::steps::{Place, Placing};
use crate::cards::Card;
use serde::{Deserialize, Serialize};

/// A claim that holds of the turn that was played, and not of the better line. It has a harm, an ending or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cause {
    /// What the player did. It is `None` for a tap on the stock.
    pub(crate) played: Option<Placing>,
    pub(crate) harm: Option<Harm>,
    pub(crate) ending: Option<Ending>,
}

/// A move of the better line that the played turn stood in the way of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Need {
    pub(crate) card: Card,
    pub(crate) place: Place,
    /// How many turns the better line makes before it.
    pub(crate) later: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Harm {
    /// The turn left `card` under `parent`.
    Knot { card: Card, parent: Card },
    /// The better line's moves, made after the turn, come to a stop with `card` under `parent`.
    KnotAhead { card: Card, parent: Card },
    /// The turn filled a gap, and the need is for one. `splits_run` tells that it took a card off its parent to do so.
    GapFilled { need: Need, was_last: bool, splits_run: bool, payoff: Option<Payoff> },
    /// The turn filled a gap, and the better line still has it when it has first tapped the stock.
    GapNotKept,
    /// The turn covered the card that the need is for.
    PlaceCovered(Need),
    /// The better line's moves, made after the turn, come to a stop because the stock covers the card that the need is for.
    InStocksWay(Need),
    /// The turn sent home the card that the need is for.
    PlaceSentHome(Need),
    /// The turn gave the place to the twin of the card in need, which `frees` lay under.
    WrongTwin { need: Need, frees: Option<Card> },
    /// The turn laid more cards on the card in need, in its column.
    Buried(Need),
    /// The turn covered the card in need, on the waste.
    WasteCovered(Need),
    /// The turn tapped the stock or played from the waste. When the better line follows, no tap reaches the card in need.
    OutOfReach(Need),
    /// The turn filled a cell, and the need is for one.
    CellFilled(Need),
    /// The turn filled a cell or a gap, and the card in need lacks the room to take its cards along.
    RoomLost(Need),
    /// The turn removed the card that the better line pairs with the card in need, which is still in the pyramid.
    PartnerTaken(Need),
    /// The turn took the card that the better line keeps, to lay the card in need on.
    LinkUsedUp(Need),
    /// The better line takes so many open cards in a row, and no chain that begins with the played turn is as long.
    ChainMissed { first: Card, cards: usize },
    /// The turn tapped the stock, after which the better line's first move can't be made.
    PassedUp(Placing),
    /// The better line gains this in so many turns, and the played turn doesn't.
    Missed { chance: Chance, turns: usize },
}

/// What the better line gets for a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Payoff {
    /// It fills the gap with its first turn, and has as many gaps again after so many turns.
    GapBack(usize),
    /// It uncovers this open card.
    Frees(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Chance {
    /// The hidden card beneath this one turns up.
    HiddenCardUnder(Card),
    /// The column that has this card at its bottom is emptied.
    GapUnder(Card),
    /// This ace or two goes home.
    LowCardHome(Card),
}

/// How the game stood after the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    NoMove,
    DeadEnd,
}

impl Cause {
    /// The better line's first move, if the cause is that the turn took its place.
    pub(crate) fn answer(&self) -> Option<Need> {
        match self.harm? {
            Harm::GapFilled { need, .. }
            | Harm::PlaceCovered(need)
            | Harm::InStocksWay(need)
            | Harm::PlaceSentHome(need) => (need.later == 0).then_some(need),
            _ => None,
        }
    }

    /// The cards that it is about, to be outlined in the position before the turn. Some may be unseen there.
    pub(crate) fn cards(&self) -> Vec<Card> {
        match self.harm {
            None | Some(Harm::GapNotKept) => Vec::from_iter(self.played.map(|played| played.card)),
            Some(Harm::Knot { card, parent } | Harm::KnotAhead { card, parent }) => vec![card, parent],
            Some(Harm::GapFilled { need, payoff: Some(Payoff::Frees(freed)), .. }) => vec![need.card, freed],
            Some(Harm::WrongTwin { need, frees }) => [need.card].into_iter().chain(frees).collect(),
            Some(
                Harm::GapFilled { need, .. }
                | Harm::PlaceCovered(need)
                | Harm::InStocksWay(need)
                | Harm::PlaceSentHome(need)
                | Harm::Buried(need)
                | Harm::WasteCovered(need)
                | Harm::OutOfReach(need)
                | Harm::CellFilled(need)
                | Harm::RoomLost(need)
                | Harm::PartnerTaken(need)
                | Harm::LinkUsedUp(need),
            ) => [need.card].into_iter().chain(need.place.card()).collect(),
            Some(Harm::PassedUp(Placing { card, place })) => [card].into_iter().chain(place.card()).collect(),
            Some(Harm::ChainMissed { first, .. }) => vec![first],
            Some(Harm::Missed {
                chance: Chance::HiddenCardUnder(card) | Chance::GapUnder(card) | Chance::LowCardHome(card),
                ..
            }) => vec![card],
        }
    }

    pub(crate) fn kind(&self) -> MistakeKind {
        let Some(harm) = self.harm else { return MistakeKind::DeadEnd };
        match harm {
            Harm::WasteCovered(_) | Harm::PassedUp(_) => MistakeKind::EarlyTurn,
            Harm::OutOfReach(_) => MistakeKind::StockShifted,
            Harm::CellFilled(_) | Harm::RoomLost(_) => MistakeKind::RoomUsedUp,
            Harm::PartnerTaken(_) => MistakeKind::WrongPartner,
            Harm::LinkUsedUp(_) | Harm::ChainMissed { .. } => MistakeKind::WrongChain,
            Harm::Missed { chance: Chance::HiddenCardUnder(_), .. } => MistakeKind::MissedHiddenCard,
            Harm::Missed { chance: Chance::GapUnder(_), .. } => MistakeKind::MissedGap,
            Harm::Missed { chance: Chance::LowCardHome(_), .. } => MistakeKind::MissedLowCard,
            Harm::PlaceSentHome(_) => MistakeKind::EarlyHome,
            _ if self.played.is_none() => MistakeKind::EarlyDeal,
            Harm::Knot { .. } | Harm::KnotAhead { .. } => MistakeKind::Knot,
            Harm::GapFilled { splits_run: true, .. } => MistakeKind::RunSplit,
            Harm::GapFilled { .. } | Harm::GapNotKept => MistakeKind::GapFilled,
            Harm::WrongTwin { .. } => MistakeKind::WrongTwin,
            Harm::PlaceCovered(_) | Harm::InStocksWay(_) | Harm::Buried(_) => MistakeKind::CardCovered,
        }
    }
}
