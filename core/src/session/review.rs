//! Looking back through a game that is won or lost. It works on a copy, so the game stays as it is.

use super::analysis::Blame;
use super::job::{Conclusion, Inquiry, Subject};
use super::survey;
use crate::cards::Move;
use crate::games::Position;
use crate::play::Game;

/// How many of the coach's chances one job works out. A long game takes several jobs, so that its graph fills as they come.
const CHANCES_PER_JOB: usize = 120;

pub(crate) struct Review {
    /// A copy of the game, at the turn that is being looked at.
    game: Game,
    /// The game's index in its variant's archive, or `None` if it is the game on the table.
    past: Option<usize>,
    /// The coach's chance after each number of turns, as far as they have been worked out.
    chances: Vec<Option<f32>>,
    blame: Option<Blame>,
    /// How many positions the review's survey has searched.
    spent: u64,
    /// Until the player has gone anywhere, the review turns to the losing move when that is found.
    is_untouched: bool,
}

/// The move that lost the game, and one that would have kept it.
#[derive(Clone, Copy)]
pub(crate) struct LosingMove {
    pub(crate) turn: usize,
    pub(crate) better: Move,
    pub(crate) blame: Blame,
}

impl Review {
    pub(super) fn new(game: &Game, past: Option<usize>) -> Self {
        Self { game: game.copy_for_review(), past, chances: Vec::new(), blame: None, spent: 0, is_untouched: true }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn past(&self) -> Option<usize> {
        self.past
    }

    pub(crate) fn last_turn(&self) -> usize {
        self.game.history().len()
    }

    /// The move that was made from the position in view.
    pub(crate) fn next_move(&self) -> Option<Move> {
        (self.game.turns() < self.last_turn()).then(|| self.game.move_made(self.game.turns(), self.game.position()))
    }

    /// The coach's chance of winning after `turn` turns, where it has one.
    pub(crate) fn chance_at(&self, turn: usize) -> Option<f32> {
        self.chances.get(turn).copied().flatten()
    }

    /// The losing move is named only once the coach has judged it.
    pub(crate) fn losing_move(&self) -> Option<LosingMove> {
        let turn = self.game.losing_turn()?;
        let blame = self.blame?;
        let planned = self.game.progress.plan.as_ref()?.moves.first().copied()?;
        let better = if let Blame::Mistake(coached) = blame { coached } else { planned };
        Some(LosingMove { turn, better, blame })
    }

    /// The last turn that is known to come out, if the game went on to be lost.
    pub(crate) fn turning_point(&self) -> Option<usize> {
        self.game.progress.plan.as_ref().map(|plan| plan.turn).filter(|&turn| turn < self.last_turn())
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.question().is_none()
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    /// Returns the position that was in view, or `None` if it still is.
    pub(super) fn look_at(&mut self, turn: usize) -> Option<Position> {
        self.is_untouched = false;
        self.game.go_to(turn.min(self.last_turn()))
    }

    pub(super) fn add(&mut self, conclusion: Conclusion) {
        match conclusion {
            Conclusion::Chances { first_turn, chances } if first_turn == self.chances.len() => {
                self.chances.extend(chances);
            }
            Conclusion::Verdicts(found) => {
                self.spent += found.spent;
                found.add_to(&mut self.game);
            }
            Conclusion::Blame(blame) => self.blame = Some(blame),
            _ => {}
        }
    }

    /// What the review's next job is about.
    pub(super) fn subject(&self) -> Option<Subject> {
        Some(Subject::of_game(&self.game, self.question()?))
    }

    /// A review asks for the coach's chances, then for verdicts, and last for the judgement of the losing move.
    fn question(&self) -> Option<Inquiry> {
        let (known, last) = (self.chances.len(), self.last_turn());
        if self.game.position().variant.has_chances() && known <= last {
            return Some(Inquiry::Chances { turns: known..(known + CHANCES_PER_JOB).min(last + 1) });
        }
        if let Some(probe) = survey::next_probe(&self.game, last, self.spent) {
            return Some(Inquiry::Verdicts(probe));
        }
        let turn = self.game.losing_turn()?;
        self.blame.is_none().then_some(Inquiry::Blame { turn })
    }
}
