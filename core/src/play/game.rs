use super::{History, MOST_MOVES, Refusal};
use crate::rules::{Card, DealNumber, Move, Position, Status, Variant};
use crate::solver::Level;
use serde::{Deserialize, Serialize};

/// A way to win from the position after `turn` turns. It proves every earlier position winnable too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) turn: usize,
    pub(crate) moves: Vec<Move>,
    /// False while it holds the player's own undone moves, which are proof enough but make poor hints.
    pub(crate) tidy: bool,
}

/// What there is to know about a game besides its moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) deal: DealNumber,
    /// The day whose deal this is, if it is a daily one.
    pub(crate) day: Option<i32>,
    pub(crate) millis: u64,
    pub(crate) helped: bool,
    /// Whether the statistics have counted it as played, and as won.
    pub(crate) played: bool,
    pub(crate) won: bool,
    /// Whether that win beat the best time or the fewest moves.
    pub(crate) set_record: bool,
    pub(crate) plan: Option<Plan>,
    /// That of the deal, if it was chosen for one.
    pub(crate) level: Option<Level>,
}

impl Progress {
    pub(crate) fn new(deal: DealNumber) -> Self {
        Self {
            deal,
            day: None,
            millis: 0,
            helped: false,
            played: false,
            won: false,
            set_record: false,
            plan: None,
            level: None,
        }
    }
}

/// Can it still come out?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Yes,
    No,
    NotKnown,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) progress: Progress,
    history: History,
    position: Position,
    /// The first turn count at which the game is proved lost.
    lost_from: Option<usize>,
}

impl Game {
    pub(crate) fn new(variant: Variant, progress: Progress) -> Self {
        let position = Position::deal(variant, progress.deal);
        Self { progress, history: History::default(), position, lost_from: None }
    }

    /// A saved game, if the rules allow every turn of it. A plan that doesn't win is dropped.
    pub(crate) fn restore(variant: Variant, progress: Progress, history: History, cursor: usize) -> Option<Self> {
        let mut game = Self::new(variant, progress);
        replay(game.position.clone(), history.moves(0..history.len()))?;
        game.history = history;
        (cursor <= game.history.len()).then_some(())?;
        game.history.cursor = cursor;
        game.position = game.position_at(cursor);
        game.progress.plan = game.progress.plan.take().filter(|plan| {
            plan.turn <= game.history.len()
                && replay(game.position_at(plan.turn), &plan.moves).is_some_and(|end| end.is_won())
        });
        Some(game)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// In the order of dealing. A card's place in it is its id on the board.
    pub(crate) fn dealt_cards(&self) -> Vec<Card> {
        self.progress.deal.cards(self.position.rules().decks)
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn turns(&self) -> usize {
        self.history.cursor
    }

    /// Whether replacing it would be giving it up.
    pub(crate) fn is_under_way(&self) -> bool {
        self.history.len() > 0 && !self.progress.won
    }

    pub(crate) fn position_at(&self, turn: usize) -> Position {
        let start = Position::deal(self.position.variant, self.progress.deal);
        replay(start, self.history.moves(0..turn)).unwrap_or_else(|| self.position.clone())
    }

    /// Makes `moves` as one turn, followed by every safe move if `automatic`. Gives the position that was left.
    pub(crate) fn play(&mut self, moves: &[Move], automatic: bool) -> Result<Position, Refusal> {
        let play =
            |position: &mut Position, next: Move| position.try_play(next).map_err(|why| Refusal::Illegal(next, why));
        let (mut position, mut turn) = (self.position.clone(), moves.to_vec());
        moves.iter().try_for_each(|&next| play(&mut position, next))?;
        while automatic && let Some(safe) = position.safe_move() {
            play(&mut position, safe)?;
            turn.push(safe);
        }
        if self.history.made().len() + turn.len() > MOST_MOVES {
            return Err(Refusal::TooLong);
        }
        let cursor = self.turns();
        if let Some(plan) = self.plan_from_here() {
            self.progress.plan = Some(plan);
        }
        self.lost_from = self.lost_from.filter(|&lost| lost <= cursor);
        self.history.push(&turn);
        self.follow_plan();
        Ok(std::mem::replace(&mut self.position, position))
    }

    /// Undoes or redoes until `turn` turns are made, and gives the position that was left. Nothing, if there is no such
    /// turn or the game is there already.
    pub(crate) fn go_to(&mut self, turn: usize) -> Option<Position> {
        if turn == self.turns() || turn > self.history.len() {
            return None;
        }
        let position = self.position_at(turn);
        self.history.cursor = turn;
        self.follow_plan();
        Some(std::mem::replace(&mut self.position, position))
    }

    pub(crate) fn outlook(&self) -> Outlook {
        if self.position.is_won() || self.progress.plan.as_ref().is_some_and(|plan| plan.turn >= self.turns()) {
            Outlook::Yes
        } else if self.lost_from.is_some_and(|lost| lost <= self.turns()) || self.position.status() == Status::Stuck {
            Outlook::No
        } else {
            Outlook::NotKnown
        }
    }

    /// The next move of a plan that is fit to show.
    pub(crate) fn planned_move(&self) -> Option<Move> {
        self.progress.plan.as_ref().filter(|plan| plan.tidy && plan.turn == self.turns())?.moves.first().copied()
    }

    /// A known win from the present position, by way of the undone turns if the plan starts further on.
    pub(crate) fn plan_from_here(&self) -> Option<Plan> {
        let plan = self.progress.plan.as_ref().filter(|plan| plan.turn >= self.turns())?;
        let undone = self.history.moves(self.turns()..plan.turn);
        Some(Plan { turn: self.turns(), moves: [undone, &plan.moves].concat(), tidy: plan.tidy && undone.is_empty() })
    }

    pub(crate) fn is_lost_deal(&self) -> bool {
        self.lost_from == Some(0)
    }

    pub(crate) fn note_lost(&mut self, turn: usize) {
        self.lost_from = Some(self.lost_from.map_or(turn, |lost| lost.min(turn)));
    }

    /// Carries the plan past the turns that kept to it.
    fn follow_plan(&mut self) {
        let Some(plan) = &mut self.progress.plan else { return };
        while plan.turn < self.history.cursor && plan.moves.starts_with(self.history.turn(plan.turn)) {
            plan.moves.drain(..self.history.turn(plan.turn).len());
            plan.turn += 1;
        }
    }
}

fn replay(mut position: Position, moves: &[Move]) -> Option<Position> {
    moves.iter().try_for_each(|&next| position.play(next)).ok()?;
    Some(position)
}
