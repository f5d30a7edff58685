//! Pyramid and TriPeaks under the finger.
//!
//! The last row of Pyramid's first deal is A♠ A♥ 3♣ 4♣ 5♣ 10♠ Q♥, below 3♥ 2♠ K♠ 9♦ Q♦ J♠, and its stock shows 4♥. That of
//! TriPeaks' first deal is 9♦ Q♦ J♠ A♠ A♥ 3♣ 4♣ 5♣ 10♠ Q♥, and its waste has 4♥.

use super::*;
use crate::cards::Pile::{Foundation, Stock, Waste};
use crate::games::Position;

/// A place by the number that moves give it.
fn place(number: u8) -> Pile {
    Pile::Place(number - 1)
}

fn pyramid(line: &str) -> Position {
    dealt("pyramid", 1).after(line)
}

#[test]
fn a_tap_with_one_meaning_does_it_at_once_whatever_the_setting() {
    for has_two_taps in [false, true] {
        let [mut pyramid_player, mut peaks_player] = ["pyramid 1", "tripeaks 1"].map(Player::of);
        if has_two_taps {
            pyramid_player.flip("Choose the card, then the place");
            peaks_player.flip("Choose the card, then the place");
        }
        assert_eq!(pyramid_player.tap(place(22), 1).position(), pyramid("p22+p28"));
        assert_eq!(peaks_player.tap(place(24), 1).position(), dealt("tripeaks", 1).after("p24-w"));
    }
}

#[test]
fn a_card_with_two_partners_is_chosen_and_the_second_tap_picks_among_those_that_are_marked() {
    let mut player = Player::of("pyramid 1");
    assert!(player.tap(place(28), 1).shows("Choose one of them"));
    assert_eq!(player.cards.iter().filter(|&&card| has_mark(card, Mark::Target)).count(), 2);
    assert!([22, 23].iter().all(|&number| has_mark(player.card(player.stop(place(number), 1)), Mark::Target)));
    assert_eq!(player.wait(1000).tap(place(23), 1).position(), pyramid("p23+p28"));
    player.choose("Undo").wait(1000).tap(place(28), 1);
    assert!(player.wait(1000).tap(place(26), 1).shows("Q♥ needs a free ace"));
    assert_eq!(player.drag(place(28), 1, place(22)).position(), pyramid("p22+p28"));
}

#[test]
fn a_pair_travels_to_the_discard_pile_and_is_spoken() {
    let mut player = Player::of("pyramid 1");
    let discard = player.stop(Foundation, 1).frame;
    player.play("p22+p28").tap(place(24), 1);
    let travelling: Vec<Frame> =
        player.cards.iter().filter(|card| card.travels).map(|card| card.sprite.frame).collect();
    assert_eq!(travelling, [discard; 2]);
    assert_eq!(player.screen.speech.as_deref(), Some("3 of clubs and 10 of spades removed. Now free: jack of spades."));
    assert_eq!(player.stop(Foundation, 1).label, "4 cards are removed");
}

#[test]
fn neither_a_double_tap_nor_a_tap_on_the_partner_that_has_just_gone_does_anything() {
    for (tapped, delay) in [(24, 150), (27, 600)] {
        let mut player = Player::of("pyramid 1");
        let frame = player.play("p22+p28").stop(place(tapped), 1).frame;
        // The jack of spades lies beneath the ten's top right corner.
        let (x, y) = (frame.right() - 12.0, frame.y + 12.0);
        let (first_x, first_y) = if tapped == 24 { (x, y) } else { player.stop(place(24), 1).frame.center() };
        player.send(Input::Tap { x: first_x, y: first_y }).wait(delay).send(Input::Tap { x, y });
        assert_eq!(player.position(), pyramid("p22+p28 p24+p27"));
        assert!(player.cards.iter().all(|card| card.shake == 0));
        assert!(player.wait(1000).send(Input::Tap { x, y }).cards.iter().any(|card| card.shake != 0));
    }
}

#[test]
fn the_stocks_card_is_turned_by_the_button_the_key_a_drag_to_the_waste_or_a_tap_even_if_it_has_a_partner() {
    let mut player = Player::of("pyramid 1");
    assert_eq!(player.stop(Stock, 1).label, "4 of hearts, on top of the stock, which has 24 cards");
    assert_eq!(player.drag(Stock, 1, Waste).position(), pyramid("s"));
    assert_eq!(player.choose("Undo").wait(1000).tap(Stock, 1).wait(150).tap(Stock, 1).position(), pyramid("s s"));
    player.wait(1000).choose("Undo");
    assert_eq!(player.position().moves_of(Stock, 1).len(), 1, "the ace of clubs pairs with the queen");
    assert_eq!(player.choose("Next card").position(), pyramid("s s"));
    assert_eq!(player.choose("Undo").send(Input::Key { key: " ".into(), shift: false }).position(), pyramid("s s"));
    assert_eq!(player.choose("Undo").wait(1000).tap(Stock, 1).position(), pyramid("s s"));
    player.choose("Undo").wait(1000).tap(place(28), 1);
    assert_eq!(player.wait(1000).tap(Stock, 1).position(), pyramid("s p28+s"));
}

#[test]
fn the_passes_left_always_show_and_after_the_last_the_stock_looks_spent() {
    let mut player = Player::of("pyramid 1");
    for passes in ["2 more passes", "1 more pass", "Last pass"] {
        for _ in 0..24 {
            assert!(player.shows(passes));
            player.choose("Next card");
        }
        let can_turn = passes != "Last pass";
        assert!(player.shows(passes) && player.offers("New pass") == can_turn && !player.offers("Next card"));
        assert_eq!([Slot::Redeal, Slot::Spent].map(|slot| slot_count(&player, slot) == 1), [can_turn, !can_turn]);
        player.wait(1000).tap(Stock, 1);
    }
    assert!(player.shows("it can’t be turned over again") && player.position().stock.is_empty());
}

#[test]
fn a_half_covered_king_stays_and_so_does_a_card_that_its_partner_covers() {
    let mut player = Player::of("pyramid 1");
    assert!(player.play("p24+p27").tap(place(18), 1).shows("K♠ is still half covered by 4♣"));
    assert!(player.wait(1000).tap(place(19), 1).shows("is still covered"));
    assert_eq!(player.position(), pyramid("p24+p27"));
}

#[test]
fn stops_begin_with_the_free_cards_say_what_covers_the_others_and_name_no_hidden_card() {
    let player = Player::of("pyramid 1");
    assert_eq!(player.stops[2].label, "ace of spades, row 7, place 1, free");
    assert_eq!(player.stops[2].commands[0].label, "Remove the ace of spades and the queen of hearts");
    assert_eq!(player.stop(place(16), 1).label, "3 of hearts, row 6, place 1, covered by ace of spades, ace of hearts");

    let mut player = Player::of("tripeaks 1");
    let labels: Vec<&str> = player.stops[12..].iter().map(|stop| stop.label.as_str()).collect();
    assert_eq!(labels, ["9 hidden cards, row 3", "6 hidden cards, row 2", "3 hidden cards, row 1"]);
    assert_eq!(player.tap(place(24), 1).screen.speech.as_deref(), Some("3 of clubs moved to the waste."));
    let said = player.wait(1000).tap(place(25), 1).screen.speech.clone();
    assert_eq!(said.as_deref(), Some("4 of clubs moved to the waste. Turned up: king of hearts."));
}

#[test]
fn a_card_of_the_peaks_that_is_hidden_or_does_not_fit_says_so() {
    let mut player = Player::of("tripeaks 1");
    assert!(player.tap(place(19), 1).shows("9♦ doesn’t fit on 4♥"));
    let (x, y) = player.cards[0].sprite.frame.center();
    assert!(player.wait(1000).send(Input::Tap { x, y }).shows("That card is hidden"));
    assert_eq!(player.position(), dealt("tripeaks", 1));
}
