//! What the app must not forget or make up: help, losses, dates, and whether a deal has been checked.

use super::daily::{CHRISTMAS, on, win, win_today};
use super::verdicts::WASP_LOST;
use super::*;
use crate::app::monkey::phone;
use crate::games::daily::daily_deal;
use crate::games::testing::{game, moves};
use std::collections::HashSet;

/// Follows hints to the end, and panics if a position comes twice.
fn follow_hints_without_circles(player: &mut Player, name: &str) {
    let mut seen = HashSet::from([player.position().to_json()]);
    while player.offers("Hint") && player.choose("Hint").await_answer().offers("Play it") {
        assert!(seen.insert(player.choose("Play it").position().to_json()), "{name} after {} hints", seen.len());
    }
}

#[test]
fn following_hints_never_returns_to_a_position() {
    let spiders =
        (1..=3).flat_map(|deal| ["spider", "spiderette", "spider-two-suits"].map(|id| format!("{id} #{deal}")));
    for name in spiders.chain(["spiderette #203843729".to_owned()]) {
        follow_hints_without_circles(&mut Player::of(&name), &name);
    }
    for variant in Variant::all() {
        let mut player = Player::of(&format!("{} #2", variant.id()));
        follow_hints_without_circles(player.flip("The coach"), variant.id());
    }
}

#[test]
fn a_saved_plan_that_goes_in_circles_is_straightened() {
    let mut player = Player::of("spider 1 suit 1");
    let start = player.position();
    let there_and_back = |position: &crate::Position| {
        position.legal_moves().into_iter().find_map(|there| {
            let away = position.after_moves(&[there])?;
            Some([
                there,
                away.legal_moves().into_iter().find(|&back| away.after_moves(&[back]).as_ref() == Some(position))?,
            ])
        })
    };
    let crate::Verdict::Won(mut line) = crate::games::solve_within(&start, crate::search::Limit::unlimited()) else {
        panic!()
    };
    let circle_at = |made: usize| Some((made, there_and_back(&start.after_moves(&line[..made])?)?));
    let (made, circle) = (0..line.len()).find_map(circle_at).unwrap();
    line.splice(made..made, circle);
    player.memory.files().remove("spider-one-suit.spare.json");
    let mut file: serde_json::Value = serde_json::from_slice(&player.memory.files()["spider-one-suit.json"]).unwrap();
    file.as_object_mut().unwrap().remove("checksum");
    file["game"]["plan"] = serde_json::json!({"turn": 0, "moves": line, "tidy": true});
    player.memory.files().insert("spider-one-suit.json".into(), file.to_string().into_bytes());
    player = player.reopened();
    assert!(player.choose("Hint").offers("Play it"), "the plan is used as it is, with no search");
    player = player.reopened();
    follow_hints_without_circles(&mut player, "the saved plan");
    assert!(player.position().is_won());
}

#[test]
fn after_the_way_back_the_coach_does_not_hint_at_the_losing_move_again() {
    let is_lost_by_coach = |&deal: &u32| {
        let start = dealt("scorpion-ii", deal);
        let end = start.after_moves(&super::verdicts::coached_moves("scorpion-ii", deal)).unwrap();
        !end.is_won() && matches!(crate::solve(&start, std::time::Duration::from_secs(60)), crate::Verdict::Won(_))
    };
    let mut player = Player::of(&format!("scorpion-ii {}", (1..).find(is_lost_by_coach).unwrap()));
    player.flip("The coach");
    let mut blamed = HashSet::new();
    while !player.follow_hints().position().is_won() {
        player.choose("The way back").await_answer();
        let blame =
            player.captions.iter().find_map(|caption| caption.text.split_once("It went wrong")).unwrap().1.to_owned();
        assert!(blamed.insert(blame), "the same move has lost twice: {blamed:?}");
    }
    assert!(!blamed.is_empty());
}

#[test]
fn an_unchecked_deal_says_so() {
    let mut player = Player::open(Default::default(), phone());
    assert!(player.wait(1000).choose("Stop").shows("Unchecked · no.") && player.shows("have time to check"));
    let mut player = player.reopened();
    assert!(player.shows("Unchecked · no.") && !player.choose("New deal").await_answer().shows("Unchecked"));
    assert!(player.choose("Choose game").choose("Yukon").await_answer().shows("Deal no."));
    assert!(player.choose("Difficulty").choose("Any deal").choose("New deal").shows("Unchecked · no."));
    assert!(Player::of("wasp 1").choose("Hint").await_answer().shows("Deal no. 1"));
}

#[test]
fn past_midnight_today_is_the_new_day() {
    let mut player = on(CHRISTMAS);
    assert!(player.screen.tick_millis.is_some_and(|millis| millis <= 60_000));
    // The menu was made yesterday.
    player.now.day += 1;
    assert!(player.choose("Today’s deal").shows("Today’s deal · 26 Dec"));
    assert_eq!(player.send(Input::Pause).screen.tick_millis, None);
}

#[test]
fn the_link_of_an_earlier_days_deal_is_that_days_game() {
    let link = format!("#wasp/{}", daily_deal(game("wasp"), CHRISTMAS).unwrap());
    let mut player = on(CHRISTMAS);
    player.choose("Today’s deal").choose("Hint").await_answer().choose("Play it").now.day += 2;
    player.wait(1).choose("Today’s deal").follow(&link);
    assert!(player.shows("1 move") && win(&mut player).shows("You won with help along the way."));
    assert!(player.choose("Calendar").offers("25 December 2026. Won with help"));
    player.choose("27 December 2026. Today").follow(&link);
    assert!(win(&mut player).shows("You won without any help.") && player.statistic("Won") == "1");
    assert!(player.choose("Calendar").offers("25 December 2026. Won"));
}

#[test]
fn a_deal_that_is_both_a_daily_and_an_ordinary_game_is_won_once() {
    let mut player = on(CHRISTMAS - 5);
    player.follow(&format!("#wasp/{}", daily_deal(game("wasp"), CHRISTMAS).unwrap()));
    win_today(player.play("s").choose("Undo"), CHRISTMAS);
    win(player.choose("Back to my own game"));
    assert_eq!([player.statistic("Played"), player.statistic("Won")], ["1", "1"]);
}

#[test]
fn undo_and_redo_after_a_win_leave_its_time_alone() {
    let mut player = Player::of("wasp 1");
    let time = win(&mut player).statistic("Best time");
    assert!(player.choose("Undo").wait(90_000).choose("Redo").settle().shows(&format!("moves · {time}")));
}

#[test]
fn a_hint_before_the_first_move_is_remembered_when_the_deal_comes_back() {
    let mut player = on(CHRISTMAS);
    player.choose("Hint").await_answer().choose("Today’s deal").choose("Hint").await_answer();
    player.choose("Calendar").choose("24 December 2026").follow("#wasp/2");
    let mut player = player.reopened();
    assert!(win_today(&mut player, CHRISTMAS).shows("You won with help along the way."));
    player.follow("#wasp/1");
    assert!(win(&mut player).shows("You won with help along the way."));
}

#[test]
fn a_review_counts_as_help_after_a_reload_too() {
    let mut player = Player::of("wasp 1");
    player.make(&moves(WASP_LOST)).choose("Review the game").think();
    assert!(win(player.reopened().choose("Restart")).shows("You won with help along the way."));
}

#[test]
fn a_known_loss_is_known_after_a_reload_unless_the_file_has_been_edited() {
    let mut player = Player::of("wasp 1");
    assert!(player.make(&moves(WASP_LOST)[..10]).choose("Hint").await_answer().shows("The game can’t come out"));
    let player = player.reopened();
    assert!(player.shows("The game can’t come out") && player.offers("What went wrong?"));
    for (_, bytes) in player.memory.files().iter_mut().filter(|(name, _)| name.starts_with("wasp")) {
        bytes.truncate(bytes.len() - r#","checksum":"01234567"}"#.len());
        bytes.push(b'}');
    }
    let player = player.reopened();
    assert!(player.shows("10 moves") && !player.shows("can’t"));
}

#[test]
fn a_review_of_a_daily_game_counts_as_help_after_another_day_has_been_played() {
    let mut player = on(CHRISTMAS);
    player.choose("Today’s deal");
    for _ in 0..200 {
        if player.offers("What went wrong?") {
            break;
        }
        let last =
            *player.position().legal_moves().iter().rfind(|&&next| !player.position().is_pointless(next)).unwrap();
        player.make(&[last]);
    }
    player.choose("What went wrong?").think().choose("Close").choose("Calendar").choose("24 December 2026");
    assert!(win(player.choose("Today’s deal").choose("Restart")).shows("You won with help along the way."));
}
