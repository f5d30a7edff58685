//! What a player who asks for a hint or the way back is told.

use crate::cards::Move;
use crate::games::{Coaching, Position, without_circles};
use crate::play::Game;

/// What the player was last told about the present position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    /// The moves of a winning plan.
    Planned(Vec<Move>),
    /// The coach's moves, of which there is at least one.
    Coached(Coaching),
    Guess(Move),
    NoIdea,
    /// It is proved that the game can't come out from here.
    Lost,
    /// The game has been taken back to the last position that is known to come out.
    WentBack {
        /// How many turns were taken back.
        turns: usize,
        /// The move that the player made from there, if it is proved to have lost the game.
        mistake: Option<Move>,
        /// The first move of a winning line from there.
        better: Move,
    },
    /// The way back took `back` turns back, and it has since been found that the first `later` of them kept the win.
    FoundLater {
        back: usize,
        later: usize,
    },
    NoNeedToGoBack,
    NoWayBack,
}

impl Advice {
    /// The way back, by what is known of `game` now.
    pub(super) fn way_back(game: &Game) -> Self {
        Self::way_back_from(game.turns(), game)
    }

    /// The way back from the position after `last` turns.
    pub(super) fn way_back_from(last: usize, game: &Game) -> Self {
        let Some(plan) = &game.progress.plan else { return Self::NoWayBack };
        if plan.turn >= last {
            return Self::NoNeedToGoBack;
        }
        let Some(better) = game.position_at(plan.turn).first_hint(&plan.moves) else { return Self::NoWayBack };
        let mistake = game.losing_turn().map(|turn| game.move_made(turn, &game.position_at(turn)));
        Self::WentBack { turns: last - plan.turn, mistake, better }
    }

    /// The move that is hinted at, and those that are to follow it.
    pub(crate) fn line(&self) -> &[Move] {
        match self {
            Self::Planned(moves) | Self::Coached(Coaching { moves, .. }) => moves,
            Self::Guess(next) => std::slice::from_ref(next),
            _ => &[],
        }
    }
}

/// The moves that the coach last advised. Hints follow them for as long as the player does, since asking the coach anew at
/// each move could go round in circles.
pub(super) struct CoachLine {
    start: Position,
    coaching: Coaching,
}

impl CoachLine {
    pub(super) fn new(start: &Position, coaching: Coaching) -> Self {
        Self { start: start.clone(), coaching: Coaching { moves: without_circles(start, &coaching.moves), ..coaching } }
    }

    /// The moves that are left, if `position` lies on the line.
    pub(super) fn rest_from(&self, position: &Position) -> Option<Coaching> {
        let moves = &self.coaching.moves;
        let mut reached = self.start.clone();
        for (made, &next) in moves.iter().enumerate() {
            if reached == *position || reached.play(next).is_err() {
                return Some(Coaching { moves: moves[made..].to_vec(), ..self.coaching });
            }
        }
        None
    }
}
