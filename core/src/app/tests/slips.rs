//! Touches that don't come out as they were meant.

use super::*;

fn double_tap(player: &mut Player, (x, y): (f32, f32), gap: i64) -> crate::Position {
    let after_one = player.wait(1000).send(Input::Tap { x, y }).position();
    player.wait(gap).send(Input::Tap { x: x + 3.0, y: y - 2.0 });
    after_one
}

#[test]
fn a_double_tap_makes_one_move_all_along_the_winning_lines() {
    for (variant, deal, line) in wins() {
        let mut player = Player::of(&format!("{} {deal}", variant.id()));
        player.flip("Automatic moves");
        for next in line {
            if let crate::cards::Play::Cards { from, count, .. } = next.0 {
                let (before, spot) = (player.position(), player.stop(from, count.into()).frame.center());
                let after_one = double_tap(&mut player, spot, 150);
                assert_eq!(player.position(), after_one, "{variant:?} {deal} at {next}");
                if after_one == before {
                    player.send(Input::Back);
                } else {
                    player.choose("Undo");
                }
            }
            player.wait(1000).make(&[next]);
        }
    }
}

#[test]
fn only_a_stock_that_deals_one_card_may_be_tapped_twice_at_once() {
    for (id, gap, deals) in [("spider", 150, "s"), ("spider", 301, "s s"), ("josephine", 150, "s s")] {
        let mut player = Player::of(&format!("{id} 2"));
        let stock = player.flip("Automatic moves").stop(Pile::Stock, 1).frame.center();
        double_tap(&mut player, stock, gap);
        assert_eq!(player.position(), dealt(id, 2).after(deals), "{id} after {gap} ms");
    }
}

#[test]
fn a_second_press_of_play_it_neither_finishes_nor_moves_a_card() {
    let mut player = Player::of("wasp 1");
    while !player.offers("Finish") {
        let played = player.wait(1000).choose("Hint").await_answer().choose("Play it").position();
        let movable = player.stops.iter().find(|stop| !stop.commands.is_empty()).unwrap_or(&player.stops[0]);
        let (x, y) = movable.frame.center();
        if player.wait(150).offers("Finish") {
            break;
        }
        assert_eq!(player.send(Input::Tap { x, y }).position(), played);
    }
    assert!(!player.choose("Finish").position().is_won());
    assert!(player.wait(200).choose("Finish").position().is_won());
}

#[test]
fn bare_cloth_below_a_column_takes_a_chosen_card_and_plays_none() {
    let mut player = Player::of("wasp 1");
    let below = |player: &Player, pile: Pile, by: f32| {
        let last = player.stop(pile, 1).frame;
        Input::Tap { x: last.center().0, y: last.bottom() + by }
    };
    let (far, near) = (below(&player, Column(0), 90.0), below(&player, Column(0), 10.0));
    assert_eq!(player.send(far.clone()).screen.haptic, None);
    assert_eq!(player.send(near).screen.haptic, Some(Cue::Refuse));
    player.flip("Choose the card, then the place").tap(Column(4), 2);
    assert_eq!(player.send(far).position(), dealt("wasp", 1).after("5-1/2"));
}

#[test]
fn a_slow_or_sliding_second_tap_still_names_the_place() {
    for is_slow in [true, false] {
        let mut player = Player::of("wasp 1");
        let (x, y) = player.flip("Choose the card, then the place").tap(Column(4), 2).stop(Column(0), 1).frame.center();
        if is_slow {
            player.wait(900).send(Input::Hold { x, y });
        } else {
            player.wait(900).send(Input::Lift { x, y }).wait(80).send(Input::Release { dx: 13.0, dy: 0.0 });
        }
        assert_eq!(player.position(), dealt("wasp", 1).after("5-1/2"));
    }
}

#[test]
fn a_tap_that_slides_is_a_tap_but_a_card_that_is_slowly_put_back_stays() {
    for (millis, line) in [(120, "5-1/2"), (1500, "")] {
        let mut player = Player::of("wasp 1");
        player.lift(Column(4), 2).wait(millis).send(Input::Release { dx: 5.0, dy: 12.0 });
        assert_eq!(player.position(), dealt("wasp", 1).after(line));
    }
}

#[test]
fn after_a_long_press_the_next_slide_from_there_counts() {
    let mut player = Player::of("josephine 2");
    let (x, y) = player.stop(Pile::Stock, 1).frame.center();
    player.send(Input::Hold { x, y }).send(Input::Cancel).wait(900);
    assert_eq!(
        player.send(Input::Lift { x, y }).send(Input::Release { dx: -40.0, dy: 0.0 }).position().stock.len(),
        62
    );

    // Here the long press is a tap that picks a card, and this shell sends nothing as the finger leaves.
    let mut player = Player::of("wasp 1");
    let (x, y) = player.flip("Choose the card, then the place").tap(Column(6), 5).stop(Column(4), 2).frame.center();
    player.wait(900).send(Input::Hold { x, y }).wait(900).send(Input::Lift { x, y });
    assert!(player.card(player.stop(Column(4), 2)).lifted);
}

#[test]
fn a_tap_beside_the_button_of_a_message_leaves_the_message() {
    let mut player = Player::of("wasp 1");
    let button = player.choose("Hint").await_answer().controls[1].clone();
    assert_eq!(button.command.label, "Play it");
    for (dx, dy) in [(-4.0, 20.0), (20.0, -3.0)] {
        assert!(
            player.send(Input::Tap { x: button.panel.frame.x + dx, y: button.panel.frame.y + dy }).offers("Play it")
        );
    }
}

#[test]
fn a_double_tap_on_a_menu_item_or_on_close_does_nothing_to_what_lies_beneath() {
    let mut player = Player::of("wasp 1");
    assert_eq!(player.play("7-2/5").choose("Restart").wait(150).tap(Column(4), 2).position(), dealt("wasp", 1));
    let (x, y) = player.wait(1000).stop(Column(0), 1).frame.center();
    player.send(Input::Hold { x, y }).send(Input::Cancel).choose("Close").wait(150);
    assert_eq!(player.choose("Redo").position(), dealt("wasp", 1));
    assert_eq!(player.wait(200).choose("Redo").position(), dealt("wasp", 1).after("7-2/5"));
}

#[test]
fn a_tremor_after_a_long_press_moves_nothing() {
    let mut player = Player::of("josephine 2");
    let (x, y) = player.stop(Column(1), 1).frame.center();
    player.send(Input::Hold { x, y }).send(Input::Lift { x, y }).send(Input::Release { dx: -20.0, dy: 0.0 });
    assert_eq!(player.position(), dealt("josephine", 2));
}

#[test]
fn taps_with_a_move_between_them_are_no_double_tap_however_quick() {
    let card_move = |deal: u32| {
        Some((deal, dealt("spider", deal).after("s").legal_moves().into_iter().find(|&next| next != Move::STOCK)?))
    };
    let (deal, next) = (1..).find_map(card_move).unwrap();
    let mut player = Player::of(&format!("spider {deal}"));
    assert_eq!(player.play("s").wait(40).make(&[next]).wait(40).play("s").position().stock.len(), 30);
}
