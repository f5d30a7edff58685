//! A turn that mattered, and what a review makes of it.

use crate::cards::{Card, Move};
use crate::games::Cause;
use serde::{Deserialize, Serialize};

/// A choice is called a mistake if it costs this much of the chance, and a small one if it costs half as much.
pub(super) const MISTAKES_COST: f32 = 0.10;
pub(super) const SMALL_MISTAKES_COST: f32 = MISTAKES_COST / 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeyMoment {
    /// How many turns came before the one in question.
    pub(crate) turn: usize,
    pub(crate) finding: Finding,
    /// The moves to make instead. There are none if the player's choice was as good as any.
    pub(crate) better: Vec<Move>,
    /// What the turn spoilt, if that was found.
    pub(crate) cause: Option<Cause>,
}

/// What happened at a key moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// The turn is proved to have lost a game that could be won. The better moves win.
    Loss(Fault),
    /// No win is known after this turn, but neither is it proved to have lost. The better moves win.
    LastKnownWin,
    /// The choice lowered the chance of winning. The better moves are the coach's, up to the next new card.
    CostlyChoice(Fall),
    /// The choice was sound, and what it turned up lowered the chance.
    UnluckyCard(Fall),
    /// The player kept the win where so many of all the possible moves are proved to lose, as the `trap` does.
    CloseCall { losing: usize, all: usize, trap: Move },
}

/// Whether the player could have known that a turn would lose.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fault {
    /// The open cards were enough to tell that another move was better.
    Player,
    /// The turn wins with the unseen cards in other places, and about as often as the better moves do. If the two cards of
    /// `swap` had changed places, it is proved to have won.
    UnseenCards {
        swap: Option<[Card; 2]>,
    },
    NotKnown,
}

/// How the chance of winning went through a turn. Each is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fall {
    pub(crate) before: f32,
    /// The mean over the cards that the turn could have turned up.
    pub(crate) after_choice: f32,
    /// With the cards that it did turn up.
    pub(crate) after_card: f32,
}

/// What a key moment is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Blame {
    Mistake,
    /// It turned on a card that the player couldn't see.
    BadLuck,
    NotKnown,
}

impl Fall {
    pub(crate) fn cost_of_choice(self) -> f32 {
        self.before - self.after_choice
    }

    pub(super) fn is_small(self) -> bool {
        self.cost_of_choice() < MISTAKES_COST
    }

    pub(crate) fn cost_of_card(self) -> f32 {
        self.after_choice - self.after_card
    }
}

impl KeyMoment {
    /// It is `None` where nothing went wrong.
    pub(crate) fn blame(&self) -> Option<Blame> {
        match self.finding {
            Finding::Loss(Fault::Player) | Finding::CostlyChoice(_) => Some(Blame::Mistake),
            Finding::Loss(Fault::UnseenCards { .. }) | Finding::UnluckyCard(_) => Some(Blame::BadLuck),
            Finding::Loss(Fault::NotKnown) | Finding::LastKnownWin => Some(Blame::NotKnown),
            Finding::CloseCall { .. } => None,
        }
    }

    /// Whether the better moves lead all the way to a win.
    pub(crate) fn is_turning_point(&self) -> bool {
        matches!(self.finding, Finding::Loss(_) | Finding::LastKnownWin)
    }

    /// Whether a player who sees only the open cards can be asked to find a better move.
    pub(crate) fn can_be_tried(&self) -> bool {
        !self.better.is_empty() && self.blame() != Some(Blame::BadLuck)
    }

    /// How much the moment mattered, as a chance of winning. What can't teach the player anything counts for less.
    pub(crate) fn weight(&self) -> f32 {
        const SHARE_FOR_LUCK: f32 = 0.25;
        const SHARE_FOR_CLOSE_CALL: f32 = 0.25;
        match self.finding {
            Finding::Loss(_) | Finding::LastKnownWin => 1.0,
            Finding::CostlyChoice(fall) => fall.cost_of_choice(),
            Finding::UnluckyCard(fall) => SHARE_FOR_LUCK * fall.cost_of_card(),
            Finding::CloseCall { losing, all, .. } => SHARE_FOR_CLOSE_CALL * losing as f32 / all as f32,
        }
    }
}
