use crate::cards::{Move, Violation};
use crate::games::columns::ColumnRules;
use crate::games::testing::{dealt, game, moves, table};

#[test]
fn a_suit_that_uncovers_a_whole_suit_sends_both_home() {
    let position =
        table("wasp", "#2D KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H | AH | AD", "");
    let after = position.after("2-1").notation();
    assert_eq!(after.foundations, ["KC", "KH", "KS"]);
    assert_eq!(after.columns[0], ["2D"]);
}

#[test]
fn spider_refuses_a_row_over_a_gap_unless_cards_are_too_few() {
    let gap = table("spiderette", "KS QS JS TS 9S | 8S | 7S | 6S | 5S | 4S", "AS 2S 3S");
    assert_eq!(gap.check(Move::STOCK), Err(Violation::ColumnEmpty));
    let too_few = table("spiderette", "KS QS | JS", "AS 2S 3S 4S 5S 6S 7S 8S 9S TS");
    assert_eq!(too_few.check(Move::STOCK), Ok(()));
}

#[test]
fn a_two_is_not_safe_until_both_aces_are_home() {
    assert_eq!(table("josephine", "2H | 2H AH 5H", "").safe_move(), None);
    assert_eq!(table("josephine", "2H | 2H 5H", "").safe_move(), Some(moves("1-f")[0]));
}

#[test]
fn building_in_colours_a_three_waits_for_the_other_colours_twos() {
    assert_eq!(table("yukon", "3H | 2S KD 5S", "").safe_move(), None);
    assert_eq!(table("yukon", "3H | 3S KD 5S", "").safe_move(), Some(moves("1-f")[0]));
}

#[test]
fn a_two_waits_for_the_other_colours_aces_only_where_tails_move() {
    assert_eq!(table("yukon", "2H | AS KD 5S", "").safe_move(), None);
    assert_eq!(table("maria", "2H | AS 2H KD 5S", "").safe_move(), Some(moves("1-f")[0]));
}

#[test]
fn spider_with_fewer_suits_has_spiders_deal_with_the_suits_merged() {
    for deal in 1..=20 {
        let cards = |id: &str| dealt(id, deal).to_json().replacen(id, "", 1);
        assert_eq!(cards("spider-two-suits"), cards("spider").replace('C', "S").replace('D', "H"));
        assert_eq!(cards("spider-one-suit"), cards("spider").replace(['C', 'D', 'H'], "S"));
    }
}

#[test]
fn a_position_that_the_rules_would_not_leave_is_refused() {
    let flaw = |id: &str, columns: &str| {
        let rules = ColumnRules::of(game(id)).unwrap();
        let validated = rules.sketch(game(id), columns, "").and_then(|position| rules.validate_order(&position));
        validated.unwrap_err().to_string()
    };
    let suit = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC";
    assert_eq!(flaw("wasp", suit), "the whole suit in column 1 would have gone home");
    assert_eq!(flaw("wasp", "#2C"), "the hidden cards of column 1 aren't as a deal leaves them");
    assert_eq!(flaw("josephine", "KC | KC KD KD KH KH"), "column 2 has more cards out of order than a deal gives it");
}
