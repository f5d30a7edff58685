//! Positions that turn on a card from a foundation. The cards that a position doesn't name are home, or else in the waste.

use super::{GAMES, verdict};
use crate::cards::{Move, Suit};
use crate::games::testing::{moves, table};
use crate::games::{Position, Verdict, is_dead_end};

/// The hearts are home up to the 3♥, which fits nowhere.
const ONLY_TAPS: &str = "2C | #AC 2S | #AD #2D 9S | #AS #5H 3S | #4H #4D 5C | 5S | #8D #8H 9C";

fn winning_line(position: &Position) -> Vec<Move> {
    let Verdict::Won(line) = verdict(position, 10_000) else { panic!("{} isn't won", position.to_json()) };
    line
}

#[test]
fn a_dead_end_is_told_when_only_taps_are_left() {
    for id in GAMES {
        let mut position = table(id, ONLY_TAPS, "");
        for _ in 0..40 {
            assert_eq!(position.legal_moves(), [Move::STOCK]);
            assert!(is_dead_end(&position));
            position.play(Move::STOCK).unwrap();
        }
        assert_eq!(verdict(&position, 100), Verdict::Lost);
    }
}

#[test]
fn it_is_no_dead_end_if_a_card_from_a_foundation_would_help() {
    for id in GAMES {
        let position = table(id, &ONLY_TAPS.replace("#4H ", ""), "");
        assert_eq!(position.legal_moves(), moves("s fH-5 fH-6"));
        assert!(!is_dead_end(&position));
        // Without the 3♠ to lay on it, the 4♥ comes down in vain.
        let in_vain = table(
            id,
            &ONLY_TAPS.replace("#4H ", "#3S #3C ").replace("#5H 3S", "#5H 9D").replace("#8D", "#8C #8S #8D"),
            "",
        );
        assert!(in_vain.legal_moves().len() > 1 && is_dead_end(&in_vain));
    }
}

#[test]
fn no_dead_end_is_told_before_the_whole_stock_has_been_seen() {
    let position = table("klondike", ONLY_TAPS, "KS");
    assert!(!is_dead_end(&position) && is_dead_end(&position.after("s")));
}

#[test]
fn a_card_may_have_to_go_up_and_come_back() {
    // The 5♥ can leave only for its foundation, and later it is the only card that takes the 4♣.
    let line = winning_line(&table("klondike", "| | | | | | #6C #5D #3C #4C #6S 5H", ""));
    assert!(line.iter().any(|next| next.suit_taken_down() == Some(Suit::Hearts)));
}

#[test]
fn a_win_is_found_where_the_safe_move_loses() {
    // The 5♥ must stay to take a black four from its foundation, which then takes the 3♦.
    let position = table("klondike", "5H | | | | | | #6C #6S #5D #5C #5S #2D 3D", "");
    assert_eq!(position.safe_move(), Some(moves("1-f")[0]));
    assert!(position.after_moves(&winning_line(&position)).unwrap().is_won());
    assert_eq!(verdict(&position.after("1-f"), 10_000), Verdict::Lost);
}
