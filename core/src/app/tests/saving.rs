use super::*;

#[test]
fn a_damaged_save_is_told_of_once_and_costs_nothing() {
    let mut player = Player::of("wasp 1");
    player.play("5-1/2").send(Input::Pause);
    player.memory.files().insert("wasp.json".into(), "{".into());
    let mut player = player.reopened();
    assert!(player.screen.question.as_ref().unwrap().text.starts_with("The file for Wasp was damaged."));
    assert_eq!(player.choose("OK").position(), dealt("wasp", 1).after("5-1/2"));
    assert_eq!(player.reopened().screen.question, None);
}

#[test]
fn the_table_is_marked_for_as_long_as_saving_fails() {
    let mut player = Player::of("wasp 1");
    player.flip("Show the clock").memory.set_full(true);
    assert!(player.play("5-1/2").screen.question.as_ref().unwrap().text.contains("can’t save"));
    assert!(player.choose("OK").play("s").shows("Not saved") && player.screen.question.is_none());
    crate::view::tests::assert_everything_fits(&player);
    let retry = player.screen.tick_millis.unwrap().into();
    assert!(player.wait(retry).shows("Not saved"));
    player.memory.set_full(false);
    assert!(!player.wait(retry).shows("Not saved") && player.screen.tick_millis > Some(retry as i32));
    assert_eq!(player.reopened().position(), dealt("wasp", 1).after("5-1/2 s"));
}

#[test]
fn a_game_whose_file_is_from_a_newer_version_is_marked_and_no_other() {
    let player = Player::of("wasp 1");
    player.memory.files().insert("wasp.json".into(), r#"{"version":2}"#.into());
    let mut player = player.reopened();
    assert!(player.choose("OK").await_answer().shows("Not saved"));
    assert!(!player.choose("Choose game").choose("Josephine").await_answer().shows("Not saved"));
}

#[test]
fn after_a_panic_nothing_more_is_saved() {
    let mut player = Player::of("wasp 1");
    let files = player.play("s").memory.files().clone();
    let panicking = std::panic::AssertUnwindSafe(|| {
        player.app.solitaire.lock().update(crate::app::running::Cause::Player, |_, _| panic!("a fault in the core"))
    });
    assert!(std::panic::catch_unwind(panicking).is_err());
    assert!(player.choose("Undo").flip("Left hand").send(Input::Pause).shows("Not saved"));
    assert_eq!(*player.memory.files(), files);
}
