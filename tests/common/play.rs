//! Runs scripts, and reads their events.

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Runs `command` with `input` on its standard input.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn();
    // Now and then Wine fails to start a program, with an "internal error".
    if child.is_err() && super::is_under_wine() {
        child = piped.spawn();
    }
    let mut child = child.unwrap();
    // A program that refuses its flags never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// What a run that must succeed prints.
pub fn printed(command: &mut Command, input: impl AsRef<[u8]>) -> String {
    let output = feed(command, input);
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The events of `glpick play - --json FLAGS`.
pub fn play(flags: &[&str], script: &str) -> Vec<Value> {
    let text = printed(super::glpick().args(["play", "-", "--json"]).args(flags), script);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The names of each hit of a pick event, in order.
pub fn names(pick: &Value) -> Vec<Vec<u32>> {
    let hits = pick["hits"].as_array().unwrap_or_else(|| panic!("not a pick: {pick}"));
    hits.iter().map(|hit| serde_json::from_value(hit["names"].clone()).unwrap()).collect()
}

/// A JSON array of `N` numbers.
pub fn numbers<const N: usize>(array: &Value) -> [f64; N] {
    std::array::from_fn(|i| array[i].as_f64().unwrap_or_else(|| panic!("no number {i} in {array}")))
}
