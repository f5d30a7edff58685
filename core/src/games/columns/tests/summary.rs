//! What the test of agreement compares in a game with columns.

use crate::cards::Move;
use crate::games::Position;
use crate::games::columns::board::{ColumnBoard, PackedMove, State};
use crate::games::columns::path::to_move;
use crate::games::tests::agreement::Comparable;

/// Cards are told by their faces.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::games) struct Summary {
    /// Each from its top, and each card with whether it is hidden.
    columns: Vec<Vec<(usize, bool)>>,
    open_talon: Vec<usize>,
    stock: Vec<usize>,
    /// The heights of each suit's foundations.
    foundations: Vec<Vec<usize>>,
}

impl Comparable for ColumnBoard {
    type Summary = Summary;

    fn summary_of_state(&self, state: &State) -> Summary {
        let pack = self.rules.pack;
        let face = |card: u8| pack.card(card.into()).face();
        let column = |index| state.column(index).map(|card| (face(card), state.is_hidden(card))).collect();
        let heights = |heights: &[u8; 2]| heights[..pack.decks].iter().map(|&height| height.into()).collect();
        Summary {
            columns: (0..self.columns).map(column).collect(),
            open_talon: self.open_talon(state).map(face).collect(),
            stock: self.stock_cards(state).iter().map(|&card| face(card)).collect(),
            foundations: merged(state.foundations.iter().map(heights).collect(), pack.suits),
        }
    }

    fn summary_of_position(&self, position: &Position) -> Summary {
        let pack = self.rules.pack;
        let columns = position.columns.iter().map(|column| {
            column.cards.iter().enumerate().rev().map(|(index, card)| (card.face(), index < column.hidden)).collect()
        });
        let foundations = position.foundations.chunks(pack.decks).map(|piles| {
            let mut heights: Vec<usize> = piles.iter().map(Vec::len).collect();
            heights.sort_unstable();
            heights
        });
        let open_talon = position.waste.iter().chain(position.reserve.iter().flatten());
        Summary {
            columns: columns.collect(),
            open_talon: open_talon.rev().map(|card| card.face()).collect(),
            stock: position.stock.iter().rev().map(|card| card.face()).collect(),
            foundations: merged(foundations.collect(), pack.suits),
        }
    }

    /// The order of the columns that the stock will never deal to makes no difference.
    fn essence(&self, mut summary: Summary) -> Summary {
        let dealt_to = if self.stock.turns_to_waste { 0 } else { summary.stock.len().min(self.columns) };
        summary.columns[dealt_to..].sort();
        summary
    }

    fn to_move(&self, position: &Position, next: PackedMove) -> Move {
        to_move(position, next).unwrap()
    }
}

/// Where suits are merged, the board and the rules count foundations by different suits. The columns tell which have gone.
fn merged(foundations: Vec<Vec<usize>>, suits: usize) -> Vec<Vec<usize>> {
    if suits < 4 { vec![vec![foundations.iter().flatten().sum()]] } else { foundations }
}
