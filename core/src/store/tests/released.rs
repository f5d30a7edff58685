//! What a release wrote must open, whole, in every later one.

use super::*;
use crate::play::{Cloth, Indices, Record, Theme};
use crate::rules::testing::json_lines;
use crate::solver::Level;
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
    let games = Variant::all().flat_map(|variant| [false, true].map(|daily| (variant, daily)));
    let found = games.filter_map(|(variant, daily)| {
        let position = saved.variants[variant.index()].game(daily)?.position().notation();
        Some(json!({"game": variant, "daily": daily, "position": position}))
    });
    let expected = json_lines(include_str!("../../../../tests/releases/1b74e5b/saved-positions.jsonl"));
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn the_keys_of_format_1_mean_what_they_meant() {
    let saved = open(&samples("releases/1b74e5b/saves")).saved;
    let off_their_defaults = Settings {
        hints: Settings::default().hints,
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
        home_screen_told: false,
        one_row: false,
        home_first: false,
        speed: crate::play::Speed::Normal,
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
