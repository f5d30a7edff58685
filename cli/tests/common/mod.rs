#![allow(dead_code, reason = "each test file uses some of these")]

use serde_json::Value;
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

pub(crate) fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kabale"));
    command.env("KABALE_SEED", "1");
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub(crate) fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn answers(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    json_lines(std::str::from_utf8(&output.stdout).unwrap())
}

pub(crate) fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

/// The recorded win of Wasp 1.
pub(crate) fn wasp_win() -> Vec<String> {
    words(&json_lines(include_str!("../../../tests/wins.jsonl"))[0]["moves"]).into_iter().map(String::from).collect()
}
