//! Imports that meet games on both sides.

use super::daily::{CHRISTMAS, on, win};
use super::*;

impl Player {
    fn import_from(&mut self, other: &Player) -> &mut Self {
        self.screen = self.app.import_chosen(Some(&other.app.export()));
        self
    }

    fn win_day(&mut self, day: u8) -> &mut Self {
        let label = format!("{day} December 2026{}", if day == 25 { ". Today" } else { "" });
        win(self.choose("Calendar").choose(&label))
    }

    fn is_asked(&self) -> bool {
        self.screen.question.as_ref().is_some_and(|question| question.confirm.is_some())
    }

    fn backups(&mut self) -> Vec<String> {
        self.app.offer_files();
        let page = self.choose("Settings").choose("Export and import").screen.page.clone().unwrap();
        let label = |row: &PageRow| match row {
            PageRow::Link { command, detail, .. } => Some(format!("{}. {}", command.label, detail.clone()?)),
            _ => None,
        };
        page.groups.iter().skip(2).flat_map(|group| &group.rows).filter_map(label).collect()
    }
}

fn begun(deal: &str, line: &str) -> Player {
    let mut player = Player::of(deal);
    player.play(line);
    player
}

#[test]
fn wins_and_days_of_both_devices_are_united_without_a_question() {
    let (mut a, mut b) = (on(CHRISTMAS), on(CHRISTMAS));
    assert!(!b.import_from(a.win_day(24).win_day(25)).is_asked());
    b.choose("OK").win_day(22);
    assert!(!a.win_day(23).import_from(&b).is_asked());
    assert!(a.screen.question.as_ref().unwrap().text.ends_with("That makes 1 more win."));
    a.choose("OK");
    assert_eq!(["Played", "Won", "Daily deals in a row"].map(|name| a.statistic(name)), ["4", "4", "4"]);
    let files = a.memory.files().clone();
    assert_eq!(a.import_from(&b).screen.question.as_ref().unwrap().title, "Nothing has changed");
    assert_eq!(*a.memory.files(), files);
}

#[test]
fn a_file_with_one_move_takes_no_win_away() {
    let mut player = Player::of("wasp 1");
    let best = win(&mut player).statistic("Best time");
    assert!(!player.import_from(&begun("wasp 7", "s")).is_asked());
    assert_eq!(player.choose("OK").position(), dealt("wasp", 7).after("s"));
    assert_eq!(["Played", "Won", "Best time"].map(|name| player.statistic(name)), ["2", "1", &best]);
}

#[test]
fn a_game_that_has_gone_on_elsewhere_goes_on_here_and_an_older_file_does_not_set_it_back() {
    let (mut here, further) = (begun("josephine 2", "s"), begun("josephine 2", "s s s"));
    assert!(!here.import_from(&further).is_asked());
    assert!(!here.choose("OK").import_from(&begun("josephine 2", "s s")).is_asked());
    assert_eq!((here.choose("OK").position(), here.statistic("Played")), (further.position(), "1".to_owned()));
}

#[test]
fn of_two_games_under_way_the_player_chooses_and_the_other_waits_in_the_history() {
    let [own, other] = [dealt("wasp", 7).after("s"), dealt("wasp", 1).after("5-1/2 s")];
    for (answer, chosen, waiting, row) in [
        ("Keep mine", &own, &other, "Begun · 0:00 · 2 moves"),
        ("Take the file’s", &other, &own, "Begun · 0:00 · 1 move"),
    ] {
        let (mut here, file) = (begun("wasp 7", "s"), begun("wasp 1", "5-1/2 s"));
        assert!(here.import_from(&file).is_asked());
        assert_eq!(&here.choose(answer).choose("OK").position(), chosen);
        assert!(!here.import_from(&file).is_asked());
        let mut here = here.reopened();
        assert_eq!(&here.choose("History").choose(row).choose("Go on with this game").position(), waiting);
        assert_eq!([here.statistic("Played"), here.statistic("Win rate")], ["2", "–"]);
    }
}

#[test]
fn of_one_game_played_in_two_ways_the_player_chooses_and_it_counts_once() {
    let mut here = begun("wasp 1", "s");
    assert!(here.import_from(&begun("wasp 1", "5-1/2")).screen.question.as_ref().unwrap().text.contains("in two ways"));
    assert_eq!(here.choose("Take the file’s").choose("OK").position(), dealt("wasp", 1).after("5-1/2"));
    assert_eq!(here.statistic("Played"), "1");
}

#[test]
fn the_last_three_backups_are_kept_and_told_apart_and_one_takes_an_import_back() {
    let mut player = Player::of("wasp 1");
    win(&mut player);
    for deal in 2..=6 {
        player.import_from(win(&mut Player::of(&format!("wasp {deal}")))).choose("OK");
    }
    assert_eq!(player.memory.files().keys().filter(|name| name.starts_with("before-import")).count(), 3);
    let mut player = player.reopened();
    let row = |number: u8| {
        format!("4 October 2024, {number} wins. This is from before import no. {number}, with no game under way.")
    };
    assert_eq!(player.backups(), [5, 4, 3].map(row));
    player.choose("4 October 2024, 3 wins").choose("Go back to exactly these games").choose("Go back").choose("OK");
    assert_eq!(player.statistic("Won"), "3");
    player.backups();
    player.choose("4 October 2024, 6 wins").choose("Add these games to mine").choose("OK");
    assert_eq!(player.statistic("Won"), "6");
}

#[test]
fn a_backup_from_an_import_that_replaced_games_is_never_replaced_and_can_be_added() {
    let (mut player, wiped_out) = (begun("wasp 7", "s"), win(&mut Player::of("wasp 1")).app.export());
    player.memory.files().insert("before-import-1.json".into(), wiped_out.clone());
    for line in ["s", "s s", "s s s", "s s s s"] {
        player.import_from(&begun("josephine 2", line)).choose("OK");
    }
    assert_eq!((player.backups().len(), &player.memory.files()["before-import-1.json"].clone()), (4, &wiped_out));
    player.choose("4 October 2024, 1 win").choose("Add these games to mine").choose("OK");
    assert_eq!(player.choose("Choose game").choose("Wasp").statistic("Won"), "1");
}
