use crate::cards::{Card, Move};
use crate::games::columns::{ColumnRules, Goal};
use crate::games::testing::{dealt, game, games_on_column_board, table};
use crate::games::tests::{by_brute_force, verdict};
use crate::games::{Position, Status, Variant, Verdict, guess};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::HashSet;

/// The last cards of a game, in random order on few columns, so that there are few positions and many are lost.
fn small_position(variant: Variant, seed: u64) -> Position {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (rules, mut position) = (ColumnRules::of(variant).unwrap(), table(variant.id(), "", ""));
    let mut cards: Vec<Card> = Vec::new();
    let whole_suits = if rules.pack.decks == 1 { random.random_range(1..=2) } else { 1 };
    for (index, pile) in position.foundations.iter_mut().enumerate() {
        let taken = match rules.goal {
            Goal::WholeSuits => 13 * usize::from(index < whole_suits),
            Goal::AceUp | Goal::AceUpAndBack => random.random_range(0..=if index < 4 { 7 } else { 1 }),
        };
        cards.extend(pile.drain(13 - taken..));
    }
    cards.shuffle(&mut random);
    let mut some = |most: usize, random: &mut Xoshiro256PlusPlus| {
        cards.split_off(cards.len() - random.random_range(0..=most.min(cards.len())))
    };
    if rules.stock.packed().turns_to_waste {
        (position.stock, position.waste) = (some(4, &mut random), some(4, &mut random));
    } else if rules.stock.is_on_table() {
        position.stock = some(3, &mut random);
    }
    position.reserve.iter_mut().for_each(|place| *place = some(1, &mut random).pop());
    position.columns.truncate(random.random_range(2..=4));
    let (count, hides) = (position.columns.len(), rules.hides_cards());
    cards.into_iter().for_each(|card| position.columns[random.random_range(0..count)].cards.push(card));
    for column in position.columns.iter_mut().filter(|_| hides) {
        column.hidden = random.random_range(0..column.cards.len().clamp(1, 4));
    }
    position
}

#[test]
fn verdicts_agree_with_an_unpruned_search_on_small_positions_of_every_game() {
    for variant in games_on_column_board() {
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
        let builds: Vec<Move> = position.legal_moves().into_iter().filter(onto_card).collect();
        let wins = |next: Move| by_brute_force(&position.clone().after(&next.to_string())) == Some(true);
        let are_twins = |pair: &[Move]| {
            pair.iter()
                .map(|next| position.lead(next.target().unwrap(), 1).unwrap().face())
                .collect::<HashSet<_>>()
                .len()
                == 1
        };
        if builds.len() == 2
            && are_twins(&builds)
            && position.legal_moves().into_iter().filter(|&next| wins(next)).count() == 1
        {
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
fn in_yukon_a_two_that_a_buried_ace_needs_stays_and_the_game_is_won() {
    let position = dealt("yukon", 908).after("2-3/2 7-4 3-5/3 6-5 5-6/8 5-f 2-3 4-7/5");
    assert_eq!(position.safe_move(), None);
    assert!(matches!(verdict(&position, 200_000), Verdict::Won(_)));
    assert!(matches!(verdict(&position.clone().after("6-4/10"), 200_000), Verdict::Won(_)));
    assert_eq!(verdict(&position.after("4-f"), 200_000), Verdict::Lost);
}
