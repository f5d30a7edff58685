//! What a shell that reports its presses, slides and keys is spared.

use super::*;
use crate::app::monkey::phone;

impl Player {
    /// A finger goes down, and the answer is whether it may press what is there.
    fn press_at(&mut self, (x, y): (f32, f32), count: i32) -> bool {
        self.app.solitaire.press(Some(Frame { x, y, width: 0.0, height: 0.0 }), count, self.now)
    }

    fn button(&self, label: &str) -> (f32, f32) {
        self.controls.iter().find(|control| control.command.label == label).unwrap().panel.frame.center()
    }

    /// Time passes with no input.
    fn after(&mut self, millis: i64) -> &mut Self {
        self.now.millis += millis;
        self
    }

    fn key(&mut self, key: &str, is_repeat: bool, focused_pile: Option<&str>) -> &mut Self {
        self.screen = self.app.show(self.app.solitaire.key(key, false, is_repeat, focused_pile, self.now));
        self
    }

    fn spread_piles(&self) -> Vec<&str> {
        let mut piles: Vec<&str> = self.stops.iter().map(|stop| stop.pile.as_str()).collect();
        piles.dedup();
        piles
    }
}

const SPOT: (f32, f32) = (180.0, 420.0);

#[test]
fn what_a_press_has_just_opened_or_bared_takes_no_second_press_in_that_place() {
    let ways: [&[&str]; 6] = [
        &["New deal"],
        &["Statistics", "Reset these statistics"],
        &["Choose game"],
        &["Settings", "Close"],
        &["Restart"],
        &["Calendar"],
    ];
    for way in ways {
        for (millis, offset, count, is_meant) in [
            (150, 10.0, 1, false),
            (450, 0.0, 1, false),
            (800, 0.0, 2, false),
            (150, 90.0, 1, true),
            (600, 0.0, 1, true),
        ] {
            let mut player = Player::of("wasp 1");
            player.play("5-1/2");
            for label in way {
                assert!(player.after(1000).press_at(SPOT, 1));
                player.choose(label);
            }
            assert_eq!(player.after(millis).press_at((SPOT.0, SPOT.1 + offset), count), is_meant, "{way:?} {millis}");
        }
    }
}

#[test]
fn a_menu_that_the_shell_has_just_opened_takes_no_press_where_no_place_is_known() {
    let mut player = Player::of("wasp 1");
    assert!(player.press_at(player.button("Menu"), 1));
    assert!(!player.app.solitaire.press(None, 1, Moment { millis: player.now.millis + 200, ..player.now }));
    assert!(player.app.solitaire.press(None, 1, Moment { millis: player.now.millis + 900, ..player.now }));
}

#[test]
fn what_stays_in_its_place_may_be_pressed_as_fast_as_the_player_likes() {
    let mut player = Player::of("josephine 2");
    let stock = player.stop(Pile::Stock, 1).frame.center();
    for count in 1..=4 {
        assert!(player.after(120).press_at(stock, count));
        player.send(Input::Tap { x: stock.0, y: stock.1 });
    }
    assert!(player.shows("4 moves"));
    for count in 1..=4 {
        let undo = player.button("Undo");
        assert!(player.after(120).press_at(undo, count));
        player.choose("Undo");
    }
    player.choose("Calendar").now.day = 20_812;
    player.wait(1000).choose("Close").choose("Calendar");
    for count in 1..=3 {
        let previous = player.button("Previous month");
        assert!(player.after(120).press_at(previous, count));
        player.choose("Previous month");
    }
}

#[test]
fn a_button_that_takes_the_place_of_stop_takes_no_press_at_once() {
    let mut player = Player::of("wasp 1");
    player.press_at(player.button("Hint"), 1);
    let stop = player.choose("Hint").wait(2000).button("Stop");
    assert_eq!(player.await_answer().button("Play it"), stop);
    assert!(!player.after(700).press_at(stop, 1));
    assert!(player.after(600).press_at(stop, 1));
}

#[test]
fn a_double_click_makes_one_move_however_slow_the_system_allows_it_to_be() {
    for (millis, count, moves) in [(340, 2, "1 move"), (900, 2, "1 move"), (380, 1, "1 move"), (420, 1, "2 moves")] {
        let mut player = Player::of("spider 1 suit 1");
        let is_movable = |stop: &&Stop| !stop.commands.is_empty();
        let spots: Vec<(f32, f32)> = player.stops.iter().filter(is_movable).map(|stop| stop.frame.center()).collect();
        let click = |player: &mut Player, (x, y): (f32, f32), count: i32| {
            player.press_at((x, y), count);
            player.after(90).send(Input::Tap { x, y });
        };
        // The first of these that bares another card that can move.
        let spot = spots.into_iter().find(|&spot| {
            click(player.after(1000), spot, 1);
            click(player.after(1000), spot, 1);
            let has_moved_twice = player.shows("2 moves");
            player.choose("Restart");
            has_moved_twice
        });
        click(player.after(1000), spot.unwrap(), 1);
        click(player.after(millis), spot.unwrap(), count);
        assert!(player.shows(moves), "{millis} ms, count {count}");
    }
}

#[test]
fn a_drag_that_has_really_left_is_never_a_tap() {
    for (farthest, line) in [(20.0, "5-1/2"), (200.0, "")] {
        let mut player = Player::of("wasp 1");
        player.lift(Column(4), 2).app.solitaire.slide(0.0, farthest);
        player.after(200).send(Input::Release { dx: 2.0, dy: 1.0 });
        assert_eq!(player.position(), dealt("wasp", 1).after(line));
        assert!(player.cards.iter().all(|card| !card.lifted));
    }
    let mut player = Player::of("wasp 1");
    player.lift(Pile::Stock, 1).app.solitaire.slide(-200.0, 0.0);
    assert_eq!(player.send(Input::Release { dx: 0.0, dy: 0.0 }).position(), dealt("wasp", 1));
}

#[test]
fn a_thumb_on_the_bare_table_is_on_no_card() {
    let player = Player::of("wasp 1");
    let last = player.stop(Column(0), 1).frame;
    assert!(player.app.solitaire.is_on_card(last.center().0, last.center().1));
    assert!(!player.app.solitaire.is_on_card(last.center().0, last.bottom() + 60.0));
}

#[test]
fn only_undo_and_redo_repeat_while_their_keys_are_held() {
    let mut player = Player::of("josephine 2");
    for is_repeat in [false, true, true, false, false] {
        player.key("d", is_repeat, None);
    }
    assert!(player.shows("3 moves"));
    assert!(player.key("z", false, None).key("z", true, None).shows("1 move"));
}

#[test]
fn a_key_spreads_the_column_with_the_focus_and_then_the_next() {
    let mut player = Player::of("wasp 1");
    assert_eq!(player.key("s", false, Some("7")).spread_piles(), ["7"]);
    assert_eq!(player.key("s", false, Some("7")).spread_piles(), ["1"]);
    assert_eq!(player.send(Input::Back).play("7-2/5").key("s", false, None).spread_piles(), ["2"]);
}

#[test]
fn escape_puts_the_first_tip_away_only_while_that_is_showing() {
    let mut player = Player::open(Default::default(), phone());
    player.app.offer_welcome();
    player.send(Input::Back).key("n", false, None);
    let wasp = player.controls[1].command.label.clone();
    assert!(player.choose(&wasp).await_answer().shows("Tap a card"));
    assert!(player.choose("Hint").send(Input::Back).shows("Tap a card"));
    assert!(!player.send(Input::Back).shows("Tap a card"));
}

#[test]
fn a_card_can_be_dragged_out_of_a_spread_column() {
    let mut player = Player::of("wasp 1");
    let target = player.stop(Column(0), 1).frame.center();
    let (x, y) = player.key("s", false, Some("5")).stop(Column(4), 2).frame.center();
    player.send(Input::Lift { x, y });
    let carried = player.card(player.stop(Column(4), 2));
    assert!(player.veil.is_none() && carried.lifted && carried.sprite.frame.contains(x, y));
    player.after(900).send(Input::Release { dx: target.0 - x, dy: target.1 - y });
    assert_eq!(player.position(), dealt("wasp", 1).after("5-1/2"));

    // A short slide there is still a tap, unless it is slow.
    for (millis, line) in [(900, ""), (100, "5-1/2")] {
        player.after(1000).choose(if millis == 900 { "Undo" } else { "Hint" }).key("s", false, Some("5"));
        player.after(1000).send(Input::Lift { x, y }).after(millis).send(Input::Release { dx: 14.0, dy: 0.0 });
        assert_eq!(player.position(), dealt("wasp", 1).after(line));
    }
}

#[test]
fn with_two_taps_a_wrong_place_is_explained_by_the_chosen_card() {
    let mut player = Player::of("wasp 1");
    player.flip("Choose the card, then the place");
    for column in [1, 2, 3, 5, 6] {
        player.after(1000).tap(Column(4), 2).after(1000).tap(Column(column), 1);
        assert!(player.shows("7♦ only fits on 8♦."), "column {column}");
    }
    // A card that can move and is no place to build on is another choice.
    player.after(1000).tap(Column(4), 2).after(1000).tap(Column(6), 5).after(1000).tap(Column(1), 1);
    assert_eq!(player.position(), dealt("wasp", 1).after("7-2/5"));
}

#[test]
fn a_tap_on_the_head_of_a_run_that_can_only_go_home_sends_it_there() {
    let (mut player, line) = about_to_win("josephine");
    let only_home = |position: &crate::Position| {
        let mut runs = position.column_piles().zip(position.columns.iter().map(|column| column.run()));
        runs.find(|&(pile, count)| {
            position.single_moves(Move::cards(pile, Pile::Foundation, count)).is_some()
                && position.places_for_tap(pile, count).is_empty()
        })
    };
    let (pile, count) = line.iter().find_map(|&next| only_home(&player.make(&[next]).position())).unwrap();
    let home = player.position().cards_home();
    assert_eq!(player.after(1000).tap(pile, count).position().cards_home(), home + count);
}

#[test]
fn a_slow_triple_tap_on_a_menu_item_plays_no_card_but_one_who_keeps_tapping_gets_through() {
    let mut player = Player::of("wasp 1");
    let (x, y) = player.stop(Column(4), 2).frame.center();
    player.play("s").after(1000).press_at((x, y), 1);
    player.choose("Restart");
    for is_meant in [false, false, true] {
        assert_eq!(player.position(), dealt("wasp", 1));
        assert_eq!(player.after(450).press_at((x, y), 1), is_meant);
        player.send(Input::Tap { x, y });
    }
    assert!(player.shows("1 move"));
}

#[test]
fn no_number_of_quick_taps_answers_a_question() {
    let mut player = Player::of("wasp 1");
    player.play("s").press_at(SPOT, 1);
    player.choose("New deal");
    assert!((0..10).all(|_| !player.after(300).press_at(SPOT, 1)));
}

#[test]
fn a_double_tap_on_a_switch_flips_it_once() {
    let mut player = Player::of("wasp 1");
    player.choose("Settings").after(1000).press_at(SPOT, 1);
    assert!(!player.choose("Left hand").after(180).press_at(SPOT, 1));
}

#[test]
fn a_key_and_a_click_may_take_turns_as_fast_as_the_player_likes() {
    let mut player = Player::of("wasp 1");
    for count in 1..=4 {
        let play_it = player.after(150).key("h", false, None).await_answer().button("Play it");
        assert!(player.after(150).press_at(play_it, count));
        player.choose("Play it");
    }
}

#[test]
fn a_double_press_of_a_key_deals_one_row_but_two_single_cards() {
    for (deal, moves) in [("spider 2", "1 move"), ("josephine 2", "2 moves")] {
        assert!(Player::of(deal).key("d", false, None).after(150).key("d", false, None).shows(moves));
    }
}
