//! The questions that say what is legal in a game.

use super::parse::Flaw;
use super::{Position, Variant};
use crate::cards::{Card, Move, Pack, Pile, Violation};
use std::any::Any;

pub(super) trait Rules: Any {
    fn pack(&self) -> Pack;

    /// Lays out the start of a game. `cards` is the whole pack, in the order of dealing.
    fn deal(&self, variant: Variant, cards: Vec<Card>) -> Position;

    /// Says which rule a move breaks, if any.
    fn check(&self, position: &Position, next: Move) -> Result<(), Violation>;

    /// Makes a move that `check` allows, and whatever the rules then do by themselves.
    fn apply(&self, position: &mut Position, next: Move);

    /// Every legal move.
    fn moves(&self, position: &Position) -> Vec<Move>;

    /// The legal moves of the top `count` cards of a pile.
    fn moves_of(&self, position: &Position, from: Pile, count: usize) -> Vec<Move>;

    /// The most cards that one move may take from a pile.
    fn grip(&self, position: &Position, from: Pile) -> usize;

    fn is_won(&self, position: &Position) -> bool;

    /// A move that can't cost the win, and that the app may therefore make for the player.
    fn safe_move(&self, position: &Position) -> Option<Move>;

    /// Whether the game has a stock to tap, empty or not.
    fn has_stock(&self) -> bool;

    /// Refuses a typed position that no play could lead to. It has each card once, and the piles that a deal has.
    fn validate(&self, position: &Position) -> Result<(), Flaw>;
}
