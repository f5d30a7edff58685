//! Finishing a game that needs no more thought.

use crate::cards::{Move, Pile};
use crate::games::Position;
use crate::games::columns::{ColumnRules, Goal};

/// The rest of the game, if no card is unseen and obvious moves win it.
pub(super) fn finishing_moves(rules: &ColumnRules, position: &Position) -> Option<Vec<Move>> {
    if position.is_won() || position.unseen_cards() > 0 {
        return None;
    }
    let mut position = position.clone();
    let mut moves = Vec::new();
    while !position.is_won() {
        let obvious_moves = position.sources().filter_map(|from| match rules.goal {
            Goal::AceUp => top_card_home(&position, from),
            Goal::WholeSuits => run_onto_parent(&position, from),
        });
        let lowest = obvious_moves.min_by_key(|&next| position.moved_card(next).map(|card| card.rank))?;
        position.play(lowest).ok()?;
        moves.push(lowest);
    }
    Some(moves)
}

fn top_card_home(position: &Position, from: Pile) -> Option<Move> {
    position.foundation_for(position.lead(from, 1)?)?;
    Some(Move::cards(from, Pile::Foundation, 1))
}

/// The move of a pile's whole top run onto the card that it follows.
fn run_onto_parent(position: &Position, from: Pile) -> Option<Move> {
    let count = position.column(from).map_or(1, |column| column.run());
    let card = position.lead(from, count)?;
    let has_parent_on_top = |&to: &Pile| to != from && position.lead(to, 1).is_some_and(|top| card.follows(top));
    position.column_piles().find(has_parent_on_top).map(|to| Move::cards(from, to, count))
}
