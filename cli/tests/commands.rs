//! The forms that scripts rely on.

#![cfg(test)]

mod common;

use common::*;
use serde_json::{Value, json};
use tempfile::TempDir;

fn play(folder: &TempDir, arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    answers(&[&["play", "--json", "--data", folder.path().to_str().unwrap()], arguments].concat(), input)
}

#[test]
fn deal_and_replay_agree_with_the_recorded_games() {
    let text = concat!(include_str!("../../tests/playouts.jsonl"), include_str!("../../tests/classics.jsonl"));
    for (line, answer) in json_lines(text).iter().zip(answers(&["replay"], text)) {
        let mut legal = words(&answer["legal"]);
        legal.sort_unstable();
        assert_eq!(legal.join(" "), *words(&line["legal"]).last().unwrap());
        assert_eq!(answer["position"], line["end"]);
        let is_cleared =
            line["end"]["places"].as_array().is_some_and(|places| places.iter().all(|place| place.is_null()));
        let ending = if is_cleared { "won" } else { "stuck" };
        assert_eq!(answer["status"], if legal.is_empty() { ending } else { "playing" });
        assert_eq!(
            answers(&["deal", line["game"].as_str().unwrap(), &line["deal"].to_string(), "--json"], "")[0],
            line["start"]
        );
    }
}

#[test]
fn replay_answers_a_bad_line_with_an_error_and_goes_on() {
    let bad = [
        ("[", "not a JSON object"),
        (r#"{"game":"canfield","deal":1}"#, "canfield"),
        (r#"{"game":"wasp","deal":0}"#, "1 to 2147483647"),
        (r#"{"game":"wasp","deal":1.5}"#, "1 to 2147483647"),
        (r#"{"game":"wasp","deal":1e12}"#, "1 to 2147483647"),
        (r#"{"game":"wasp","deal":1,"moves":["s","s"]}"#, "move 2: s is not legal here: the stock is empty"),
        (r#"{"game":"wasp","deal":1,"moves":["x"]}"#, "\"x\" is not a move"),
        (r#"{"game":"wasp","deal":1,"move":["s"]}"#, "\"moves\" is missing"),
    ];
    let good = json!({"game": "HVEPSEN", "deal": "1", "moves": wasp_win()});
    let input: String = bad.iter().map(|(line, _)| format!("{line}\n{good}\n")).collect();
    for ((_, cause), pair) in bad.iter().zip(answers(&["replay"], input).chunks(2)) {
        assert!(pair[0]["error"].as_str().unwrap().contains(cause), "{}", pair[0]);
        assert_eq!(pair[1]["status"], "won");
    }
}

#[test]
fn a_wrong_call_gets_one_line_that_names_the_cause() {
    let calls: [(&[&str], &str); 10] = [
        (&[], "subcommand"),
        (&["shuffle"], "shuffle"),
        (&["deal", "canfield", "1"], "no game called \"canfield\""),
        (&["deal", "wasp"], "<N>"),
        (&["deal", "wasp", "-1"], "1 to 2147483647"),
        (&["solve", "wasp", "5..2"], "comes after"),
        (&["solve", "wasp", "1..2", "--ms", "soon"], "--ms"),
        (&["solve", "wasp", "1..1", "--after", "1-2"], "1-2 is not legal"),
        (&["play", "--deal", "2147483648"], "1 to 2147483647"),
        (&["play", "--data", env!("CARGO_BIN_EXE_kabale")], "not a folder"),
    ];
    for (arguments, cause) in calls {
        let output = run(arguments, "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments:?}");
        assert!(message.lines().count() == 1 && message.contains(cause), "{message}");
    }
}

#[test]
fn solve_gives_lines_that_replay_to_a_win() {
    let solved = answers(&["solve", "wasp", "1..40", "--ms", "60000", "--json"], "");
    assert!(solved.iter().zip(1..).all(|(line, deal)| line["deal"] == deal && line["millis"].is_number()));
    let requests = solved
        .iter()
        .map(|line| format!("{}\n", json!({"game": "wasp", "deal": line["deal"], "moves": line["moves"]})));
    let won: Vec<bool> =
        answers(&["replay"], requests.collect::<String>()).iter().map(|end| end["status"] == "won").collect();
    assert_eq!(won, solved.iter().map(|line| line["verdict"] == "won").collect::<Vec<_>>());
    assert!(won.contains(&false) && won.len() == 40);
    let line = wasp_win();
    let rest = answers(&["solve", "wasp", "1..1", "--after", &line[..54].join(" "), "--ms", "60000", "--json"], "");
    assert_eq!(rest[0]["moves"], json!(line[54..]));
}

#[test]
fn play_resumes_unless_another_deal_is_named() {
    let folder = TempDir::new().unwrap();
    let first = play(&folder, &["josephine", "--deal", "2"], "2-1\ns\nundo\n1-1\nstats\nquit\ns\n");
    assert_eq!(first.iter().map(|answer| words(&answer["moves"]).len()).collect::<Vec<_>>(), [0, 2, 3, 2, 2, 2, 2]);
    assert!(first[4]["error"].is_string() && first[3].get("error").is_none());
    assert_eq!(first[5]["stats"], json!({"played": 1, "won": 0}));
    for arguments in [&[][..], &["Josephine"], &["josephine", "--deal", "2"]] {
        assert_eq!(play(&folder, arguments, "")[0], first[3]);
    }
    assert_eq!(play(&folder, &[], "redo\n")[1], first[2]);
    let other = play(&folder, &["--deal", "3"], "new\n");
    assert!(other[0]["deal"] == 3 && other[1]["deal"] != 3 && other[1]["moves"] == json!([]));
}

#[test]
fn play_takes_lines_as_people_type_and_save_them() {
    let [plain, typed] = ["5-1/2\n7-2/5\ns\nundo\n", "\u{feff} 7D \r\n\r\n  js - 2\r\n\tS\r\n \r\nUNDO"];
    let [plain, typed] = [plain, typed].map(|input| play(&TempDir::new().unwrap(), &["wasp", "--deal", "1"], input));
    assert_eq!(plain, typed);
    let ten =
        play(&TempDir::new().unwrap(), &["wasp", "--deal", "1"], b"5-1/2\n7-2/5\n7-1/2\n10h-7\nundo\nTH-7\n\xff\xfe\n");
    assert!(ten[4] == ten[6] && words(&ten[4]["moves"]).len() == 4 && ten[7]["error"].is_string());
}

#[test]
fn hint_names_a_move_without_making_it_and_rewind_goes_back_to_a_win() {
    let folder = TempDir::new().unwrap();
    let hinted = play(&folder, &["wasp", "--deal", "1"], "hint\n").remove(1);
    assert!(hinted["verdict"] == "won" && hinted["hint"].is_string() && hinted["moves"] == json!([]));
    let playout = &json_lines(include_str!("../../tests/playouts.jsonl"))[0];
    let answers = play(&folder, &[], words(&playout["moves"]).join("\n") + "\nhint\nrewind\nhint\nredo\nhint\n");
    let [lost, rewound, hinted, _, next] = &answers[answers.len() - 5..] else { panic!() };
    assert_eq!([lost, rewound, hinted, next].map(|answer| &answer["verdict"]), ["lost", "won", "won", "lost"]);
}

#[test]
fn the_terminal_table_is_readable() {
    let table = String::from_utf8(run(&["deal", "wasp", "1"], "").stdout).unwrap();
    assert!(table.contains("░░░░░ ░░░░░ ░░░░░   J♣    5♦    7♥    7♣") && table.contains(" 10♥    8♥ "), "{table}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_save_is_refused_within_64_megabytes() {
    let save = |turns: &str| format!(r#"{{"version":1,"variant":"wasp","game":{{"turns":[{turns}"s"],"cursor":0}}}}"#);
    let long_turn = format!("\"{}s\",", "s ".repeat(400_000));
    for turns in ["\"s\",".repeat(3_750_000), format!("\"{}\",", "\\n".repeat(7_500_000)), long_turn.repeat(19)] {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("wasp.json"), save(&turns)).unwrap();
        std::fs::write(folder.path().join("wasp.spare.json"), save(&turns) + " ").unwrap();
        let capped = r#"ulimit -v 65536 && exec "$0" play wasp --deal 1 --json --data "$1""#;
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", capped, env!("CARGO_BIN_EXE_kabale")]).arg(folder.path()).output().unwrap();
        let told = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && told.contains("set aside"), "{told}");
    }
}

#[test]
fn advise_plays_a_game_from_what_can_be_seen_and_goes_on_after_an_impossible_position() {
    let seen = |game: &str, moves: &[String]| {
        let request = json!({"game": game, "deal": 1, "moves": moves}).to_string();
        let mut position = answers(&["replay"], request).remove(0)["position"].take();
        position["stock"].as_array_mut().unwrap().fill(json!("??"));
        for card in
            position["columns"].as_array_mut().unwrap().iter_mut().flat_map(|column| column.as_array_mut().unwrap())
        {
            *card = if card.as_str().unwrap().starts_with('#') { json!("??") } else { card.take() };
        }
        position.to_string()
    };
    let (wasp, josephine) = (seen("wasp", &[]), seen("josephine", &[]));
    let impossible = [
        "{".to_owned(),
        wasp.replacen(r#""??","#, "", 1),
        wasp.replacen(r#""7D""#, r#""??""#, 1),
        wasp.replacen(r#""7D""#, r#""8D""#, 1),
        josephine.replace("josephine", "wasp"),
        josephine.replace(r#""waste":[]"#, r#""waste":["??"]"#),
    ];
    let replies = answers(&["advise"], [impossible.join("\n"), josephine, wasp].join("\n"));
    assert!(replies[..6].iter().all(|reply| reply["error"].is_string() && reply.get("moves").is_none()), "{replies:?}");
    assert!(
        replies[6..].iter().all(|reply| reply["chance"].as_f64().is_some_and(|chance| 0.0 < chance && chance < 1.0))
    );
    assert_eq!(words(&replies[6]["moves"]).pop(), Some("s"));
    assert_eq!(answers(&["advise"], seen("yukon", &[]))[0].get("chance"), Some(&Value::Null));
    let mut moves = Vec::new();
    while let next @ [_, ..] = &words(&answers(&["advise"], seen("wasp", &moves))[0]["moves"])[..] {
        moves.extend(next.iter().map(|&next| next.to_owned()));
    }
    assert_eq!(
        answers(&["replay"], json!({"game": "wasp", "deal": 1, "moves": moves}).to_string())[0]["status"],
        "won"
    );
}

#[test]
fn play_announces_a_dead_end_unasked_and_one_undo_takes_a_rewind_back() {
    let line = "5-7/6 3-4/3 6-5/5 7-5/2 3-4 7-5/8 1-7/2 5-3/16 7-4/5 4-7 s 3-1/18 rewind undo".replace(' ', "\n");
    let replies = play(&TempDir::new().unwrap(), &["scorpion", "--deal", "4"], line);
    assert!(replies[..12].iter().all(|reply| reply.get("verdict").is_none()));
    assert_eq!((&replies[12]["verdict"], &replies[12]["status"]), (&json!("lost"), &json!("playing")));
    assert!(replies[12]["advice"].as_str().unwrap().contains("restart"));
    assert_eq!(replies[13]["verdict"] == "won", replies[14]["position"] == replies[12]["position"]);
}

#[test]
fn a_puzzles_moves_lead_from_its_deal_to_its_position() {
    for (game, date) in [("wasp", "2027-01-31"), ("josephine", "2028-02-29"), ("wasp", "0001-1-1")] {
        let puzzle = &answers(&["puzzle", game, date, "--json"], "")[0];
        let replayed = &answers(&["replay"], puzzle.to_string())[0];
        assert_eq!((&puzzle["game"], &puzzle["position"]), (&json!(game), &replayed["position"]));
        let drawn = String::from_utf8(run(&["puzzle", game, date], "").stdout).unwrap();
        assert!(drawn.contains(&words(&puzzle["moves"]).join(" ")), "{drawn}");
    }
    let first = kabale_core::daily_puzzle("wasp".parse().unwrap(), 20_454).unwrap();
    assert_eq!(answers(&["puzzle", "wasp", "2026-01-01", "--json"], "")[0]["deal"], json!(first.deal()));
}

#[test]
fn a_puzzle_that_does_not_exist_is_refused_with_the_cause() {
    for (game, date, cause) in [
        ("spider", "2027-01-31", "spider has no puzzles; try wasp, josephine, klondike"),
        ("wasp", "31-01-2027", "YYYY-MM-DD, such as"),
        ("wasp", "2027-01", "YYYY-MM-DD, such as"),
        ("wasp", "2027-13-01", "from 01 to 12"),
        ("wasp", "2027-02-29", "no such day"),
    ] {
        let output = run(&["puzzle", game, date], "");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{date}");
    }
}
