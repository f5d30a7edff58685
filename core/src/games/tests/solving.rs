use super::{by_brute_force, solved_deals, verdict};
use crate::games::testing::{dealt, game, wins};
use crate::games::*;
use crate::host::Clock;
use crate::search::Limit;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::Duration;

/// Late positions: a few random moves off the end of a win, and where random play ends up.
#[test]
fn verdicts_agree_with_an_unpruned_search_late_in_every_game() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut counts = [0; 2];
    for variant in Variant::all() {
        let mut compared = 0;
        for (round, (deal, line)) in solved_deals(variant).iter().cycle().take(16).enumerate() {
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

#[test]
fn no_position_along_a_winning_line_is_called_lost() {
    let own = Variant::all().flat_map(|variant| solved_deals(variant).iter().map(move |win| (variant, win.clone())));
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
    let (deal, line) = &solved_deals(game("josephine"))[0];
    let start = Position::deal(game("josephine"), *deal).after_moves(&line[..100]).unwrap();
    let known = KnownWin { from: start.clone(), moves: line[100..].to_vec() };
    let mut reused = 0;
    for after in start.legal_moves().into_iter().map(|next| start.after_moves(&[next]).unwrap()) {
        let can_return = after.legal_moves().into_iter().any(|back| after.after_moves(&[back]).unwrap() == start);
        let found = known.adapted_to(&after);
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
        let there_and_back = position.legal_moves().into_iter().find_map(|away| {
            let mut after = position.clone();
            after.play(away).unwrap();
            after
                .legal_moves()
                .into_iter()
                .find(|&back| after.clone().after(&back.to_string()) == position)
                .map(|back| [away, back])
        });
        padded.extend(there_and_back.into_iter().flatten().chain([next]));
        position.play(next).unwrap();
    }
    assert!(padded.len() > line.len() + 20);
    assert!(tidy(&start, &padded, Limit::unlimited()).unwrap().len() <= line.len());
}

#[test]
fn a_deal_of_each_level_is_found_and_the_same_seed_finds_the_same() {
    for variant in Variant::all().filter(|variant| variant.has_levels()) {
        for level in Level::ALL {
            let found = winnable_deal(variant, Some(level), 7, Limit::unlimited()).unwrap();
            assert_eq!(deals::level(&Position::deal(variant, found.0)), Some(level));
            assert_eq!(winnable_deal(variant, Some(level), 7, Limit::unlimited()), Some(found));
        }
    }
}
