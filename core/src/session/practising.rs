//! Laying an exercise on the table, judging the turns in it, and taking it away again.

use super::event::{Event, MovedBy};
use super::job::Task;
use super::judging::Judgement;
use super::practice::{Practice, Standing, is_same_but_for_gap};
use super::state::Session;
use crate::cards::{Card, Move};
use crate::games::{Position, Puzzle, Variant};
use crate::play::learning::{Attempt, Exercise};
use crate::play::{History, Refusal};

impl Session {
    /// The exercise on the table. While there is one, `game` and `variant` are its own, and `review` is `None`.
    pub(crate) fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// Whether an exercise has been left with some of its turns made.
    pub(crate) fn is_exercise_begun(&self, variant: Variant, exercise: &Exercise) -> bool {
        let attempt = self.learning(variant).attempt.as_ref();
        attempt.is_some_and(|attempt| attempt.exercise == *exercise && attempt.history.len() > 0)
    }

    /// Goes on with an exercise where it was left, or begins it.
    pub(crate) fn begin_exercise(&mut self, variant: Variant, exercise: Exercise) -> Vec<Event> {
        let is_on_table = |practice: &Practice| practice.variant() == variant && practice.exercise() == Some(&exercise);
        if self.practice().is_some_and(is_on_table) {
            return Vec::new();
        }
        self.drop_solved_attempt();
        if let Exercise::Mistake(puzzle) = &exercise {
            self.note_revealed(variant, puzzle.deal);
        }
        let left = self.learning(variant).attempt.clone().filter(|attempt| attempt.exercise == exercise);
        let attempt =
            left.unwrap_or(Attempt { exercise, history: History::default(), helped: false, date: self.today });
        let Some(practice) = Practice::of_attempt(variant, attempt) else { return Vec::new() };
        self.lay_on_table(practice);
        vec![Event::Dealt]
    }

    /// Lets the player try another turn from `start`. `win` is a line that wins from there, if one is known.
    pub(crate) fn begin_try(&mut self, variant: Variant, start: &Puzzle, win: Option<Vec<Move>>) -> Vec<Event> {
        let Some(practice) = Practice::of_try(variant, start, win) else { return Vec::new() };
        self.drop_solved_attempt();
        self.lay_on_table(practice);
        vec![Event::Switched]
    }

    /// Brings back the exercise that was on the table when the app was closed.
    pub(crate) fn reopen_exercise(&mut self) {
        let Some(variant) = self.settings().exercise_game else { return };
        let attempt = self.learning(variant).attempt.clone();
        if let Some(practice) = attempt.and_then(|attempt| Practice::of_attempt(variant, attempt)) {
            self.put_over_game(practice);
        }
    }

    /// Brings back the review or the game that lay beneath.
    pub(crate) fn close_exercise(&mut self) -> Vec<Event> {
        let Some(practice) = self.take_exercise_away() else { return Vec::new() };
        self.position_changed();
        let has_tried = practice.is_try() && (practice.game.has_moves() || practice.game.progress.helped);
        self.review = practice.review_beneath;
        if let Some(review) = self.review.as_mut().filter(|_| has_tried) {
            review.note_tried();
        }
        if self.shown_game().is_none() {
            return self.deal_anew(self.variant());
        }
        if self.review.is_none() {
            self.recall_loss();
        }
        vec![Event::Switched]
    }

    /// Goes back to the last position of the exercise that is known to come out.
    pub(crate) fn take_back_in_exercise(&mut self) -> Vec<Event> {
        self.practice().map(Practice::last_good_turn).map(|turn| self.return_to(turn)).unwrap_or_default()
    }

    pub(crate) fn begin_exercise_again(&mut self) -> Vec<Event> {
        if self.practice.is_some() { self.return_to(0) } else { Vec::new() }
    }

    /// Puts away the verdict on a try's first turn.
    pub(crate) fn go_on_with_try(&mut self) {
        if let Some(practice) = &mut self.practice {
            practice.goes_on = true;
        }
    }

    /// Whether the table shows the faces of the hidden cards and of the stock. Only an exercise or a review can.
    pub(crate) fn shows_hidden_cards(&self) -> bool {
        self.are_hidden_cards_shown && (self.practice.is_some() || self.review.is_some())
    }

    pub(crate) fn show_hidden_cards(&mut self, are_shown: bool) {
        self.are_hidden_cards_shown = are_shown;
    }

    /// Whether a tap on this card would answer for the player what a lesson asks: which of several places it belongs in.
    pub(crate) fn asks_for_place_of(&self, card: Card) -> bool {
        let Some(practice) = self.practice().filter(|practice| practice.shown_move().is_none()) else { return false };
        let position = practice.game().position();
        let (Some(asked), Some((from, count))) = (practice.asked_move(), position.find(card)) else { return false };
        let is_other = |&next: &Move| !is_same_but_for_gap(position, next, asked);
        position.moved_card(asked) == Some(card) && position.places_for_tap(from, count).iter().any(is_other)
    }

    /// Answers a request for a hint where that takes no search and is no help: it points out the step that a lesson is waiting
    /// for, or says again that the game is lost. Elsewhere it returns `None`.
    pub(super) fn hint_without_search(&mut self) -> Option<Vec<Event>> {
        let practice = self.practice.as_mut()?;
        match practice.standing() {
            Standing::Step(_) => practice.is_step_shown = true,
            Standing::Lost => {}
            _ => return None,
        }
        Some(vec![Event::Judged])
    }

    /// A lesson takes only the move that it asks for, and makes the safe moves after it whatever the settings say.
    pub(super) fn make_exercise_turn(&mut self, moves: &[Move]) -> Result<Position, Refusal> {
        let automatic = self.settings().automatic_moves;
        let practice = self.practice.as_mut().ok_or(Refusal::NoGame)?;
        let position = practice.game.position();
        let before = match practice.step().zip(practice.asked_move()) {
            Some((step, asked)) => {
                // A move that the rules forbid is refused for that reason.
                practice.game.clone().play(moves, false)?;
                let made = position.players_move(moves);
                if !is_same_but_for_gap(position, made, asked) && !step.turn.starts_with(moves) {
                    return Err(Refusal::NotInLesson(made));
                }
                let turn = step.turn.clone();
                practice.game.play(&turn, false)?
            }
            None => practice.game.play(moves, automatic)?,
        };
        self.position_changed();
        self.save_game();
        if self.practice().is_some_and(|practice| practice.standing() == Standing::Solved) {
            self.mark_solved();
        }
        Ok(before)
    }

    /// A lesson needs no judging, since it takes only its own moves.
    pub(super) fn judging_task(&self) -> Option<Task> {
        let practice = self.practice()?;
        let is_wanted = !practice.is_judged && !practice.is_lesson() && !practice.game().position().is_won();
        is_wanted.then(|| Task::Judge { revision: self.revision() })
    }

    pub(super) fn accept_judgement(&mut self, judgement: Judgement) -> Vec<Event> {
        let Judgement { found, is_rest_easy, cause, chance_of_first_turn } = judgement;
        let Some(practice) = &mut self.practice else { return Vec::new() };
        found.add_to(&mut practice.game);
        (practice.is_judged, practice.cause) = (true, cause);
        practice.chance_of_first_turn = chance_of_first_turn;
        let turns = practice.game.turns();
        if is_rest_easy && turns > 0 && !practice.is_solved() && !practice.is_at_first_turn_of_try() {
            practice.solved_at = Some(turns);
            self.mark_solved();
        }
        if turns > 0 { vec![Event::Judged] } else { Vec::new() }
    }

    /// Merely looking at an exercise doesn't replace another that is under way.
    pub(super) fn save_attempt(&mut self) {
        let Some(practice) = self.practice() else { return };
        let variant = practice.variant();
        let is_touched = |attempt: &Attempt| attempt.history.len() > 0 || attempt.helped;
        let saved = self.learning(variant).attempt.as_ref().filter(|&saved| is_touched(saved));
        let attempt = practice
            .attempt(self.today)
            .filter(|own| is_touched(own) || saved.is_none_or(|saved| saved.exercise == own.exercise));
        let saved_variant = attempt.is_some().then_some(variant);
        if attempt.is_some() {
            self.change_learning(variant, |learning| learning.attempt = attempt);
        }
        self.change_settings(|settings| settings.exercise_game = saved_variant);
    }

    /// An exercise that isn't solved stays saved, to be gone on with.
    pub(super) fn take_exercise_away(&mut self) -> Option<Practice> {
        self.drop_solved_attempt();
        self.change_settings(|settings| settings.exercise_game = None);
        self.are_hidden_cards_shown = false;
        self.practice.take()
    }

    fn lay_on_table(&mut self, practice: Practice) {
        self.save_clock();
        self.put_over_game(practice);
        self.save_attempt();
    }

    /// Puzzles show every card. A try and a lesson begin with what a player would see.
    fn put_over_game(&mut self, mut practice: Practice) {
        let earlier = self.practice.take().and_then(|earlier| earlier.review_beneath);
        practice.review_beneath = self.review.take().or(earlier);
        self.position_changed();
        self.are_hidden_cards_shown = practice.exercise().is_some() && !practice.is_lesson();
        self.practice = Some(practice);
    }

    fn return_to(&mut self, turn: usize) -> Vec<Event> {
        let is_one_turn = self.game().is_some_and(|game| game.turns() == turn + 1);
        let by = if is_one_turn { MovedBy::Undo } else { MovedBy::Jump };
        self.change_game(|game| game.go_to(turn)).map(|before| Event::Moved { before, by }).into_iter().collect()
    }

    fn mark_solved(&mut self) {
        let Some(practice) = self.practice() else { return };
        let (variant, helped) = (practice.variant(), practice.game().progress.helped);
        if let Some(exercise) = practice.exercise().cloned() {
            self.change_learning(variant, |learning| learning.mark_solved(&exercise, helped));
        }
    }

    /// An exercise that has been solved begins afresh the next time.
    fn drop_solved_attempt(&mut self) {
        if let Some(practice) = self.practice().filter(|practice| practice.is_solved() && practice.exercise().is_some())
        {
            self.change_learning(practice.variant(), |learning| learning.attempt = None);
        }
    }
}
