use crate::games::Position;
use crate::games::places::sketch;
use crate::games::testing::{game, moves};

fn pyramid(places: &str, waste: &str, stock: &str) -> Position {
    sketch(game("pyramid"), places, waste, stock)
}

fn peaks(places: &str, waste: &str, stock: &str) -> Position {
    sketch(game("tripeaks"), places, waste, stock)
}

#[test]
fn the_last_cards_are_finished_if_any_order_wins() {
    assert_eq!(pyramid("1=KD 2=8H 3=5C", "", "").finishing_moves(), Some(moves("p2+p3 p1-f")));
    assert_eq!(pyramid("1=4D", "", "9S 2C JC").finishing_moves(), Some(moves("p1+s")));
    assert_eq!(peaks("1=7D 2=8H 3=9C", "6S", "2C").finishing_moves(), Some(moves("p1-w p2-w p3-w")));
}

#[test]
fn there_is_no_finish_while_a_choice_can_go_wrong() {
    let position = pyramid("1=8D 2=8H 3=5C", "5S", "");
    assert_eq!(position.finishing_moves(), None);
    assert!(position.after("p2+p3 p1+w").is_won());
}

#[test]
fn there_is_no_finish_that_needs_a_tap_or_an_unseen_card_or_many_cards() {
    for (position, win) in [
        (pyramid("1=4D", "", "2C 9S"), "s p1+s"),
        (pyramid("1=4D 2=8H", "", "5C 9S 2C"), "p2+s p1+s"),
        (peaks("1=8D 4=7H", "6S", ""), "p4-w p1-w"),
        (pyramid("1=KD 2=8H 3=5C 4=KH 5=KS 6=KC", "", ""), "p4-f p5-f p6-f p2+p3 p1-f"),
    ] {
        assert_eq!(position.finishing_moves(), None, "{win}");
        let won = position.after(win);
        assert!(won.is_won() && won.finishing_moves().is_none());
    }
}
