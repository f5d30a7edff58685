//! Making turns in the game on the table, and taking them back.

use super::advice::Advice;
use super::event::{Event, MovedBy, Outcome};
use super::practice::Practice;
use super::state::{LastTap, Session};
use crate::cards::{Card, Move, Pile};
use crate::games::Position;
use crate::play::{Game, Refusal, Settings};
use crate::store::Document;

impl Session {
    /// Makes `moves` as one turn. A single one may be a shortcut.
    pub(crate) fn play(&mut self, moves: &[Move]) -> Outcome {
        let searching_hint = self.hint_that_searches_stock().filter(|_| moves == [Move::STOCK]);
        let mut events = vec![Event::Moved { before: self.make_turn(moves)?, by: MovedBy::Turn }];
        events.extend(searching_hint.map(|hints| self.go_on_with_hint(hints)).unwrap_or_default());
        Ok(events)
    }

    /// Moves `card` where the hint says, or else to its best place. If the last tap moved the same card, that turn is
    /// replaced by one that takes the card to its next place.
    pub(crate) fn tap(&mut self, card: Card) -> Outcome {
        let is_lesson = self.practice().is_some_and(Practice::is_lesson);
        let mut replaced = None;
        let places = match self.last_tap.take() {
            Some(LastTap { card: last, mut places }) if last == card && places.len() > 1 && !is_lesson => {
                replaced = self.go_to(self.turns().saturating_sub(1));
                places.rotate_left(1);
                places
            }
            _ => self.places_for(card),
        };
        let best = *places.first().ok_or(Refusal::NoPlace(card))?;
        let before = self.make_turn(&[best])?;
        self.last_tap = Some(LastTap { card, places });
        Ok(vec![match replaced {
            Some(before) => Event::Moved { before, by: MovedBy::Replacement },
            None => Event::Moved { before, by: MovedBy::Turn },
        }])
    }

    /// The moves that a tap on `card` may mean. If the hint moves that card, it means just that.
    pub(crate) fn meanings_of_tap(&self, card: Card) -> Vec<Move> {
        let places = self.places_for(card);
        let moves_card = |next: Move| self.position().is_some_and(|position| position.moved_card(next) == Some(card));
        match self.hinted_move() {
            Some(hinted) if places.contains(&hinted) || moves_card(hinted) => vec![hinted],
            _ => places,
        }
    }

    /// Takes back the jump that led to this position, or else the last turn.
    pub(crate) fn undo(&mut self) -> Outcome {
        if let Some(before) = self.change_game(Game::take_back_jump) {
            return Ok(vec![Event::Moved { before, by: MovedBy::Jump }]);
        }
        let before = self.turns().checked_sub(1).and_then(|turn| self.go_to(turn)).ok_or(Refusal::NothingToUndo)?;
        Ok(vec![Event::Moved { before, by: MovedBy::Undo }])
    }

    pub(crate) fn redo(&mut self) -> Outcome {
        let before = self.go_to(self.turns() + 1).ok_or(Refusal::NothingToRedo)?;
        Ok(vec![Event::Moved { before, by: MovedBy::Turn }])
    }

    /// Undoes every turn. One Undo takes the restart back, so a slip costs nothing.
    pub(crate) fn restart(&mut self) -> Vec<Event> {
        let archive = &self.state(self.variant()).archive;
        let earlier_win = self.game().and_then(|game| archive.earlier_win(game.progress.deal));
        self.jump(|game| game.restart(earlier_win))
    }

    pub(super) fn jump_back(&mut self, turn: usize) -> Vec<Event> {
        self.jump(|game| game.jump_back(turn))
    }

    fn turns(&self) -> usize {
        self.game().map_or(0, Game::turns)
    }

    /// The moves that a tap on `card` could make, best first.
    fn places_for(&self, card: Card) -> Vec<Move> {
        let Some(position) = self.position() else { return Vec::new() };
        let Some((from, count)) = position.find_to_play(card) else { return Vec::new() };
        let mut places = position.places_for_tap(from, count);
        if places.is_empty() {
            // A run goes home by a tap only if it has nowhere else to go.
            places.extend(
                position.offered_moves(from, count).into_iter().find(|next| next.target() == Some(Pile::Foundation)),
            );
        }
        let home = places.iter().position(|place| place.target() == Some(Pile::Foundation));
        if let Some(home) = home.filter(|_| self.settings().home_first) {
            places[..=home].rotate_right(1);
        }
        if let Some(hinted) = self.hinted_move().filter(|&hinted| position.offered_moves(from, count).contains(&hinted))
        {
            places.retain(|&place| place != hinted);
            places.insert(0, hinted);
        }
        places
    }

    /// Every move that a player makes comes through here. Returns the position that was left.
    fn make_turn(&mut self, moves: &[Move]) -> Result<Position, Refusal> {
        let Settings { game: variant, daily, automatic_moves, .. } = *self.settings();
        let position = self.played_position().ok_or(Refusal::NoGame)?;
        let shortcut = if let &[only] = moves { position.single_moves(only) } else { None };
        let moves = shortcut.as_deref().unwrap_or(moves);
        if self.practice.is_some() {
            return self.make_exercise_turn(moves);
        }
        let hinted = self.advice().map_or(&[][..], Advice::line);
        let is_hinted = match (hinted.first(), moves) {
            (Some(&first), &[made]) => position.are_alike(first, made),
            _ => !moves.is_empty() && hinted.starts_with(moves),
        };
        let game = self.game_mut().ok_or(Refusal::NoGame)?;
        let turn = game.turns();
        let before = game.play(moves, automatic_moves)?;
        if is_hinted {
            game.verdicts.hinted_turns.insert(turn);
        }
        let has_archive_changed = self.saved.variants[variant.index()].count_turn(daily, self.today);
        self.position_changed();
        self.save_game();
        if has_archive_changed {
            self.store.save(Document::Archive(variant), &self.saved);
        }
        Ok(before)
    }

    /// Returns the position that was left, or `None` if there is no such turn or the game is there already.
    fn go_to(&mut self, turn: usize) -> Option<Position> {
        self.change_game(|game| game.go_to(turn))
    }

    fn jump(&mut self, change: impl FnOnce(&mut Game) -> Option<Position>) -> Vec<Event> {
        match self.change_game(change) {
            Some(before) => vec![Event::Moved { before, by: MovedBy::Jump }],
            None => Vec::new(),
        }
    }

    /// Applies `change` and saves the game. `change` returns the position that was left, or `None` if it did nothing.
    /// A game can't be changed while a review lies over it.
    pub(super) fn change_game(&mut self, change: impl FnOnce(&mut Game) -> Option<Position>) -> Option<Position> {
        self.played_position()?;
        let before = change(self.game_mut()?)?;
        self.position_changed();
        self.save_game();
        Some(before)
    }
}
