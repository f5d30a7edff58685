use super::*;

#[test]
fn a_new_player_gets_a_winnable_wasp_and_one_tip() {
    let mut player = Player::new();
    assert!(player.shows("Wasp") && player.shows("Tap a card") && player.origin.is_some());
    assert!(player.choose("Hint").shows("Can come out"));
    player.choose("Play it");
    assert!(!player.reopened().shows("Tap a card"));
}

#[test]
fn hidden_cards_give_nothing_away() {
    let hidden = |deal: &str| {
        let player = Player::of(deal);
        player.cards.iter().filter(|card| card.sprite.drawing == player.back).copied().collect::<Vec<_>>()
    };
    assert_eq!(hidden("wasp 1").len(), 12);
    assert_eq!(hidden("wasp 1"), hidden("wasp 2"));
}

#[test]
fn one_undo_takes_back_a_turned_card_a_suit_or_automatic_moves() {
    let (mut player, line) = about_to_win("wasp");
    for &next in &line {
        let before = player.position();
        assert_eq!(player.make(&[next]).choose("Undo").position(), before);
        player.choose("Redo");
    }
    let mut player = Player::of("josephine 2");
    assert!(player.play("2-1").position().cards_home() > 0);
    assert_eq!(player.choose("Undo").wait(5000).position(), dealt("josephine", 2));
}

#[test]
fn automatic_moves_follow_one_by_one_unless_motion_is_reduced() {
    let mut player = Player::of("josephine 2");
    let latest = |player: &Player| player.cards.iter().map(|card| card.delay_millis).max().unwrap();
    assert!(latest(player.play("2-1")) > 0);
    assert_eq!(latest(player.configure(|device| device.reduce_motion = true)), 0);
    assert_eq!(player.screen.motion.glide_millis, 0);
}

#[test]
fn the_finish_is_offered_survives_closing_and_is_undone_as_one() {
    for id in ["wasp", "josephine"] {
        let (mut player, line) = about_to_win(id);
        let made = line.iter().take_while(|&&next| !player.make(&[next]).offers("Finish")).count();
        assert!(made + 2 < line.len() && player.position().finishing_moves().is_some());
        let before = player.position();
        let mut player = player.reopened();
        assert!(player.choose("Finish").settle().shows("It came out!"));
        assert_eq!(player.choose("Undo").position(), before);
    }
}

#[test]
fn a_win_shows_and_counts_once_through_rotation_undo_and_closing() {
    let (mut player, line) = about_to_win("wasp");
    assert!(player.make(&line).settle().resize(780.0, 360.0).shows("It came out!"));
    let mut player = player.reopened();
    assert!(player.shows("It came out!") && player.offers("Next deal"));
    player
        .choose("Undo")
        .make(&line[line.len() - 1..])
        .choose("Restart")
        .make(&line)
        .settle()
        .choose("Next deal")
        .await_answer();
    let names = ["Played", "Won", "Won without help", "Wins in a row", "Fewest moves"];
    assert_eq!(names.map(|name| player.statistic(name)), ["1", "1", "1", "1", "55"]);
}

#[test]
fn the_cards_of_a_win_fly_out_once_they_are_all_home() {
    let (mut player, line) = about_to_win("wasp");
    let wait = player.make(&line).screen.tick_millis.unwrap();
    assert_eq!(player.cards.iter().filter(|card| card.covered).count(), 44);
    assert!(!player.shows("It came out!") && !player.offers("Next deal") && player.screen.haptic != Some(Cue::Win));
    assert!(player.wait(wait.into()).cards.iter().all(|card| !card.covered));
    assert_eq!(player.screen.haptic, Some(Cue::Win));
    let texts: Vec<&str> = player.captions.iter().map(|caption| caption.text.as_str()).collect();
    assert!(
        texts
            .join("|")
            .contains("It came out!|You won without any help.|Time|0:00|Best: 0:00|Moves|55|Wins in a row|1|"),
        "{texts:?}"
    );
}

#[test]
fn a_win_of_one_deck_or_two_fits_any_window() {
    for id in ["wasp", "josephine"] {
        let (mut player, line) = about_to_win(id);
        player.make(&line).settle();
        for (width, height) in [(320.0, 568.0), (360.0, 780.0), (568.0, 320.0), (800.0, 1280.0), (1280.0, 800.0)] {
            crate::view::tests::assert_everything_fits(player.resize(width, height));
        }
    }
}

#[test]
fn only_giving_up_a_begun_game_asks_and_ends_the_streak() {
    let (mut player, line) = about_to_win("wasp");
    player.make(&line).settle().choose("Next deal").await_answer().choose("New deal").await_answer();
    let begun = player.play("s").position();
    assert_eq!(player.choose("New deal").choose("Cancel").position(), begun);
    assert_eq!([player.choose("Restart").statistic("Played"), player.statistic("Wins in a row")], ["2", "1"]);
    player.choose("New deal").choose("Give up").await_answer();
    assert_eq!(
        ["Played", "Wins in a row", "Most wins in a row", "Win rate"].map(|name| player.statistic(name)),
        ["2", "0", "1", "50%"]
    );
}

#[test]
fn the_clock_runs_only_while_the_table_is_in_front() {
    let mut player = Player::of("wasp 1");
    assert_eq!(player.wait(9000).screen.tick_millis, Some(15_000));
    assert_eq!(player.play("5-1/2").wait(2300).screen.tick_millis, Some(700));
    player.choose("Rules").wait(60_000).choose("Close").send(Input::Pause).wait(60_000).send(Input::Resume);
    player.choose("Choose game").choose("Josephine").await_answer().play("s").wait(60_000);
    player.choose("Choose game").choose("Wasp").wait(1000).send(Input::Pause);
    let mut player = player.reopened();
    assert!(player.shows("1 move · 0:03"));
    assert_eq!(player.position(), dealt("wasp", 1).after("5-1/2"));
    assert_eq!(player.choose("Undo").position(), dealt("wasp", 1));
    assert_eq!(player.flip("Show the clock").screen.tick_millis, Some(15_000));
}

#[test]
fn an_idle_table_changes_nothing_but_its_clock_and_thinks_no_more() {
    let mut player = Player::new();
    let before = player.flip("Can it still come out?").play("s").think().screen.board.clone();
    let after = player.wait(4000).screen.board.clone();
    assert_ne!(before.captions, after.captions);
    assert_eq!(Board { captions: before.captions.clone(), ..after }, before);
    assert!(!player.screen.pending);
}

#[test]
fn a_table_with_no_legal_move_says_so_and_no_other_does() {
    let lines = crate::games::testing::json_lines(include_str!("../../../../tests/playouts.jsonl"));
    let (variant, deal, line) =
        lines.iter().map(crate::games::testing::recorded).find(|(variant, ..)| variant.id() == "scorpion").unwrap();
    let mut player = Player::of(&format!("{} {deal}", variant.id()));
    for next in line {
        assert!(!player.shows("There are no moves left"));
        player.make(&[next]);
    }
    assert_eq!(player.position().status(), Status::Stuck);
    assert!(player.shows("There are no moves left") && player.offers("The way back"));
}

#[test]
fn spider_says_why_it_refuses_a_row() {
    let mut player = (1..)
        .map(|deal| Player::of(&format!("spiderette {deal}")))
        .find(|player| !player.stop(Column(0), 1).commands.is_empty())
        .unwrap();
    assert!(player.tap(Column(0), 1).play("s").shows("fill the empty columns"));
}

#[test]
fn an_action_from_an_older_position_is_ignored_but_undo_is_always_the_last_turn() {
    let action = |player: &Player, label: &str| Input::Act {
        action: commands(&player.screen).into_iter().find(|command| command.label == label).unwrap().action.clone(),
    };
    let mut player = Player::of("spider 1");
    let deal = Input::Act { action: player.stop(Pile::Stock, 1).action.clone().unwrap() };
    assert_eq!(player.send(deal.clone()).send(deal).position(), dealt("spider", 1).after("s"));
    let (undo, restart) = (action(&player, "Undo"), action(&player, "Restart"));
    assert_eq!(player.play("s s").send(restart).position(), dealt("spider", 1).after("s s s"));
    assert_eq!(player.send(undo.clone()).send(undo).position(), dealt("spider", 1).after("s"));

    let mut player = Player::new();
    let new = action(&player, "New deal");
    let first = player.send(new.clone()).think().position();
    assert_eq!(player.send(new).think().position(), first);
}

#[test]
fn the_answer_to_one_question_does_not_confirm_another() {
    let mut player = Player::of("wasp 1");
    let give_up = player.play("s").choose("New deal").screen.question.clone().unwrap().confirm.unwrap().action;
    player.choose("Cancel").choose("Statistics").choose("Reset these statistics").send(Input::Act { action: give_up });
    assert_eq!(player.choose("Cancel").choose("Close").statistic("Played"), "1");
}

#[test]
fn in_yukon_automatic_moves_leave_a_two_that_is_still_needed() {
    let mut player = Player::of("yukon 908");
    assert!(player.play("2-3/2 7-4 3-5/3 6-5 5-6/8 2-3 4-7/5 6-4/10").follow_hints().shows("It came out!"));
}
