//! Moving several cards in one turn, where the rules would take them one by one.
//!
//! There are two kinds: a whole run goes home, and cards in order go to another column by way of the empty ones
//! and the free cells.

use crate::cards::{Move, Pile, Play};
use crate::games::Position;
use crate::games::columns::{ColumnRules, Grip};

/// The most cards that the player may pick up from a pile.
pub(super) fn reach(rules: &ColumnRules, position: &Position, from: Pile) -> usize {
    match position.column(from) {
        Some(column) if rules.grip == Grip::OneCard => {
            column.cards_in_order(|card, parent| rules.fits_on(card, parent))
        }
        _ => position.grip(from),
    }
}

/// The shortcuts of the top `count` cards of a pile: to columns from the left, and then home.
pub(super) fn shortcuts(rules: &ColumnRules, position: &Position, from: Pile, count: usize) -> Vec<Move> {
    if count < 2 || !rules.goal.is_card_by_card() || count > reach(rules, position, from) {
        return Vec::new();
    }
    let targets = position.column_piles().chain([Pile::Foundation]);
    let candidates = targets.map(|to| Move::cards(from, to, count));
    candidates.filter(|&shortcut| single_moves(rules, position, shortcut).is_some()).collect()
}

/// The legal moves that a shortcut stands for, or `None` if it isn't one.
pub(super) fn single_moves(rules: &ColumnRules, position: &Position, shortcut: Move) -> Option<Vec<Move>> {
    let Play::Cards { from, to, count } = shortcut.0 else { return None };
    let count = usize::from(count);
    if count < 2 || from == to || count > reach(rules, position, from) {
        return None;
    }
    let moves = match to {
        Pile::Foundation => run_home(position, from, count)?,
        _ if rules.grip == Grip::OneCard => between_columns(rules, position, from, to, count)?,
        _ => return None,
    };
    position.after_moves(&moves).is_some().then_some(moves)
}

fn run_home(position: &Position, from: Pile, count: usize) -> Option<Vec<Move>> {
    let is_run = count <= position.column(from)?.run();
    let top_fits = position.foundation_for(position.lead(from, 1)?).is_some();
    (is_run && top_fits).then(|| vec![Move::cards(from, Pile::Foundation, 1); count])
}

fn between_columns(rules: &ColumnRules, position: &Position, from: Pile, to: Pile, count: usize) -> Option<Vec<Move>> {
    if !rules.lands(position.lead(from, count)?, position.column(to)?.top()) {
        return None;
    }
    let Room { cells, gaps } = Room::for_move(rules, position, Some(to));
    by_way_of(&cells, &gaps, from, to, count)
}

/// The piles that cards can wait in.
pub(super) struct Room {
    cells: Vec<Pile>,
    gaps: Vec<Pile>,
}

impl Room {
    /// The column that the cards go `to` is no room to wait in.
    pub(super) fn for_move(rules: &ColumnRules, position: &Position, to: Option<Pile>) -> Self {
        Self {
            cells: position.reserve_piles().take(rules.cells).filter(|&cell| position.pile(cell).is_empty()).collect(),
            gaps: position.column_piles().filter(|&pile| Some(pile) != to && position.is_gap(pile)).collect(),
        }
    }

    /// How many cards in order can move together.
    pub(super) fn most_cards(&self) -> usize {
        most_cards(&self.cells, &self.gaps)
    }
}

/// Each cell lets one more card move, and each gap doubles the number.
fn most_cards(cells: &[Pile], gaps: &[Pile]) -> usize {
    (cells.len() + 1) << gaps.len()
}

/// The top cards wait in the cells, or else in the first gap, while the others move. Then they follow them.
fn by_way_of(cells: &[Pile], gaps: &[Pile], from: Pile, to: Pile, count: usize) -> Option<Vec<Move>> {
    if let Some(used_cells) = cells.get(..count - 1) {
        let into_cells = used_cells.iter().map(|&cell| Move::cards(from, cell, 1));
        let out_of_cells = used_cells.iter().rev().map(|&cell| Move::cards(cell, to, 1));
        return Some(into_cells.chain([Move::cards(from, to, 1)]).chain(out_of_cells).collect());
    }
    let (&gap, other_gaps) = gaps.split_first()?;
    // The cards that wait move twice, so there should be as few of them as the other gaps allow.
    let waiting = count.saturating_sub(most_cards(cells, other_gaps)).clamp(1, count / 2);
    let mut moves = by_way_of(cells, other_gaps, from, gap, waiting)?;
    moves.extend(by_way_of(cells, other_gaps, from, to, count - waiting)?);
    moves.extend(by_way_of(cells, other_gaps, gap, to, waiting)?);
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{moves, table};

    #[test]
    fn each_gap_doubles_the_cards_that_move_and_the_target_is_no_gap_to_wait_in() {
        let run = "KD 9S 8S 7S 6S 5S 4S 3S 2S AS";
        for gaps in 0..=3 {
            let others = ["KH", "KH", "KC", "KC", "KS", "KS", "QH", "QH"][gaps..].join(" | ");
            for (count, parent) in (2..=9).zip(["3S", "4S", "5S", "6S", "7S", "8S", "9S", "TS"]) {
                let position = table("forty-thieves", &format!("{run} | {parent} | {others}"), "");
                let found = position.single_moves(Move::cards(Pile::Column(0), Pile::Column(1), count));
                assert_eq!(found.is_some(), count <= 1 << gaps, "{count} cards, {gaps} gaps");
                let after = found.map(|line| position.after_moves(&line).unwrap());
                assert!(after.is_none_or(|after| after.columns[1].cards.len() == count + 1));
                let to_gap = position.single_moves(Move::cards(Pile::Column(0), Pile::Column(9), count));
                assert_eq!(to_gap.is_some(), 2 * count <= 1 << gaps);
            }
        }
    }

    #[test]
    fn only_a_run_whose_top_card_fits_goes_home() {
        let position = table("josephine", "9C 7H 6H 5H | 7S 6S | 5S | 5S | 9D 2C", "");
        let home = |text: &str| position.single_moves(moves(text)[0]);
        assert_eq!(home("1-f/3"), Some(moves("1-f 1-f 1-f")));
        assert_eq!([home("1-f/4"), home("2-f/2"), home("5-f/2"), home("1-f")], [None, None, None, None]);
    }
}
