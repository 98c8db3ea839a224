//! What both a command and a key of the watcher can do, besides checking.

use super::files::{self, write_file};
use super::progress;
use super::tasks::{self, Task};
use crate::tools::output;
use anyhow::Result;
use serde_json::json;
use std::path::Path;

pub const ALL_DONE: &str = "Every exercise and every stage is done.";

pub fn list(tasks: &[Task], as_json: bool) -> Result<()> {
    let mut has_changed = false;
    for task in tasks {
        let Task { name, title, chapter, .. } = task;
        let done = progress::is_done(task);
        if as_json {
            let kind = if task.stage.is_some() { "stage" } else { "exercise" };
            output::line(&json!({
                "event": "task", "name": name, "kind": kind,
                "chapter": chapter, "file": task.file(), "done": done,
            }))?;
        } else {
            let passed = if progress::passed_folder(task).exists() { '~' } else { ' ' };
            let mark = if done { 'x' } else { passed };
            has_changed |= mark == '~';
            output::line(&format!("[{mark}] chapter {chapter:<2}  {name:<22}{title}"))?;
        }
    }
    if has_changed {
        output::line("\n~ An earlier version passed. It is kept in .learn/passed.")?;
    }
    if as_json { Ok(()) } else { output::line(&format!("\n{}", progress::summary(tasks))) }
}

pub fn hint(task: &Task) -> Result<()> {
    let (name, hints) = (&task.name, task.sections("hint"));
    let count = hints.len();
    let show = |index: usize| {
        output::line(&format!("Hint {} of {count} for {name}:\n{}", index + 1, hints[index]))
    };
    let seen = progress::hints_seen(task);
    if seen < count {
        progress::set_hints_seen(task, seen + 1)?;
        return show(seen);
    }
    (0..count).try_for_each(show)?;
    output::line(&format!("\nThere are no more. Still stuck? cargo run -- learn solution {name}"))
}

/// Starts a task again. A stage starts with those before it solved.
pub fn reset(task: &Task, tasks: &[Task]) -> Result<()> {
    let (Task { name, folder, .. }, start) = (task, task.start()?);
    let kept = progress::keep_copy(name, &files::read(Path::new(folder))?)?;
    output::line(&format!("Your version is kept in {kept}/main.rs"))?;
    output::line(&format!("To get it back, copy all that is in {kept} into {folder}."))?;
    write_file(task.file(), start)?;
    let fingerprint = progress::fingerprint(task)?;
    for earlier in tasks::stages(tasks).filter(|other| other.stage < task.stage) {
        progress::set_done(earlier, Some(&fingerprint))?;
    }
    progress::set_hints_seen(task, 0)?;
    progress::set_current(Some(task))?;
    output::line(&format!("{} is now as {name} begins.", task.file()))
}
