//! The lines that the player is shown, and the simulated player.

use crate::cards::Move;
use crate::games::freecell::player;
use crate::games::freecell::weights::WeightFile;
use crate::games::steps::counted_moves;
use crate::games::testing::{dealt, moves, table};
use crate::games::{KnownWin, Position, Verdict, guess, solve_within, tidy};
use crate::search::Limit;
use std::sync::atomic::AtomicBool;

fn any_win(position: &Position) -> Vec<Move> {
    match solve_within(position, Limit::unlimited().positions(20_000)) {
        Verdict::Won(line) => line,
        other => panic!("{other:?}: {}", position.to_json()),
    }
}

fn short_line(position: &Position) -> Vec<Move> {
    tidy(position, &any_win(position), Limit::unlimited()).unwrap()
}

#[test]
fn the_file_of_weights_can_be_read() {
    let file = WeightFile::read().unwrap();
    assert!(!file.speed.weights.is_empty() && !file.shortness.weights.is_empty());
}

#[test]
fn a_tidied_line_is_short_and_is_what_the_table_plays() {
    const DEALS: u32 = 6;
    let (mut all_moves, mut runs) = (0, 0);
    for start in (1..=DEALS).map(|deal| dealt("freecell", deal)) {
        let line = short_line(&start);
        let mut position = start.clone();
        for hint in start.hints(&line) {
            assert!(position.safe_move().is_none_or(|safe| safe == hint));
            runs += usize::from(position.spelled_out(hint).len() > 1);
            all_moves += 1;
            position = position.after_hint(hint).unwrap();
        }
        assert!(position.is_won());
    }
    assert!(all_moves <= 85 * DEALS as usize && runs >= DEALS as usize, "{all_moves} moves, {runs} runs");
}

#[test]
fn tidying_without_a_search_cuts_circles_and_keeps_the_rest() {
    let start = table("freecell", "TC JC QC KC | TS JS KS QH | TH JH KH QS | TD JD QD KD", "");
    let line = any_win(&start);
    let padded = [moves("2-r4 r4-2"), line.clone()].concat();
    let cancelled = AtomicBool::new(true);
    for limit in [Limit::unlimited().positions(0), Limit::unlimited().unless(&cancelled)] {
        assert_eq!(tidy(&start, &padded, limit).as_ref(), Some(&line));
    }
    assert_eq!(tidy(&start, &line[..line.len() - 1], Limit::unlimited()), None);
}

#[test]
fn a_short_line_is_not_replaced_by_a_longer_one() {
    let start = dealt("freecell", 2);
    let line = short_line(&start);
    let again = tidy(&start, &line, Limit::unlimited().positions(500)).unwrap();
    assert!(counted_moves(&start, &again, true) <= counted_moves(&start, &line, true));
}

#[test]
fn a_known_win_is_used_again_after_a_move_that_can_be_taken_back() {
    let deal = dealt("freecell", 3);
    let line = any_win(&deal);
    let mut reused = 0;
    for made in (0..line.len()).step_by(15) {
        let from = deal.after_moves(&line[..made]).unwrap();
        let known = KnownWin { from: from.clone(), moves: line[made..].to_vec() };
        for after in from.legal_moves().into_iter().take(8).map(|next| from.after_moves(&[next]).unwrap()) {
            let can_return = after.legal_moves().into_iter().any(|back| after.after_moves(&[back]).unwrap() == from);
            let found = known.adapted_to(&after);
            assert!(found.as_ref().map_or(!can_return, |moves| after.after_moves(moves).unwrap().is_won()));
            reused += usize::from(found.is_some());
        }
    }
    assert!(reused >= 20, "{reused}");
}

#[test]
fn guesses_in_a_lost_deal_never_repeat_a_position_and_come_to_an_end() {
    let mut position = dealt("freecell", 11_982);
    let mut earlier = Vec::new();
    while let Some(next) = guess(&position, &earlier) {
        earlier.push(position.clone());
        position.play(next).unwrap();
        assert!(!earlier.contains(&position) && earlier.len() < 200);
    }
    assert!(!earlier.is_empty());
}

#[test]
fn the_simulated_player_wins_some_deals_and_every_ending() {
    const TRIES: u32 = 12;
    let mut wins = 0;
    for start in (1..=20).map(|deal| dealt("freecell", deal)) {
        wins += player::wins(&start, TRIES);
        let mut ending = start.clone();
        for next in any_win(&start) {
            if ending.cards_home() < 30 {
                ending.play(next).unwrap();
            }
        }
        assert_eq!(player::wins(&ending, TRIES), TRIES, "{}", ending.to_json());
    }
    assert!((60..=180).contains(&wins), "{wins} of 240");
    assert_eq!(player::wins(&dealt("freecell", 11_982), TRIES), 0);
}
