//! The kinds of mistake that the statistics count.

use crate::games::{Principle, Variant};

/// Its name is the text `mistake-ID`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum MistakeKind {
    Knot,
    GapFilled,
    RunSplit,
    EarlyDeal,
    EarlyTurn,
    WrongTwin,
    CardCovered,
    EarlyHome,
    MissedHiddenCard,
    MissedGap,
    MissedLowCard,
    DeadEnd,
    StockShifted,
    RoomUsedUp,
    WrongPartner,
    WrongChain,
}

impl MistakeKind {
    pub(crate) const ALL: [Self; 16] = [
        Self::Knot,
        Self::GapFilled,
        Self::RunSplit,
        Self::EarlyDeal,
        Self::EarlyTurn,
        Self::WrongTwin,
        Self::CardCovered,
        Self::EarlyHome,
        Self::MissedHiddenCard,
        Self::MissedGap,
        Self::MissedLowCard,
        Self::DeadEnd,
        Self::StockShifted,
        Self::RoomUsedUp,
        Self::WrongPartner,
        Self::WrongChain,
    ];

    /// The name that saves use, which must never change.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Knot => "knot",
            Self::GapFilled => "gap-filled",
            Self::RunSplit => "run-split",
            Self::EarlyDeal => "early-deal",
            Self::EarlyTurn => "early-turn",
            Self::WrongTwin => "wrong-twin",
            Self::CardCovered => "card-covered",
            Self::EarlyHome => "early-home",
            Self::MissedHiddenCard => "missed-hidden-card",
            Self::MissedGap => "missed-gap",
            Self::MissedLowCard => "missed-low-card",
            Self::DeadEnd => "dead-end",
            Self::StockShifted => "stock-shifted",
            Self::RoomUsedUp => "room-used-up",
            Self::WrongPartner => "wrong-partner",
            Self::WrongChain => "wrong-chain",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    /// The number of the game's tip that it goes against, if there is one.
    pub(crate) fn tip(self, variant: Variant) -> Option<usize> {
        self.principles().iter().find_map(|principle| principle.tip(variant))
    }

    /// What it goes against, the nearest first.
    fn principles(self) -> &'static [Principle] {
        match self {
            Self::Knot => &[Principle::WatchForKnots],
            Self::GapFilled => &[Principle::KeepAColumnFree, Principle::ChooseTheRightKing, Principle::MakeRoom],
            Self::RunSplit => &[Principle::LetARunRest, Principle::KeepAColumnFree],
            Self::EarlyDeal => &[Principle::SaveTheStock],
            Self::EarlyTurn => &[Principle::LookBeforeYouTurn],
            Self::WrongTwin => &[Principle::ChooseTheRightTwin],
            Self::MissedHiddenCard => &[Principle::GoForHiddenCards],
            Self::MissedGap => &[Principle::MakeRoom],
            Self::MissedLowCard => &[Principle::DigOutLowCards],
            Self::EarlyHome => &[Principle::KeepFoundationsLevel],
            Self::StockShifted => &[Principle::CountInThrees],
            Self::RoomUsedUp => &[Principle::KeepCellsFree],
            Self::WrongPartner => &[Principle::CountThePartners],
            Self::WrongChain => &[Principle::FindTheLongestChain],
            Self::CardCovered | Self::DeadEnd => &[],
        }
    }
}
