//! Going back to the last position from which the game is known to come out, and looking on for a later one.

use super::advice::Advice;
use super::analysis::Findings;
use super::event::{Event, MovedBy};
use super::state::Session;
use super::survey::{self, Probe};
use super::thinking::Request;
use crate::play::Game;

impl Session {
    pub(crate) fn request_way_back(&mut self) -> Vec<Event> {
        if self.begin_request(Request::WayBack) { self.grant_way_back_if_ready() } else { Vec::new() }
    }

    /// Goes to the later position that has been found. One Undo still takes the whole way back back.
    pub(crate) fn take_later_way_back(&mut self) -> Vec<Event> {
        if !matches!(self.advice(), Some(Advice::FoundLater { .. })) {
            return Vec::new();
        }
        let Some(before) = self.change_game(Game::take_back_jump) else { return Vec::new() };
        self.go_back();
        vec![Event::Moved { before, by: MovedBy::Jump }, Event::Advised]
    }

    /// The next searches for the way back, or `None` if there are no more to make.
    pub(super) fn way_back_probe(&self) -> Option<Probe> {
        let game = self.game()?;
        survey::next_probe(game, game.turns(), self.thinking.spent)
    }

    pub(super) fn grant_way_back_if_ready(&mut self) -> Vec<Event> {
        if self.way_back_probe().is_some() { Vec::new() } else { self.go_back() }
    }

    /// The next searches among the turns that were taken back, for as long as the table tells of that.
    pub(super) fn later_probe(&self) -> Option<Probe> {
        let game = self.game()?;
        survey::later_probe(game, game.turns() + self.turns_taken_back()?, self.thinking.spent)
    }

    pub(super) fn add_to_way_back(&mut self, found: Findings) -> Vec<Event> {
        self.thinking.spent += found.spent;
        let (Some(back), Some(game)) = (self.turns_taken_back(), self.game_mut()) else { return Vec::new() };
        if !found.add_to(game) {
            return Vec::new();
        }
        let later = game.progress.plan.as_ref().map_or(0, |plan| plan.turn.saturating_sub(game.turns()));
        let advice = match later {
            0 => Advice::way_back_from(game.turns() + back, game),
            _ => Advice::FoundLater { back, later },
        };
        self.save_game();
        if self.advice() == Some(&advice) { Vec::new() } else { self.tell_of_way_back(advice) }
    }

    fn turns_taken_back(&self) -> Option<usize> {
        match *self.advice()? {
            Advice::WentBack { turns, .. } | Advice::FoundLater { back: turns, .. } => Some(turns),
            _ => None,
        }
    }

    fn go_back(&mut self) -> Vec<Event> {
        let advice = self.game().map_or(Advice::NoWayBack, Advice::way_back);
        let mut events = Vec::new();
        if let (&Advice::WentBack { turns, .. }, Some(game)) = (&advice, self.game()) {
            events = self.jump_back(game.turns() - turns);
        }
        events.extend(self.tell_of_way_back(advice));
        events
    }

    /// A move that is called the losing one is remembered, so that the coach won't hint at it.
    fn tell_of_way_back(&mut self, advice: Advice) -> Vec<Event> {
        if let (&Advice::WentBack { mistake: Some(mistake), .. }, Some(game)) = (&advice, self.game_mut()) {
            let position = game.position().clone();
            game.verdicts.note_blamed(&position, mistake);
        }
        self.advise(advice)
    }
}
