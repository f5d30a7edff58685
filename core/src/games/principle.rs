//! The rules of thumb that a game's tips teach.

use super::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Principle {
    GoForHiddenCards,
    WatchForKnots,
    MakeRoom,
    KeepAColumnFree,
    SaveTheStock,
    LookBeforeYouTurn,
    LetARunRest,
    ChooseTheRightTwin,
    DigOutLowCards,
    LetTheStockWait,
    CountInThrees,
    KeepFoundationsLevel,
    ChooseTheRightKing,
    LearnTheStock,
    KeepCellsFree,
    BuildOnHighCards,
    TakeKingsAtOnce,
    PairWithinThePyramid,
    CountThePartners,
    FreeTheMostCards,
    FindTheLongestChain,
    RememberTheCorner,
    KeepPeaksLevel,
}

impl Principle {
    /// The number of the game's tip that teaches it, as in the key `wasp-tip-1`.
    pub(crate) fn tip(self, variant: Variant) -> Option<usize> {
        variant.offers().tips.iter().position(|&taught| taught == self).map(|index| index + 1)
    }
}
