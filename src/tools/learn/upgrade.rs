//! Brings over work in format 1, which lay in `docs`. If that is cut short, by a full disk for
//! instance, the next run goes on from there.

use super::files::{self, Files};
use super::tasks::Task;
use super::{format_1, progress, solutions};
use crate::tools::output;
use anyhow::Result;
use std::fs;
use std::path::Path;

const OLD_STAGE_FILE: &str = "docs/stages/my_tutorial27.rs";

pub fn run(tasks: &[Task]) -> Result<()> {
    for task in tasks {
        convert_passed_version(task)?;
        let old_file = match task.stage {
            Some(_) => OLD_STAGE_FILE.into(),
            None => format!("docs/exercises/{}.rs", task.name),
        };
        if Path::new(&old_file).is_file() {
            move_to_work(task, &old_file)?;
        }
        if task.stage.is_none() {
            convert_copied_back(task)?;
        }
    }
    Ok(())
}

/// The version that passed was one file, and is now a folder.
fn convert_passed_version(task: &Task) -> Result<()> {
    let passed = progress::passed_folder(task);
    if passed.is_file() {
        let program = files::main_only(fs::read(&passed)?);
        files::write_folder(&passed, &format_1::converted(task, program)?)?;
    }
    Ok(())
}

fn move_to_work(task: &Task, old_file: &str) -> Result<()> {
    let mut old = files::read_program(Path::new(old_file))?;
    if task.stage.is_some() {
        old.extend(modules_beside_the_stages()?);
    }
    let kept = progress::keep_copy(&task.name, &old)?;
    if task.stage.is_none() {
        // This module was the course's, and is now the harness.
        old.retain(|path, _| !path.starts_with("stage"));
    }
    let converted = format_1::converted(task, old)?;
    let news = if has_newer_work(task, &converted)? {
        format!("{old_file} is now in {kept}, as {} has newer work.", task.folder)
    } else {
        write_program(task, &converted)?;
        format!("{old_file} is now {}.", task.file())
    };
    fs::remove_file(old_file)?;
    output::print_to_stderr(&news);
    Ok(())
}

/// No `mod` line may name one yet, and it is still the student's work.
fn modules_beside_the_stages() -> Result<Files> {
    let mut modules = files::read(Path::new("docs/stages"))?;
    modules.retain(|path, _| {
        let is_main = Path::new(OLD_STAGE_FILE).ends_with(path);
        files::is_rust(path) && !is_main && !path.starts_with("start")
    });
    Ok(modules)
}

/// Whether the task's folder has anything but its starting file and parts of `old`.
fn has_newer_work(task: &Task, old: &Files) -> Result<bool> {
    let start = files::main_only(solutions::start(task)?);
    let there = files::read(Path::new(&task.folder))?;
    Ok(there
        .iter()
        .any(|(path, bytes)| old.get(path) != Some(bytes) && start.get(path) != Some(bytes)))
}

/// The student may have copied back a version in the old format, which `reset` had kept.
fn convert_copied_back(task: &Task) -> Result<()> {
    if !format_1::is_exercise(&fs::read(task.file()).unwrap_or_default()) {
        return Ok(());
    }
    let own = files::read(Path::new(&task.folder))?;
    progress::keep_copy(&task.name, &own)?;
    write_program(task, &format_1::converted(task, own)?)
}

/// `main.rs` comes last, so that once it is new, all is.
fn write_program(task: &Task, program: &Files) -> Result<()> {
    let mut in_order: Vec<_> = program.iter().collect();
    in_order.sort_by_key(|(path, _)| *path == "main.rs");
    for (path, bytes) in in_order {
        files::write_file(Path::new(&task.folder).join(path), bytes)?;
    }
    Ok(())
}
