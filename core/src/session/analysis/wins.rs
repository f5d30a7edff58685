//! What there is to learn from a won game: its close calls, its wasted moves and par.

use super::Analysis;
use crate::cards::Move;
use crate::games::{self, Position, Verdict};
use crate::session::moment::{Finding, KeyMoment};
use serde::{Deserialize, Serialize};

/// How long the game is searched after one move that wasn't made, and after all of them.
const MOVE_POSITIONS: u64 = 800;
const ALL_MOVES_POSITIONS: u64 = 200_000;
/// A position is a close call if at least so many of its moves lose, and at least this share of them.
const FEWEST_LOSING: usize = 2;
const LEAST_LOSING_SHARE: f32 = 0.3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::session) struct WinFindings {
    pub(in crate::session) close_calls: Vec<KeyMoment>,
    /// The turns that can be left out, with the rest still winning.
    pub(in crate::session) wasted: Vec<usize>,
}

/// The shortest win that was found for a deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Par {
    pub(crate) line: Vec<Move>,
    /// What the table's counter would show at its end.
    pub(crate) moves: usize,
}

impl Analysis<'_> {
    pub(in crate::session) fn win(&self) -> WinFindings {
        let history = self.game.history();
        let positions = self.positions(0..history.len());
        let (mut close_calls, mut spent) = (Vec::new(), 0);
        // Late positions are the quickest to decide, so they come first.
        for (turn, position) in positions.iter().enumerate().rev() {
            if spent >= ALL_MOVES_POSITIONS || self.limit.is_interrupted() {
                break;
            }
            let finding = self.close_call(position, &mut spent);
            close_calls.extend(finding.map(|finding| KeyMoment { turn, finding, better: Vec::new(), cause: None }));
        }
        let turns: Vec<&[Move]> = history.turns().collect();
        WinFindings { close_calls, wasted: games::wasted_turns(&self.game.position_at(0), &turns) }
    }

    /// Par follows from the deal alone, so that it is the same for everyone. Only where the solver finds no win is the
    /// player's own shortened instead.
    pub(in crate::session) fn par(&self, automatic: bool) -> Option<Par> {
        let (start, history) = (self.game.position_at(0), self.game.history());
        let line = games::shortest_win(&start, None, self.limit)
            .or_else(|| games::shortest_win(&start, Some(history.moves(0..history.len())), self.limit))?;
        Some(Par { moves: games::counted_turns(&start, &line, automatic).len(), line })
    }

    fn close_call(&self, position: &Position, spent: &mut u64) -> Option<Finding> {
        let moves = different_moves(position);
        if moves.len() <= FEWEST_LOSING || position.finishing_moves().is_some() {
            return None;
        }
        let loses = |&next: &Move| self.verdict_after(position, &[next], MOVE_POSITIONS, spent) == Verdict::Lost;
        let losing: Vec<Move> = moves.iter().copied().filter(loses).collect();
        // The trap is told by its cards, so it must lose whichever gap is meant. Building is more tempting than filling a gap.
        let loses_anyhow = |&&trap: &&Move| {
            moves.iter().all(|next| position.placing(*next) != position.placing(trap) || losing.contains(next))
        };
        let trap = *losing
            .iter()
            .filter(loses_anyhow)
            .min_by_key(|next| next.target().is_none_or(|to| position.is_gap(to)))?;
        let is_close = losing.len() >= FEWEST_LOSING && losing.len() as f32 >= LEAST_LOSING_SHARE * moves.len() as f32;
        is_close.then_some(Finding::CloseCall { losing: losing.len(), all: moves.len(), trap })
    }
}

/// The legal moves that change something, with one standing for all that are alike.
fn different_moves(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    for next in position.legal_moves() {
        if !position.is_pointless(next) && !moves.iter().any(|&earlier| position.are_alike(earlier, next)) {
            moves.push(next);
        }
    }
    moves
}
