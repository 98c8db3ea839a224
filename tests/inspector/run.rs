//! Starts this test program again, as a lesson that plays a script.

use crate::common::play::printed;
use std::env;
use std::process::Command;

/// What the lesson prints. `variables` say which lesson it is to be.
pub fn play(variables: &[(&str, &str)], [width, height]: [u32; 2], script: &str) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--play", "-", "--size", &format!("{width}x{height}")]);
    command.envs(variables.iter().copied());
    printed(&mut command, script)
}

/// The findings in what a lesson printed.
pub fn advice(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with("advice: ") && *line != "advice: none").collect()
}
