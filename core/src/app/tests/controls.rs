//! Buttons, menus and messages keep their places.

use super::*;
use std::collections::HashMap;

fn frames(player: &Player) -> Vec<Frame> {
    player.cards.iter().map(|card| card.sprite.frame).collect()
}

#[test]
fn no_hint_refusal_or_aim_moves_a_card() {
    for id in ["wasp", "josephine"] {
        for (width, height) in [(360.0, 780.0), (320.0, 568.0), (780.0, 360.0)] {
            let (mut player, line) = about_to_win(id);
            let still = frames(player.resize(width, height).make(&line[..30]));
            assert_eq!(frames(player.choose("Hint").await_answer()), still);
            assert_eq!(frames(player.lift(Column(1), 1)), still);
            assert_eq!(frames(player.send(Input::Release { dx: 0.0, dy: -900.0 })), still);
        }
    }
}

#[test]
fn each_button_and_each_menu_item_keeps_one_place() {
    let mut places: HashMap<String, Frame> = HashMap::new();
    let mut menus: HashMap<String, Vec<String>> = HashMap::new();
    let mut note = |player: &Player| {
        for control in &player.controls[1..] {
            let (label, frame) = (control.command.label.clone(), control.panel.frame);
            let known = *places.entry(label.clone()).or_insert(frame);
            assert!(known.y == frame.y && (known.x == frame.x || known.right() == frame.right()), "{label}");
            let items: Vec<String> = control.menu.iter().map(|item| item.label.clone()).collect();
            assert_eq!(*menus.entry(label).or_insert(items.clone()), items);
        }
    };
    // One comes out and the other is thrown away, so that there are plans, guesses and ways back.
    for is_careless in [false, true] {
        let mut player = Player::of("wasp 1");
        for _ in 0..60 {
            note(&player);
            if !player.offers("Hint") || !player.choose("Hint").await_answer().offers("Play it") {
                break;
            }
            note(&player);
            let first = player.position().legal_moves()[0];
            if is_careless { player.make(&[first]) } else { player.choose("Play it") }.wait(5000);
        }
    }
    assert!(["Play it", "The way back", "Finish", "Next deal"].iter().all(|label| places.contains_key(*label)));
}

#[test]
fn undo_stands_left_of_redo_for_either_hand_and_both_repeat() {
    let mut player = Player::of("wasp 1");
    for _ in 0..2 {
        let [.., redo, undo] = &player.flip("Left hand").controls[..] else { panic!() };
        assert!(undo.command.label == "Undo" && undo.panel.frame.right() < redo.panel.frame.x);
        let actions = [undo.command.action.clone(), redo.command.action.clone()];
        assert_eq!(player.app.details().repeating, actions);
    }
}

#[test]
fn every_menu_item_has_an_icon_and_one_that_cannot_be_used_does_nothing() {
    let mut player = Player::of("wasp 1");
    let adornments = player.app.details().adornments;
    let items: Vec<Command> = player.controls.iter().flat_map(|control| control.menu.clone()).collect();
    assert!(items.iter().map(|item| &item.action).eq(adornments.iter().map(|adornment| &adornment.action)));
    let disabled = items.iter().zip(&adornments).filter(|(_, adornment)| !adornment.enabled);
    let before = player.wait(5000).choose("Settings").choose("Close").screen.board.clone();
    let labels = disabled.map(|(item, _)| {
        assert_eq!(player.send(Input::Act { action: item.action.clone() }).screen.board, before);
        item.label.as_str()
    });
    assert_eq!(labels.collect::<Vec<_>>(), ["The way back", "Review the game", "Restart", "Back to my own game"]);
}

#[test]
fn a_hint_is_an_arrow_from_the_card_to_its_place() {
    let mut player = Player::of("josephine 2");
    for _ in 0..40 {
        assert_eq!(player.app.details().arrow, []);
        let steps = player.choose("Hint").await_answer().app.details().arrow[0].steps.clone();
        // The head comes last, and begins with its tip.
        let Some(&PathStep::Start { x, y }) = steps.iter().rfind(|step| matches!(step, PathStep::Start { .. })) else {
            panic!()
        };
        let marked = |mark: Mark| {
            let cards = player.cards.iter().filter(|&&card| has_mark(card, mark)).map(|card| card.sprite);
            cards
                .chain(player.slots.iter().copied().filter(|slot| slot.overlay.is_some()))
                .next()
                .map(|sprite| sprite.frame)
        };
        match marked(Mark::Target) {
            Some(place) => assert!(place.contains(x, y) && marked(Mark::Chosen).is_some() && steps.len() > 5),
            None => assert!(player.stop(Pile::Stock, 1).frame.contains(x, y)),
        }
        player.choose("Play it");
    }
}

#[test]
fn every_card_at_an_edge_that_can_move_is_guarded_within_what_android_grants() {
    let (mut player, line) = about_to_win("wasp");
    let mut checked = 0;
    for next in line {
        let guarded = player.app.details().guarded_edges;
        for pile in ["1", "7"] {
            for stop in player.stops.iter().filter(|stop| stop.pile == pile && !stop.commands.is_empty()) {
                let (x, y) = stop.frame.center();
                assert!(guarded.iter().any(|frame| frame.contains(x, y)), "{}", stop.label);
                checked += 1;
            }
        }
        for is_left in [true, false] {
            let side = guarded.iter().filter(|frame| (frame.x < 180.0) == is_left);
            assert!(side.map(|frame| frame.height).sum::<f32>() <= 200.01);
        }
        player.make(&[next]);
    }
    assert!(checked > 50);
}

#[test]
fn the_level_stays_with_its_deal() {
    let mut player = Player::new();
    player.choose("Difficulty").choose("Hard").choose("Close");
    let mut player = player.reopened();
    assert!(player.shows("Easy · no.") && player.choose("New deal").think().shows("Hard · no."));
}

#[test]
fn the_stock_of_spider_counts_its_deals() {
    let mut player = Player::of("spider 1");
    assert_eq!(player.play("s").stop(Pile::Stock, 1).label, "Stock, 4 deals left");
    assert!(player.captions.iter().any(|caption| caption.text == "4"));
}

#[test]
fn the_speed_of_motion_is_a_setting() {
    let mut player = Player::of("josephine 2");
    let [slow, normal, fast] = ["Slow", "Normal", "Fast"].map(|speed| {
        let settles = player.flip(speed).play("2-1").settle_millis;
        (player.choose("Undo").screen.motion.glide_millis, settles)
    });
    assert!(slow.0 > normal.0 && normal.0 > fast.0 && slow.1 > normal.1 && normal.1 > fast.1);
    assert_eq!(player.reopened().screen.motion.glide_millis, fast.0);
}
