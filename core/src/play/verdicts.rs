use crate::cards::{Card, Move};
use crate::games::{Place, Position};
use std::collections::BTreeSet;

/// A move described by its cards and not by its piles, so that it can be recognised after other moves have been made.
#[derive(Clone, Copy, Debug, PartialEq)]
struct MoveByCards {
    card: Option<Card>,
    /// It is `None` for a tap on the stock.
    place: Option<Place>,
}

impl MoveByCards {
    fn of(position: &Position, next: Move) -> Self {
        Self { card: position.moved_card(next), place: position.placing(next).map(|placing| placing.place) }
    }
}

/// What has been found out about a game's positions, besides its plan. Only `lost_from`, `are_revealed` and
/// `hinted_turns` are saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Verdicts {
    /// The fewest turns after which the game is proved lost.
    pub(crate) lost_from: Option<usize>,
    /// For each number of turns, the most positions that a search from there was allowed without finding an answer.
    efforts: Vec<u64>,
    /// How many positions have been searched to show the outlook, without the player asking for anything.
    pub(crate) spent_unasked: u64,
    /// The player has seen the verdicts in a review, so playing on counts as helped.
    pub(crate) are_revealed: bool,
    /// The turns that followed a hint, each as the number of turns before it. A review doesn't blame the player for those.
    pub(crate) hinted_turns: BTreeSet<usize>,
    /// The moves that the way back has called the losing one.
    blamed_moves: Vec<MoveByCards>,
}

/// Two games are the same whatever has been found out about them.
impl PartialEq for Verdicts {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Verdicts {
    pub(crate) fn is_lost(&self, turn: usize) -> bool {
        self.lost_from.is_some_and(|lost| lost <= turn)
    }

    pub(crate) fn effort(&self, turn: usize) -> u64 {
        self.efforts.get(turn).copied().unwrap_or_default()
    }

    pub(crate) fn note_lost(&mut self, turn: usize) {
        self.lost_from = Some(self.lost_from.map_or(turn, |lost| lost.min(turn)));
    }

    pub(crate) fn note_blamed(&mut self, position: &Position, next: Move) {
        self.blamed_moves.push(MoveByCards::of(position, next));
    }

    /// Whether the same cards have been blamed for a loss, here or in another position.
    pub(crate) fn is_blamed(&self, position: &Position, next: Move) -> bool {
        self.blamed_moves.contains(&MoveByCards::of(position, next))
    }

    pub(crate) fn note_effort(&mut self, turn: usize, positions: u64) {
        self.efforts.resize(self.efforts.len().max(turn + 1), 0);
        self.efforts[turn] = self.efforts[turn].max(positions);
    }

    /// Forgets the verdicts on the positions after `turn`, when the game takes another way from there.
    pub(super) fn forget_after(&mut self, turn: usize) {
        self.lost_from = self.lost_from.filter(|&lost| lost <= turn);
        self.efforts.truncate(turn + 1);
        self.hinted_turns.retain(|&hinted| hinted < turn);
    }
}
