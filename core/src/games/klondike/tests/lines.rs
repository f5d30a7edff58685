//! Winning lines, guesses and the two players.

use super::{GAMES, verdict};
use crate::cards::Move;
use crate::games::testing::dealt;
use crate::games::{KnownWin, Position, SeenPosition, Verdict, advise, guess, tidy};
use crate::search::Limit;

fn won_deals(id: &str, deals: u32) -> Vec<KnownWin> {
    let win = |from: Position| match verdict(&from, 10_000) {
        Verdict::Won(moves) => Some(KnownWin { from, moves }),
        Verdict::Lost | Verdict::Unknown => None,
    };
    (1..=deals).filter_map(|deal| win(dealt(id, deal))).collect()
}

/// Checks that the line wins, and that after each of the player's moves it goes on with just what the app does.
fn assert_followable(start: &Position, line: &[Move]) {
    let mut position = start.clone();
    let mut made = position.make_safe_moves();
    while let Some(&next) = line.get(made.len()) {
        let held = position.cards_held_down(&made, &[next]);
        position.play(next).unwrap();
        made.push(next);
        made.extend(position.make_safe_moves_but_for(&held));
    }
    assert!(made == line && position.is_won(), "{}", start.to_json());
}

#[test]
fn wins_are_short_go_along_with_the_safe_moves_and_seldom_take_a_card_down() {
    for (id, most_moves) in GAMES.into_iter().zip([135, 120]) {
        let wins = won_deals(id, 30);
        wins.iter().for_each(|win| assert_followable(&win.from, &win.moves));
        let moves = wins.iter().flat_map(|win| &win.moves);
        assert!(wins.len() >= 20 && moves.clone().count() <= most_moves * wins.len());
        assert!(moves.filter(|next| next.suit_taken_down().is_some()).count() < wins.len() / 2);
    }
}

#[test]
fn a_known_win_is_used_again_further_along_it_and_after_any_move_that_can_be_taken_back() {
    for known in GAMES.into_iter().flat_map(|id| won_deals(id, 3)) {
        for made in (0..known.moves.len()).step_by(7) {
            let position = known.from.after_moves(&known.moves[..made]).unwrap();
            let can_return = |after: &Position| {
                after.legal_moves().into_iter().any(|back| after.after_moves(&[back]).as_ref() == Some(&position))
            };
            let nearby = position.legal_moves().into_iter().filter_map(|next| position.after_moves(&[next]));
            for after in nearby.filter(can_return).chain([position.clone()]) {
                assert!(after.after_moves(&known.adapted_to(&after).unwrap()).unwrap().is_won());
            }
        }
    }
}

#[test]
fn a_line_is_tidied_of_idle_taps_and_one_that_doesnt_win_is_refused() {
    for known in won_deals("klondike-three", 6).into_iter().filter(|win| win.from.safe_move().is_none()) {
        let padded = [&[Move::STOCK; 9], &known.moves[..]].concat();
        let tidied = tidy(&known.from, &padded, Limit::unlimited().positions(0)).unwrap();
        assert_followable(&known.from, &tidied);
        assert!(tidied.len() <= known.moves.len());
        assert_eq!(tidy(&known.from, &padded[..50], Limit::unlimited()), None);
    }
}

#[test]
fn guess_after_guess_comes_to_an_end() {
    for mut position in GAMES.into_iter().flat_map(|id| (1..=10).map(move |deal| dealt(id, deal))) {
        let mut earlier = Vec::new();
        while let Some(next) = guess(&position, &earlier) {
            earlier.push(position.clone());
            position.play(next).unwrap();
            assert!(earlier.len() < 1000, "{}", position.to_json());
        }
        assert!(!earlier.is_empty());
    }
}

#[test]
fn the_coach_wins_far_more_often_than_rules_of_thumb() {
    const DEALS: u32 = 40;
    for id in GAMES {
        let (mut by_coach, mut by_thumb) = (0, 0);
        for mut position in (1..=DEALS).map(|deal| dealt(id, deal)) {
            by_thumb += position.variant.family().simulated_wins(&position, 1);
            while let moves @ [_, ..] = &advise(&SeenPosition::from(&position)).moves[..] {
                position = position.after_moves(moves).unwrap();
            }
            by_coach += u32::from(position.is_won());
        }
        assert!(by_thumb > 0 && by_coach >= by_thumb + DEALS / 8, "{id}: {by_coach} and {by_thumb}");
    }
}
