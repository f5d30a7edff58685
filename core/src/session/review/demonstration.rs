//! A better line, played out on the table turn by turn.

use crate::cards::Move;
use crate::games::{self, Position};
use crate::play::Game;

/// A win is played out by itself for at most this many turns. The player may step through the rest.
const MOST_TURNS_TO_THE_POINT: usize = 12;

pub(crate) struct Demonstration {
    /// The reviewed game as far as the line's start, and then the line, at the turn that is being looked at.
    game: Game,
    /// How many turns come before the line.
    start: usize,
    /// How many turns are made when the line has made its point.
    point: usize,
    is_win: bool,
    /// It is the shortest win of the deal, and stands in no one move's place.
    is_par: bool,
}

impl Demonstration {
    /// The line is played out up to its first new card. It is `None` if it has no moves, or the rules forbid one.
    pub(super) fn of_better_line(played: &Game, start: usize, line: &[Move], automatic: bool) -> Option<Self> {
        let mut game = played.clone();
        game.go_to(start);
        let unseen = game.position().unseen_cards();
        let mut first_card = None;
        for turn in games::counted_turns(game.position(), line, automatic) {
            game.play(&turn, false).ok()?;
            first_card = first_card.or((game.position().unseen_cards() < unseen).then_some(game.turns()));
        }
        let (end, is_win) = (game.turns(), game.position().is_won());
        let point = first_card.unwrap_or(end).min(if is_win { start + MOST_TURNS_TO_THE_POINT } else { end });
        game.go_to(start)?;
        Some(Self { game, start, point, is_win, is_par: false })
    }

    /// A whole game, which is played out to its end.
    pub(super) fn of_par(played: &Game, line: &[Move], automatic: bool) -> Option<Self> {
        let shown = Self::of_better_line(played, 0, line, automatic)?;
        Some(Self { point: shown.game.history().len(), is_par: true, ..shown })
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// How many turns of the reviewed game come before the line.
    pub(crate) fn start(&self) -> usize {
        self.start
    }

    /// How many turns of the line are made.
    pub(crate) fn step(&self) -> usize {
        self.game.turns() - self.start
    }

    pub(crate) fn steps(&self) -> usize {
        self.game.history().len() - self.start
    }

    pub(crate) fn is_win(&self) -> bool {
        self.is_win
    }

    pub(crate) fn is_par(&self) -> bool {
        self.is_par
    }

    pub(crate) fn is_at_point(&self) -> bool {
        self.game.turns() == self.point
    }

    /// The moves of the line that are still to come.
    pub(crate) fn rest(&self) -> &[Move] {
        let history = self.game.history();
        history.moves(self.game.turns()..history.len())
    }

    /// Returns the position that was in view, or `None` if it still is.
    pub(super) fn go_to_step(&mut self, step: usize) -> Option<Position> {
        self.game.go_to(self.start + step.min(self.steps()))
    }
}
