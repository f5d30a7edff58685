//! The home screen, and what the table says to one who arrives.

use super::*;
use crate::host::memory::Memory;

fn start(memory: Memory) -> Player {
    let mut player = Player::open(memory, crate::app::monkey::phone());
    player.app.offer_welcome();
    player.wait(0).think();
    player
}

fn is_at_home(player: &Player) -> bool {
    player.snapshot().sheet.is_some_and(|sheet| sheet.id == "home")
}

#[test]
fn a_new_player_starts_at_home_once_and_can_be_led_through_three_moves() {
    let leads = [
        "Play Wasp. To win, gather each suit from king down to ace.",
        "Play Josephine. To win, build eight piles in suit from ace to king.",
    ];
    for lead in leads {
        let mut player = start(Memory::default());
        assert!(
            player.cards.is_empty() && is_at_home(&player) && player.shows("Kabale") && !player.screen.catches_back
        );
        assert!(is_at_home(player.choose("Settings").choose("Close").send(Input::Back)));
        player.choose(lead).think().choose("Show me");
        for step in 1..=3 {
            assert!(player.think().shows(&format!("move {step} of 3")) && !player.app.details().arrow.is_empty());
            let card = player.cards.iter().find(|&&card| has_mark(card, Mark::Chosen)).unwrap().sprite.frame;
            player.wait(2000).send(Input::Tap { x: card.center().0, y: card.y + 10.0 });
        }
        assert!(player.shows("3 moves") && player.shows("Now it’s your turn."));
        assert!(!player.wait(2000).play("s").shows("Now it’s your turn."));
        let (position, memory) = (player.position(), player.memory.clone());
        drop(player);
        let returning = start(memory);
        assert!(returning.position() == position && !is_at_home(&returning));
    }
}

#[test]
fn the_home_screen_has_every_game_and_no_dead_button_and_a_link_goes_past_it() {
    let mut player = start(Memory::default());
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (1280.0, 800.0)] {
        let sheet = player.resize(width, height).snapshot().sheet.unwrap();
        let surface = Frame { x: 0.0, y: 0.0, width, height: sheet.height };
        for (index, control) in player.controls.iter().enumerate() {
            let frame = control.panel.frame;
            assert!(control.enabled && frame.width.min(frame.height) >= 48.0, "{control:?}");
            assert!(surface.contains(frame.x, frame.y) && surface.contains(frame.right(), frame.bottom()));
            let clashes = |other: &Control| {
                other.panel.frame.overlap(frame) > 0.0 || other.command.action == control.command.action
            };
            assert!(!player.controls[..index].iter().any(clashes));
        }
        assert_eq!(
            player.controls.iter().filter(|control| control.command.action.contains("Choose")).count(),
            Variant::all().count()
        );
    }
    assert_eq!(player.app.open_link("#maria/5").board.cards.len(), 104);
    assert!(!is_at_home(&player));
}

#[test]
fn home_is_one_tap_from_the_table_and_stops_the_clock_and_the_keys() {
    let mut player = Player::of("josephine 1");
    let position = player.play("s").wait(5000).position();
    player
        .act("Home")
        .wait(60_000)
        .send(Input::Key { key: "d".into(), shift: false })
        .send(Input::Tap { x: 320.0, y: 600.0 });
    assert!(is_at_home(&player) && player.screen.catches_back && player.stops.is_empty());
    player.choose("Continue Josephine. 1 move · 0:05");
    assert!(!is_at_home(&player) && player.position() == position && player.shows("0:05"));
    assert!(!is_at_home(player.act("Home").send(Input::Back)));
    assert!(player.act("Home").choose("Yukon. Fairly hard").think().act("Home").offers("Josephine. In progress"));
}

#[test]
fn the_streak_and_the_week_count_a_win_in_any_game() {
    let mut player = Player::new();
    // This is a Friday.
    player.now.day = 20_812;
    for (game, day) in [("Wasp", 0), ("Josephine", 1)] {
        player.now.day += day;
        player.wait(1000).act("Home").choose(&format!("Today’s {game}. Not played")).think().follow_hints();
    }
    assert!(player.act("Home").shows("2 days in a row") && player.offers("Today’s Josephine. Won"));
    let discs = player.panels.iter().filter(|panel| panel.frame.width == panel.frame.height);
    let colors: Vec<i32> = discs.map(|disc| disc.color).collect();
    assert_eq!(
        colors.iter().map(|&color| color != colors[0]).collect::<Vec<_>>(),
        [false, false, false, false, true, true, false]
    );
}

#[test]
fn a_new_day_is_told_of_once() {
    let mut player = Player::of("wasp 1");
    assert!(!player.play("s").shows("new day"));
    player.now.day += 1;
    assert!(player.wait(0).shows("It is a new day, and today’s deal of Wasp is ready for you."));
    assert!(!player.send(Input::Pause).send(Input::Resume).shows("new day"));
    player.now.day += 1;
    assert!(player.wait(0).choose("Play it now").shows("Today’s deal") && !player.shows("new day"));
}

#[test]
fn a_new_day_is_not_taken_as_told_while_something_else_is_said() {
    let mut player = Player::of("wasp 1");
    player.play("s").choose("Hint").await_answer().now.day += 1;
    assert!(!player.wait(0).shows("new day"));
    assert!(player.send(Input::Pause).send(Input::Resume).send(Input::Back).shows("new day"));
    player.choose("Restart").follow_hints().now.day += 1;
    assert!(player.wait(0).offers("Play today’s Wasp"));
}

#[test]
fn each_game_tells_its_goal_until_it_has_been_played() {
    let mut player = Player::of("wasp 1");
    player.play("s");
    for variant in Variant::all().skip(1) {
        player.app.open_link(&format!("#{}/1", variant.id()));
        assert!(player.wait(1000).shows("To win, ") && player.offers("Read the rules"), "{variant:?}");
        let position = player.position();
        assert!(!player.make(&position.legal_moves()[..1]).choose("Undo").shows("To win, "));
    }
}
