use super::count::{CloseCount, has_too_many_runs};
use super::*;
use crate::rules::testing::{dealt, game, table};
use crate::rules::{Card, Move, Position, SeenPosition};
use crate::solver::{Limit, Verdict, advise, solve_within};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::HashSet;

/// The high cards of one or two suits, twins and all, on two to four columns.
fn small_position(id: &str, seed: u64) -> Position {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut position, mut cards) = (table(id, "", ""), Vec::<Card>::new());
    let (piles, most) = *[(2, 9), (4, 5)].choose(&mut random).unwrap();
    for pile in &mut position.foundations[..piles] {
        cards.extend(pile.drain(13 - random.random_range(2..=most)..));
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

/// A winning line, by trying every move of the rules. Only the order of the columns is passed over.
fn unpruned_win(position: &Position, seen: &mut HashSet<String>) -> Option<Vec<Move>> {
    let mut written = position.notation();
    written.columns.sort();
    if position.is_won() || !seen.insert(format!("{:?}{:?}{}", written.columns, written.waste, written.stock.len())) {
        return position.is_won().then(Vec::new);
    }
    position
        .legal_moves()
        .into_iter()
        .rev()
        .find_map(|next| Some([vec![next], unpruned_win(&position.after_moves(&[next]).unwrap(), seen)?].concat()))
}

/// What the quick count and the close one say.
fn counts(position: &Position, close: &mut CloseCount) -> [bool; 2] {
    let problem = Problem::new(position).unwrap();
    [has_too_many_runs(&problem, &problem.start), close.has_too_many_runs(&problem, &problem.start, 3000)]
}

fn assert_never_counted_out(start: &Position, line: &[Move], close: &mut CloseCount) {
    let mut position = start.clone();
    for &next in line {
        assert_eq!(counts(&position, close), [false; 2], "{}", position.to_json());
        position.play(next).unwrap();
    }
    assert!(position.is_won());
}

#[test]
fn the_counts_and_the_search_agree_with_an_unpruned_search_of_small_positions_and_with_all_its_winning_lines() {
    let (mut close, mut won, mut lost, mut counted) = (CloseCount::new(), 0, 0, [0; 2]);
    for position in (0..5000).map(|seed| small_position("josephine", seed)) {
        let problem = Problem::new(&position).unwrap();
        let proof = Prover::new(&problem, problem.start).run(u64::MAX, &mut Limit::unlimited());
        match (unpruned_win(&position, &mut HashSet::new()), proof) {
            (Some(line), Proof::Won(steps)) => {
                assert_never_counted_out(&position, &line, &mut close);
                assert_never_counted_out(&position, &to_moves(&problem, &position, &steps).unwrap(), &mut close);
                won += 1;
            }
            (None, Proof::Lost) => {
                counted.iter_mut().zip(counts(&position, &mut close)).for_each(|(sum, fired)| *sum += i32::from(fired));
                lost += 1;
            }
            (line, proof) => panic!("{line:?} but {proof:?} in {}", position.to_json()),
        }
    }
    assert!(won > 2000 && lost > 500, "{won} won and {lost} lost are too few to tell");
    assert!(counted[0] > 10 && counted[1] > counted[0] + 50, "the counts fired only {counted:?} times");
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
            let problem = Problem::new(&position).unwrap();
            let essence = |problem: &Problem, state: State| {
                (state.loose, state.open, state.home, state.heights, problem.waste(&state).collect::<Vec<_>>())
            };
            let mut stepped = vec![essence(&problem, problem.start)];
            problem.steps(&problem.start, |step| {
                let mut state = problem.start;
                problem.take(&mut state, step);
                stepped.push(essence(&problem, state));
            });
            for next in position.moves() {
                let after = Problem::new(&position.after_moves(&[next]).unwrap()).unwrap();
                assert!(stepped.contains(&essence(&after, after.start)), "{next} in {}", position.to_json());
            }
            let settled = problem.settled(problem.start);
            problem.steps(&settled, |step| {
                let played = position.after_moves(&to_moves(&problem, &position, &[step]).unwrap()).unwrap();
                let played = Problem::new(&played).unwrap();
                assert_eq!(essence(&played, played.start), essence(&problem, problem.after(settled, step)));
                kinds.insert(std::mem::discriminant(&step));
            });
            let next = match random.random_bool(0.7) {
                true => advise(&SeenPosition::from(&position)).moves.first().copied().unwrap_or(Move::STOCK),
                false => *position.legal_moves().choose(&mut random).unwrap(),
            };
            position.play(next).unwrap();
        }
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn a_waste_that_is_never_played_from_is_lost_at_once_in_all_three_games() {
    for id in ["josephine", "forty-thieves", "napoleons-square"] {
        let dealt_out = |deal: u32| dealt(id, deal).after(&"s ".repeat(game(id).rules().talon_cards()));
        let is_lost = |&deal: &u32| solve_within(&dealt_out(deal), Limit::unlimited().positions(0)) == Verdict::Lost;
        assert!((1..=20).filter(is_lost).count() >= 2, "{id}");
    }
    assert!(Problem::new(&dealt("maria", 1)).is_none() && Problem::new(&dealt("spider", 1)).is_none());
}
