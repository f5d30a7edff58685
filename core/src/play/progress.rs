use super::History;
use crate::cards::{DealNumber, Move};
use crate::games::Level;
use serde::{Deserialize, Serialize};

/// A way to win from the position after `turn` turns. It proves every earlier position winnable too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) turn: usize,
    pub(crate) moves: Vec<Move>,
    /// Whether the moves are fit for hints. The player's own undone moves, say, are proof enough but make poor hints.
    pub(crate) tidy: bool,
}

impl Plan {
    /// Carries it past the turns of `history` that kept to it, until it starts after `last` turns.
    pub(crate) fn follow(&mut self, history: &History, last: usize) {
        while self.turn < last && self.moves.starts_with(history.turn(self.turn)) {
            self.moves.drain(..history.turn(self.turn).len());
            self.turn += 1;
        }
    }
}

/// What there is to know about a game besides its moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) deal: DealNumber,
    /// The day whose deal this is, if it is a daily one.
    pub(crate) day: Option<i32>,
    /// The time played.
    pub(crate) millis: u64,
    pub(crate) helped: bool,
    /// Whether this try has been begun. The statistics have then counted it as played, unless it is a replay of a win.
    pub(crate) played: bool,
    /// Whether this try has been won. It stays true if the winning move is undone, so that a win counts once.
    pub(crate) won: bool,
    /// Whether that win beat the best time or the fewest moves.
    pub(crate) set_record: bool,
    pub(crate) plan: Option<Plan>,
    /// The level that the deal was chosen for, if any.
    pub(crate) level: Option<Level>,
    /// The try before this one, if the deal has been played before.
    pub(crate) replay: Option<EarlierTry>,
}

/// How a finished try at a deal went.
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
        self.played && !self.is_replay_of_win()
    }

    /// Whether the deal has been won before. The statistics then don't count this try.
    pub(crate) fn is_replay_of_win(&self) -> bool {
        self.replay.is_some_and(|earlier| earlier.won)
    }
}
