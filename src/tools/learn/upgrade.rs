//! Brings over work in format 1, which lay in `docs` and held its own check.

use super::files::{self, Files};
use super::progress;
use super::tasks::{self, Task};
use crate::tools::output;
use anyhow::Result;
use std::fs;
use std::path::Path;

/// How each of the course's own parts began, at the bottom of an exercise.
const OLD_PARTS: [&str; 5] = ["const EXERCISE", "fn main(", "fn world(", "fn draw_sun(", "#[test]"];

pub fn run(tasks: &[Task]) -> Result<()> {
    for task in tasks {
        // This was one file, and is now a folder.
        let passed = progress::passed_folder(task);
        if passed.is_file() {
            let new = passed.with_extension("new");
            files::write(&new, &converted(task, files::main_only(fs::read(&passed)?))?)?;
            fs::remove_file(&passed)?;
            fs::rename(new, passed)?;
        }
    }
    for task in tasks {
        let old = match task.stage {
            Some(_) => "docs/stages/my_tutorial27.rs".into(),
            None => format!("docs/exercises/{}.rs", task.name),
        };
        if Path::new(&old).is_file() {
            move_in(task, tasks, &old)?;
        }
        // The student may have copied back an old version that was kept.
        if task.stage.is_none() && is_old(&fs::read(task.file()).unwrap_or_default()) {
            let own = files::read(Path::new(&task.folder))?;
            progress::keep_copy(&task.name, &own)?;
            files::write(Path::new(&task.folder), &converted(task, own)?)?;
        }
    }
    Ok(())
}

fn move_in(task: &Task, tasks: &[Task], old: &str) -> Result<()> {
    let mut theirs = files::read_program(Path::new(old))?;
    if task.stage.is_some() {
        // A module that no `mod` line names yet.
        let is_module = |path: &Path| path.extension().is_some_and(|it| it == "rs");
        let beside = files::read(Path::new("docs/stages"))?.into_iter();
        theirs
            .extend(beside.filter(|(path, _)| is_module(path) && !Path::new(old).ends_with(path)));
    }
    let kept = progress::keep_copy(&task.name, &theirs)?;
    let there = files::read(Path::new(&task.folder))?;
    if !there.is_empty() && there != files::main_only(task.start()?) {
        let folder = &task.folder;
        output::print_to_stderr(&format!("{old} is now in {kept}, as {folder} has newer work."));
        return Ok(fs::remove_file(old)?);
    }
    theirs.retain(|path, _| task.stage.is_some() || !path.starts_with("stage"));
    let theirs = converted(task, theirs)?;
    files::write(Path::new(&task.folder), &theirs)?;
    // An exercise was done while its file was the one that passed. A stage stayed done.
    let main = theirs.get(Path::new("main.rs"));
    let passed = |task: &Task| fs::read(progress::passed_folder(task).join("main.rs")).ok();
    let done: Vec<_> = match task.stage {
        Some(_) => tasks::stages(tasks).filter(|stage| passed(stage).is_some()).collect(),
        None => Vec::from_iter((passed(task).as_ref() == main).then_some(task)),
    };
    for task in done {
        progress::set_done(task, Some(&progress::fingerprint(task)?))?;
    }
    output::print_to_stderr(&format!("{old} is now {}.", task.file()));
    Ok(fs::remove_file(old)?)
}

fn is_old(source: &[u8]) -> bool {
    String::from_utf8_lossy(source).lines().any(|line| line.trim() == "mod stage;")
}

/// An exercise's files with the course's parts as they are today. A stage's need no change.
pub fn converted(task: &Task, mut files: Files) -> Result<Files> {
    if task.stage.is_some() || !files.get(Path::new("main.rs")).is_some_and(|main| is_old(main)) {
        return Ok(files);
    }
    let start = task.start()?;
    let new_main = start.rsplit("\n\n").next().unwrap_or_default();
    for (path, bytes) in &mut files {
        let Ok(text) = str::from_utf8(bytes) else { continue };
        let text = text.replace("crate::stage::", "harness::").replace("stage::", "harness::");
        if path == "main.rs" {
            *bytes = format!("{}\n\n{new_main}", without_old_parts(&text).trim_end()).into();
        } else if path.extension().is_some_and(|it| it == "rs") {
            *bytes = text.into();
        }
    }
    Ok(files)
}

fn is_outdated(line: &str) -> bool {
    ["mod stage;", "// The window and the check."].iter().any(|it| line.starts_with(it))
        || line.starts_with("//!") && line.contains("`cargo run")
}

fn without_old_parts(source: &str) -> String {
    let source = source.replace("Exercise, Pick, ", "").replace("\"../../", "\"../../../");
    let mut parts = OLD_PARTS.to_vec();
    let mut kept: Vec<&str> = Vec::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if let Some(index) = parts.iter().position(|start| line.starts_with(start)) {
            parts.remove(index);
            while kept.pop_if(|line| line.starts_with("///")).is_some() {}
            // A short constant ends on its second line, and all else at a brace in the margin.
            lines.find(|next| next.starts_with('}') || line.ends_with('='));
        } else if !(is_outdated(line) || line.is_empty() && kept.last() == Some(&"")) {
            kept.push(line);
        }
    }
    kept.join("\n")
}
