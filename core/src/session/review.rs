//! Looking back through a game that is won or lost. It works on a copy, so the game stays as it is.

use super::analysis::Blame;
use super::job::{Finding, Question, Subject};
use super::{Event, Session, survey};
use crate::play::archive::Ending;
use crate::play::{Game, Outlook};
use crate::rules::{Move, Position, Variant};
use crate::solver::knows_chances;

/// So many of the coach's chances are asked for at a time.
const CHANCES_PER_JOB: usize = 120;

pub(crate) struct Review {
    /// It is at the turn that is being looked at.
    game: Game,
    /// Its index in its variant's archive, unless it is the game on the table.
    past: Option<usize>,
    /// By turn count, as far as they have come.
    chances: Vec<Option<f32>>,
    blame: Option<Blame>,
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

    /// The coach's, where it has one.
    pub(crate) fn chance_at(&self, turn: usize) -> Option<f32> {
        self.chances.get(turn).copied().flatten()
    }

    /// Not before the coach has had its say.
    pub(crate) fn losing_move(&self) -> Option<LosingMove> {
        let (turn, blame) = self.game.losing_turn().zip(self.blame)?;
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

    pub(super) fn subject(&self) -> Option<Subject> {
        Some(Subject::of_game(&self.game, self.question()?))
    }

    fn question(&self) -> Option<Question> {
        let (known, last) = (self.chances.len(), self.last_turn());
        if knows_chances(self.game.position().variant) && known <= last {
            return Some(Question::Chances(known..(known + CHANCES_PER_JOB).min(last + 1)));
        }
        let blame = self.game.losing_turn().filter(|_| self.blame.is_none()).map(Question::Blame);
        survey::next_probe(&self.game, last, self.spent).map(Question::Verdicts).or(blame)
    }
}

impl Session {
    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The game that the table shows: the one under review, or else the one being played.
    pub(crate) fn shown_game(&self) -> Option<&Game> {
        self.review().map(Review::game).or(self.game())
    }

    pub(crate) fn shown_variant(&self) -> Variant {
        self.review().map_or(self.variant(), |review| review.game.position().variant)
    }

    /// Nothing, during a review.
    pub(crate) fn played_position(&self) -> Option<&Position> {
        self.position().filter(|_| self.review.is_none())
    }

    /// A game that may still be won can't be reviewed, since that would give it away.
    pub(crate) fn can_review(&self) -> bool {
        self.game().is_some_and(|game| game.turns() > 0 && (game.position().is_won() || game.outlook() == Outlook::No))
    }

    pub(crate) fn open_review(&mut self) -> Vec<Event> {
        let Some(game) = self.game().filter(|_| self.can_review()).cloned() else { return Vec::new() };
        // It is noted now, since the app may be closed before the review is.
        if let Some(own) = self.game_mut().filter(|own| !own.progress.won) {
            own.verdicts.are_revealed = true;
            self.save_game();
        }
        self.begin_review(&game, None);
        vec![Event::Looked { before: game.position().clone() }]
    }

    pub(crate) fn review_past(&mut self, variant: Variant, index: usize) -> Vec<Event> {
        let past = self.state(variant).archive.games.get(index).filter(|past| past.ending != Ending::Unfinished);
        let Some(game) = past.and_then(|past| past.game(variant)).filter(|_| !self.thinking.is_dealing()) else {
            return Vec::new();
        };
        self.begin_review(&game, Some(index));
        vec![Event::Switched]
    }

    fn begin_review(&mut self, game: &Game, past: Option<usize>) {
        self.save_clock();
        self.position_changed();
        let game = game.copy_for_review();
        self.review = Some(Review { game, past, chances: Vec::new(), blame: None, spent: 0, is_untouched: true });
    }

    /// A turn beyond the last stands for the last.
    pub(crate) fn look_at(&mut self, turn: usize) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        review.is_untouched = false;
        review.game.go_to(turn.min(review.last_turn())).map(|before| Event::Looked { before }).into_iter().collect()
    }

    pub(crate) fn close_review(&mut self) -> Vec<Event> {
        if self.review().is_some_and(|review| review.past.is_some()) {
            self.position_changed();
            return vec![Event::Switched];
        }
        self.leave_review().map(|before| Event::Looked { before }).into_iter().collect()
    }

    /// Takes the game back to the turn in view.
    pub(crate) fn play_on(&mut self) -> Vec<Event> {
        let Some(turn) = self.review().filter(|review| review.past.is_none()).map(|review| review.game.turns()) else {
            return Vec::new();
        };
        let plan = self.review().and_then(|review| review.game.progress.plan.clone());
        let Some(before) = self.leave_review() else { return Vec::new() };
        if let Some(game) = self.game_mut() {
            game.progress.plan = plan;
        }
        self.jump_back(turn);
        vec![Event::Looked { before }]
    }

    pub(super) fn add_to_review(&mut self, finding: Finding) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        match finding {
            Finding::Chances(first, chances) if first == review.chances.len() => review.chances.extend(chances),
            Finding::Verdicts(found) => {
                review.spent += found.spent;
                found.add_to(&mut review.game);
            }
            Finding::Blame(blame) => review.blame = Some(blame),
            _ => {}
        }
        if !review.is_complete() {
            return Vec::new();
        }
        let turn = review.turning_point().filter(|_| review.is_untouched);
        [vec![Event::Reviewed], turn.map(|turn| self.look_at(turn)).unwrap_or_default()].concat()
    }

    /// Gives the position that was in view. The game keeps what the review has found of where it was lost.
    fn leave_review(&mut self) -> Option<Position> {
        let reviewed = self.review.take()?.game;
        self.position_changed();
        if let Some(turn) = reviewed.verdicts.lost_from {
            self.game_mut()?.verdicts.note_lost(turn);
            self.save_game();
        }
        Some(reviewed.position().clone())
    }
}
