//! Real processes, killed at random or run side by side.

#![cfg(test)]

mod common;

use common::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};
use std::time::{Duration, Instant};
use tempfile::TempDir;

struct Game(Child, BufReader<ChildStdout>);

impl Game {
    fn open(folder: &TempDir, deal: &str) -> (Self, Value) {
        let mut child = start(&["play", "wasp", "--deal", deal, "--json", "--data", folder.path().to_str().unwrap()]);
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut game = Self(child, output);
        let first = game.answer().unwrap();
        assert_eq!(first.get("notices"), None, "a kill must damage nothing");
        (game, first)
    }

    fn type_in(&mut self, lines: &[String]) {
        self.0.stdin.as_mut().unwrap().write_all((lines.join("\n") + "\n").as_bytes()).unwrap();
    }

    fn answer(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        serde_json::from_str(&line).ok()
    }

    /// Kills it, and says how many more lines it had acknowledged.
    fn kill(mut self) -> usize {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
        std::iter::from_fn(|| self.answer()).count()
    }
}

/// The next deal of Wasp that the solver wins, and how.
fn win_after(deal: u32) -> (u32, Vec<String>) {
    let next = deal + 1;
    let answer = &answers(&["solve", "wasp", &next.to_string(), "--json"], "")[0];
    if answer["verdict"] != "won" {
        return win_after(next);
    }
    (next, words(&answer["moves"]).into_iter().map(String::from).collect())
}

#[test]
fn a_thousand_kills_lose_no_acknowledged_move_and_count_each_win_once() {
    let (folder, (mut deal, mut line)) = (TempDir::new().unwrap(), win_after(0));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut acknowledged, mut wins, mut cut_short) = (0, 0, 0);
    // What a move takes on this disk, so that kills land inside saves however quick it is.
    let mut move_time = Duration::from_millis(2);
    for _ in 0..1050 {
        let (mut game, start) = Game::open(&folder, &deal.to_string());
        let made = words(&start["moves"]).len();
        assert!(made >= acknowledged && words(&start["moves"]) == line[..made], "{made} moves of {acknowledged}");
        wins += u32::from(made == line.len());
        game.type_in(&["stats".into()]);
        let played = wins + u32::from(made > 0 && made < line.len());
        assert_eq!(game.answer().unwrap()["stats"], json!({"played": played, "won": wins}));
        if made == line.len() {
            game.kill();
            (deal, line) = win_after(deal);
            acknowledged = 0;
            continue;
        }
        // Many games skip to the winning move, which changes two files.
        let sure = if made + 1 < line.len() && wins % 2 > 0 { line.len() - 1 - made } else { 0 };
        if sure > 0 {
            let start = Instant::now();
            game.type_in(&line[made..made + sure]);
            (0..sure).for_each(|_| _ = game.answer().unwrap());
            move_time = start.elapsed() / sure as u32;
        }
        let risked = &line[made + sure..(made + sure + 3).min(line.len())];
        game.type_in(risked);
        std::thread::sleep(move_time.mul_f64(random.random_range(0.0..1.2) * risked.len() as f64));
        let answered = game.kill();
        cut_short += u32::from(answered < risked.len());
        acknowledged = made + sure + answered;
    }
    assert!(wins >= 5 && cut_short >= 50, "{wins} wins and {cut_short} kills in mid-move prove too little");
}

#[test]
fn a_second_process_is_turned_away_and_damages_nothing() {
    let folder = TempDir::new().unwrap();
    let (mut first, _) = Game::open(&folder, "1");
    let second = run(&["play", "wasp", "--deal", "2", "--data", folder.path().to_str().unwrap()], "s\n");
    assert!(!second.status.success() && String::from_utf8_lossy(&second.stderr).contains("in use by another Kabale"));
    first.type_in(&["5-1/2".into()]);
    let answer = first.answer().unwrap();
    first.kill();
    let (again, start) = Game::open(&folder, "1");
    again.kill();
    assert_eq!(start, answer);
}
