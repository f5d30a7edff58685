//! The worked examples of docs/proofs.md, in the order in which they stand there. Change the two together.
//! The example of locked cards is a game of Scorpion, and is tested beside that proof.

use super::close_count::CloseCount;
use super::faces::face;
use super::quick_count::has_too_many_runs;
use super::{RunBoard, State, Step, prover};
use crate::cards::Card;
use crate::games::testing::table;
use crate::games::{Position, Verdict, is_dead_end, solve_within};
use crate::search::{Limit, SearchResult};
use std::collections::HashSet;

/// A table with two columns on which only spades are left. Every pile is written with its top card last.
#[derive(Clone, Copy)]
struct Example {
    /// The ranks that the two foundations of spades have reached, the higher first.
    foundations: [usize; 2],
    columns: [&'static str; 2],
    waste: &'static str,
    stock: &'static str,
}

impl Example {
    fn in_game(self, id: &str) -> Position {
        let next_first: Vec<&str> = self.waste.split_whitespace().chain(self.stock.split_whitespace().rev()).collect();
        let deal_the_waste = "s ".repeat(self.waste.split_whitespace().count());
        let mut position = table(id, &self.columns.join("|"), &next_first.join(" "));
        assert!(position.waste.is_empty(), "a card is neither named nor on a foundation");
        position.columns.truncate(2);

        let spades = position.foundations.iter().filter(|pile| pile[0].suit.letter() == 'S');
        let mut heights: Vec<usize> = spades.map(Vec::len).collect();
        heights.sort_by(|a, b| b.cmp(a));
        assert_eq!(heights, self.foundations);
        position.after(&deal_the_waste)
    }

    fn position(self) -> Position {
        self.in_game("josephine")
    }

    fn board(self) -> RunBoard {
        RunBoard::of(&self.position()).unwrap()
    }
}

/// Every position that the rules can reach. It uses nothing of the solver or the prover.
fn reachable(start: &Position) -> HashSet<Position> {
    let mut seen = HashSet::from([start.clone()]);
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        for next in position.legal_moves() {
            let after = position.after_moves(&[next]).unwrap();
            if seen.insert(after.clone()) {
                waiting.push(after);
            }
        }
    }
    seen
}

fn can_be_won(position: &Position) -> bool {
    reachable(position).iter().any(Position::is_won)
}

fn fails_close_count(board: &RunBoard) -> bool {
    CloseCount::new().has_too_many_runs(board, &board.start, u32::MAX)
}

const JACK_BETWEEN_QUEENS: Example =
    Example { foundations: [9, 9], columns: ["TS QS JS", "TS QS"], waste: "JS KS KS", stock: "" };

#[test]
fn every_position() {
    let example = Example { foundations: [13, 9], columns: ["TS KS QS", ""], waste: "JS", stock: "" };
    let position = example.in_game("forty-thieves");
    assert_eq!(reachable(&position).len(), 5);
    assert!(!can_be_won(&position) && !is_dead_end(&position));
    assert_eq!(solve_within(&position, Limit::unlimited()), Verdict::Lost);
    // The prover lets runs move, so the verdict can't have come from it.
    let board = RunBoard::of(&position).unwrap();
    assert!(matches!(prover(&board).run(u64::MAX, &mut Limit::unlimited()), SearchResult::Won(_)));
}

#[test]
fn a_dead_end() {
    let position = JACK_BETWEEN_QUEENS.position();
    assert_eq!(reachable(&position), HashSet::from([position.clone(), position.clone().after("1-2")]));
    assert!(is_dead_end(&position));
}

#[test]
fn states_and_steps() {
    let board = JACK_BETWEEN_QUEENS.board();
    let [jack, queen] = ["JS", "QS"].map(|name| face(Card::parse(name).unwrap()));
    assert_eq!(board.start.loose, [jack].into_iter().collect());
    assert_eq!(board.start.anchors(), [queen, queen].into_iter().collect());
    assert_eq!(RunBoard::of(&JACK_BETWEEN_QUEENS.position().after("1-2")).unwrap().start, board.start);
}

#[test]
fn forced_steps() {
    let example = Example { foundations: [9, 8], columns: ["KS QS JS TS", "QS KS JS"], waste: "9S TS", stock: "" };
    let board = example.board();
    let ten = face(Card::parse("TS").unwrap());
    let mut state = board.start;
    for step in [Step::WasteToColumn, Step::LooseToFoundation(ten), Step::WasteToFoundation] {
        assert_eq!(board.forced_step(&state), Some(step));
        board.take(&mut state, step);
    }
    assert!(can_be_won(&example.position()));
}

#[test]
fn the_quick_count() {
    let example = Example { foundations: [13, 6], columns: ["KS", ""], waste: "8S TS QS 9S JS", stock: "7S" };
    let board = example.board();
    assert!(has_too_many_runs(&board, &board.start) && !can_be_won(&example.position()));

    let with_eight_in_stock = Example { waste: "TS QS 9S JS", stock: "8S 7S", ..example };
    let board = with_eight_in_stock.board();
    assert!(!has_too_many_runs(&board, &board.start) && can_be_won(&with_eight_in_stock.position()));
}

#[test]
fn the_close_count() {
    let example = Example { foundations: [13, 6], columns: ["KS 8S", ""], waste: "7S TS QS 9S JS", stock: "" };
    let board = example.board();
    assert!(!has_too_many_runs(&board, &board.start));
    assert!(fails_close_count(&board) && !can_be_won(&example.position()));
}

#[test]
fn every_state() {
    let example = Example { foundations: [13, 8], columns: ["9S JS KS TS", ""], waste: "", stock: "QS" };
    let board = example.board();
    let steps_from = |state: &State| {
        let mut steps = Vec::new();
        board.steps(state, |step| steps.push(step));
        steps
    };
    let ten_to_gap = Step::AnchorToColumn { column: 0 };
    assert_eq!(steps_from(&board.start), [Step::Deal, ten_to_gap]);

    let ten_moved = board.after(board.start, ten_to_gap);
    assert_eq!(steps_from(&ten_moved), [Step::Deal]);
    let queen_on_king = board.after(ten_moved, Step::Deal);
    assert_eq!(steps_from(&queen_on_king), []);

    let queen_dealt = board.after(board.start, Step::Deal);
    assert_eq!(steps_from(&queen_dealt), [ten_to_gap, Step::WasteToColumn]);
    assert_eq!(board.after(queen_dealt, ten_to_gap), queen_on_king);
    assert_eq!(steps_from(&board.after(queen_dealt, Step::WasteToColumn)), []);

    assert!(!has_too_many_runs(&board, &board.start) && !fails_close_count(&board));
    assert_eq!(prover(&board).run(u64::MAX, &mut Limit::unlimited()), SearchResult::Lost);
    assert!(!can_be_won(&example.position()));
}
