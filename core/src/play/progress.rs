use crate::rules::{DealNumber, Move};
use crate::solver::Level;
use serde::{Deserialize, Serialize};

/// A way to win from the position after `turn` turns. It proves every earlier position winnable too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) turn: usize,
    pub(crate) moves: Vec<Move>,
    /// False while it holds the player's own undone moves, which are proof enough but make poor hints.
    pub(crate) tidy: bool,
}

/// What there is to know about a game besides its moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) deal: DealNumber,
    /// The day whose deal this is, if it is a daily one.
    pub(crate) day: Option<i32>,
    pub(crate) millis: u64,
    pub(crate) helped: bool,
    /// Whether it has been begun and won. The statistics have then counted it, unless it is `is_uncounted`.
    pub(crate) played: bool,
    pub(crate) won: bool,
    /// Whether that win beat the best time or the fewest moves.
    pub(crate) set_record: bool,
    pub(crate) plan: Option<Plan>,
    /// That of the deal, if it was chosen for one.
    pub(crate) level: Option<Level>,
    /// The try before this one, if the deal has been played before.
    pub(crate) replay: Option<EarlierTry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EarlierTry {
    pub(crate) won: bool,
    pub(crate) millis: u64,
    pub(crate) turns: usize,
}

impl Progress {
    pub(crate) fn new(deal: DealNumber) -> Self {
        Self {
            deal,
            day: None,
            millis: 0,
            helped: false,
            played: false,
            won: false,
            set_record: false,
            plan: None,
            level: None,
            replay: None,
        }
    }

    /// Whether the statistics have it among the games played.
    pub(crate) fn is_counted(&self) -> bool {
        self.played && !self.is_uncounted()
    }

    /// A deal counts in the statistics only until it has been won.
    pub(crate) fn is_uncounted(&self) -> bool {
        self.replay.is_some_and(|earlier| earlier.won)
    }
}
