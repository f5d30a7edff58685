//! One game: its turns, the position that they lead to, and what is known of whether it comes out.

use super::{EarlierTry, History, MOST_MOVES, Plan, Progress, Refusal, Verdicts};
use crate::cards::{Card, Move};
use crate::games::{Position, Puzzle, Variant, is_dead_end, without_circles};

/// A restart can be taken back until the new try has more turns than this. Taking it back discards those turns, so it must
/// not be possible for long.
const TURNS_AFTER_RESTART: usize = 10;

/// A jump back by any number of turns, which one Undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Jump {
    /// How many turns were made after the jump.
    pub(crate) to: usize,
    /// The game's turns as they were before the jump.
    pub(crate) history: History,
    /// If the jump restarted a won game, this is the progress of that try, without its plan.
    pub(crate) won_try: Option<Progress>,
}

impl Jump {
    fn is_restart(&self) -> bool {
        self.to == 0
    }
}

/// The answer to "Can it still come out?"
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Yes,
    No,
    NotKnown,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) progress: Progress,
    /// The moves from the deal to the game's first position. Only an exercise has any.
    lead_in: Vec<Move>,
    history: History,
    position: Position,
    jump: Option<Jump>,
    pub(crate) verdicts: Verdicts,
    is_dead_end: bool,
}

impl Game {
    pub(crate) fn new(variant: Variant, progress: Progress) -> Self {
        let mut game = Self::unexamined(variant, progress);
        game.examine_position();
        game
    }

    /// Rebuilds a saved game. Returns `None` unless the rules allow every turn of it. A plan that doesn't win is dropped.
    pub(crate) fn restore(variant: Variant, progress: Progress, history: History) -> Option<Self> {
        Self::restore_after(variant, Vec::new(), progress, history)
    }

    /// As `restore`, for a game that begins where the moves of `lead_in` end. Its turns are counted from there.
    pub(crate) fn restore_after(
        variant: Variant,
        lead_in: Vec<Move>,
        progress: Progress,
        history: History,
    ) -> Option<Self> {
        let mut game = Self { lead_in, ..Self::unexamined(variant, progress) };
        if game.position.after_moves(&game.lead_in).is_none() || !game.allows(&history) {
            return None;
        }
        game.history = history;
        game.progress.plan = game.progress.plan.take().filter(|plan| game.is_won_by(plan));
        game.arrive(game.position_at(game.turns()));
        // A dead end leads only to dead ends, so the deal needs no look unless the game stands in one.
        if game.is_dead_end && game.turns() > 0 && is_dead_end(&game.start()) {
            game.verdicts.note_lost(0);
        }
        Some(game)
    }

    /// A game in which each of `moves` is a turn. Returns `None` unless the rules allow them, and they aren't too many.
    pub(crate) fn of_single_moves(variant: Variant, progress: Progress, moves: &[Move]) -> Option<Self> {
        let mut history = History::default();
        for &next in moves {
            history.push(&[next]);
        }
        Self::restore(variant, progress, history).filter(|_| moves.len() <= MOST_MOVES)
    }

    /// Takes a saved jump, unless the rules forbid its turns or they don't begin as this game does.
    pub(crate) fn restore_jump(&mut self, jump: Jump) {
        let leads_back = jump.to < jump.history.cursor && jump.to <= self.history.len();
        let is_valid = leads_back
            && self.allows(&jump.history)
            && jump.history.moves(0..jump.to) == self.history.moves(0..jump.to);
        self.jump = is_valid.then_some(jump);
    }

    /// Takes a saved loss, unless it lies beyond the last turn or the plan disproves it.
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

    /// The cards in the order of dealing. A card's index among them is its id on the board.
    pub(crate) fn dealt_cards(&self) -> Vec<Card> {
        self.position.pack().shuffled(self.progress.deal)
    }

    pub(crate) fn lead_in(&self) -> &[Move] {
        &self.lead_in
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// How many turns are made, not counting undone ones.
    pub(crate) fn turns(&self) -> usize {
        self.history.cursor
    }

    /// Whether any move has been made, even if it is undone.
    pub(crate) fn has_moves(&self) -> bool {
        self.history.len() > 0
    }

    /// Whether replacing this game would be giving it up.
    pub(crate) fn is_under_way(&self) -> bool {
        // A won game that has just been restarted still has its turns to redo, but its new try hasn't begun.
        let is_just_restarted = self.progress.is_replay_of_win() && !self.progress.played;
        self.has_moves() && !self.progress.won && !is_just_restarted
    }

    /// The position after `turn` turns.
    pub(crate) fn position_at(&self, turn: usize) -> Position {
        self.start().after_moves(self.history.moves(0..turn)).unwrap_or_else(|| self.position.clone())
    }

    /// The position after `turn` turns, as one to practise from.
    pub(crate) fn puzzle_at(&self, turn: usize) -> Puzzle {
        Puzzle { deal: self.progress.deal, turns: self.history.turns().take(turn).map(<[Move]>::to_vec).collect() }
    }

    /// Whether no turn has left a safe move to be made, as none does while automatic moves are on.
    pub(crate) fn has_had_automatic_moves(&self) -> bool {
        let mut position = self.start();
        // A card that has been taken down may have been left on purpose, so the turns from there on tell nothing.
        let mut turns =
            self.history.turns().take_while(|turn| turn.iter().all(|next| next.suit_taken_down().is_none()));
        turns.all(|turn| turn.iter().all(|&next| position.try_play(next).is_ok()) && position.safe_move().is_none())
    }

    /// The move that the player made after `turn` turns. `position` is the one that it was made in.
    pub(crate) fn move_made(&self, turn: usize, position: &Position) -> Move {
        position.players_move(self.history.turn(turn))
    }

    /// Makes `moves` as one turn, followed by every safe move if `automatic`. Returns the position that was left.
    pub(crate) fn play(&mut self, moves: &[Move], automatic: bool) -> Result<Position, Refusal> {
        let mut position = self.position.clone();
        for &next in moves {
            position.try_play(next).map_err(|why| Refusal::Illegal(next, why))?;
        }
        let mut turn = moves.to_vec();
        if automatic {
            turn.extend(position.make_safe_moves_but_for(&self.position.cards_held_down(self.history.made(), moves)));
        }
        if self.history.made().len() + turn.len() > MOST_MOVES {
            return Err(Refusal::TooLong);
        }
        self.add_turn(&turn);
        Ok(self.arrive(position))
    }

    /// Undoes or redoes until `turn` turns are made. Returns the position that was left, or `None` if there is no such turn
    /// or the game is there already.
    pub(crate) fn go_to(&mut self, turn: usize) -> Option<Position> {
        if turn == self.turns() || turn > self.history.len() {
            return None;
        }
        let position = self.position_at(turn);
        if let Some(jump) = self.jump.take() {
            // Redoing all of a restarted win is no new win. It brings the won try back.
            let has_redone_win = position.is_won() && jump.won_try.is_some() && !self.progress.won;
            if jump.is_restart() && !has_redone_win {
                self.jump = Some(jump);
            } else {
                self.return_to_try(jump.won_try);
            }
        }
        self.history.cursor = turn;
        Some(self.arrive(position))
    }

    /// Goes to an earlier turn in such a way that one Undo comes back. Returns the position that was left.
    pub(crate) fn jump_back(&mut self, turn: usize) -> Option<Position> {
        if turn >= self.turns() {
            return None;
        }
        let history = self.history.clone();
        let before = self.go_to(turn)?;
        self.jump = Some(Jump { to: turn, history, won_try: None });
        Some(before)
    }

    /// Jumps back to the deal. If the game has been won, that starts a new try, which is compared with `earlier_win`, or
    /// else with the win that it follows.
    pub(crate) fn restart(&mut self, earlier_win: Option<EarlierTry>) -> Option<Position> {
        let own_win = EarlierTry { won: true, millis: self.progress.millis, turns: self.history.len() };
        let before = self.jump_back(0)?;
        if self.progress.won
            && let Some(jump) = &mut self.jump
        {
            let new_try = Progress {
                plan: self.progress.plan.take(),
                day: self.progress.day,
                level: self.progress.level,
                replay: Some(earlier_win.unwrap_or(own_win)),
                ..Progress::new(self.progress.deal)
            };
            jump.won_try = Some(std::mem::replace(&mut self.progress, new_try));
        }
        Some(before)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.turns() > 0 || self.jump.is_some()
    }

    /// Returns the position that was left, or `None` if the game isn't where a jump led.
    pub(crate) fn take_back_jump(&mut self) -> Option<Position> {
        let Jump { to, history, won_try } = self.jump.take_if(|jump| jump.to == self.history.cursor)?;
        self.return_to_try(won_try);
        let has_gone_another_way = !self.history.turns().eq(history.turns());
        if has_gone_another_way {
            self.move_plan_here();
            self.verdicts.forget_after(to);
        }
        self.history = history;
        Some(self.arrive(self.position_at(self.turns())))
    }

    /// A copy of the game as it has gone so far, without its undone turns.
    pub(crate) fn copy_for_review(&self) -> Self {
        let mut copy = Self { jump: None, ..self.clone() };
        if self.position.is_won() {
            copy.progress.plan = Some(Plan { turn: self.turns(), moves: Vec::new(), tidy: false });
        } else {
            copy.move_plan_here();
        }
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
        let last_winnable = self.progress.plan.as_ref()?.turn;
        (self.verdicts.lost_from == Some(last_winnable + 1)).then_some(last_winnable)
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
        plan.is_some() || level.is_some() || day.is_some() || *won || self.progress.is_replay_of_win()
    }

    /// Cuts out of the plan each stretch that returns to a position, so that hints can't go round in circles.
    pub(crate) fn straighten_plan(&mut self) {
        if let Some(plan) = &mut self.progress.plan
            && plan.turn == self.history.cursor
        {
            plan.moves = without_circles(&self.position, &plan.moves);
        }
    }

    /// The moves of the plan, if it starts from the present position and is fit to show.
    pub(crate) fn planned_moves(&self) -> Option<&[Move]> {
        let plan = self.progress.plan.as_ref()?;
        (plan.tidy && plan.turn == self.turns() && !plan.moves.is_empty()).then_some(&plan.moves)
    }

    /// A known win from the present position, by way of the undone turns if the plan starts further on.
    pub(crate) fn plan_from_here(&self) -> Option<Plan> {
        let plan = self.progress.plan.as_ref().filter(|plan| plan.turn >= self.turns())?;
        let undone = self.history.moves(self.turns()..plan.turn);
        Some(Plan { turn: self.turns(), moves: [undone, &plan.moves].concat(), tidy: plan.tidy && undone.is_empty() })
    }

    /// Whether it is proved that the deal can't come out, however it is played.
    pub(crate) fn is_lost_deal(&self) -> bool {
        self.verdicts.is_lost(0)
    }

    /// A game at its deal, which nobody has looked at for a dead end yet.
    fn unexamined(variant: Variant, progress: Progress) -> Self {
        Self {
            position: Position::deal(variant, progress.deal),
            progress,
            lead_in: Vec::new(),
            history: History::default(),
            jump: None,
            verdicts: Verdicts::default(),
            is_dead_end: false,
        }
    }

    fn start(&self) -> Position {
        let dealt = Position::deal(self.position.variant, self.progress.deal);
        if self.lead_in.is_empty() { dealt } else { dealt.after_moves(&self.lead_in).unwrap_or(dealt) }
    }

    /// Whether the rules allow every turn of `history` in this game's deal.
    fn allows(&self, history: &History) -> bool {
        history.cursor <= history.len() && self.start().after_moves(history.moves(0..history.len())).is_some()
    }

    fn is_won_by(&self, plan: &Plan) -> bool {
        plan.turn <= self.history.len()
            && self.position_at(plan.turn).after_moves(&plan.moves).is_some_and(|end| end.is_won())
    }

    /// Puts a legal turn in the place of any undone ones, and forgets what was known only of those.
    fn add_turn(&mut self, turn: &[Move]) {
        let made = self.turns();
        self.move_plan_here();
        self.progress.helped |= self.verdicts.are_revealed && !self.progress.won;
        // The record was set by the win that this move leaves behind.
        self.progress.set_record = false;
        let is_same_as_undone = made < self.history.len() && self.history.turn(made) == turn;
        self.verdicts.forget_after(if is_same_as_undone { made + 1 } else { made });
        // Only a restart can still be taken back after a new move.
        self.jump.take_if(|jump| !jump.is_restart() || made >= TURNS_AFTER_RESTART);
        self.history.push(turn);
    }

    /// Makes a plan that starts further on start from the present position, so that it no longer needs the undone turns.
    fn move_plan_here(&mut self) {
        if let Some(plan) = self.plan_from_here() {
            self.progress.plan = Some(plan);
        }
    }

    /// Brings back the try that a restart ended, if it ended one. The plan stays as it is.
    fn return_to_try(&mut self, won_try: Option<Progress>) {
        if let Some(won_try) = won_try {
            self.progress = Progress { plan: self.progress.plan.take(), ..won_try };
        }
    }

    /// Takes the position at the history's cursor, and returns the one that was left.
    fn arrive(&mut self, position: Position) -> Position {
        let before = std::mem::replace(&mut self.position, position);
        if let Some(plan) = &mut self.progress.plan {
            plan.follow(&self.history, self.history.cursor);
        }
        self.examine_position();
        before
    }

    /// Looks for a dead end, unless the position is known to come out.
    fn examine_position(&mut self) {
        self.is_dead_end = self.outlook_at(self.turns()) != Outlook::Yes && is_dead_end(&self.position);
        if self.is_dead_end {
            self.verdicts.note_lost(self.turns());
        }
    }
}
