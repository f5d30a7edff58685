//! An exercise on the table: a game of its own, which starts in the middle of a deal and lies over the player's game.

use super::advice::{Advice, CoachLine};
use super::review::Review;
use crate::cards::Move;
use crate::games::{Cause, Coaching, LessonStep, Position, Puzzle, Variant, lessons};
use crate::play::learning::{Attempt, Exercise};
use crate::play::{Game, History, Outlook, Plan, Progress};

pub(crate) struct Practice {
    pub(super) game: Game,
    /// It is `None` for a try from a review, which isn't saved.
    exercise: Option<Exercise>,
    /// It is empty unless this is a lesson.
    steps: Vec<LessonStep>,
    pub(super) review_beneath: Option<Review>,
    /// The number of turns after which the rest was found to be easy.
    pub(super) solved_at: Option<usize>,
    /// Whether a job has looked at the present position.
    pub(super) is_judged: bool,
    /// What that job found to be the cause of a loss.
    pub(super) cause: Option<Cause>,
    pub(super) chance_of_first_turn: Option<f32>,
    /// The player has asked to be shown the lesson's present step.
    pub(super) is_step_shown: bool,
    /// The player has read the verdict on a try's first turn, and wants to play on.
    pub(super) goes_on: bool,
}

/// How the player is doing in an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing<'a> {
    /// No turn is made.
    Start,
    /// A lesson waits for this step.
    Step(&'a LessonStep),
    /// Nothing is known of the position yet.
    Judging,
    /// The game can still come out.
    Kept,
    /// The search has found neither a win nor a proof.
    Undecided,
    /// It is proved that the game can't come out from here.
    Lost,
    /// The rest has just become easy, or a lesson's last step is made.
    Solved,
    /// The player plays on after the end of a lesson.
    Free,
}

impl Practice {
    /// It is `None` if the game has no such exercise, or the rules forbid a turn of the attempt.
    pub(super) fn of_attempt(variant: Variant, attempt: Attempt) -> Option<Self> {
        let Attempt { exercise, history, helped, .. } = attempt;
        let start = exercise.start(variant)?;
        let lesson = lessons(variant).iter().find(|lesson| exercise == Exercise::Lesson(lesson.tip));
        let steps = lesson.map(|lesson| lesson.steps(variant)).unwrap_or_default();
        // A lesson may have been rewritten since the attempt was saved.
        let keeps_to_steps = history.turns().zip(&steps).all(|(turn, step)| turn == step.turn);
        let history = if keeps_to_steps { history } else { History::default() };
        let progress = Progress { helped, ..Progress::new(start.deal) };
        let game = Game::restore_after(variant, start.moves(), progress, history)?;
        Some(Self { exercise: Some(exercise), steps, ..Self::of_game(game) })
    }

    /// `win` is a line that wins from `start`, if one is known.
    pub(super) fn of_try(variant: Variant, start: &Puzzle, win: Option<Vec<Move>>) -> Option<Self> {
        let plan = win.map(|moves| Plan { turn: 0, moves, tidy: false });
        let progress = Progress { plan, ..Progress::new(start.deal) };
        Game::restore_after(variant, start.moves(), progress, History::default()).map(Self::of_game)
    }

    fn of_game(game: Game) -> Self {
        Self {
            game,
            exercise: None,
            steps: Vec::new(),
            review_beneath: None,
            solved_at: None,
            is_judged: false,
            cause: None,
            chance_of_first_turn: None,
            is_step_shown: false,
            goes_on: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn variant(&self) -> Variant {
        self.game.position().variant
    }

    /// It is `None` for a try from a review.
    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// The review that comes back when the exercise is closed.
    pub(crate) fn review_beneath(&self) -> Option<&Review> {
        self.review_beneath.as_ref()
    }

    pub(crate) fn is_try(&self) -> bool {
        self.exercise.is_none()
    }

    pub(crate) fn is_lesson(&self) -> bool {
        !self.steps.is_empty()
    }

    pub(crate) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The step that a lesson is waiting for.
    pub(crate) fn step(&self) -> Option<&LessonStep> {
        self.steps.get(self.game.turns())
    }

    /// The move of the lesson's step, if its text names it or the player has asked to see it.
    pub(crate) fn shown_move(&self) -> Option<Move> {
        self.asked_move().filter(|_| self.is_step_shown || self.step().is_some_and(|step| step.is_told))
    }

    /// The move of the lesson's step, as the player makes it.
    pub(super) fn asked_move(&self) -> Option<Move> {
        Some(self.game.position().players_move(&self.step()?.turn))
    }

    /// A try's hint is the better line of its key moment, while the player keeps to that. Any other hint might be the very
    /// move that the player is to improve on.
    pub(super) fn answer_to_try(&self) -> Option<Advice> {
        let review = self.review_beneath().filter(|_| self.is_try())?;
        let moment = review.moment()?;
        let line = CoachLine::new(review.played().position(), Coaching { moves: moment.better.clone(), chance: None });
        let rest = line.rest_from(self.game.position())?;
        Some(if moment.is_turning_point() { Advice::Planned(rest.moves) } else { Advice::Coached(rest) })
    }

    pub(crate) fn is_step_shown(&self) -> bool {
        self.is_step_shown
    }

    /// Whether this is a try whose first turn is made, and waits for the player to try again or to go on.
    pub(crate) fn is_at_first_turn_of_try(&self) -> bool {
        self.is_try() && self.game.turns() == 1 && !self.goes_on
    }

    /// Whether a try has begun with the move that it is to improve on.
    pub(crate) fn repeats_played_turn(&self) -> bool {
        let Some(review) = self.review_beneath().filter(|_| self.is_at_first_turn_of_try()) else { return false };
        let position = review.played().position();
        review.next_move().is_some_and(|played| position.are_alike(self.game.move_made(0, position), played))
    }

    /// Whether it has been solved on the way to the present position.
    pub(crate) fn is_solved(&self) -> bool {
        self.solved_at.is_some() || (self.is_lesson() && self.step().is_none())
    }

    pub(crate) fn standing(&self) -> Standing<'_> {
        let turns = self.game.turns();
        if self.solved_at == Some(turns) || self.game.position().is_won() {
            return Standing::Solved;
        }
        if self.is_lesson() {
            let after_end = if turns == self.steps.len() { Standing::Solved } else { Standing::Free };
            return self.step().map_or(after_end, Standing::Step);
        }
        match self.game.outlook() {
            Outlook::No => Standing::Lost,
            _ if turns == 0 => Standing::Start,
            Outlook::Yes => Standing::Kept,
            Outlook::NotKnown if self.is_judged => Standing::Undecided,
            Outlook::NotKnown => Standing::Judging,
        }
    }

    /// The latest turn before the present one from which the game is known to come out, or else the start.
    pub(crate) fn last_good_turn(&self) -> usize {
        let before = self.game.turns().saturating_sub(1);
        self.game.progress.plan.as_ref().map_or(0, |plan| plan.turn.min(before))
    }

    /// What is saved of it. A try has nothing to save.
    pub(super) fn attempt(&self, date: i32) -> Option<Attempt> {
        let (history, helped) = (self.game.history().clone(), self.game.progress.helped);
        Some(Attempt { exercise: self.exercise.clone()?, history, helped, date })
    }

    /// Forgets what was about the position that has been left.
    pub(super) fn forget_position(&mut self) {
        let turns = self.game.turns();
        self.solved_at.take_if(|solved_at| turns < *solved_at);
        self.goes_on &= turns > 0;
        self.is_judged = false;
        self.cause = None;
        self.is_step_shown = false;
    }
}

/// Whether two moves do the same, except that they may use different empty columns.
pub(super) fn is_same_but_for_gap(position: &Position, one: Move, other: Move) -> bool {
    let goes_to_gap = |next: Move| next.target().is_some_and(|to| position.is_gap(to));
    let are_to_gaps = goes_to_gap(one) && goes_to_gap(other);
    one == other || (are_to_gaps && position.moved_card(one) == position.moved_card(other))
}
