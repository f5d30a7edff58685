//! Moving several cards in one turn, where the rules would take them one by one. The turn holds the single moves.

use crate::rules::{Goal, Grip, Move, Pile, Play, Position};

/// How many cards of a pile the player may pick up, at most.
pub(crate) fn reach(position: &Position, from: Pile) -> usize {
    match position.column(from).filter(|_| position.rules().grip == Grip::OneCard) {
        Some(column) => {
            let fit = column.open().windows(2).rev().take_while(|pair| position.rules().lands(pair[1], Some(pair[0])));
            column.open().len().min(1) + fit.count()
        }
        None => position.grip(from),
    }
}

/// Where the player may take the top `count` cards of a pile: the legal moves, and then the shortcuts.
pub(crate) fn offered_moves(position: &Position, from: Pile, count: usize) -> impl Iterator<Item = Move> {
    let rules = position.rules();
    let may_be_shortcut = count > 1 && rules.goal == Goal::AceUp && count <= reach(position, from);
    let columns = position.column_piles().filter(move |_| rules.grip == Grip::OneCard);
    let targets = may_be_shortcut.then(|| columns.chain([Pile::Foundation])).into_iter().flatten();
    let shortcuts =
        targets.map(move |to| Move::cards(from, to, count)).filter(|&next| single_moves(position, next).is_some());
    position.moves_of(from, count).chain(shortcuts)
}

/// The moves that a shortcut stands for. Nothing, if it is none.
pub(crate) fn single_moves(position: &Position, next: Move) -> Option<Vec<Move>> {
    let Play::Cards { from, to, count } = next.0 else { return None };
    let (count, rules) = (usize::from(count), position.rules());
    let lead = position.lead(from, count).filter(|_| count > 1 && from != to && count <= reach(position, from))?;
    let moves = match position.column(to) {
        None if to == Pile::Foundation && count <= position.column(from)?.run() => {
            position.foundation_for(position.lead(from, 1)?).map(|_| vec![Move::cards(from, to, 1); count])?
        }
        Some(column) if rules.grip == Grip::OneCard && rules.lands(lead, column.top()) => {
            let gaps: Vec<Pile> = position.column_piles().filter(|&pile| pile != to && position.is_gap(pile)).collect();
            by_way_of(&gaps, from, to, count)?
        }
        _ => return None,
    };
    position.after_moves(&moves).map(|_| moves)
}

/// The move that the player made for a turn: a shortcut between columns, or else its first.
pub(crate) fn players_move(position: &Position, turn: &[Move]) -> Move {
    let (Play::Cards { from, .. }, true) = (turn[0].0, turn.len() > 2) else { return turn[0] };
    let mut offered = (2..=reach(position, from)).flat_map(|count| offered_moves(position, from, count));
    let is_made = |&next: &Move| {
        next.target() != Some(Pile::Foundation)
            && single_moves(position, next).is_some_and(|moves| turn.starts_with(&moves))
    };
    offered.find(is_made).unwrap_or(turn[0])
}

/// The top cards wait in a gap while the others move. Each gap doubles how many can move.
fn by_way_of(gaps: &[Pile], from: Pile, to: Pile, count: usize) -> Option<Vec<Move>> {
    if count == 1 {
        return Some(vec![Move::cards(from, to, 1)]);
    }
    let (&gap, others) = gaps.split_first()?;
    let waiting = count.saturating_sub(1 << others.len()).clamp(1, count / 2);
    let parts = [(from, gap, waiting), (from, to, count - waiting), (gap, to, waiting)];
    Some(
        parts
            .into_iter()
            .map(|(from, to, count)| by_way_of(others, from, to, count))
            .collect::<Option<Vec<_>>>()?
            .concat(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{moves, table};

    #[test]
    fn each_gap_doubles_the_cards_that_move_and_the_target_is_no_gap_to_wait_in() {
        let run = "KD 9S 8S 7S 6S 5S 4S 3S 2S AS";
        for gaps in 0..=3 {
            let others = ["KH", "KH", "KC", "KC", "KS", "KS", "QH", "QH"][gaps..].join(" | ");
            for (count, parent) in (2..=9).zip(["3S", "4S", "5S", "6S", "7S", "8S", "9S", "TS"]) {
                let position = table("forty-thieves", &format!("{run} | {parent} | {others}"), "");
                let found = single_moves(&position, Move::cards(Pile::Column(0), Pile::Column(1), count));
                assert_eq!(found.is_some(), count <= 1 << gaps, "{count} cards, {gaps} gaps");
                let after = found.map(|line| position.after_moves(&line).unwrap());
                assert!(after.is_none_or(|after| after.columns[1].cards.len() == count + 1));
                let to_gap = single_moves(&position, Move::cards(Pile::Column(0), Pile::Column(9), count));
                assert_eq!(to_gap.is_some(), 2 * count <= 1 << gaps);
            }
        }
    }

    #[test]
    fn only_a_run_whose_top_card_fits_goes_home() {
        let position = table("josephine", "9C 7H 6H 5H | 7S 6S | 5S | 5S | 9D 2C", "");
        let home = |text: &str| single_moves(&position, moves(text)[0]);
        assert_eq!(home("1-f/3"), Some(moves("1-f 1-f 1-f")));
        assert_eq!([home("1-f/4"), home("2-f/2"), home("5-f/2"), home("1-f")], [None, None, None, None]);
    }
}
