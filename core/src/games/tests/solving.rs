mod agreement;

use super::*;
use crate::rules::testing::{dealt, game, table, wins};
use crate::rules::{Card, DealNumber, Goal, Status, Talon, Variant};
use once_cell::sync::Lazy;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::HashSet;

fn verdict(position: &Position, positions: u64) -> Verdict {
    solve_within(position, Limit::unlimited().positions(positions))
}

/// Whether a position can be won, by trying every legal move of the rules. Nothing, if there are too many positions.
fn by_brute_force(start: &Position) -> Option<bool> {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop().filter(|_| seen.len() < 4000) {
        if position.is_won() {
            return Some(true);
        }
        for next in position.moves() {
            let mut after = position.clone();
            after.play(next).unwrap();
            waiting.extend(seen.insert(after.clone()).then_some(after));
        }
        // The most promising is tried first, which decides nothing but how soon a win is found.
        if let Some(best) = (0..waiting.len()).rev().take(40).max_by_key(|&index| progress(&waiting[index])) {
            let last = waiting.len() - 1;
            waiting.swap(best, last);
        }
    }
    (seen.len() < 4000).then_some(false)
}

fn progress(position: &Position) -> usize {
    2 * position.cards_home() + position.columns.iter().map(|column| column.run()).sum::<usize>()
}

/// The last cards of a game, in random order on few columns, so that there are few positions and many are lost.
fn small_position(variant: Variant, seed: u64) -> Position {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (rules, mut position) = (variant.rules(), table(variant.id(), "", ""));
    let mut cards: Vec<Card> = Vec::new();
    let whole_suits = if rules.decks == 1 { random.random_range(1..=2) } else { 1 };
    for (index, pile) in position.foundations.iter_mut().enumerate() {
        let taken = match rules.goal {
            Goal::WholeSuits => 13 * usize::from(index < whole_suits),
            Goal::AceUp => random.random_range(0..=if index < 4 { 7 } else { 1 }),
        };
        cards.extend(pile.drain(13 - taken..));
    }
    cards.shuffle(&mut random);
    let mut some = |most: usize, random: &mut Xoshiro256PlusPlus| {
        cards.split_off(cards.len() - random.random_range(0..=most.min(cards.len())))
    };
    match rules.talon {
        Talon::None => {}
        Talon::Reserve => position.reserve.iter_mut().for_each(|place| *place = some(1, &mut random).pop()),
        Talon::Waste => (position.stock, position.waste) = (some(4, &mut random), some(4, &mut random)),
        Talon::Once | Talon::Rows => position.stock = some(3, &mut random),
    }
    position.columns.truncate(random.random_range(2..=4));
    let (count, hides) = (position.columns.len(), rules.rows[0].contains('#'));
    cards.into_iter().for_each(|card| position.columns[random.random_range(0..count)].cards.push(card));
    for column in position.columns.iter_mut().filter(|_| hides) {
        column.hidden = random.random_range(0..column.cards.len().clamp(1, 4));
    }
    position
}

#[test]
fn verdicts_agree_with_an_unpruned_search_on_small_positions_of_every_game() {
    for variant in Variant::all() {
        let mut counts = [0; 2];
        for position in (0..60).map(|seed| small_position(variant, seed)) {
            let Some(can_be_won) = by_brute_force(&position) else { continue };
            let found = verdict(&position, 1_000_000);
            assert!(found != Verdict::Unknown && (found != Verdict::Lost) == can_be_won, "{}", position.to_json());
            counts[usize::from(can_be_won)] += 1;
        }
        assert!(counts.iter().all(|&count| count >= 3), "{variant:?} has {counts:?} lost and won: too few to tell");
    }
}

/// Late positions: a few random moves off the end of a win, and where random play ends up.
#[test]
fn verdicts_agree_with_an_unpruned_search_late_in_every_game() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut counts = [0; 2];
    for variant in Variant::all() {
        let mut compared = 0;
        for (round, (deal, line)) in WINS[variant.index()].iter().cycle().take(16).enumerate() {
            let (kept, random_moves) = if round < 10 { (line.len() - random.random_range(1..25), 4) } else { (0, 200) };
            let mut position = Position::deal(variant, *deal);
            line[..kept].iter().for_each(|&next| position.play(next).unwrap());
            for _ in 0..random_moves {
                position.legal_moves().choose(&mut random).into_iter().for_each(|&next| position.play(next).unwrap());
            }
            if let Some(can_be_won) = by_brute_force(&position) {
                let found = verdict(&position, 1_000_000);
                assert!(found != Verdict::Unknown && (found != Verdict::Lost) == can_be_won, "{}", position.to_json());
                counts[usize::from(can_be_won)] += 1;
                compared += 1;
            }
        }
        assert!(compared >= 4, "only {compared} positions of {variant:?} were small enough to search");
    }
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?} lost and won: too few to tell");
}

type Win = (DealNumber, Vec<Move>);

/// Four for each variant.
static WINS: Lazy<Vec<Vec<Win>>> = Lazy::new(|| {
    let four = |variant| (0..4).map(|seed| winnable_deal(variant, None, seed, Limit::unlimited()).unwrap()).collect();
    Variant::all().map(four).collect()
});

#[test]
fn no_position_along_a_winning_line_is_called_lost() {
    let own = Variant::all().flat_map(|variant| WINS[variant.index()].iter().map(move |win| (variant, win.clone())));
    for (variant, (deal, line)) in own.chain(wins().into_iter().map(|(variant, deal, line)| (variant, (deal, line)))) {
        let mut position = Position::deal(variant, deal);
        for next in line {
            assert!(verdict(&position, 200) != Verdict::Lost && !is_dead_end(&position), "{}", position.to_json());
            position.play(next).unwrap();
        }
        assert_eq!(position.status(), Status::Won);
    }
}

#[test]
fn a_run_is_split_into_a_gap_when_nothing_else_lets_a_row_be_dealt() {
    let mut position =
        table("spiderette", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | KH QH JH TH 9H 8H 7H 6H 5H 4H 3H", "AH 2H AS");
    position.columns.truncate(3);
    assert!(position.check(Move::STOCK).is_err() && position.status() == Status::Playing);
    let Verdict::Won(line) = verdict(&position, 100_000) else { panic!("no win was found") };
    assert!(line.contains(&Move::STOCK));
    let mut earlier = Vec::new();
    while !position.stock.is_empty() {
        let next = guess(&position, &earlier).unwrap();
        earlier.push(position.clone());
        position.play(next).unwrap();
    }
}

#[test]
fn a_card_is_tried_on_both_twins() {
    // Whether the left and the right one have each been seen to be the only way.
    let mut needed = [false; 2];
    for position in (0..200_000).map(|seed| small_position(game("forty-thieves"), seed)) {
        let onto_card = |next: &Move| next.target().is_some_and(|to| !position.pile(to).is_empty());
        let builds: Vec<Move> = position.moves().filter(onto_card).collect();
        let wins = |next: Move| by_brute_force(&position.clone().after(&next.to_string())) == Some(true);
        let are_twins = |pair: &[Move]| {
            pair.iter()
                .map(|next| position.lead(next.target().unwrap(), 1).unwrap().face())
                .collect::<HashSet<_>>()
                .len()
                == 1
        };
        if builds.len() == 2 && are_twins(&builds) && position.moves().filter(|&next| wins(next)).count() == 1 {
            let Some(only) = builds.iter().position(|&next| wins(next)) else { continue };
            assert!(matches!(verdict(&position, 10_000), Verdict::Won(line) if line[0] == builds[only]));
            needed[only] = true;
        }
        if needed == [true; 2] {
            break;
        }
    }
    assert_eq!(needed, [true; 2]);
}

#[test]
fn cards_that_lock_each_other_are_lost_without_a_search() {
    let locked = |deal: u32| {
        let problem = Problem::new(&dealt("scorpion", deal));
        locks::is_locked(&problem, &problem.start)
    };
    let deal = (1..100).find(|&deal| locked(deal)).unwrap();
    assert_eq!(verdict(&dealt("scorpion", deal), 0), Verdict::Lost);
}

#[test]
fn in_yukon_a_two_that_a_buried_ace_needs_stays_and_the_game_is_won() {
    let position = dealt("yukon", 908).after("2-3/2 7-4 3-5/3 6-5 5-6/8 5-f 2-3 4-7/5");
    assert_eq!(position.safe_move(), None);
    assert!(matches!(verdict(&position, 200_000), Verdict::Won(_)));
    assert!(matches!(verdict(&position.clone().after("6-4/10"), 200_000), Verdict::Won(_)));
    assert_eq!(verdict(&position.after("4-f"), 200_000), Verdict::Lost);
}

#[test]
fn a_limit_in_positions_gives_the_same_answer_on_a_slow_device_and_time_is_only_a_ceiling() {
    let with_clock = |position: &Position, step: Duration| {
        let readings = std::sync::atomic::AtomicU32::new(0);
        let clock = Clock::new(move || step * readings.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
        solve_within(position, Limit::unlimited().positions(30_000).time(&clock, Duration::from_secs(2)))
    };
    for position in (1..=6).map(|deal| dealt("josephine", deal)) {
        assert_eq!(with_clock(&position, Duration::from_millis(1)), verdict(&position, 30_000));
        assert_eq!(with_clock(&position, Duration::from_secs(1)), Verdict::Unknown);
    }
}

#[test]
fn a_dead_end_is_always_lost_and_being_stuck_is_one() {
    let (mut random, mut with_moves) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for (variant, deal) in Variant::all().flat_map(|variant| (1..=12).map(move |deal| (variant, deal))) {
        let mut position = dealt(variant.id(), deal);
        for _ in 0..300 {
            if position.is_won() {
                break;
            }
            if is_dead_end(&position) {
                assert_ne!(by_brute_force(&position), Some(true), "{}", position.to_json());
                with_moves += i32::from(position.status() == Status::Playing);
                break;
            }
            position.play(*position.legal_moves().choose(&mut random).unwrap()).unwrap();
        }
    }
    assert!(with_moves >= 20, "only {with_moves} had moves left");
}

#[test]
fn a_known_win_is_used_again_after_a_move_that_can_be_put_right() {
    let (deal, line) = &WINS[game("josephine").index()][0];
    let start = Position::deal(game("josephine"), *deal).after_moves(&line[..100]).unwrap();
    let known = KnownWin::new(&start, &line[100..]).unwrap();
    let mut reused = 0;
    for after in start.moves().map(|next| start.after_moves(&[next]).unwrap()) {
        let can_return = after.moves().any(|back| after.after_moves(&[back]).unwrap() == start);
        let found = known.replayed_from(&after);
        assert!(found.as_ref().map_or(!can_return, |moves| after.after_moves(moves).unwrap().is_won()));
        reused += i32::from(found.is_some());
    }
    assert!(reused > 1);
}

#[test]
fn a_wandering_line_is_tidied() {
    let (variant, deal, line) = wins().remove(0);
    let start = Position::deal(variant, deal);
    let (mut position, mut padded) = (start.clone(), Vec::new());
    for &next in &line {
        let there_and_back = position.moves().find_map(|away| {
            let mut after = position.clone();
            after.play(away).unwrap();
            after.moves().find(|&back| after.clone().after(&back.to_string()) == position).map(|back| [away, back])
        });
        padded.extend(there_and_back.into_iter().flatten().chain([next]));
        position.play(next).unwrap();
    }
    assert!(padded.len() > line.len() + 20);
    assert!(tidy(&start, &padded, Limit::unlimited()).unwrap().len() <= line.len());
}

#[test]
fn a_deal_of_each_level_is_found_and_the_same_seed_finds_the_same() {
    for variant in Variant::all().filter(|variant| variant.rules().headline) {
        for level in Level::ALL {
            let found = winnable_deal(variant, Some(level), 7, Limit::unlimited()).unwrap();
            assert_eq!(deals::level(&Position::deal(variant, found.0)), level);
            assert_eq!(winnable_deal(variant, Some(level), 7, Limit::unlimited()), Some(found));
        }
    }
}
