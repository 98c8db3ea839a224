//! `glpick learn`: save an exercise or a stage, and see the verdict.

mod check;
mod compiler;
mod progress;
mod stages;
mod tasks;
mod watch;

use super::report;
use crate::platform::exit;
use anyhow::{Context, Result, anyhow};
use clap::Subcommand;
use compiler::Compiler;
use serde_json::json;
use std::fs;
use std::process::ExitCode;
use tasks::{Kind, Task};

const ALL_DONE: &str = "Every exercise and every stage is done.";

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the tasks in the course's order, with your progress
    List,
    /// Check a task once
    Check {
        /// A name from the list; left out, the first task not yet passed
        name: Option<String>,
    },
    /// Give the next hint
    Hint {
        /// A name from the list; left out, the first task not yet passed
        name: Option<String>,
    },
    /// Print a task's solution, and change nothing
    Solution {
        /// A name from the list
        name: String,
    },
    /// Start a task again, and keep a copy of your file. A stage starts with those before it solved
    Reset {
        /// A name from the list
        name: String,
    },
}

pub(super) fn run(command: Option<Command>, json: bool) -> ExitCode {
    match run_command(command, json) {
        Err(error) if error.is::<Failed>() => ExitCode::FAILURE,
        result => exit::status(result),
    }
}

/// Not an error to print: the verdict has said why.
#[derive(Debug, thiserror::Error)]
#[error("the check failed")]
struct Failed;

fn run_command(command: Option<Command>, json: bool) -> Result<()> {
    let tasks = tasks::all().map_err(exit::refused)?;
    let act = |name: Option<String>, action: fn(&Task, &[Task]) -> Result<()>| {
        let task = match name {
            Some(name) => Some(named(&tasks, &name)?),
            None => progress::next(&tasks),
        };
        task.map_or_else(|| report::line(ALL_DONE), |task| action(task, &tasks))
    };
    match command {
        None => watch::run(&tasks),
        Some(Command::List) => list(&tasks, json),
        Some(Command::Check { name }) => act(name, check_once),
        Some(Command::Hint { name }) => act(name, |task, _| hint(task)),
        Some(Command::Solution { name }) => {
            act(Some(name), |task, _| report::line(task.solution.trim_end()))
        }
        Some(Command::Reset { name }) => act(Some(name), reset),
    }
}

fn named<'a>(tasks: &'a [Task], name: &str) -> Result<&'a Task> {
    tasks.iter().find(|task| task.name == name).ok_or_else(|| {
        exit::refused(anyhow!("there is no task {name:?}: `cargo run -- learn list` has the names"))
    })
}

fn list(tasks: &[Task], json: bool) -> Result<()> {
    for task in tasks {
        let Task { name, title, chapter, file, .. } = task;
        let done = progress::is_done(task);
        if json {
            let kind = if task.kind == Kind::Exercise { "exercise" } else { "stage" };
            report::json(&json!({
                "event": "task", "name": name, "kind": kind,
                "chapter": chapter, "file": file, "done": done,
            }))?;
        } else {
            let mark = if done { 'x' } else { ' ' };
            report::line(&format!("[{mark}] chapter {chapter:<2}  {name:<22}{title}"))?;
        }
    }
    if !json {
        report::line(&format!("\n{}", progress::summary(tasks, progress::next(tasks))))?;
    }
    Ok(())
}

fn check_once(task: &Task, tasks: &[Task]) -> Result<()> {
    let passed = check::run(task, tasks, &Compiler::new()?)?;
    if passed { Ok(()) } else { Err(Failed.into()) }
}

fn hint(task: &Task) -> Result<()> {
    let Task { name, hints, .. } = task;
    let count = hints.len();
    let show = |index: usize| {
        report::line(&format!("Hint {} of {count} for {name}:\n{}", index + 1, hints[index]))
    };
    let seen = progress::hints_seen(task);
    if seen < count {
        progress::set_hints_seen(task, seen + 1)?;
        return show(seen);
    }
    (0..count).try_for_each(show)?;
    report::line(&format!("\nThere are no more. Still stuck? cargo run -- learn solution {name}"))
}

fn reset(task: &Task, tasks: &[Task]) -> Result<()> {
    let Task { name, file, .. } = task;
    if let Some(copy) = progress::keep_copy(task)? {
        report::line(&format!("Your version is kept in {copy}"))?;
    }
    fs::write(file, &task.start).with_context(|| format!("cannot write {file}"))?;
    progress::restart(task, tasks)?;
    report::line(&format!("{file} is now as {name} begins."))
}
