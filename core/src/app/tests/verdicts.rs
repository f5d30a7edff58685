//! The app says what it knows of a game, and no more.

use super::*;
use crate::games::testing::moves;
use crate::games::{SeenPosition, advise};

pub(super) const SCORPION_DEAD_END: &str = "5-7/6 3-4/3 6-5/5 7-5/2 3-4 7-5/8 1-7/2 5-3/16 7-4/5 4-7 s 3-1/18";
/// Wasp 1 is lost by the tenth of these, and stuck after the last.
pub(super) const WASP_LOST: &str =
    "5-1/2 7-2/5 7-1/2 4-1/7 5-2/4 2-4/2 3-7 4-7/2 1-2/12 1-4/3 3-5/2 2-5/22 5-3/23 3-1/18 1-5 6-3/4 4-1 s";

pub(super) fn after(deal: &str, line: &[Move]) -> Player {
    let mut player = Player::of(deal);
    player.flip("Automatic moves").app.play_unseen(line);
    player.wait(0);
    player
}

/// The coach's game, to its end.
pub(super) fn coached_moves(id: &str, deal: u32) -> Vec<Move> {
    let (mut position, mut line) = (dealt(id, deal), Vec::new());
    while let moves @ [_, ..] = &advise(&SeenPosition::from(&position)).moves[..] {
        position = position.after_moves(moves).unwrap();
        line.extend(moves);
    }
    line
}

#[test]
fn a_dead_end_with_a_move_there_and_back_is_announced_with_every_way_on() {
    let line = moves(SCORPION_DEAD_END);
    let mut player = Player::of("scorpion 4");
    assert!(!player.make(&line[..line.len() - 1]).shows("get any further"));
    assert!(player.make(&line[line.len() - 1..]).shows("You can’t get any further") && player.shows("Can’t come out"));
    assert_eq!(player.position().status(), Status::Playing);
    assert!(player.screen.speech.clone().unwrap().contains("lead nowhere. You can take the way back"));
    for label in ["The way back", "What went wrong?", "Restart", "New deal"] {
        assert!(player.controls.iter().any(|control| control.command.label == label), "{label}");
    }
    assert!(player.reopened().shows("You can’t get any further"));
}

#[test]
fn in_a_lost_game_a_hint_says_so_and_does_not_guess() {
    let mut player = Player::of("wasp 12");
    assert!(player.choose("Hint").await_answer().shows("This deal can’t come out") && !player.offers("Play it"));
    assert!(player.controls.iter().any(|control| control.command.label == "New deal"));
    let mut player = after("wasp 1", &moves(WASP_LOST)[..12]);
    assert!(player.choose("Hint").await_answer().shows("The game can’t come out") && !player.offers("Play it"));
    assert!(player.offers("What went wrong?") && !player.shows("guess"));
}

#[test]
fn the_way_back_marks_a_proved_mistake_offers_the_better_move_and_is_taken_back_by_one_undo() {
    let line = moves(WASP_LOST);
    let mut player = after("wasp 1", &line);
    let (end, last_winnable) = (player.position(), dealt("wasp", 1).after_moves(&line[..9]).unwrap());
    assert_eq!(player.choose("The way back").await_answer().position(), last_winnable);
    assert!(player.shows("We went back 9 moves. It went wrong when you put") && player.shows("Can come out"));
    assert!(player.screen.speech.clone().unwrap().contains("Try this instead: Move the"));
    let marked = |player: &Player, mark: Mark| player.cards.iter().filter(|&&card| has_mark(card, mark)).count();
    assert_eq!([Mark::Mistake, Mark::Chosen, Mark::Target].map(|mark| marked(&player, mark)), [1, 0, 0]);
    let mut player = player.reopened();
    assert_eq!(player.choose("Undo").position(), end);
    assert_eq!(player.choose("Undo").position(), dealt("wasp", 1).after_moves(&line[..17]).unwrap());
    player.choose("The way back").await_answer().choose("Better move").await_answer().choose("Play it");
    assert_eq!(player.choose("Undo").position(), last_winnable);
    assert!(player.follow_hints().shows("with help along the way"));
}

#[test]
fn the_way_back_does_not_take_a_time_out_for_a_loss() {
    let line = moves(
        "10-6 7-f 2-f s 6-1/2 s 2-1 1-2/2 s s 2-1/2 s 1-2/2 s 2-1/2 s 1-2/2 s w-1 2-1 s s s 1-2 s 2-1 s s s s 1-2 s s s 2-1",
    );
    let mut player = after("josephine 1198024080", &line);
    let reached = player.choose("The way back").await_answer().position();
    let turn =
        (0..=line.len()).rfind(|&turn| dealt("josephine", 1198024080).after_moves(&line[..turn]).unwrap() == reached);
    assert!(turn >= Some(32), "it went to {turn:?}");
    let is_blamed = player.shows("went wrong");
    assert_eq!(is_blamed, player.choose("Redo").flip("Can it still come out?").shows("Can’t come out"));
}

#[test]
fn long_thinking_shows_progress_is_spoken_once_and_can_be_stopped() {
    let mut player = after("wasp 1", &moves(WASP_LOST));
    let end = player.position();
    assert!(player.choose("The way back").shows("Let me think") && !player.offers("Stop"));
    assert_eq!(player.screen.tick_millis, Some(300));
    let panels = player.panels.len();
    assert!(
        player.wait(300).screen.speech.clone().unwrap().starts_with("Still thinking") && player.panels.len() > panels
    );
    let progress = |player: &Player| player.panels.iter().rfind(|panel| panel.frame.height < 8.0).unwrap().frame.width;
    let done = progress(&player);
    assert!(player.wait(3000).screen.speech.is_none() && progress(&player) > done);
    assert_eq!(player.choose("Stop").think().position(), end);
    player.choose("Choose game").choose("Spider").wait(400).choose("Stop");
    assert_eq!(player.cards.len(), 104);
}

#[test]
fn the_table_is_not_rewound_behind_a_page() {
    let mut player = after("wasp 1", &moves(WASP_LOST));
    let end = player.position();
    let started = player.choose("The way back").app.solitaire.start_job().unwrap();
    let answer = started.run(&crate::host::Clock::stopped());
    player.choose("Rules").app.solitaire.finish_job(answer);
    assert_eq!(player.wait(1).think().choose("Close").think().position(), end);
}

#[test]
fn the_live_verdict_remembers_its_answers() {
    let mut player = Player::of("josephine 1");
    player.flip("Can it still come out?").think().play("s").think().play("s").think();
    assert!(!player.choose("Undo").screen.pending && !player.choose("Undo").screen.pending);
    assert!(!player.play("s").screen.pending && !player.shows("Looking"));
}

#[test]
fn the_coach_does_not_give_away_the_verdict_and_its_hints_play_its_game() {
    let mut player = Player::of("scorpion 12");
    assert!(player.flip("The coach").choose("Hint").await_answer().shows("sees what you see"));
    assert!(player.offers("Play it") && !player.shows("come out"));
    let deal =
        (1..).find(|&deal| dealt("josephine", deal).after_moves(&coached_moves("josephine", deal)).unwrap().is_won());
    let mut player = Player::of(&format!("josephine {}", deal.unwrap()));
    assert!(player.choose("Hint").await_answer().shows("Hint sees all cards"));
    player.flip("The coach");
    let mut player = player.reopened();
    assert!(player.choose("Hint").await_answer().shows("with good play"));
    assert!(player.follow_hints().shows("with help along the way"));
}

#[test]
fn spoken_hints_name_the_column_where_twins_could_move_and_mostly_say_what_they_lead_to() {
    let mut player = Player::of("josephine 2");
    let (mut hints, mut named, mut vague) = (0, 0, 0);
    while player.offers("Hint") && player.choose("Hint").await_answer().offers("Play it") {
        let said = player.screen.speech.clone().unwrap();
        let order = said.split(". ").next().unwrap().to_owned();
        let offered = player.stops.iter().flat_map(|stop| &stop.commands).filter(|command| command.label == order);
        assert_eq!(offered.count(), usize::from(order != "Take from the stock"), "{order}");
        assert!(!player.shows("column 1") && !player.shows(" from column"), "the table's columns have no numbers");
        hints += 1;
        named += i32::from(order.contains(" from "));
        vague += i32::from(said.contains("build a run") || said.contains("ready for the next"));
        player.choose("Play it");
    }
    assert!(hints > 100 && named > 0 && vague * 20 < hints, "{named} named and {vague} vague of {hints}");
}
