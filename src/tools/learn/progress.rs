//! What a student has done, as small files in `.learn`. Git and `cargo clean` leave it alone.
//!
//! | in `.learn` | holds |
//! |---|---|
//! | `current` | the name of the task that the student is on |
//! | `passed/NAME/` | the files that passed. The task is done |
//! | `done/NAME` | any text, if a stage is done along with a later one or by `reset` |
//! | `given/NAME` | an exercise as it was put into `work` |
//! | `hints/NAME` | how many hints were seen |
//! | `kept/` | what `reset` and upgrades have replaced |

use super::files::{self, Files, write_file};
use super::tasks::{self, Task};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

const CURRENT: &str = ".learn/current";

fn entry(folder: &str, task: &Task) -> PathBuf {
    Path::new(".learn").join(folder).join(&task.name)
}

/// Where the version that passed is kept.
pub fn passed_folder(task: &Task) -> PathBuf {
    entry("passed", task)
}

/// Whether the task has passed since it was last reset.
pub fn is_done(task: &Task) -> bool {
    passed_folder(task).exists() || fs::read(entry("done", task)).is_ok_and(|text| !text.is_empty())
}

/// Whether the student's files for the task are the ones that are kept as having passed.
pub fn is_as_it_passed(task: &Task) -> Result<bool> {
    Ok(files::read(Path::new(&task.folder))? == files::read(&passed_folder(task))?)
}

/// Notes that these files have passed, and keeps them.
pub fn record_pass(task: &Task, tasks: &[Task], files: &Files) -> Result<()> {
    // A program that has gone on to later stages must not replace this stage's own version.
    let has_gone_on = later_stages(task, tasks).into_iter().any(is_done);
    if !has_gone_on || !passed_folder(task).exists() {
        files::write_folder(&passed_folder(task), files)
            .context("cannot keep the version that passed")?;
    }
    set_earlier_stages_done(task, tasks)
}

/// Makes a task new again. A stage takes the later ones with it, since they share its file.
pub fn record_reset(task: &Task, tasks: &[Task]) -> Result<()> {
    for task in [task].into_iter().chain(later_stages(task, tasks)) {
        if passed_folder(task).exists() {
            let kept = unused_kept_folder(&format!("passed_{}", task.name));
            fs::rename(passed_folder(task), kept)?;
        }
        if entry("done", task).exists() {
            fs::remove_file(entry("done", task))?;
        }
    }
    set_earlier_stages_done(task, tasks)?;
    set_hints_seen(task, 0)?;
    set_current(Some(task))
}

fn later_stages<'a>(task: &Task, tasks: &'a [Task]) -> Vec<&'a Task> {
    match task.stage {
        Some(_) => tasks::stages(tasks).filter(|other| other.stage > task.stage).collect(),
        None => Vec::new(),
    }
}

fn set_earlier_stages_done(task: &Task, tasks: &[Task]) -> Result<()> {
    for earlier in tasks::stages(tasks).filter(|other| other.stage < task.stage) {
        if !is_done(earlier) {
            write_file(entry("done", earlier), format!("with {}", task.name))?;
        }
    }
    Ok(())
}

/// Copies files to a folder that no earlier copy has, and returns its path.
pub fn keep_copy(name: &str, files: &Files) -> Result<String> {
    let folder = unused_kept_folder(name);
    files::write_folder(Path::new(&folder), files)
        .context("cannot keep a copy of your work, so it stays as it is")?;
    Ok(folder)
}

fn unused_kept_folder(name: &str) -> String {
    let mut folders = (1..).map(|number| format!(".learn/kept/{name}-{number}"));
    folders.find(|folder| !Path::new(folder).exists()).unwrap_or_default()
}

/// The task that the student is on. There is none when all are done.
pub fn current(tasks: &[Task]) -> Option<&Task> {
    let name = fs::read_to_string(CURRENT).unwrap_or_default();
    match tasks::named(tasks, name.trim()) {
        Ok(task) => Some(task),
        Err(_) => tasks.iter().find(|task| !is_done(task)),
    }
}

pub fn set_current(task: Option<&Task>) -> Result<()> {
    write_file(CURRENT, task.map_or("", |task| &task.name))
}

/// The first task after `task` that is not done, and only then one that was skipped.
pub fn next_after<'a>(task: &Task, tasks: &'a [Task]) -> Option<&'a Task> {
    let place = tasks.iter().position(|other| other.name == task.name)?;
    let (before, after) = tasks.split_at(place + 1);
    after.iter().chain(before).find(|other| !is_done(other))
}

pub fn hints_seen(task: &Task) -> usize {
    let text = fs::read_to_string(entry("hints", task)).unwrap_or_default();
    text.trim().parse().unwrap_or(0)
}

pub fn set_hints_seen(task: &Task, count: usize) -> Result<()> {
    write_file(entry("hints", task), count.to_string())
}

pub fn given(task: &Task) -> Option<String> {
    fs::read_to_string(entry("given", task)).ok()
}

pub fn set_given(task: &Task, source: &str) -> Result<()> {
    write_file(entry("given", task), source)
}
