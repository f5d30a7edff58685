//! The questions that say what is legal in a game.

use super::parse::Flaw;
use super::{Position, Shape, Variant};
use crate::cards::{Card, Move, Pack, Pile, Violation};
use std::any::Any;

/// How often the waste may be turned over to make a new stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Redeals {
    Never,
    AtMost(u32),
    Unlimited,
}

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

    /// A move that is safe by the rules, and that the app may therefore make for the player. It leaves the `held` cards.
    fn safe_move(&self, position: &Position, held: &[Card]) -> Option<Move>;

    /// Whether the game has a stock to tap, empty or not.
    fn has_stock(&self) -> bool;

    fn redeals(&self) -> Redeals;

    /// Whether the stock's top card lies face up, and plays.
    fn has_open_stock(&self) -> bool {
        false
    }

    /// Whether the top card of a foundation may be played again.
    fn gives_cards_back(&self) -> bool {
        false
    }

    /// Whether its reserve is made of free cells, which take any card.
    fn has_cells(&self) -> bool {
        false
    }

    /// How its places lie, if it has any.
    fn shape(&self) -> Option<&'static Shape> {
        None
    }

    /// Takes out of `cards`, until `kept` are left, such cards as play could have removed from the game. It prefers the
    /// first ones. If that can't be done, more are left.
    fn take_removable(&self, _cards: &mut Vec<Card>, _kept: usize) -> Vec<Card> {
        Vec::new()
    }

    /// Refuses a typed position that no play could lead to. It has each card once, and the piles that a deal has.
    fn validate(&self, position: &Position) -> Result<(), Flaw>;
}
