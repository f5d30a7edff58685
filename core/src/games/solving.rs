//! Whether a position can be won, and how. Each family has its own solver; see docs/solver.md.

use super::Position;
use crate::cards::Move;
use crate::host::Clock;
use crate::search::Limit;
use std::time::Duration;

/// What the solver found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Won(Vec<Move>),
    /// It is proved that no moves win.
    Lost,
    Unknown,
}

/// Looks for a win on this thread, knowing every card, for at most `time`.
///
/// ```
/// use kabale_core::{Position, Verdict, solve};
/// let position = Position::deal("wasp".parse()?, "1".parse()?);
/// assert!(matches!(solve(&position, std::time::Duration::from_secs(60)), Verdict::Won(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, time: Duration) -> Verdict {
    solve_within(position, Limit::unlimited().time(&Clock::system(), time))
}

pub(crate) fn solve_within(position: &Position, mut limit: Limit) -> Verdict {
    solve_spending(position, &mut limit)
}

/// As `solve_within`, but `limit` tells afterwards how many positions it took.
pub(crate) fn solve_spending(position: &Position, limit: &mut Limit) -> Verdict {
    position.variant.family().solve(position, limit)
}

/// A winning line without its detours and with its safe moves first, or `None` if it doesn't win.
pub(crate) fn tidy(position: &Position, moves: &[Move], limit: Limit) -> Option<Vec<Move>> {
    position.variant.family().tidy(position, moves, &limit)
}

/// The best-looking move, for when no win is known. It never leads to one of the `earlier` positions.
pub(crate) fn guess(position: &Position, earlier: &[Position]) -> Option<Move> {
    // A card that has just been taken down may be safe to send up again.
    let is_new = |&safe: &Move| position.after_moves(&[safe]).is_some_and(|after| !earlier.contains(&after));
    position.safe_move().filter(is_new).or_else(|| position.variant.family().guess(position, earlier))
}

/// Whether the open cards alone show that the moves that are left, if any, lead nowhere.
pub(crate) fn is_dead_end(position: &Position) -> bool {
    !position.is_won() && position.variant.family().is_dead_end(position)
}

/// A winning line, kept to be tried from later positions of the same game. That costs far less than a search, and often works.
pub(crate) struct KnownWin {
    pub(crate) from: Position,
    pub(crate) moves: Vec<Move>,
}

impl KnownWin {
    /// A win from `position` that keeps close to this one.
    pub(crate) fn adapted_to(&self, position: &Position) -> Option<Vec<Move>> {
        position.variant.family().adapt_win(self, position)
    }
}
