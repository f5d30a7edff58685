//! What a release wrote must open, whole, in every later one.

use super::*;
use crate::games::Level;
use crate::games::testing::json_lines;
use crate::play::archive::{DayWon, Ending, PastGame};
use crate::play::{Cloth, Hints, Indices, Record, Speed, Theme};
use crate::text::Language;
use serde_json::{Value, json};

fn samples(folder: &str) -> Files {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(folder))
}

/// Whether `now` has every key of `then`, with the same value.
fn has_all_of(then: &Value, now: &Value) -> bool {
    match then {
        Value::Object(keys) => keys.iter().all(|(key, value)| now.get(key).is_some_and(|new| has_all_of(value, new))),
        _ => then == now,
    }
}

fn released_file(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/releases").join(path)).unwrap()
}

fn released_lines(path: &str) -> Vec<Value> {
    json_lines(&String::from_utf8(released_file(path)).unwrap())
}

/// Each game on a table, as `saved-positions.jsonl` has it.
fn positions(saved: &Saved) -> Vec<Value> {
    let games = Variant::all().flat_map(|variant| [false, true].map(|daily| (variant, daily)));
    let positions = games.filter_map(|(variant, daily)| {
        let position = saved.variants[variant.index()].game(daily)?.position().notation();
        Some(json!({"game": variant, "daily": daily, "position": position}))
    });
    positions.collect()
}

/// The statistics, calendar and history of each variant that has been played, as `saved-histories.jsonl` has them.
fn histories(saved: &Saved) -> Vec<Value> {
    let played = Variant::all().zip(&saved.variants).filter(|(_, state)| state.is_played());
    let histories = played.map(|(variant, state)| {
        let days = |how: DayWon| -> Vec<i32> {
            state.archive.days_won.iter().filter(|(_, won)| **won == how).map(|(day, _)| *day).collect()
        };
        let record = &state.record;
        json!({
            "game": variant,
            "played": record.played,
            "won": record.won,
            "won_unhelped": record.won_unhelped,
            "won_by_level": record.won_by_level,
            "streak": record.streak,
            "best_streak": record.best_streak,
            "best_millis": record.best_millis,
            "fewest_moves": record.fewest_moves,
            "days_won": days(DayWon::Unhelped),
            "days_won_with_help": days(DayWon::Helped),
            "past_games": state.past_games().map(|(_, past)| past_game(variant, past)).collect::<Vec<_>>(),
        })
    });
    histories.collect()
}

fn past_game(variant: Variant, past: &PastGame) -> Value {
    let result = match past.ending {
        Ending::Won => "won",
        Ending::GivenUp => "given-up",
        Ending::Unfinished => "unfinished",
    };
    json!({
        "date": past.date,
        "result": result,
        "deal": past.progress.deal,
        "day": past.progress.day,
        "millis": past.progress.millis,
        "turns": past.turns,
        "helped": past.progress.helped,
        "replay": past.progress.replay.is_some(),
        "position": past.game(variant).map(|game| game.position().notation()),
    })
}

#[test]
fn every_value_of_format_1_is_read_and_written_back_the_same() {
    for files in ["releases/1b74e5b/saves", "saves/1"].map(samples) {
        let opened = open(&files);
        assert_eq!(opened.notices, []);
        for (name, bytes) in &files {
            let [then, now] = [bytes, &opened.files[name]].map(|bytes| serde_json::from_slice::<Value>(bytes).unwrap());
            assert!(now["checksum"].is_string(), "{name} was not written anew, so this shows nothing");
            assert!(has_all_of(&then, &now), "{name}\nwas {then}\nis  {now}");
        }
    }
}

#[test]
fn every_game_of_format_1_is_in_the_position_that_the_release_showed() {
    let saved = open(&samples("releases/1b74e5b/saves")).saved;
    assert_eq!(positions(&saved), released_lines("1b74e5b/saved-positions.jsonl"));
}

#[test]
fn the_keys_of_format_1_mean_what_they_meant() {
    let saved = open(&samples("releases/1b74e5b/saves")).saved;
    let off_their_defaults = Settings {
        game: game("josephine"),
        daily: true,
        tip_seen: true,
        only_winnable: false,
        level: Level::Hard,
        language: Some(Language::Danish),
        theme: Some(Theme::Dark),
        cloth: Cloth::Wine,
        indices: Some(Indices::English),
        automatic_moves: false,
        show_outlook: true,
        mark_movable: true,
        two_taps: true,
        left_hand: true,
        four_colors: true,
        show_clock: false,
        sound: true,
        haptics: false,
        ..Settings::default()
    };
    assert_eq!(saved.settings, off_their_defaults);
    let wasp = Record {
        won_by_level: [0; 3],
        played: 3,
        won: 3,
        won_unhelped: 1,
        streak: 3,
        best_streak: 3,
        best_millis: Some(61_000),
        fewest_moves: Some(53),
        daily_streak: 2,
        last_daily_win: Some(20_001),
    };
    assert_eq!(saved.variants[0].record, wasp);
    let daily = saved.variants[game("josephine").index()].daily.as_ref().unwrap();
    let Progress { level: _, day, millis, helped, played, won, set_record, .. } = daily.progress;
    assert_eq!((day, millis, helped, played, won, set_record), (Some(20_001), 42_000, true, true, false, false));
    assert_eq!((daily.turns(), daily.history().len(), daily.plan_from_here().is_some()), (19, 20, true));
}

#[test]
fn each_switch_in_the_settings_file_sets_the_setting_of_its_name() {
    let file: Value = serde_json::from_slice(&samples("releases/1b74e5b/saves")["settings.json"]).unwrap();
    for (key, value) in file["settings"].as_object().unwrap().iter().filter(|(_, value)| value.is_boolean()) {
        let alone = json!({"version": 1, "settings": {key: value}}).to_string();
        let read = format!("{:?}", format::read_settings(alone.as_bytes()).unwrap().value);
        assert!(read.contains(&format!(" {key}: {value}")), "{key} in {read}");
    }
}

#[test]
fn the_saves_and_the_export_of_9dfaedf_have_all_that_it_showed() {
    let opened = open(&samples("releases/9dfaedf/saves"));
    assert_eq!(opened.notices, []);
    let exported = format::read_export(&released_file("9dfaedf/export.json")).unwrap().saved;
    for saved in [opened.saved, exported] {
        assert_eq!(positions(&saved), released_lines("9dfaedf/saved-positions.jsonl"));
        assert_eq!(histories(&saved), released_lines("9dfaedf/saved-histories.jsonl"));
        let settings = saved.settings;
        assert_eq!(
            (settings.game, settings.speed, settings.hints),
            (game("spider-two-suits"), Speed::Fast, Hints::Coach)
        );
        assert!(settings.home_screen_told && settings.one_row && settings.home_first);
    }
}

#[test]
fn what_9dfaedf_put_by_before_an_import_is_kept_and_can_be_read() {
    let put_by = released_file("9dfaedf/saves/before-import-1.json");
    assert!(open(&samples("releases/9dfaedf/saves")).files.values().any(|bytes| *bytes == put_by));
    let saved = format::read_export(&put_by).unwrap().saved;
    assert_eq!(histories(&saved), released_lines("9dfaedf/before-import-histories.jsonl"));
}
