use super::close_count::CloseCount;
use super::quick_count::has_too_many_runs;
use super::*;
use crate::cards::{Card, Move};
use crate::games::testing::{dealt, table};
use crate::games::{Position, SeenPosition, Verdict, advise, solve_within};
use crate::search::{Limit, SearchResult};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::HashSet;

/// A random position with the high cards of one or two suits, twins included, on two to four columns.
fn small_position(id: &str, seed: u64) -> Position {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut position, mut cards) = (table(id, "", ""), Vec::<Card>::new());
    let (piles, most_per_pile) = *[(2, 9), (4, 5)].choose(&mut random).unwrap();
    for pile in &mut position.foundations[..piles] {
        cards.extend(pile.drain(13 - random.random_range(2..=most_per_pile)..));
    }
    cards.shuffle(&mut random);
    position.columns.truncate(random.random_range(2..=4));
    for column in &mut position.columns {
        column.cards = cards.split_off(cards.len().saturating_sub(random.random_range(1..=4)));
    }
    position.stock = cards.split_off(random.random_range(cards.len() / 3..=cards.len()));
    position.waste = cards;
    position
}

/// Finds a winning line by trying every move of the rules. Its only shortcut is to ignore the order of the columns.
fn unpruned_win(position: &Position, seen: &mut HashSet<String>) -> Option<Vec<Move>> {
    let mut written = position.notation();
    written.columns.sort();
    if position.is_won() {
        return Some(Vec::new());
    }
    if !seen.insert(format!("{:?}{:?}{}", written.columns, written.waste, written.stock.len())) {
        return None;
    }
    position.legal_moves().into_iter().rev().find_map(|next| {
        let rest = unpruned_win(&position.after_moves(&[next]).unwrap(), seen)?;
        Some([vec![next], rest].concat())
    })
}

/// Which of the two counts call a position lost.
struct CountedOut {
    by_quick: bool,
    by_close: bool,
}

fn counted_out(position: &Position, close: &mut CloseCount) -> CountedOut {
    let board = RunBoard::of(position).unwrap();
    CountedOut {
        by_quick: has_too_many_runs(&board, &board.start),
        by_close: close.has_too_many_runs(&board, &board.start, 3000),
    }
}

/// A state in a form that can be compared with a state of another board, whose talon is numbered differently.
#[derive(Debug, PartialEq)]
struct Comparable {
    without_talon: State,
    waste: Vec<Face>,
}

fn comparable(board: &RunBoard, state: State) -> Comparable {
    Comparable { without_talon: State { waste: 0, dealt: 0, ..state }, waste: board.waste(&state).collect() }
}

fn assert_never_counted_out(start: &Position, line: &[Move], close: &mut CloseCount) {
    let mut position = start.clone();
    for &next in line {
        let counted = counted_out(&position, close);
        assert!(!counted.by_quick && !counted.by_close, "{}", position.to_json());
        position.play(next).unwrap();
    }
    assert!(position.is_won());
}

#[test]
fn the_counts_and_the_search_agree_with_an_unpruned_search_of_small_positions_and_with_all_its_winning_lines() {
    let mut close = CloseCount::new();
    let (mut won, mut lost) = (0, 0);
    let (mut by_quick, mut by_close) = (0, 0);
    for position in (0..5000).map(|seed| small_position("josephine", seed)) {
        let board = RunBoard::of(&position).unwrap();
        let proof = prover(&board).run(u64::MAX, &mut Limit::unlimited());
        match (unpruned_win(&position, &mut HashSet::new()), proof) {
            (Some(line), SearchResult::Won(steps)) => {
                assert_never_counted_out(&position, &line, &mut close);
                assert_never_counted_out(&position, &to_moves(&board, &position, &steps).unwrap(), &mut close);
                won += 1;
            }
            (None, SearchResult::Lost) => {
                let counted = counted_out(&position, &mut close);
                by_quick += i32::from(counted.by_quick);
                by_close += i32::from(counted.by_close);
                lost += 1;
            }
            (line, proof) => panic!("{line:?} but {proof:?} in {}", position.to_json()),
        }
    }
    assert!(won > 2000 && lost > 500, "{won} won and {lost} lost are too few to tell");
    assert!(by_quick > 10 && by_close > by_quick + 50, "the counts proved only {by_quick} and {by_close} losses");
}

#[test]
fn forty_thieves_is_lost_only_where_it_is_and_takes_no_win_that_moves_a_run() {
    let mut needed_runs = 0;
    for seed in 0..600 {
        let [thieves, josephine] = ["forty-thieves", "josephine"].map(|id| small_position(id, seed));
        let [can_win, with_runs] =
            [&thieves, &josephine].map(|start| unpruned_win(start, &mut HashSet::new()).is_some());
        match solve_within(&thieves, Limit::unlimited()) {
            Verdict::Won(line) => assert!(can_win && thieves.after_moves(&line).unwrap().is_won()),
            verdict => assert!(!can_win && verdict == Verdict::Lost, "{}", thieves.to_json()),
        }
        needed_runs += i32::from(with_runs && !can_win);
    }
    assert!(needed_runs > 0);
}

#[test]
fn whole_games_that_are_won_are_never_counted_out() {
    let (mut close, mut lines) = (CloseCount::new(), 0);
    for (id, deals) in [("josephine", 40), ("forty-thieves", 20), ("napoleons-square", 10)] {
        for start in (1..=deals).map(|deal| dealt(id, deal)) {
            if let Verdict::Won(line) = solve_within(&start, Limit::unlimited().positions(3000)) {
                assert_never_counted_out(&start, &line, &mut close);
                lines += 1;
            }
        }
    }
    assert!(lines >= 25, "only {lines}");
}

#[test]
fn every_move_of_the_rules_changes_nothing_or_is_a_step_and_every_step_can_be_played() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kinds = HashSet::new();
    for (id, deal) in (1..=12).flat_map(|deal| [("josephine", deal), ("napoleons-square", deal)]) {
        let mut position = dealt(id, deal);
        while !position.stock.is_empty() {
            let board = RunBoard::of(&position).unwrap();
            let mut stepped = vec![comparable(&board, board.start)];
            board.steps(&board.start, |step| {
                let mut state = board.start;
                board.take(&mut state, step);
                stepped.push(comparable(&board, state));
            });
            for next in position.legal_moves() {
                let after = RunBoard::of(&position.after_moves(&[next]).unwrap()).unwrap();
                assert!(stepped.contains(&comparable(&after, after.start)), "{next} in {}", position.to_json());
            }
            let settled = board.settled(board.start);
            board.steps(&settled, |step| {
                let played = position.after_moves(&to_moves(&board, &position, &[step]).unwrap()).unwrap();
                let played = RunBoard::of(&played).unwrap();
                assert_eq!(comparable(&played, played.start), comparable(&board, board.after(settled, step)));
                kinds.insert(std::mem::discriminant(&step));
            });
            let next = if random.random_bool(0.7) {
                advise(&SeenPosition::from(&position)).moves.first().copied().unwrap_or(Move::STOCK)
            } else {
                *position.legal_moves().choose(&mut random).unwrap()
            };
            position.play(next).unwrap();
        }
    }
    assert_eq!(kinds.len(), 6, "some kind of step was never played");
}

#[test]
fn a_waste_that_is_never_played_from_is_lost_at_once_in_all_three_games() {
    for id in ["josephine", "forty-thieves", "napoleons-square"] {
        let dealt_out = |deal: u32| dealt(id, deal).after(&"s ".repeat(dealt(id, deal).stock.len()));
        let is_lost = |&deal: &u32| solve_within(&dealt_out(deal), Limit::unlimited().positions(0)) == Verdict::Lost;
        assert!((1..=20).filter(is_lost).count() >= 2, "{id}");
    }
    assert!(RunBoard::of(&dealt("maria", 1)).is_none() && RunBoard::of(&dealt("spider", 1)).is_none());
}
