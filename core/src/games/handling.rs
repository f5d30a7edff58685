//! The questions that say how a player handles the cards of a game, and how its rules are explained.
//!
//! A *shortcut* moves several cards in one turn where the rules would take them one by one. It is written like any other
//! move, but it isn't legal: the turn that is played and saved holds its single moves.

use super::{Position, Variant};
use crate::cards::{Card, Move, Pile, Play};

/// The answers that are given here are those of a game without columns and shortcuts.
pub(crate) trait Handling {
    /// The most cards that the player may pick up from a pile, for a legal move or for a shortcut.
    fn reach(&self, position: &Position, from: Pile) -> usize {
        position.grip(from)
    }

    /// Where the player may take the top `count` cards of a pile: the legal moves, and then the shortcuts.
    fn offered_moves(&self, position: &Position, from: Pile, count: usize) -> Vec<Move> {
        position.moves_of(from, count)
    }

    /// The legal moves that a shortcut stands for, or `None` if `shortcut` isn't one.
    fn single_moves(&self, _position: &Position, _shortcut: Move) -> Option<Vec<Move>> {
        None
    }

    /// Whether a hint gives a shortcut as one move. It does where players seldom move such cards one by one.
    fn hints_at_shortcuts(&self) -> bool {
        false
    }

    /// The offered moves that a tap on the top `count` cards of a pile may mean, best first.
    fn places_for_tap(&self, position: &Position, from: Pile, count: usize) -> Vec<Move> {
        self.offered_moves(position, from, count)
    }

    /// Whether a tap that may mean several moves only picks the card, so that a second tap can choose, while a tap with
    /// one meaning makes its move at once. Otherwise the player's setting says what a tap does.
    fn lets_second_tap_choose(&self) -> bool {
        false
    }

    /// The rest of the game, if it is sure to be won and takes no thought.
    fn finishing_moves(&self, position: &Position) -> Option<Vec<Move>>;

    /// Whether quick taps on the stock are likely to be meant. They are where each tap only turns a card.
    fn is_stock_tapped_quickly(&self) -> bool {
        true
    }

    /// Why a card can't go where the player wanted it. `wanted` is that pile, if the player has shown it.
    fn why_not(&self, position: &Position, card: Card, wanted: Option<Pile>) -> WhyNot;

    /// Whether `card` lies in order on `beneath`. A column that lacks room hides the inside of such a sequence first.
    fn is_in_order(&self, _card: Card, _beneath: Card) -> bool {
        false
    }

    /// Whether the player looks for `other` while holding `card`. Such cards are marked when one of them is touched.
    fn are_neighbors(&self, card: Card, other: Card) -> bool;

    /// Whether red and black matter to the rules. The suits must then keep those two colours.
    fn goes_by_color(&self) -> bool {
        false
    }

    /// The rules of moving, as the rules page shows them.
    fn rule_points(&self, variant: Variant) -> Vec<RulePoint>;
}

pub(crate) struct WhyNot {
    /// The key of a text, which may use the variables `$card`, `$parent`, `$rank` and `$count`.
    pub(crate) key: &'static str,
    /// The card that would be needed, or that is in the way. `$rank` is its rank.
    pub(crate) parent: Card,
    /// How many cards can be moved together.
    pub(crate) count: usize,
}

pub(crate) enum RulePoint {
    /// The key of a text.
    Told(&'static str),
    /// The key of a text, with a move that shows the rule.
    Shown { key: &'static str, before: Position, next: Move },
}

impl Position {
    fn handling(&self) -> &'static dyn Handling {
        self.variant.handling()
    }

    /// See [`Handling::reach`].
    pub(crate) fn reach(&self, from: Pile) -> usize {
        self.handling().reach(self, from)
    }

    /// See [`Handling::offered_moves`].
    pub(crate) fn offered_moves(&self, from: Pile, count: usize) -> Vec<Move> {
        self.handling().offered_moves(self, from, count)
    }

    /// See [`Handling::single_moves`].
    pub(crate) fn single_moves(&self, shortcut: Move) -> Option<Vec<Move>> {
        self.handling().single_moves(self, shortcut)
    }

    /// See [`Handling::places_for_tap`].
    pub(crate) fn places_for_tap(&self, from: Pile, count: usize) -> Vec<Move> {
        self.handling().places_for_tap(self, from, count)
    }

    /// See [`Handling::finishing_moves`].
    pub(crate) fn finishing_moves(&self) -> Option<Vec<Move>> {
        self.handling().finishing_moves(self)
    }

    /// See [`Handling::why_not`].
    pub(crate) fn why_not(&self, card: Card, wanted: Option<Pile>) -> WhyNot {
        self.handling().why_not(self, card, wanted)
    }

    /// A turn that starts here, without the safe moves that follow the player's own.
    pub(crate) fn own_moves<'a>(&self, turn: &'a [Move]) -> &'a [Move] {
        let (mut position, mut own) = (self.clone(), 0);
        for (index, &next) in turn.iter().enumerate() {
            if index == 0 || position.safe_move() != Some(next) {
                own = index + 1;
            }
            if position.try_play(next).is_err() {
                break;
            }
        }
        &turn[..own]
    }

    /// The move that the player made for a turn that starts here: a shortcut, or else the turn's first move.
    pub(crate) fn players_move(&self, turn: &[Move]) -> Move {
        let first = turn[0];
        let Play::Cards { from, .. } = first.0 else { return first };
        if turn.len() == 1 {
            return first;
        }
        // Cards that followed the first one home by themselves make no shortcut.
        let own = self.own_moves(turn).len();
        let is_turn =
            |next: Move| self.single_moves(next).is_some_and(|moves| moves.len() >= own && turn.starts_with(&moves));
        let mut offered = (2..=self.reach(from)).flat_map(|count| self.offered_moves(from, count));
        offered.find(|&next| own > 1 && is_turn(next)).unwrap_or(first)
    }

    /// Whether two moves do the same. It matters which gap a card goes to only while the stock may deal on it.
    pub(crate) fn are_alike(&self, one: Move, other: Move) -> bool {
        one == other || (self.are_columns_alike() && self.placing(one) == self.placing(other))
    }

    /// Whether the order of the columns makes no difference. It does while the stock may deal on them.
    pub(super) fn are_columns_alike(&self) -> bool {
        self.stock.is_empty() || self.variant.table_plan().waste.is_some()
    }

    /// Whether a move takes a whole column to an empty one.
    pub(crate) fn is_pointless(&self, next: Move) -> bool {
        let Play::Cards { from, to, count } = next.0 else { return false };
        self.is_gap(to) && self.column(from).is_some_and(|column| column.cards.len() == usize::from(count))
    }
}
