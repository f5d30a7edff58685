//! A line as hints give it. A hint is one move of the rules, or in some games a shortcut.

use super::Position;
use crate::cards::{Card, Move, Pile, Play};

/// Taps on the stock that a line makes to get at a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TapsToCard {
    pub(crate) taps: usize,
    /// The card that then lies on top of the waste or the stock.
    pub(crate) card: Card,
    /// The move that plays it.
    pub(crate) then: Move,
}

impl Position {
    /// The hint that begins a line.
    pub(crate) fn first_hint(&self, line: &[Move]) -> Option<Move> {
        let first = *line.first()?;
        let shortcut = self.variant.handling().hints_at_shortcuts().then(|| self.first_shortcut(line)).flatten();
        Some(shortcut.filter(|shortcut| shortcut.target() != Some(Pile::Foundation)).unwrap_or(first))
    }

    /// The longest shortcut that a line begins with.
    pub(super) fn first_shortcut(&self, line: &[Move]) -> Option<Move> {
        // A shortcut moves its cards one at a time.
        let [Move(Play::Cards { from, count: 1, .. }), Move(Play::Cards { count: 1, .. }), ..] = *line else {
            return None;
        };
        let offered = (2..=self.reach(from)).flat_map(|count| self.offered_moves(from, count));
        let length_in_line =
            |next: Move| self.single_moves(next).filter(|moves| line.starts_with(moves)).map(|moves| moves.len());
        offered
            .filter_map(|next| Some((length_in_line(next)?, next)))
            .max_by_key(|&(length, _)| length)
            .map(|(_, next)| next)
    }

    /// The moves of the rules that a move or a shortcut stands for.
    pub(crate) fn spelled_out(&self, next: Move) -> Vec<Move> {
        self.single_moves(next).unwrap_or_else(|| vec![next])
    }

    /// The position after a hint, or `None` if it isn't one that could be given here.
    pub(super) fn after_hint(&self, next: Move) -> Option<Self> {
        if self.variant.handling().hints_at_shortcuts() {
            self.after_moves(&self.spelled_out(next))
        } else {
            self.after_moves(&[next])
        }
    }

    /// The hints that could be given about the top `count` cards of a pile.
    pub(super) fn hints_about(&self, from: Pile, count: usize) -> Vec<Move> {
        if self.variant.handling().hints_at_shortcuts() {
            self.offered_moves(from, count)
        } else {
            self.moves_of(from, count)
        }
    }

    /// The hints of a line, as far as it is legal.
    pub(super) fn hints(&self, mut line: &[Move]) -> Vec<Move> {
        let mut position = self.clone();
        let mut hints = Vec::new();
        while let Some(hint) = position.first_hint(line) {
            let (moves, rest) = line.split_at(position.spelled_out(hint).len().min(line.len()));
            if moves.iter().any(|&next| position.try_play(next).is_err()) {
                break;
            }
            hints.push(hint);
            line = rest;
        }
        hints
    }

    /// The taps that a line begins with, if the stock can be gone through again and the line then plays what they turn up.
    pub(crate) fn search_of_stock(&self, line: &[Move]) -> Option<TapsToCard> {
        let taps = line.iter().take_while(|&&next| next == Move::STOCK).count();
        if taps == 0 || !self.variant.has_redeals() {
            return None;
        }
        let (after, then) = (self.after_moves(&line[..taps])?, *line.get(taps)?);
        let pile = [Pile::Stock, Pile::Waste].into_iter().find(|&pile| then.takes_from(pile))?;
        Some(TapsToCard { taps, card: after.lead(pile, 1)?, then })
    }
}
