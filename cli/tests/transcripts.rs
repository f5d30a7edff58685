//! The command line still answers as each release did. See tests/releases/README.md.

#![cfg(test)]

mod common;

use common::*;
use kabale_core::Variant;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// An object may gain keys, unless they tell of trouble, and `legal` has no order.
fn matches(recorded: &Value, found: &Value) -> bool {
    match (recorded, found) {
        (Value::String(kind), Value::String(text)) if kind == "<text>" => !text.is_empty(),
        (Value::String(kind), Value::Number(_)) => kind == "<number>",
        (Value::String(kind), Value::Array(list)) => kind == "<list>" && !list.is_empty(),
        (Value::Array(recorded), Value::Array(found)) => {
            recorded.len() == found.len() && recorded.iter().zip(found).all(|(old, new)| matches(old, new))
        }
        (Value::Object(recorded), Value::Object(found)) => {
            let mut found = found.clone();
            if let Some(Value::Array(legal)) = found.get_mut("legal") {
                legal.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
            }
            ["error", "notices"].iter().all(|&key| recorded.contains_key(key) == found.contains_key(key))
                && recorded.iter().all(|(key, old)| found.get(key).is_some_and(|new| matches(old, new)))
        }
        _ => recorded == found,
    }
}

/// A game's id was an error before that game was added, and adding it is no break. So where a transcript asks for a game
/// that its release lacked, the call is made with an id that is still unknown. New games are added at the end of the list.
fn without_later_games(input: &str, games_in_release: usize) -> String {
    let later = Variant::all().skip(games_in_release);
    later.fold(input.to_owned(), |input, game| {
        input.replace(&format!(r#""game":"{}""#, game.id()), r#""game":"no-such-game""#)
    })
}

/// The same for an argument, which may be any of a game's names.
fn unless_later_game(argument: &str, games_in_release: usize) -> &str {
    let is_later =
        argument.parse().is_ok_and(|game: Variant| Variant::all().skip(games_in_release).any(|later| later == game));
    if is_later { "no-such-game" } else { argument }
}

fn replay(release: &Path, games_in_release: usize, transcript: &Value) {
    let folder = TempDir::new().unwrap();
    if transcript["with_saves"] == true {
        for file in fs::read_dir(release.join("saves")).unwrap().map(Result::unwrap) {
            fs::write(folder.path().join(file.file_name()), fs::read(file.path()).unwrap()).unwrap();
        }
    }
    for call in transcript["calls"].as_array().unwrap() {
        let in_folder = |word: &str| word.replace("<folder>", folder.path().to_str().unwrap());
        let arguments = words(&call["arguments"]).into_iter().map(|word| unless_later_game(word, games_in_release));
        let arguments: Vec<String> = arguments.map(in_folder).collect();
        let input = without_later_games(call["input"].as_str().unwrap(), games_in_release);
        let output = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), &input);
        let [printed, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let printed = if call["output"].is_array() { json!(json_lines(&printed)) } else { json!(printed) };
        for (key, found) in [("exit", json!(output.status.code())), ("output", printed), ("errors", json!(errors))] {
            assert!(matches(&call[key], &found), "{key} of {arguments:?}\nwas {}\nis  {found}", call[key]);
        }
    }
}

fn replay_all(commit: &str, games_in_release: usize) {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/releases").join(commit);
    let transcripts = json_lines(&fs::read_to_string(release.join("transcripts.jsonl")).unwrap());
    assert!(!transcripts.is_empty());
    transcripts.iter().for_each(|transcript| replay(&release, games_in_release, transcript));
}

#[test]
fn every_transcript_of_release_1b74e5b_still_holds() {
    replay_all("1b74e5b", 11);
}

#[test]
fn every_transcript_of_release_9dfaedf_still_holds() {
    replay_all("9dfaedf", 13);
}

#[test]
fn a_changed_value_a_lost_key_or_a_new_error_does_not_match() {
    let recorded = json!([{"deal": 1, "advice": "<text>"}]);
    assert!(matches(&recorded, &json!([{"deal": 1, "advice": "Any words", "chance": 0.5}])));
    for found in [
        json!([{"deal": 2, "advice": "Any words"}]),
        json!([{"deal": 1}]),
        json!([{"deal": 1, "advice": 5}]),
        json!([{"deal": 1, "advice": "Any words", "error": "no"}]),
        json!([]),
    ] {
        assert!(!matches(&recorded, &found), "{found}");
    }
}

#[test]
fn only_a_game_that_the_release_lacked_is_made_unknown() {
    let input = r#"{"game":"maria"} {"game":"spider-one-suit"}"#;
    assert_eq!(without_later_games(input, 11), r#"{"game":"maria"} {"game":"no-such-game"}"#);
    assert_eq!(without_later_games(input, 13), input);
    assert_eq!(["napoleon", "maria", "1"].map(|word| unless_later_game(word, 13)), ["no-such-game", "maria", "1"]);
}
