//! What `learn` can do besides checking. Each returns its text, for a command or the watcher.

use super::tasks::Task;
use super::{files, progress, solutions, wording};
use anyhow::Result;
use serde_json::{Value, json};
use std::path::Path;

pub fn list(tasks: &[Task]) -> Result<String> {
    let mut text = String::new();
    let mut any_has_changed = false;
    for task in tasks {
        let Task { name, title, chapter, .. } = task;
        let mark = if progress::is_done(task) { 'x' } else { ' ' };
        text += &format!("[{mark}] chapter {chapter:<2}  {name:<22}{title}");
        // The stages' file changes all the time, as it grows.
        if task.stage.is_none() && progress::is_done(task) && !progress::is_as_it_passed(task)? {
            text += " *";
            any_has_changed = true;
        }
        text += "\n";
    }
    if any_has_changed {
        text += "\n* It has changed since. The version that passed is kept in .learn/passed.\n";
    }
    Ok(format!("{text}\n{}", wording::summary(tasks)))
}

pub fn task_as_json(task: &Task) -> Value {
    json!({
        "event": "task",
        "name": task.name,
        "kind": if task.stage.is_some() { "stage" } else { "exercise" },
        "chapter": task.chapter,
        "file": task.file(),
        "done": progress::is_done(task),
    })
}

/// The next hint, or all of them once they have been seen.
pub fn hint(task: &Task) -> Result<String> {
    let Task { name, hints, .. } = task;
    let count = hints.len();
    let numbered =
        |index: usize| format!("Hint {} of {count} for {name}:\n{}", index + 1, hints[index]);
    let seen = progress::hints_seen(task);
    if seen < count {
        progress::set_hints_seen(task, seen + 1)?;
        return Ok(numbered(seen));
    }
    let mut parts: Vec<_> = (0..count).map(numbered).collect();
    parts.push(format!("There are no more. Still stuck? cargo run -- learn solution {name}"));
    Ok(parts.join("\n\n"))
}

/// Starts a task again. A stage starts with those before it solved.
pub fn reset(task: &Task, tasks: &[Task]) -> Result<String> {
    let Task { name, folder, .. } = task;
    let start = solutions::start(task)?;
    let kept = progress::keep_copy(name, &files::read(Path::new(folder))?)?;
    // A watcher in another terminal looks at the progress as soon as the file changes.
    progress::record_reset(task, tasks)?;
    files::write_file(task.file(), start)?;
    Ok(format!(
        "Your version is kept in {kept}/main.rs\n\
         To get it back, copy all that is in {kept} into {folder}.\n\
         {folder}/main.rs is now as {name} begins."
    ))
}
