//! "Lost" is checked against searches that prune nothing.

use super::{GAMES, layout, verdict};
use crate::cards::{ACE, Card, KING, Suit};
use crate::games::klondike::leaps::Leaps;
use crate::games::klondike::sets::{ALL, each};
use crate::games::klondike::solver::search;
use crate::games::klondike::state::{State, Step};
use crate::games::testing::dealt;
use crate::games::{Position, Verdict};
use crate::search::{Limit, SearchResult};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// Whether any legal moves win. It is `None` if there are more than `most` positions.
fn is_won_by_rules(start: &Position, most: usize) -> Option<bool> {
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if position.is_won() {
            return Some(true);
        }
        for next in position.legal_moves() {
            let after = Position { redeals: 0, ..position.after_moves(&[next]).unwrap() };
            waiting.extend(seen.insert(after.clone()).then_some(after));
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}

/// The same for any steps, which reaches larger positions. The tests of agreement tie the steps to the rules.
fn is_won_by_steps(start: &Position, most: usize) -> Option<bool> {
    let layout = layout(start);
    let mut seen = FxHashSet::default();
    let mut waiting = vec![layout.start];
    while let Some(state) = waiting.pop() {
        if state.home == ALL {
            return Some(true);
        }
        let steps = each(state.home).map(Step::down).chain(each(state.bases | state.talon).map(Step::across));
        for step in steps.chain(each(state.open() | state.talon).map(Step::up)) {
            waiting.extend(layout.after(state, [step]).filter(|after| seen.insert(after.fingerprint())));
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}

/// A position with about half of the cards at home, a few in the talon, and the rest dealt at random.
fn small_position(id: &str, random: &mut Xoshiro256PlusPlus) -> Position {
    let mut position = dealt(id, 1);
    let mut cards = Vec::new();
    for suit in Suit::ALL {
        let height = random.random_range(5..=9);
        let foundation = position.pack().foundations_of(suit).start;
        position.foundations[foundation] = (ACE..=height).map(|rank| Card::new(rank, suit)).collect();
        cards.extend((height + 1..=KING).map(|rank| Card::new(rank, suit)));
    }
    cards.shuffle(random);
    position.stock = cards.split_off((cards.len() - random.random_range(0..8)).min(28));
    for column in position.columns.iter_mut().rev() {
        column.cards = cards.split_off(cards.len().saturating_sub(column.cards.len()));
        column.hidden = column.cards.len().saturating_sub(1);
    }
    position
}

/// The start if it is called lost, and otherwise the positions that are so one move off a random walk that stays winnable.
/// Those are narrowly lost, so a wrong pruning would show there first.
fn losses_near(mut position: Position, random: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    if verdict(&position, 100) == Verdict::Lost {
        return vec![position];
    }
    let mut losses: Vec<Position> = Vec::new();
    for _ in 0..25 {
        let mut legal = position.legal_moves();
        legal.shuffle(random);
        for after in legal.into_iter().map(|next| position.after_moves(&[next]).unwrap()).collect::<Vec<_>>() {
            match search(Leaps::exact(&layout(&after)), &mut Limit::unlimited().positions(100)) {
                SearchResult::Won(_) => position = after,
                SearchResult::Lost if losses.iter().all(|known| State::of(known) != State::of(&after)) => {
                    losses.push(after)
                }
                SearchResult::Lost | SearchResult::Unknown => {}
            }
        }
    }
    losses
}

/// How many losses each of the two searches has confirmed.
#[derive(Debug, Default)]
struct Confirmed {
    by_rules: usize,
    by_steps: usize,
}

fn check_losses(starts: impl Iterator<Item = Position>, most_positions: usize) -> Confirmed {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut confirmed = Confirmed::default();
    for lost in starts.flat_map(|start| losses_near(start, &mut random)) {
        let by_steps = is_won_by_steps(&lost, 10 * most_positions);
        let by_rules = by_steps.and_then(|_| is_won_by_rules(&lost, most_positions));
        assert!(by_steps != Some(true) && by_rules != Some(true), "{}", lost.to_json());
        confirmed.by_steps += usize::from(by_steps.is_some());
        confirmed.by_rules += usize::from(by_rules.is_some());
    }
    confirmed
}

fn small_positions(id: &str, count: usize) -> impl Iterator<Item = Position> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    std::iter::repeat_with(move || small_position(id, &mut random)).take(count)
}

/// Returns how many positions were looked at.
fn check_winning_lines(id: &str, deals: Range<u32>) -> usize {
    let mut checked = 0;
    for mut position in deals.map(|deal| dealt(id, deal)) {
        let Verdict::Won(line) = verdict(&position, 4000) else { continue };
        for next in line {
            assert_ne!(verdict(&position, 100), Verdict::Lost, "{}", position.to_json());
            position.play(next).unwrap();
            checked += 1;
        }
    }
    checked
}

#[test]
fn small_losses_are_lost_by_the_plain_rules() {
    for id in GAMES {
        let confirmed = check_losses(small_positions(id, 100), 500);
        assert!(confirmed.by_rules >= 15 && confirmed.by_steps >= 30, "{id}: {confirmed:?}");
    }
}

#[test]
fn no_position_of_a_winning_line_is_called_lost() {
    for id in GAMES {
        assert!(check_winning_lines(id, 1..13) > 800);
    }
}

#[test]
#[ignore = "It takes a minute or two, and prints the figures of docs/klondike.md."]
fn many_verdicts_are_right() {
    for id in GAMES {
        println!("{id}, small positions: {:?}", check_losses(small_positions(id, 3000), 500));
        println!("{id}, deals: {:?}", check_losses((1..=300).map(|deal| dealt(id, deal)), 2000));
        println!("{id}, positions of wins: {}", check_winning_lines(id, 1..301));
    }
}
