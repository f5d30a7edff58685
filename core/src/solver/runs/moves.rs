//! From steps to moves of the rules.

use super::faces::face;
use super::state::{Problem, State, Step};
use crate::rules::{Card, Move, Pile, Play, Position};

/// The moves that take `steps` from `position`, which `problem` was made from. Safe moves come as soon as they can, and
/// forced steps are taken too, up to the last deal. Nothing, if the rules don't allow one.
pub(in crate::solver) fn to_moves(problem: &Problem, position: &Position, steps: &[Step]) -> Option<Vec<Move>> {
    let (mut line, mut state) = (Line { position: position.clone(), moves: Vec::new() }, problem.start);
    let mut steps = steps.iter().copied();
    loop {
        let step = match line.position.safe_move() {
            Some(safe) => line.play_safe(safe, &state)?,
            None => match problem.forced_step(&state).or_else(|| steps.next()) {
                Some(step) => line.take(step, &state).map(|()| step)?,
                None => return Some(line.moves),
            },
        };
        problem.take(&mut state, step);
    }
}

struct Line {
    position: Position,
    moves: Vec<Move>,
}

impl Line {
    fn play(&mut self, next: Move) -> Option<()> {
        self.moves.push(next);
        self.position.play(next).ok()
    }

    /// Gives the step that the move is.
    fn play_safe(&mut self, safe: Move, state: &State) -> Option<Step> {
        let Play::Cards { from, .. } = safe.0 else { return None };
        let cards = self.position.pile(from);
        let step = match from {
            Pile::Column(column) if cards.len() == usize::from(state.heights[usize::from(column)]) => {
                Step::AnchorHome(column)
            }
            Pile::Column(_) => Step::LooseHome(face(*cards.last()?)),
            _ => Step::WasteHome,
        };
        self.play(safe).map(|()| step)
    }

    fn take(&mut self, step: Step, state: &State) -> Option<()> {
        let columns = &self.position.columns;
        let anchor = |column: u8| {
            let column = usize::from(column);
            columns[column].cards.get(usize::from(state.heights[column]).checked_sub(1)?).copied()
        };
        match step {
            Step::Deal => self.play(Move::STOCK),
            Step::LiftWaste => self.lift(*self.position.waste.last()?),
            Step::WasteHome => self.send_home(*self.position.waste.last()?),
            Step::LiftAnchor(column) => self.lift(anchor(column)?),
            Step::AnchorHome(column) => self.send_home(anchor(column)?),
            Step::LooseHome(wanted) => {
                let loose = columns.iter().zip(state.heights).flat_map(|(column, stub)| &column.cards[stub.into()..]);
                let twins = loose.copied().filter(|&card| face(card) == wanted);
                self.send_home(twins.min_by_key(|&card| self.position.find(card).map(|(_, count)| count))?)
            }
        }
    }

    fn send_home(&mut self, card: Card) -> Option<()> {
        let (pile, count) = self.position.find(card)?;
        if let Some(child) = self.position.lead(pile, count - 1) {
            self.lift(child)?;
        }
        self.play(Move::cards(self.position.find(card)?.0, Pile::Foundation, 1))
    }

    /// To a parent, or else to an empty column, which is made if there is none.
    fn lift(&mut self, card: Card) -> Option<()> {
        if let Some(next) = self.onto_parent(card) {
            return self.play(next);
        }
        if self.gap().is_none() {
            let tidy = self.position.columns.iter().filter(|column| column.run() == column.cards.len());
            self.play(tidy.filter_map(|column| column.cards.first()).find_map(|&base| self.onto_parent(base))?)?;
        }
        let (from, count) = self.position.find(card)?;
        self.play(Move::cards(from, self.gap()?, count))
    }

    fn onto_parent(&self, card: Card) -> Option<Move> {
        let (from, count) = self.position.find(card)?;
        let is_parent = |&to: &Pile| self.position.lead(to, 1).is_some_and(|top| card.follows(top));
        self.position.column_piles().find(is_parent).map(|to| Move::cards(from, to, count))
    }

    fn gap(&self) -> Option<Pile> {
        self.position.column_piles().find(|&pile| self.position.is_gap(pile))
    }
}
