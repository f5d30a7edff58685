//! What the table does when a game is won or lost.

use super::*;
use crate::games::testing::moves;

fn frames(player: &Player) -> Vec<Frame> {
    player.cards.iter().map(|card| card.sprite.frame).collect()
}

/// Wins a deal of Wasp, up to the instant at which its last card has arrived.
fn win(player: &mut Player, deal: u32) -> &mut Player {
    player.app.open_link(&format!("#wasp/{deal}"));
    while player.wait(1000).choose("Hint").await_answer().choose("Play it").offers("Hint") {}
    player.wait(player.settle_millis.into())
}

#[test]
fn three_wins_get_three_shows_which_end_by_themselves_within_ten_seconds() {
    let (mut player, mut midways) = (Player::of("wasp 1"), Vec::new());
    for deal in 1..=3 {
        let start = win(&mut player, deal).now.millis;
        assert!(player.shows("It came out!"));
        let mut places = vec![frames(&player)];
        while let Some(tick) = player.screen.tick_millis.filter(|&tick| tick < 100) {
            places.push(frames(player.wait(tick.into())));
        }
        assert!(places.len() > 300 && player.now.millis + i64::from(player.settle_millis) - start <= 10_000);
        assert!(places.iter().flatten().all(|frame| frame.bottom().is_finite() && frame.right().is_finite()));
        assert!(!midways.contains(&places[150]));
        midways.push(places.swap_remove(150));
        crate::view::tests::assert_everything_fits(&player);
    }
}

#[test]
fn in_the_cascade_a_card_bounces_just_above_the_result() {
    let mut player = Player::of("wasp 1");
    let card = win(&mut player, 1).wait(32).cards.iter().max_by_key(|card| card.z).unwrap().id as usize;
    let bottoms: Vec<f32> = (0..170).map(|_| player.wait(16).cards[card].sprite.frame.bottom()).collect();
    let title = player.captions.iter().find(|caption| caption.text == "It came out!").unwrap().frame;
    let floor = title.y - 50.0..title.y;
    let bounces = bottoms.windows(3).filter(|near| near[1] > near[0] && near[1] > near[2] && floor.contains(&near[1]));
    assert!(bounces.count() >= 2, "{bottoms:?}");
}

#[test]
fn a_touch_ends_the_show_and_reduced_motion_has_none() {
    let mut player = Player::of("wasp 1");
    let at_rest = frames(win(&mut player, 1).wait(500).send(Input::Tap { x: 100.0, y: 100.0 }));
    assert!(player.screen.tick_millis > Some(1000) && frames(player.wait(500)) == at_rest);
    player.configure(|device| device.reduce_motion = true);
    assert!(win(&mut player, 2).wait(1).screen.tick_millis > Some(1000) && player.shows("It came out!"));
}

#[test]
fn a_finished_suit_is_not_drawn_as_a_card() {
    let mut player = Player::of("wasp 1");
    while player.position().foundations.iter().all(Vec::is_empty) {
        player.choose("Hint").await_answer().choose("Play it");
    }
    let suit = player.position().foundations.concat()[0].suit;
    let top = player.card(player.stops.iter().rfind(|stop| stop.pile == "f").unwrap());
    assert!(player.position().is_won() || top.sprite.drawing == Art::FinishedSuit(suit).index());
}

#[test]
fn a_loss_gets_a_panel_that_leads_with_what_went_wrong_and_can_be_closed() {
    let mut player = Player::of("wasp 1952652975");
    player.app.play_unseen(&moves(
        "6-2 1-7/4 4-2/5 6-1/5 s 1-4/2 2-3/8 7-1/10 4-6/4 3-4/7 1-7/7 4-3/7 5-1 2-7/2 1-6/2 5-6/2 3-4/3",
    ));
    let offers = |player: &Player| {
        player.controls.iter().skip(1).map(|control| control.command.label.clone()).take(5).collect::<Vec<_>>()
    };
    assert_eq!(offers(player.wait(0)), ["What went wrong?", "The way back", "Restart", "New deal", "Close"]);
    assert!(player.choose("Close").offers("What went wrong?") && !player.offers("Close"));
    assert!(player.wait(1000).choose("Undo").choose("Redo").offers("Close"));
}
