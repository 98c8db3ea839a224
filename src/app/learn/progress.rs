//! What a student has done, as small files in `.learn`. Git and `cargo clean` leave it alone.

use super::tasks::{Kind, Task};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Holds the source that passed.
fn passed_file(task: &Task) -> String {
    format!(".learn/passed/{}", task.name)
}

/// Holds the number of hints seen.
fn hints_file(task: &Task) -> String {
    format!(".learn/hints/{}", task.name)
}

/// An exercise is done while its file is the one that passed. The stages' file goes on growing.
pub fn is_done(task: &Task) -> bool {
    fs::read(passed_file(task)).is_ok_and(|passed| {
        task.kind != Kind::Exercise || fs::read(&task.file).is_ok_and(|now| now == passed)
    })
}

pub fn next(tasks: &[Task]) -> Option<&Task> {
    tasks.iter().find(|task| !is_done(task))
}

/// Goes on from `task`, and only then back to those that were skipped.
pub fn next_after<'a>(task: &Task, tasks: &'a [Task]) -> Option<&'a Task> {
    let index = tasks.iter().position(|other| other.name == task.name)?;
    next(&tasks[index..]).or_else(|| next(tasks))
}

pub fn summary(tasks: &[Task], next: Option<&Task>) -> String {
    let done = tasks.iter().filter(|task| is_done(task)).count();
    let next = next.map(|task| format!(" Next: {}", task.name));
    format!("Done: {done} of {}.{}", tasks.len(), next.unwrap_or_default())
}

/// The tasks that share this one's file, in order. The check of each includes those before it.
pub fn sharing<'a>(file: &str, tasks: &'a [Task]) -> impl DoubleEndedIterator<Item = &'a Task> {
    tasks.iter().filter(move |task| task.file == file)
}

pub fn pass(task: &Task, tasks: &[Task], source: &[u8]) -> Result<()> {
    let mut so_far = sharing(&task.file, tasks).filter(|other| other.name <= task.name);
    so_far.try_for_each(|other| write(&passed_file(other), source))
}

pub fn fail(task: &Task, tasks: &[Task]) -> Result<()> {
    for other in sharing(&task.file, tasks).filter(|other| other.name >= task.name) {
        let path = passed_file(other);
        if fs::exists(&path)? {
            fs::remove_file(&path).with_context(|| format!("cannot remove {path}"))?;
        }
    }
    Ok(())
}

/// Makes `task` the first of its file that is not done, with no hint seen.
pub fn restart(task: &Task, tasks: &[Task]) -> Result<()> {
    for earlier in sharing(&task.file, tasks).filter(|other| other.name < task.name) {
        write(&passed_file(earlier), task.start.as_bytes())?;
    }
    fail(task, tasks)?;
    set_hints_seen(task, 0)
}

pub fn hints_seen(task: &Task) -> usize {
    let text = fs::read_to_string(hints_file(task)).unwrap_or_default();
    text.trim().parse().unwrap_or(0)
}

pub fn set_hints_seen(task: &Task, count: usize) -> Result<()> {
    write(&hints_file(task), count.to_string().as_bytes())
}

/// Copies the task's file, if it is there, to a name that no earlier copy has.
pub fn keep_copy(task: &Task) -> Result<Option<String>> {
    let keep = || -> io::Result<Option<String>> {
        if !fs::exists(&task.file)? {
            return Ok(None);
        }
        let source = fs::read(&task.file)?;
        fs::create_dir_all(".learn/kept")?;
        let mut number = 1;
        loop {
            let path = format!(".learn/kept/{}-{number}.rs", task.example);
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                file => return file?.write_all(&source).map(|()| Some(path)),
            }
        }
    };
    keep()
        .with_context(|| format!("cannot copy {} to .learn/kept, so it stays as it is", task.file))
}

fn write(path: &str, contents: &[u8]) -> Result<()> {
    let folder = Path::new(path).parent().expect("the path begins with .learn");
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot save your progress in {path}"))
}
