//! Finishing a game that needs no more thought.

use crate::cards::Move;
use crate::games::Position;

/// With more cards than this in the places, there is still a game to play.
const MOST_CARDS: usize = 5;

/// The rest of the game, if it needs no tap on the stock and shows no card, and if it makes no difference which cards are
/// taken first.
pub(in crate::games) fn finishing_moves(position: &Position) -> Option<Vec<Move>> {
    let cards = position.places.iter().flatten().count();
    if position.hidden_cards() > 0 || !(1..=MOST_CARDS).contains(&cards) {
        return None;
    }
    win_that_cannot_be_missed(position)
}

fn win_that_cannot_be_missed(position: &Position) -> Option<Vec<Move>> {
    if position.is_won() {
        return Some(Vec::new());
    }
    let mut win = None;
    for next in position.legal_moves() {
        let after = position.after_moves(&[next])?;
        let clears_place = after.places != position.places;
        if clears_place && (after.is_won() || after.unseen_cards() == position.unseen_cards()) {
            let rest = win_that_cannot_be_missed(&after)?;
            win.get_or_insert([vec![next], rest].concat());
        }
    }
    win
}
