use super::{EarlierTry, History, MOST_MOVES, Plan, Progress, Refusal, Verdicts, players_move};
use crate::rules::{Card, Move, Position, Variant};
use crate::solver::{is_dead_end, without_circles};

/// A restart can be taken back until the new try has more turns than this, all of which that would cost.
const TURNS_AFTER_RESTART: usize = 10;

/// A jump back by any number of turns, which one Undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Jump {
    pub(crate) to: usize,
    /// As it was before the jump.
    pub(crate) history: History,
    /// That of the won game, if the jump restarted one. It has no plan.
    pub(crate) ended: Option<Progress>,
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
    jump: Option<Jump>,
    pub(crate) verdicts: Verdicts,
    is_dead_end: bool,
}

impl Game {
    pub(crate) fn new(variant: Variant, progress: Progress) -> Self {
        let position = Position::deal(variant, progress.deal);
        let (history, verdicts) = Default::default();
        let mut game = Self { progress, history, position: position.clone(), jump: None, verdicts, is_dead_end: false };
        game.arrive(position);
        game
    }

    /// A saved game, if the rules allow every turn of it. A plan that doesn't win is dropped.
    pub(crate) fn restore(variant: Variant, progress: Progress, history: History) -> Option<Self> {
        let mut game = Self::new(variant, progress);
        game.allows(&history).then_some(())?;
        game.history = history;
        game.progress.plan = game.progress.plan.take().filter(|plan| {
            plan.turn <= game.history.len()
                && game.position_at(plan.turn).after_moves(&plan.moves).is_some_and(|end| end.is_won())
        });
        game.arrive(game.position_at(game.turns()));
        Some(game)
    }

    /// One that the rules don't allow is dropped.
    pub(crate) fn restore_jump(&mut self, jump: Jump) {
        let is_back = jump.to < jump.history.cursor && jump.to <= self.history.len();
        let shares_start =
            is_back && self.allows(&jump.history) && jump.history.moves(0..jump.to) == self.history.moves(0..jump.to);
        self.jump = shares_start.then_some(jump);
    }

    /// A loss that lies beyond the moves, or that the plan disproves, is dropped.
    pub(crate) fn restore_loss(&mut self, turn: usize) {
        if turn <= self.history.len() && self.outlook_at(turn) != Outlook::Yes {
            self.verdicts.note_lost(turn);
        }
    }

    pub(crate) fn jump(&self) -> Option<&Jump> {
        self.jump.as_ref()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// In the order of dealing. A card's place in it is its id on the board.
    pub(crate) fn dealt_cards(&self) -> Vec<Card> {
        self.progress.deal.cards_of(self.position.rules())
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn turns(&self) -> usize {
        self.history.cursor
    }

    /// Whether replacing it would be giving it up.
    pub(crate) fn is_under_way(&self) -> bool {
        self.history.len() > 0 && !self.progress.won && (self.progress.played || !self.progress.is_uncounted())
    }

    pub(crate) fn position_at(&self, turn: usize) -> Position {
        self.start().after_moves(self.history.moves(0..turn)).unwrap_or_else(|| self.position.clone())
    }

    /// The move that the player made after so many turns. `position` is the one that it was made in.
    pub(crate) fn move_made(&self, turn: usize, position: &Position) -> Move {
        players_move(position, self.history.turn(turn))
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
        self.progress.plan = self.plan_from_here().or(self.progress.plan.take());
        self.progress.helped |= self.verdicts.are_revealed && !self.progress.won;
        // The record was set by the win that this move leaves behind.
        self.progress.set_record = false;
        let is_redone = cursor < self.history.len() && self.history.turn(cursor) == turn;
        self.verdicts.forget_after(cursor + usize::from(is_redone));
        self.jump.take_if(|jump| jump.to > 0 || cursor >= TURNS_AFTER_RESTART);
        self.history.push(&turn);
        Ok(self.arrive(position))
    }

    /// Undoes or redoes until `turn` turns are made, and gives the position that was left. Nothing, if there is no such
    /// turn or the game is there already.
    pub(crate) fn go_to(&mut self, turn: usize) -> Option<Position> {
        if turn == self.turns() || turn > self.history.len() {
            return None;
        }
        let position = self.position_at(turn);
        // To redo all of a win is no new win.
        let jump =
            self.jump.take_if(|jump| jump.to > 0 || position.is_won() && jump.ended.is_some() && !self.progress.won);
        self.resume_try(jump.and_then(|jump| jump.ended));
        self.history.cursor = turn;
        Some(self.arrive(position))
    }

    /// As `go_to` an earlier turn, but so that one Undo takes it back.
    pub(crate) fn jump_back(&mut self, turn: usize) -> Option<Position> {
        let history = (turn < self.turns()).then(|| self.history.clone())?;
        self.go_to(turn).inspect(|_| self.jump = Some(Jump { to: turn, history, ended: None }))
    }

    /// A game that has been won starts a new try, which is compared with `won`.
    pub(crate) fn restart(&mut self, won: Option<EarlierTry>) -> Option<Position> {
        let own = EarlierTry { won: true, millis: self.progress.millis, turns: self.history.len() };
        let before = self.jump_back(0)?;
        if let Some(jump) = self.jump.as_mut().filter(|_| self.progress.won) {
            let (plan, Progress { day, level, .. }) = (self.progress.plan.take(), &self.progress);
            let replay = Progress {
                plan,
                day: *day,
                level: *level,
                replay: won.or(Some(own)),
                ..Progress::new(self.progress.deal)
            };
            jump.ended = Some(std::mem::replace(&mut self.progress, replay));
        }
        Some(before)
    }

    fn resume_try(&mut self, ended: Option<Progress>) {
        if let Some(ended) = ended {
            self.progress = Progress { plan: self.progress.plan.take(), ..ended };
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.turns() > 0 || self.jump.is_some()
    }

    /// Gives the position that was left, unless the game isn't where a jump led.
    pub(crate) fn take_back_jump(&mut self) -> Option<Position> {
        let Jump { to, history, ended } = self.jump.take_if(|jump| jump.to == self.history.cursor)?;
        self.resume_try(ended);
        if !self.history.turns().eq(history.turns()) {
            self.progress.plan = self.plan_from_here().or(self.progress.plan.take());
            self.verdicts.forget_after(to);
        }
        self.history = history;
        Some(self.arrive(self.position_at(self.turns())))
    }

    /// The game as it has gone so far, to be looked through.
    pub(crate) fn copy_for_review(&self) -> Self {
        let mut copy = Self { jump: None, ..self.clone() };
        let won = self.position.is_won().then(|| Plan { turn: self.turns(), moves: Vec::new(), tidy: false });
        copy.progress.plan = won.or(self.plan_from_here()).or(copy.progress.plan);
        copy.verdicts.forget_after(self.turns());
        copy.history.forget_undone();
        copy
    }

    pub(crate) fn outlook(&self) -> Outlook {
        if self.position.is_won() { Outlook::Yes } else { self.outlook_at(self.turns()) }
    }

    pub(crate) fn outlook_at(&self, turn: usize) -> Outlook {
        if self.progress.plan.as_ref().is_some_and(|plan| plan.turn >= turn) {
            Outlook::Yes
        } else if self.verdicts.is_lost(turn) {
            Outlook::No
        } else {
            Outlook::NotKnown
        }
    }

    /// Whether the moves that are left, if any, lead nowhere.
    pub(crate) fn is_dead_end(&self) -> bool {
        self.is_dead_end
    }

    /// The turn that is proved to have lost a game that could be won.
    pub(crate) fn losing_turn(&self) -> Option<usize> {
        self.progress.plan.as_ref().map(|plan| plan.turn).filter(|&turn| self.verdicts.lost_from == Some(turn + 1))
    }

    /// Whether `next` is the move that was made from here before, on a way that is known to end in a loss. It is if that move
    /// is proved to lose, or if this is the last position on that way that is known to come out.
    pub(crate) fn leads_back_to_loss(&self, next: Move) -> bool {
        let turn = self.turns();
        let is_last_known_win = self.progress.plan.as_ref().is_some_and(|plan| plan.turn == turn);
        let ends_in_loss = self.verdicts.lost_from.is_some_and(|lost| lost == turn + 1 || is_last_known_win);
        ends_in_loss && turn < self.history.len() && self.history.turn(turn)[0] == next
    }

    /// Whether the deal is known to come out. The solver has won those that have a level, and all daily ones.
    pub(crate) fn is_winnable_deal(&self) -> bool {
        let Progress { plan, level, day, won, .. } = &self.progress;
        plan.is_some() || level.is_some() || day.is_some() || *won || self.progress.is_uncounted()
    }

    /// Cuts out of the plan each stretch that returns to a position, so that hints can't go round in circles.
    pub(crate) fn straighten_plan(&mut self) {
        if let Some(plan) = self.progress.plan.as_mut().filter(|plan| plan.turn == self.history.cursor) {
            plan.moves = without_circles(&self.position, &plan.moves);
        }
    }

    /// The moves of a plan that is fit to show.
    pub(crate) fn planned_moves(&self) -> Option<&[Move]> {
        let plan = self.progress.plan.as_ref().filter(|plan| plan.tidy && plan.turn == self.turns())?;
        Some(plan.moves.as_slice()).filter(|moves| !moves.is_empty())
    }

    /// A known win from the present position, by way of the undone turns if the plan starts further on.
    pub(crate) fn plan_from_here(&self) -> Option<Plan> {
        let plan = self.progress.plan.as_ref().filter(|plan| plan.turn >= self.turns())?;
        let undone = self.history.moves(self.turns()..plan.turn);
        Some(Plan { turn: self.turns(), moves: [undone, &plan.moves].concat(), tidy: plan.tidy && undone.is_empty() })
    }

    pub(crate) fn is_lost_deal(&self) -> bool {
        self.verdicts.is_lost(0)
    }

    fn start(&self) -> Position {
        Position::deal(self.position.variant, self.progress.deal)
    }

    fn allows(&self, history: &History) -> bool {
        history.cursor <= history.len() && self.start().after_moves(history.moves(0..history.len())).is_some()
    }

    /// Takes the position at the history's cursor, and gives the one that was left.
    fn arrive(&mut self, position: Position) -> Position {
        self.follow_plan();
        self.is_dead_end = self.outlook_at(self.turns()) != Outlook::Yes && is_dead_end(&position);
        if self.is_dead_end {
            self.verdicts.note_lost(self.turns());
        }
        std::mem::replace(&mut self.position, position)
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
