//! Verdicts and dead ends, checked against a search of the plain rules.

use crate::cards::Card;
use crate::games::testing::{dealt, table};
use crate::games::{Position, Verdict, is_dead_end, solve_within};
use crate::search::Limit;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::collections::HashSet;

fn verdict(position: &Position) -> Verdict {
    solve_within(position, Limit::unlimited().positions(1_000_000))
}

/// The columns, in an order that doesn't depend on their places, and then the cards of the cells in order.
fn arrangement(position: &Position) -> Vec<Vec<usize>> {
    let faces = |cards: &[Card]| cards.iter().map(|card| card.face()).collect();
    let mut piles: Vec<Vec<usize>> = position.columns.iter().map(|column| faces(&column.cards)).collect();
    piles.sort();
    let mut cells: Vec<usize> = position.reserve.iter().flatten().map(|card| card.face()).collect();
    cells.sort_unstable();
    piles.push(cells);
    piles
}

/// Whether any legal moves win. It knows no runs, safe moves or hashes, and is `None` beyond `most` arrangements.
fn can_be_won(start: &Position, most: usize) -> Option<bool> {
    let mut seen = HashSet::from([arrangement(start)]);
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if position.is_won() {
            return Some(true);
        }
        if seen.len() > most {
            return None;
        }
        let afters = position.legal_moves().into_iter().map(|next| position.after_moves(&[next]).unwrap());
        waiting.extend(afters.filter(|after| seen.insert(arrangement(after))));
    }
    Some(false)
}

const LOST_DEALS: [u32; 8] = [11_982, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948];

#[test]
#[ignore = "It is slow, and checks the rules rather than the solver."]
fn the_plain_rules_find_no_win_in_the_eight_lost_deals() {
    for deal in LOST_DEALS {
        assert_eq!(can_be_won(&dealt("freecell", deal), 100_000), Some(false), "{deal}");
    }
}

#[test]
fn the_eight_lost_deals_of_the_first_million_are_proved_lost() {
    for deal in LOST_DEALS {
        assert_eq!(verdict(&dealt("freecell", deal)), Verdict::Lost, "{deal}");
    }
}

/// Random play goes on until the solver says that it has lost the game. Those are the closest calls that it meets.
#[test]
fn the_plain_rules_find_no_win_after_the_move_that_is_said_to_lose() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut confirmed = 0;
    for mut position in (1..=60).map(|deal| dealt("freecell", deal)) {
        for _ in 0..40 {
            let Some(&next) = position.legal_moves().choose(&mut random) else { break };
            position.play(next).unwrap();
            if verdict(&position) == Verdict::Lost {
                let found = can_be_won(&position, 3_000);
                assert_ne!(found, Some(true), "{}", position.to_json());
                confirmed += usize::from(found.is_some());
                break;
            }
            assert!(!is_dead_end(&position), "{}", position.to_json());
        }
    }
    assert!(confirmed >= 40, "only {confirmed} were small enough to search");
}

#[test]
fn it_is_a_dead_end_when_a_card_can_only_go_from_one_parent_to_the_other() {
    // The cards that aren't named lie on the last column, with the kings on top.
    let columns = "AC AD 8S 7H | AH AS 8C | 2C 2D 5C | 2H 2S 5S | 3C 3D 5D | 3H 3S 5H | QC QD QH QS TS";
    let open = table("freecell", columns, "");
    assert!(!is_dead_end(&open));
    let cramped = open.after("8-r1 8-r2 8-r3 8-r4");
    assert!(!cramped.legal_moves().is_empty() && is_dead_end(&cramped));
    assert_eq!(can_be_won(&cramped, 100), Some(false));
}
