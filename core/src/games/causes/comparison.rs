//! Finding a cause. The family finds the harm, and the ending is the same in every game.

use super::{Cause, Ending, Harm};
use crate::cards::Move;
use crate::games::steps::{Placing, Step, steps};
use crate::games::{Position, Status, is_dead_end};

/// Why the turn `played` was worse than the line `better`, if anything true can be said.
///
/// `before` has every real card. `played` includes its automatic moves, and `automatic` is the player's setting for those.
pub(crate) fn cause(before: &Position, played: &[Move], better: &[Move], automatic: bool) -> Option<Cause> {
    if played.is_empty() || better.starts_with(played) || played.starts_with(better) {
        return None;
    }
    let line = steps(before, better, automatic);
    let comparison = Comparison {
        before,
        played: before.placing(before.players_move(played)),
        after: &before.after_moves(played)?,
        after_better: &line.iter().take_while(|step| step.turn == 1).last()?.after,
        line: &line,
    };
    let harm = before.variant.family().harm(&comparison);
    let ending = ending(comparison.after).filter(|_| ending(comparison.after_better).is_none());
    (harm.is_some() || ending.is_some()).then_some(Cause { played: comparison.played, harm, ending })
}

fn ending(position: &Position) -> Option<Ending> {
    if position.status() == Status::Stuck {
        Some(Ending::NoMove)
    } else {
        is_dead_end(position).then_some(Ending::DeadEnd)
    }
}

/// A turn that was played, beside a better line.
pub(in crate::games) struct Comparison<'a> {
    pub(in crate::games) before: &'a Position,
    pub(in crate::games) played: Option<Placing>,
    /// The position after the played turn.
    pub(in crate::games) after: &'a Position,
    /// The position after the better line's first turn.
    pub(in crate::games) after_better: &'a Position,
    pub(in crate::games) line: &'a [Step],
}

impl Comparison<'_> {
    /// The better line's first move, if the played turn was a tap on the stock and left that move impossible.
    pub(in crate::games) fn passed_up(&self) -> Option<Harm> {
        let wanted = self.line.first()?.placing.filter(|_| self.played.is_none())?;
        self.after.move_for(wanted).is_none().then_some(Harm::PassedUp(wanted))
    }
}
