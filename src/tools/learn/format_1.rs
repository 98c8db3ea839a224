//! Rewrites an exercise of format 1, which held its own check, to call the harness.

use super::files::{self, Files};
use super::solutions;
use super::tasks::Task;
use anyhow::Result;
use std::path::Path;

/// How each of the course's own items began, at the bottom of an exercise.
const OLD_ITEMS: [&str; 5] = ["const EXERCISE", "fn main(", "fn world(", "fn draw_sun(", "#[test]"];

pub fn is_exercise(source: &[u8]) -> bool {
    String::from_utf8_lossy(source).lines().any(|line| line.trim() == "mod stage;")
}

/// A program's files with the course's parts as they are today. Most need no change.
pub fn converted(task: &Task, mut program: Files) -> Result<Files> {
    let is_old = program.get(Path::new("main.rs")).is_some_and(|main| is_exercise(main));
    if task.stage.is_some() || !is_old {
        return Ok(program);
    }
    let start = solutions::start(task)?;
    let new_main = start.rsplit("\n\n").next().unwrap_or_default();
    for (path, bytes) in program.iter_mut().filter(|(path, _)| files::is_rust(path)) {
        let Ok(text) = str::from_utf8(bytes) else { continue };
        let mut text = text.replace("crate::stage::", "harness::").replace("stage::", "harness::");
        if path == "main.rs" {
            text = format!("{}\n\n{new_main}", without_old_parts(&text).trim_end());
        }
        *bytes = text.into();
    }
    Ok(program)
}

fn without_old_parts(source: &str) -> String {
    // The harness has neither type, and the file now lies one folder deeper.
    let source = source.replace("Exercise, Pick, ", "").replace("\"../../", "\"../../../");
    let mut items_to_go = OLD_ITEMS.to_vec();
    let mut kept: Vec<&str> = Vec::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if let Some(index) = items_to_go.iter().position(|start| line.starts_with(start)) {
            items_to_go.remove(index);
            while kept.last().is_some_and(|above| above.starts_with("///")) {
                kept.pop();
            }
            skip_item(line, &mut lines);
            continue;
        }
        let is_second_blank = line.is_empty() && kept.last() == Some(&"");
        if !is_outdated(line) && !is_second_blank {
            kept.push(line);
        }
    }
    kept.join("\n")
}

/// A short constant ends on its second line, and all else at a brace in the margin.
fn skip_item(first_line: &str, rest: &mut std::str::Lines) {
    if first_line.ends_with('=') {
        rest.next();
    } else {
        rest.find(|line| line.starts_with('}'));
    }
}

fn is_outdated(line: &str) -> bool {
    let is_old_command = line.starts_with("//!") && line.contains("`cargo run");
    is_old_command
        || line.starts_with("mod stage;")
        || line.starts_with("// The window and the check.")
}
