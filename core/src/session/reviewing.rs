//! Opening a review, moving through it and leaving it.

use super::event::Event;
use super::job::Conclusion;
use super::moment::{Blame, KeyMoment};
use super::review::Review;
use super::state::Session;
use crate::cards::DealNumber;
use crate::games::{Position, Variant};
use crate::play::archive::Ending;
use crate::play::mistakes::FoundMistake;
use crate::play::{Game, Outlook, VariantState};
use crate::store::Document;

/// The kind that a mistake is saved under when its cause wasn't found.
const UNKNOWN_KIND: &str = "other";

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
        looked(self.review.as_mut().map(|review| review.look_at(turn)))
    }

    /// Goes so many turns forward in the game or the better line that is in view. Fewer than none go back.
    pub(crate) fn step_through_review(&mut self, step: isize) -> Vec<Event> {
        looked(self.review.as_mut().map(|review| review.step(step)))
    }

    pub(crate) fn show_summary(&mut self) -> Vec<Event> {
        looked(self.review.as_mut().map(Review::show_summary))
    }

    /// Lets the player make another turn in place of a key moment's.
    pub(crate) fn try_better_move(&mut self, turn: usize) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        let Some(moment) = review.begin_try(turn) else { return Vec::new() };
        let game = review.played();
        let start = game.puzzle_at(turn);
        let win =
            if moment.is_turning_point() { Some(moment.better) } else { game.plan_from_here().map(|plan| plan.moves) };
        let variant = game.position().variant;
        self.begin_try(variant, &start, win)
    }

    pub(crate) fn show_better_line(&mut self, turn: usize) -> Vec<Event> {
        looked(self.review.as_mut().and_then(|review| review.show_better_line(turn)))
    }

    pub(crate) fn show_par(&mut self) -> Vec<Event> {
        looked(self.review.as_mut().and_then(Review::show_par))
    }

    pub(crate) fn close_review(&mut self) -> Vec<Event> {
        self.note_mistakes();
        if self.review().is_some_and(|review| review.past().is_some()) {
            self.position_changed();
            return vec![Event::Switched];
        }
        looked(self.leave_review())
    }

    /// Ends the review of the game on the table, and takes that game back to the position after `turn` turns.
    pub(crate) fn play_on(&mut self, turn: usize) -> Vec<Event> {
        self.note_mistakes();
        let Some(review) = self.review().filter(|review| review.past().is_none()) else { return Vec::new() };
        let plan = review.played().progress.plan.clone();
        let Some(before) = self.leave_review() else { return Vec::new() };
        if let Some(game) = self.game_mut() {
            game.progress.plan = plan;
        }
        self.jump_back(turn);
        vec![Event::Looked { before }]
    }

    pub(super) fn add_to_review(&mut self, conclusion: Conclusion) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        review.add(conclusion);
        if !review.is_complete() {
            return Vec::new();
        }
        self.note_mistakes();
        vec![Event::Reviewed]
    }

    /// Keeps the review's mistakes for the statistics and for practice. That is done once the review is complete, or else
    /// when it is left, since the longer searches may withdraw a mistake.
    fn note_mistakes(&mut self) {
        let Some(review) = self.review().filter(|review| review.is_summary_ready()) else { return };
        let (game, variant) = (review.played().clone(), self.shown_variant());
        let mistake = |moment: &KeyMoment| FoundMistake {
            turn: moment.turn,
            kind: moment.cause.map_or(UNKNOWN_KIND, |cause| cause.kind().id()),
            has_lost: moment.is_turning_point(),
        };
        let mistakes = review.moments().iter().filter(|moment| moment.blame() == Some(Blame::Mistake));
        let found: Vec<FoundMistake> = mistakes.map(mistake).collect();
        let past = review.past().and_then(|index| self.state(variant).archive.games.get(index));
        let date = past.and_then(|past| past.date).unwrap_or(self.today);
        self.change_learning(variant, |learning| learning.mistakes.note(&game, date, &found));
    }

    /// Playing on in a game of this deal will count as help, since its verdicts and its hidden cards may have been seen. It is
    /// saved at once, since the app may be closed before the review is.
    pub(super) fn note_revealed(&mut self, variant: Variant, deal: DealNumber) {
        let VariantState { game, daily, .. } = &mut self.saved.variants[variant.index()];
        for own in [game, daily].into_iter().flatten().filter(|own| own.progress.deal == deal && !own.progress.won) {
            own.verdicts.are_revealed = true;
        }
        self.store.save(Document::Variant(variant), &self.saved);
    }

    fn begin_review(&mut self, game: &Game, past: Option<usize>) {
        self.save_clock();
        self.take_exercise_away();
        self.note_revealed(game.position().variant, game.progress.deal);
        self.position_changed();
        let par = self.found_par().filter(|_| past.is_none()).map(Option::<&_>::cloned);
        let automatic = if past.is_some() { game.has_had_automatic_moves() } else { self.settings().automatic_moves };
        self.review = Some(Review::new(game, past, par, automatic));
    }

    /// Returns the position that was in view. The game keeps what the review has found of where it was lost.
    fn leave_review(&mut self) -> Option<Position> {
        let review = self.review.take()?;
        self.position_changed();
        if let Some(turn) = review.played().verdicts.lost_from {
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
