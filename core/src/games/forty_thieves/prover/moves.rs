//! Turns steps into moves of the rules.
//!
//! A step assumes that the loose cards lie wherever suits it. On the real table they may first have to be shifted, so
//! one step can take several moves.

use super::faces::{Face, face};
use super::{RunBoard, State, Step};
use crate::cards::{Card, Move, Pile, Play};
use crate::games::Position;

/// The moves that carry out `steps` from `position`, which `board` was made from. Safe moves are made as soon as they
/// can be, and the forced steps before, between and after the given ones are carried out too.
///
/// Returns `None` if the rules refuse a move, as they may in a game that moves one card at a time.
pub(crate) fn to_moves(board: &RunBoard, position: &Position, steps: &[Step]) -> Option<Vec<Move>> {
    let mut line = Line { position: position.clone(), moves: Vec::new() };
    let mut state = board.start;
    let mut steps = steps.iter().copied();
    loop {
        if let Some(safe) = line.position.safe_move() {
            let step = line.step_of_safe_move(safe, &state)?;
            line.play(safe)?;
            board.take(&mut state, step);
        } else if let Some(step) = board.forced_step(&state).or_else(|| steps.next()) {
            line.carry_out(step, &state)?;
            board.take(&mut state, step);
        } else {
            return Some(line.moves);
        }
    }
}

/// The moves so far, and the position that they lead to. A method that plays returns `None` if it can't.
struct Line {
    position: Position,
    moves: Vec<Move>,
}

impl Line {
    fn play(&mut self, next: Move) -> Option<()> {
        self.moves.push(next);
        self.position.play(next).ok()
    }

    fn step_of_safe_move(&self, safe: Move, state: &State) -> Option<Step> {
        let Play::Cards { from, .. } = safe.0 else { return None };
        let Pile::Column(column) = from else { return Some(Step::WasteToFoundation) };
        let cards = self.position.pile(from);
        let is_anchor = cards.len() == usize::from(state.heights[usize::from(column)]);
        Some(if is_anchor {
            Step::AnchorToFoundation { column }
        } else {
            Step::LooseToFoundation(face(*cards.last()?))
        })
    }

    fn carry_out(&mut self, step: Step, state: &State) -> Option<()> {
        match step {
            Step::Deal => self.play(Move::STOCK),
            Step::WasteToColumn => self.play_to_column(*self.position.waste.last()?),
            Step::WasteToFoundation => self.play_to_foundation(*self.position.waste.last()?),
            Step::AnchorToColumn { column } => self.play_to_column(self.anchor(state, column.into())?),
            Step::AnchorToFoundation { column } => self.play_to_foundation(self.anchor(state, column.into())?),
            Step::LooseToFoundation(face) => self.play_to_foundation(self.least_covered_loose_card(state, face)?),
        }
    }

    fn anchor(&self, state: &State, column: usize) -> Option<Card> {
        let index = usize::from(state.heights[column]).checked_sub(1)?;
        self.position.columns[column].cards.get(index).copied()
    }

    /// Of the loose cards with this face, the one that has the fewest cards on it.
    fn least_covered_loose_card(&self, state: &State, wanted: Face) -> Option<Card> {
        let columns = self.position.columns.iter().zip(state.heights);
        let loose = columns.flat_map(|(column, height)| &column.cards[height.into()..]);
        let twins = loose.copied().filter(|&card| face(card) == wanted);
        twins.min_by_key(|&card| self.position.find(card).map(|(_, count)| count))
    }

    /// Moves away whatever lies on the card, and then plays it.
    fn play_to_foundation(&mut self, card: Card) -> Option<()> {
        let (from, count) = self.position.find(card)?;
        if let Some(child) = self.position.lead(from, count - 1) {
            self.play_to_column(child)?;
        }
        // Making a gap for the child may have moved the card itself.
        let (from, _) = self.position.find(card)?;
        self.play(Move::cards(from, Pile::Foundation, 1))
    }

    /// Moves a card, with all that lies on it, onto a bare parent, or else into a gap.
    fn play_to_column(&mut self, card: Card) -> Option<()> {
        if let Some(next) = self.move_onto_parent(card) {
            return self.play(next);
        }
        if self.gap().is_none() {
            self.make_gap()?;
        }
        let (from, count) = self.position.find(card)?;
        self.play(Move::cards(from, self.gap()?, count))
    }

    /// Empties a cleared column by moving its run onto a bare parent.
    fn make_gap(&mut self) -> Option<()> {
        let cleared = self.position.columns.iter().filter(|column| column.run() == column.cards.len());
        let mut bottom_cards = cleared.filter_map(|column| column.cards.first());
        let next = bottom_cards.find_map(|&card| self.move_onto_parent(card))?;
        self.play(next)
    }

    /// The move that would put a card on a bare parent, if it has one.
    fn move_onto_parent(&self, card: Card) -> Option<Move> {
        let (from, count) = self.position.find(card)?;
        let ends_in_parent = |&to: &Pile| self.position.lead(to, 1).is_some_and(|top| card.follows(top));
        let to = self.position.column_piles().find(ends_in_parent)?;
        Some(Move::cards(from, to, count))
    }

    fn gap(&self) -> Option<Pile> {
        self.position.column_piles().find(|&pile| self.position.is_gap(pile))
    }
}
