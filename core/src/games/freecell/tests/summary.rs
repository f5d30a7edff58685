//! What the test of agreement compares between the board and the rules.

use crate::cards::{Card, Move};
use crate::games::Position;
use crate::games::freecell::board::FreeCellBoard;
use crate::games::freecell::cards::{card_of, each};
use crate::games::freecell::path::to_move;
use crate::games::freecell::state::{COLUMNS, Drag, State};
use crate::games::tests::agreement::Comparable;

/// The faces of the cards. A column has its top card first, and the others are sorted.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::games) struct Summary {
    columns: Vec<Vec<usize>>,
    cells: Vec<usize>,
    home: Vec<usize>,
}

fn sorted(cards: impl Iterator<Item = Card>) -> Vec<usize> {
    let mut faces: Vec<usize> = cards.map(Card::face).collect();
    faces.sort_unstable();
    faces
}

impl Comparable for FreeCellBoard {
    type Summary = Summary;

    fn summary_of_state(&self, state: &State) -> Summary {
        let faces = |column: u8| state.column(column).map(|card| card_of(card).face()).collect();
        Summary {
            columns: (0..COLUMNS).map(faces).collect(),
            cells: sorted(each(state.in_cells).map(card_of)),
            home: sorted(each(state.home).map(card_of)),
        }
    }

    fn summary_of_position(&self, position: &Position) -> Summary {
        let faces = |cards: &[Card]| cards.iter().rev().map(|card| card.face()).collect();
        Summary {
            columns: position.columns.iter().map(|column| faces(&column.cards)).collect(),
            cells: sorted(position.reserve.iter().flatten().copied()),
            home: sorted(position.foundations.iter().flatten().copied()),
        }
    }

    fn essence(&self, mut summary: Summary) -> Summary {
        summary.columns.sort();
        summary
    }

    fn to_move(&self, position: &Position, drag: Drag) -> Move {
        to_move(position, drag).unwrap()
    }
}
