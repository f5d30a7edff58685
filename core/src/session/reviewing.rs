//! Opening a review, moving through it and leaving it.

use super::event::Event;
use super::job::Conclusion;
use super::review::Review;
use super::state::Session;
use crate::games::{Position, Variant};
use crate::play::archive::Ending;
use crate::play::{Game, Outlook};

impl Session {
    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The game that the table shows: the one under review, or else the one being played.
    pub(crate) fn shown_game(&self) -> Option<&Game> {
        self.review().map(Review::game).or(self.game())
    }

    pub(crate) fn shown_variant(&self) -> Variant {
        self.review().map_or(self.variant(), |review| review.game().position().variant)
    }

    /// The position that the player can move in. There is none during a review.
    pub(crate) fn played_position(&self) -> Option<&Position> {
        self.position().filter(|_| self.review.is_none())
    }

    /// A game that may still be won can't be reviewed, since that would give it away.
    pub(crate) fn can_review(&self) -> bool {
        let own_game = self.game().filter(|_| self.practice.is_none());
        own_game.is_some_and(|game| game.turns() > 0 && (game.position().is_won() || game.outlook() == Outlook::No))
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

    /// Reviews a finished game of the archive, if its moves are still kept.
    pub(crate) fn review_past(&mut self, variant: Variant, index: usize) -> Vec<Event> {
        if self.thinking.is_dealing() {
            return Vec::new();
        }
        let past = self.state(variant).archive.games.get(index).filter(|past| past.ending != Ending::Unfinished);
        let Some(game) = past.and_then(|past| past.game(variant)) else { return Vec::new() };
        self.begin_review(&game, Some(index));
        vec![Event::Switched]
    }

    /// Shows the position after `turn` turns. A turn beyond the last stands for the last.
    pub(crate) fn look_at(&mut self, turn: usize) -> Vec<Event> {
        looked(self.review.as_mut().and_then(|review| review.look_at(turn)))
    }

    pub(crate) fn close_review(&mut self) -> Vec<Event> {
        if self.review().is_some_and(|review| review.past().is_some()) {
            self.position_changed();
            return vec![Event::Switched];
        }
        looked(self.leave_review())
    }

    /// Ends the review of the game on the table, and takes that game back to the turn in view.
    pub(crate) fn play_on(&mut self) -> Vec<Event> {
        let Some(review) = self.review().filter(|review| review.past().is_none()) else { return Vec::new() };
        let turn = review.game().turns();
        let plan = review.game().progress.plan.clone();
        let Some(before) = self.leave_review() else { return Vec::new() };
        if let Some(game) = self.game_mut() {
            game.progress.plan = plan;
        }
        self.jump_back(turn);
        vec![Event::Looked { before }]
    }

    /// If this completes the review, and the player hasn't moved through it yet, it turns to where the game went wrong.
    pub(super) fn add_to_review(&mut self, conclusion: Conclusion) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        review.add(conclusion);
        if !review.is_complete() {
            return Vec::new();
        }
        let mut events = vec![Event::Reviewed];
        if review.is_untouched()
            && let Some(turn) = review.turning_point()
        {
            events.extend(self.look_at(turn));
        }
        events
    }

    fn begin_review(&mut self, game: &Game, past: Option<usize>) {
        self.save_clock();
        self.take_exercise_away();
        self.position_changed();
        self.review = Some(Review::new(game, past));
    }

    /// Returns the position that was in view. The game keeps what the review has found of where it was lost.
    fn leave_review(&mut self) -> Option<Position> {
        let review = self.review.take()?;
        self.position_changed();
        if let Some(turn) = review.game().verdicts.lost_from {
            self.game_mut()?.verdicts.note_lost(turn);
            self.save_game();
        }
        Some(review.game().position().clone())
    }
}

/// The event for a review that has left the position `before`, if it has left any.
fn looked(before: Option<Position>) -> Vec<Event> {
    match before {
        Some(before) => vec![Event::Looked { before }],
        None => Vec::new(),
    }
}
