//! Finishing a game that needs no more thought.

use crate::cards::{Move, Pile};
use crate::games::columns::{ColumnRules, Goal};
use crate::games::{Position, Redeals};

/// The rest of the game, if obvious moves win it, however its unseen cards lie.
pub(super) fn finishing_moves(rules: &ColumnRules, position: &Position) -> Option<Vec<Move>> {
    let goes_round = rules.stock.redeals() == Redeals::Unlimited;
    // The order of a stock makes no difference if each of its cards comes up again and again.
    let is_order_of_stock_idle = goes_round && !rules.stock.shifts_with_waste();
    let unknown_cards = if is_order_of_stock_idle { position.hidden_cards() } else { position.unseen_cards() };
    if position.is_won() || unknown_cards > 0 {
        return None;
    }
    let mut position = position.clone();
    let mut moves = Vec::new();
    let mut redeals_at_last_card = position.redeals;
    while !position.is_won() {
        let obvious_moves = position.sources().filter_map(|from| match rules.goal {
            Goal::AceUp | Goal::AceUpAndBack => top_card_home(&position, from),
            Goal::WholeSuits => run_onto_parent(&position, from),
        });
        let next = match obvious_moves.min_by_key(|&next| position.moved_card(next).map(|card| card.rank)) {
            Some(lowest) => {
                redeals_at_last_card = position.redeals;
                lowest
            }
            None if goes_round && !position.has_gone_round_since(redeals_at_last_card) => Move::STOCK,
            None => return None,
        };
        position.play(next).ok()?;
        moves.push(next);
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
