//! Starts this test program again, as a lesson that plays a script.

use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

/// What the lesson prints. `variables` say which lesson it is to be.
pub fn play(variables: &[(&str, &str)], [width, height]: [u32; 2], script: &str) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--play", "-", "--size", &format!("{width}x{height}")]);
    command.envs(variables.iter().copied());
    let mut lesson = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    lesson.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = lesson.wait_with_output().unwrap();
    assert!(output.status.success(), "{variables:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The findings in what a lesson printed.
pub fn advice(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with("advice: ") && *line != "advice: none").collect()
}
