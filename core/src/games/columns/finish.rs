use crate::rules::{Goal, Move, Pile, Position};

/// The rest of the game, if nothing is hidden or undealt and it takes no thought: cards go home from the lowest,
/// or whole runs join the card that they follow.
pub(crate) fn finishing_moves(position: &Position) -> Option<Vec<Move>> {
    if position.is_won() || !position.stock.is_empty() || position.hidden_cards() > 0 {
        return None;
    }
    let (mut position, mut moves) = (position.clone(), Vec::new());
    while !position.is_won() {
        let next = obvious_move(&position)?;
        position.play(next).ok()?;
        moves.push(next);
    }
    Some(moves)
}

fn obvious_move(position: &Position) -> Option<Move> {
    let choices = position.sources().filter_map(|from| {
        let count = match (position.rules().goal, position.column(from)) {
            (Goal::WholeSuits, Some(column)) => column.run(),
            _ => 1,
        };
        let card = position.lead(from, count)?;
        let to = match position.rules().goal {
            Goal::AceUp => position.foundation_for(card).map(|_| Pile::Foundation),
            Goal::WholeSuits => position
                .column_piles()
                .find(|&to| to != from && position.lead(to, 1).is_some_and(|top| card.follows(top))),
        };
        Some((card.rank, Move::cards(from, to?, count)))
    });
    choices.min_by_key(|&(rank, _)| rank).map(|(_, next)| next)
}
