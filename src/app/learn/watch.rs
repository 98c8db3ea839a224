//! The loop: show the task, check it, and wait for a save.

use super::compiler::Compiler;
use super::tasks::Task;
use super::{ALL_DONE, check, progress};
use crate::app::report;
use crate::platform::exit;
use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// One save is several events. It is over when none has come for this long.
const QUIET: Duration = Duration::from_millis(20);

pub fn run(tasks: &[Task]) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let advice = "cannot watch for saves: `cargo run -- learn check` checks once";
    let mut watcher = notify::recommended_watcher(sender).context(advice)?;
    // Folders, because many editors save by putting a new file in the old one's place.
    let folders: BTreeSet<_> =
        tasks.iter().flat_map(|task| Path::new(&task.file).parent()).collect();
    for folder in folders {
        watcher.watch(folder, RecursiveMode::NonRecursive).context(advice)?;
    }

    let compiler = Compiler::new()?;
    let mut current = progress::next(tasks);
    loop {
        let passed = match current {
            Some(task) => show(task, tasks).and_then(|()| check::run(task, tasks, &compiler)),
            None => report::line(ALL_DONE).map(|()| false),
        };
        match passed {
            Ok(true) => {
                current = current.and_then(|task| progress::next_after(task, tasks));
                continue;
            }
            Ok(false) => {}
            Err(error) if exit::is_closed_pipe(&error) => return Err(error),
            Err(error) => exit::complain(&error),
        }
        report::line("Waiting for a save. Ctrl-C leaves.")?;
        current = Some(saved(&events, tasks)?);
    }
}

fn show(task: &Task, tasks: &[Task]) -> Result<()> {
    let Task { title, chapter, goal, file, example, .. } = task;
    let done = progress::summary(tasks, None);
    let rule = "=".repeat(72);
    report::line(&format!(
        "\n{rule}\n{title}, after chapter {chapter}. {done}\n\n{goal}\n\n\
         Edit:    {file}\nSee it:  cargo run --example {example}"
    ))
}

/// Waits until the file of any task is saved, so that a student may take them in any order.
fn saved<'a>(events: &Receiver<notify::Result<Event>>, tasks: &'a [Task]) -> Result<&'a Task> {
    loop {
        let event = events.recv()??;
        let is_named = |task: &&Task| event.paths.iter().any(|path| path.ends_with(&task.file));
        let is_save = event.kind.is_create() || event.kind.is_modify();
        if let Some(task) = tasks.iter().find(is_named).filter(|_| is_save) {
            while events.recv_timeout(QUIET).is_ok() {}
            let sharing = || progress::sharing(&task.file, tasks);
            let to_do = sharing().find(|task| !progress::is_done(task));
            return Ok(to_do.or(sharing().next_back()).unwrap_or(task));
        }
    }
}
