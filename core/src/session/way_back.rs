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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{dealt, moves};
    use crate::games::{Verdict, solve_within};
    use crate::host::{Clock, memory::Memory};
    use crate::play::Plan;
    use crate::search::Limit;
    use std::sync::atomic::AtomicBool;

    #[test]
    fn a_later_position_is_offered_when_it_is_found_and_one_undo_still_takes_all_back() {
        let mut session = Session::open(Memory::default().host());
        session.change_settings(|settings| settings.only_winnable = false);
        session.deal_number("wasp".parse().unwrap(), 1.try_into().unwrap());
        // The tenth of these loses the game.
        for next in moves("5-1/2 7-2/5 7-1/2 4-1/7 5-2/4 2-4/2 3-7 4-7/2 1-2/12 1-4/3 3-5/2 2-5/22") {
            session.play(&[next]).unwrap();
        }
        // It is made to look as if the first survey had decided nothing.
        let Verdict::Won(win) = solve_within(&dealt("wasp", 1), Limit::unlimited()) else { panic!() };
        let game = session.game_mut().unwrap();
        game.progress.plan = Some(Plan { turn: 0, moves: win, tidy: game.position().variant.has_tidy_wins() });
        (0..=12).for_each(|turn| game.verdicts.note_effort(turn, 900_000));

        session.request_way_back();
        assert!(matches!(session.advice(), Some(Advice::WentBack { turns: 12, mistake: None, .. })));
        while let Some(job) = session.job() {
            session.accept(job.run(&Clock::stopped(), &AtomicBool::new(false)).unwrap());
        }
        assert_eq!(
            (session.advice(), session.game().unwrap().turns()),
            (Some(&Advice::FoundLater { back: 12, later: 9 }), 0)
        );
        session.take_later_way_back();
        assert!(matches!(session.advice(), Some(Advice::WentBack { turns: 3, mistake: Some(_), .. })));
        assert_eq!(session.game().unwrap().turns(), 9);
        session.undo().unwrap();
        assert_eq!(session.game().unwrap().turns(), 12);
    }
}
