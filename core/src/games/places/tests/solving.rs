use super::GAMES;
use crate::cards::{Card, KING, Move, Pile};
use crate::games::places::sketch;
use crate::games::testing::{dealt, game};
use crate::games::tests::verdict;
use crate::games::{KnownWin, Position, Verdict, guess, is_dead_end, shortest_win, tidy};
use crate::search::Limit;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::{HashSet, VecDeque};

/// A few rows of places and a short stock, of so few ranks that there are many choices.
fn small_position(id: &str, random: &mut Xoshiro256PlusPlus) -> Position {
    let is_pyramid = id == "pyramid";
    let ranks: &[u8] = if is_pyramid { &[1, 12, 2, 11, 13] } else { &[12, 13, 1, 2, 3] };
    let mut cards: Vec<Card> = game(id).pack().cards().filter(|card| ranks.contains(&card.rank)).collect();
    cards.shuffle(random);
    let mut position = sketch(game(id), "", "", "");
    for place in 0..if is_pyramid { 10 } else { random.random_range(11..=14) } {
        position.places[place] = cards.pop();
    }
    position.stock = cards.split_off(random.random_range(1..=cards.len()));
    position.waste = cards;
    position.redeals = if is_pyramid { random.random_range(0..=4).min(2) } else { 0 };
    position
}

/// The fewest moves that lead to a position which `is_goal`, by trying every legal move of the rules.
fn fewest_moves(start: &Position, is_goal: impl Fn(&Position) -> bool) -> Option<usize> {
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([(start.clone(), 0)]));
    while let Some((position, moves)) = waiting.pop_front() {
        if is_goal(&position) {
            return Some(moves);
        }
        for next in position.legal_moves() {
            let after = without_past(position.after_moves(&[next]).unwrap());
            if seen.insert(after.clone()) {
                waiting.push_back((after, moves + 1));
            }
        }
    }
    None
}

/// The position without the cards that can never play again, so that it doesn't matter in which order they went.
fn without_past(mut position: Position) -> Position {
    position.removed.clear();
    if position.redeals_left().is_none() {
        position.waste.drain(..position.waste.len() - 1);
    }
    position
}

fn wins(id: &str, deals: u32) -> Vec<KnownWin> {
    let win = |from: Position| match verdict(&from, 4_000) {
        Verdict::Won(moves) => Some(KnownWin { from, moves }),
        Verdict::Lost | Verdict::Unknown => None,
    };
    (1..=deals).filter_map(|deal| win(dealt(id, deal))).collect()
}

#[test]
fn verdicts_and_par_agree_with_an_unpruned_search_of_small_positions() {
    const POSITIONS: usize = 150;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for id in GAMES {
        let (mut won, mut moves_too_many) = (0, 0);
        for _ in 0..POSITIONS {
            let position = small_position(id, &mut random);
            position.variant.family().compare_board_with_rules(&position, &[random.random::<u16>().into(); 8]);
            let Some(fewest) = fewest_moves(&position, Position::is_won) else {
                assert_eq!(verdict(&position, 100_000), Verdict::Lost, "{}", position.to_json());
                continue;
            };
            let par = shortest_win(&position, None, Limit::unlimited().positions(10_000));
            moves_too_many += par.unwrap_or_else(|| panic!("{}", position.to_json())).len() - fewest;
            won += 1;
        }
        assert!((POSITIONS / 10..POSITIONS * 9 / 10).contains(&won), "{id}: {won} won is too one-sided to tell");
        assert!(moves_too_many < won / 2, "{id}: {moves_too_many} moves too many in {won} wins");
    }
}

#[test]
fn a_dead_end_is_a_seen_stock_with_which_no_place_can_be_cleared() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for id in GAMES {
        let mut dead_ends = 0;
        for _ in 0..40 {
            let mut position = small_position(id, &mut random);
            while let Some(&next) = position.legal_moves().choose(&mut random) {
                position.play(next).unwrap();
                let is_blocked = fewest_moves(&position, |after| after.places != position.places).is_none();
                let expected = is_blocked && position.unseen_stock().is_empty() && !position.is_won();
                assert_eq!(is_dead_end(&position), expected, "{}", position.to_json());
                dead_ends += usize::from(expected);
            }
        }
        assert!(dead_ends >= 10, "{id}: {dead_ends}");
    }
}

#[test]
fn about_the_published_shares_of_deals_are_won() {
    assert!((180..=220).contains(&wins("pyramid", 300).len()));
    assert!((90..=100).contains(&wins("tripeaks", 100).len()));
}

#[test]
fn a_line_takes_a_free_king_at_once_and_taps_only_if_taking_a_card_would_lose() {
    for KnownWin { from: mut position, moves } in GAMES.into_iter().flat_map(|id| wins(id, 6)) {
        for next in moves {
            assert!(verdict(&position, 200) != Verdict::Lost && !is_dead_end(&position));
            let is_king = |pile: Pile| position.check(Move::cards(pile, Pile::Foundation, 1)).is_ok();
            if position.place_piles().any(is_king) {
                assert_eq!(position.moved_card(next).unwrap().rank, KING);
            }
            for other in position.legal_moves().into_iter().filter(|&other| next == Move::STOCK && other != next) {
                assert_eq!(verdict(&position.after_moves(&[other]).unwrap(), 100_000), Verdict::Lost);
            }
            position.play(next).unwrap();
        }
        assert!(position.is_won());
    }
}

#[test]
fn tidying_leaves_a_line_of_the_solver_alone_and_drops_needless_taps() {
    for KnownWin { from, moves } in GAMES.into_iter().flat_map(|id| wins(id, 10)) {
        assert_eq!(tidy(&from, &moves, Limit::unlimited()).as_ref(), Some(&moves));
        assert_eq!(tidy(&from, &moves[..moves.len() - 1], Limit::unlimited()), None);
    }
    let tidied = |position: Position, line: &str| {
        format!("{:?}", tidy(&position, &Move::parse_list(line).unwrap(), Limit::unlimited()).unwrap())
    };
    let pyramid = sketch(game("pyramid"), "1=4D 2=KH 3=6C", "", "7S 2C 9S JC");
    assert_eq!(tidied(pyramid, "s s s s s p3+s s s p2-f p1+w"), "[p2-f, p3+s, s, p1+s]");
    assert_eq!(tidied(sketch(game("tripeaks"), "1=4D", "5S", "9C 3C"), "s s p1-w"), "[p1-w]");
}

#[test]
fn a_known_win_is_used_again_along_its_line_and_often_beside_it() {
    for id in GAMES {
        let mut beside = 0;
        for known in wins(id, 3) {
            let mut position = known.from.clone();
            for (index, &next) in known.moves.iter().enumerate() {
                assert_eq!(known.adapted_to(&position).as_deref(), Some(&known.moves[index..]));
                for other in position.legal_moves().into_iter().filter(|&other| other != next) {
                    let after = position.after_moves(&[other]).unwrap();
                    let Some(moves) = known.adapted_to(&after) else { continue };
                    assert!(after.after_moves(&moves).unwrap().is_won());
                    beside += 1;
                }
                position.play(next).unwrap();
            }
        }
        assert!(beside >= 3, "{id}: {beside}");
    }
}

#[test]
fn guess_after_guess_ends_in_a_win_or_a_dead_end() {
    for (id, deal) in GAMES.into_iter().flat_map(|id| (1..=3).map(move |deal| (id, deal))) {
        let mut position = dealt(id, deal);
        while let Some(next) = guess(&position, &[]) {
            position.play(next).unwrap();
        }
        assert!(position.is_won() || is_dead_end(&position), "{}", position.to_json());
    }
}

#[test]
fn the_simulated_player_wins_some_deals_but_no_lost_one() {
    for id in GAMES {
        let mut won = 0;
        for position in (1..=40).map(|deal| dealt(id, deal)) {
            let wins = position.variant.family().simulated_wins(&position, 4);
            assert!(wins == 0 || verdict(&position, 200) != Verdict::Lost);
            won += wins;
        }
        assert!((16..120).contains(&won), "{id}: {won}");
    }
}
