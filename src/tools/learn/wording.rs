//! How verdicts and progress are put in words, for the commands and the watcher alike.

use super::progress;
use super::tasks::Task;
use super::verdict::Verdict;
use crate::tools::output;
use anyhow::Result;
use console::{Term, style};
use serde_json::{Value, json};
use std::io::{self, IsTerminal};

pub const ALL_DONE: &str = "Every exercise and every stage is done.";

/// Longer lines are hard to read, even where they would fit.
const WIDEST: usize = 100;

/// Prints a text that has a line for each paragraph. In a terminal it is wrapped between words.
pub fn print(text: &str) -> Result<()> {
    if !io::stdout().is_terminal() {
        return output::line(text);
    }
    let (_, columns) = Term::stdout().size();
    let width = WIDEST.min(columns.into());
    let lines: Vec<_> = text.split('\n').map(|paragraph| wrap(paragraph, width)).collect();
    output::line(&lines.join("\n"))
}

/// An indented line is quoted from a program or the compiler, and stays as it is.
fn wrap(paragraph: &str, width: usize) -> String {
    if paragraph.starts_with(' ') {
        return paragraph.into();
    }
    let mut wrapped = String::new();
    let mut column = 0;
    for word in paragraph.split(' ') {
        let length = word.chars().count();
        if column > 0 && column + 1 + length > width {
            wrapped.push('\n');
            column = 0;
        } else if column > 0 {
            wrapped.push(' ');
            column += 1;
        }
        wrapped += word;
        column += length;
    }
    wrapped
}

/// Whether the task passes, and why.
pub fn verdict(task: &Task, verdict: &Verdict) -> String {
    let heading = match verdict.failure {
        Some(_) => style(format!("{} fails.", task.name)).red().bold(),
        None => style(format!("{} passes.", task.name)).green().bold(),
    };
    let mut lines = reasons(task, verdict);
    if let Some(failure) = &verdict.failure
        && let Some(picture) = &failure.picture
    {
        lines.push(format!("Picture: {}", picture.display()));
    }
    format!("{heading}\n{}", lines.join("\n")).trim_end().into()
}

pub fn verdict_as_json(task: &Task, verdict: &Verdict) -> Result<Value> {
    let mut json = json!({
        "event": "verdict",
        "name": task.name,
        "passed": verdict.failure.is_none(),
    });
    if let Some(reached) = verdict.reached {
        json["reached"] = json!(reached);
    }
    json["lines"] = json!(reasons(task, verdict));
    if let Some(failure) = &verdict.failure
        && let Some(picture) = &failure.picture
    {
        json["picture"] = json!(std::path::absolute(picture)?.to_string_lossy());
    }
    Ok(json)
}

fn reasons(task: &Task, verdict: &Verdict) -> Vec<String> {
    let Some(failure) = &verdict.failure else {
        return task.why.lines().map(String::from).collect();
    };
    let mut lines = Vec::new();
    if let Some(stage) = failure.stage
        && failure.stage < task.stage
    {
        lines.push(format!("The earlier stages are checked too, and stage {stage} fails."));
    }
    lines.extend(failure.lines().join("\n").lines().map(String::from));
    lines
}

/// Such as "Done: 3 of 39. Next: stage04_fog".
pub fn summary(tasks: &[Task]) -> String {
    let done = tasks.iter().filter(|task| progress::is_done(task)).count();
    let mut summary = format!("Done: {done} of {}.", tasks.len());
    if let Some(task) = progress::current(tasks) {
        summary += &format!(" Next: {}", task.name);
    }
    summary
}
