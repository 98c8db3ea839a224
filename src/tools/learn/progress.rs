//! What a student has done, as small files in `.learn`. Git and `cargo clean` leave it alone.
//!
//! | in `.learn` | holds |
//! |---|---|
//! | `current` | the name of the task that the student is on |
//! | `done/NAME` | the fingerprint of the last files that passed |
//! | `passed/NAME/` | the files that passed when it was their task |
//! | `given/NAME` | an exercise as it was put into `work` |
//! | `hints/NAME` | how many hints were seen |
//! | `kept/` | what `reset` and upgrades have replaced |

use super::files::{self, Files, write_file};
use super::tasks::{self, Task};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Of the task's own files, and of the modules that lie outside every task's folder.
pub fn fingerprint(task: &Task) -> Result<String> {
    let mut all = files::read(Path::new(&task.folder))?;
    for path in files::under(Path::new("work")) {
        let is_shared = !path.starts_with("work/src") && !path.starts_with("work/examples");
        if is_shared && path.extension().is_some_and(|it| it == "rs") {
            all.insert(path.clone(), fs::read(path)?);
        }
    }
    Ok(files::fingerprint(&all))
}

/// Whether the files that are there now have passed.
pub fn is_done(task: &Task) -> bool {
    let done = fs::read_to_string(format!(".learn/done/{}", task.name));
    done.is_ok_and(|done| fingerprint(task).is_ok_and(|now| now == done))
}

/// Whether any files have passed, or `reset` has given the task's solution.
pub fn was_done(task: &Task) -> bool {
    let done = fs::read_to_string(format!(".learn/done/{}", task.name));
    passed_folder(task).exists() || done.is_ok_and(|done| !done.is_empty())
}

/// With no fingerprint, the task is not done.
pub fn set_done(task: &Task, fingerprint: Option<&str>) -> Result<()> {
    write_file(format!(".learn/done/{}", task.name), fingerprint.unwrap_or_default())
}

/// Where the version that passed is kept.
pub fn passed_folder(task: &Task) -> PathBuf {
    Path::new(".learn/passed").join(&task.name)
}

/// Keeps the files that have passed, unless they are a later stage's and would replace this one's.
pub fn keep_passed(task: &Task, tasks: &[Task], files: &Files) -> Result<()> {
    let is_later = |other: &&Task| task.stage.is_some() && other.stage > task.stage;
    let has_gone_on = tasks::stages(tasks).filter(is_later).any(|it| passed_folder(it).exists());
    if has_gone_on && passed_folder(task).exists() {
        return Ok(());
    }
    files::write(&passed_folder(task), files)
}

/// Copies files to a folder that no earlier copy has, and returns its path.
pub fn keep_copy(name: &str, files: &Files) -> Result<String> {
    let mut folders = (1..).map(|number| format!(".learn/kept/{name}-{number}"));
    let folder = folders.find(|folder| !Path::new(folder).exists()).unwrap_or_default();
    let kept = files::write(Path::new(&folder), files);
    kept.context("cannot keep a copy of your work, so it stays as it is").map(|()| folder)
}

/// The task that the student is on. There is none when all are done.
pub fn current(tasks: &[Task]) -> Option<&Task> {
    let name = fs::read_to_string(".learn/current").unwrap_or_default();
    tasks::named(tasks, name.trim()).ok().or_else(|| tasks.iter().find(|task| !is_done(task)))
}

pub fn set_current(task: Option<&Task>) -> Result<()> {
    write_file(".learn/current", task.map_or("", |task| &task.name))
}

/// The first task after `task` that is not done, and only then one that was skipped.
pub fn next_after<'a>(task: &Task, tasks: &'a [Task]) -> Option<&'a Task> {
    let (before, after) = tasks.split_at(tasks.iter().position(|it| it.name == task.name)? + 1);
    after.iter().chain(before).find(|task| !is_done(task))
}

pub fn summary(tasks: &[Task]) -> String {
    let done = tasks.iter().filter(|task| is_done(task)).count();
    let next = current(tasks).map(|task| format!(" Next: {}", task.name));
    format!("Done: {done} of {}.{}", tasks.len(), next.unwrap_or_default())
}

pub fn hints_seen(task: &Task) -> usize {
    let text = fs::read_to_string(format!(".learn/hints/{}", task.name)).unwrap_or_default();
    text.trim().parse().unwrap_or(0)
}

pub fn set_hints_seen(task: &Task, count: usize) -> Result<()> {
    write_file(format!(".learn/hints/{}", task.name), count.to_string())
}
