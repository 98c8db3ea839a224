//! One check: take a snapshot, build it, judge the program, and keep what has passed.

use super::cargo::{self, Build, Executable};
use super::process::{Cancel, TICK};
use super::snapshot::{BUILD_FOLDER, Snapshot, in_package, is_code};
use super::tasks::Task;
use super::verdict::{Failure, Verdict};
use super::{exercise, handed_in, progress, stages};
use anyhow::Result;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::thread;

/// What Cargo and Windows' linkers say of a program that is running, and so cannot be replaced.
const LOCKED: [&str; 4] = ["failed to remove", "cannot open output file", "LNK1104", "LNK1168"];
/// A linker's error can be pages long.
const MOST_ERROR_LINES: usize = 30;

pub struct Checked {
    pub verdict: Verdict,
    /// The compiler's warnings, or if the build failed, the errors that the verdict leaves out.
    pub other_messages: Vec<String>,
}

/// Checks the student's own files, and notes the progress.
pub fn own(task: &Task, tasks: &[Task], cancel: &Cancel) -> Result<Checked> {
    let _lock = lock(cancel)?;
    let mut is_first_try = true;
    loop {
        let snapshot = Snapshot::of_work()?;
        let checked = judge_build(task, build(task, &snapshot, cancel)?, cancel)?;
        // Ctrl-C may have reached the program first, which is then not at fault.
        cancel.fail_if_set()?;
        // A file that is not code counts only once, since the program itself may be writing it.
        let changed = snapshot.changed_since(tasks)?;
        if changed.iter().any(|path| is_first_try || is_code(path)) {
            is_first_try = false;
            continue;
        }
        if checked.verdict.failure.is_some() {
            progress::set_current(Some(task))?;
        } else {
            progress::record_pass(task, tasks, &snapshot.files_of(task))?;
            progress::set_current(progress::next_after(task, tasks))?;
        }
        return Ok(checked);
    }
}

/// Checks what a student has handed in, and changes no progress.
pub fn handed_in(task: &Task, path: &Path, cancel: &Cancel) -> Result<Verdict> {
    let snapshot = handed_in::read(task, path)?;
    let _lock = lock(cancel)?;
    let mut build = build(task, &snapshot, cancel)?;
    if let Some(program) = &mut build.program {
        program.working_folder = Some(handed_in::make_working_folder(&snapshot)?);
    }
    let mut verdict = judge_build(task, build, cancel)?.verdict;
    if let Some(Failure { picture: Some(picture), .. }) = &mut verdict.failure {
        *picture = handed_in::keep_picture(picture, task, &snapshot)?;
    }
    Ok(verdict)
}

/// Checks a program that is built already, and changes no progress.
pub fn built(task: &Task, path: &Path, cancel: &Cancel) -> Result<Verdict> {
    let _lock = lock(cancel)?;
    judge(task, &Executable { path: std::path::absolute(path)?, ..Executable::default() }, cancel)
}

/// Builds the student's own program, for them to run.
pub fn build_own(task: &Task, cancel: &Cancel) -> Result<Build> {
    let _lock = lock(cancel)?;
    build(task, &Snapshot::of_work()?, cancel)
}

/// Keeps another `learn` out of the folders that a check uses, until the file is dropped.
fn lock(cancel: &Cancel) -> Result<File> {
    fs::create_dir_all("target/learn")?;
    let file = File::create("target/learn/lock")?;
    loop {
        cancel.fail_if_set()?;
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(TICK),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
    }
}

fn build(task: &Task, snapshot: &Snapshot, cancel: &Cancel) -> Result<Build> {
    let root = in_package(&task.file());
    for needed in [&root, Path::new("Cargo.toml")] {
        if !snapshot.files.contains_key(needed) {
            let error = format!("error: work/{} is missing", needed.display());
            return Ok(Build::failed(
                error + "\nPut it back, or start `learn` again for a new one.",
            ));
        }
    }
    snapshot.write_out()?;
    let mut build = cargo::build(Path::new(BUILD_FOLDER), &root, cancel)?;
    for message in build.errors.iter_mut().chain(&mut build.warnings) {
        *message = with_paths_in_work(message);
    }
    Ok(build)
}

/// The compiler names the files of the copy, and the student needs to open their own.
fn with_paths_in_work(message: &str) -> String {
    let mut message = message.replace(BUILD_FOLDER, "work");
    for start in ["src", "examples", "Cargo.toml"] {
        message = message.replace(&format!("--> {start}"), &format!("--> work/{start}"));
    }
    message
}

fn judge_build(task: &Task, mut build: Build, cancel: &Cancel) -> Result<Checked> {
    if let Some(program) = &build.program {
        return Ok(Checked {
            verdict: judge(task, program, cancel)?,
            other_messages: build.warnings,
        });
    }
    let verdict = Verdict { reached: task.stage.map(|_| 0), failure: Some(failure_of(&build)) };
    Ok(Checked { verdict, other_messages: build.errors.split_off(1) })
}

fn judge(task: &Task, program: &Executable, cancel: &Cancel) -> Result<Verdict> {
    match task.stage {
        Some(stage) => stages::check(stage, program, cancel),
        None => exercise::check(program, cancel),
    }
}

/// Why a build gave no program.
fn failure_of(build: &Build) -> Failure {
    let first_error = build.errors.first().map_or("", String::as_str);
    let is_about_lock =
        |line: &str| line.contains(".exe") && LOCKED.iter().any(|words| line.contains(words));
    if first_error.lines().any(is_about_lock) {
        return Failure {
            saw: "The new program cannot take the old one's place.".into(),
            cause: Some("Your program is still running, and Windows has locked its file.".into()),
            next: "Close its window, and check again.".into(),
            ..Failure::default()
        };
    }
    let saw = match build.errors.len() {
        1 => "It does not compile:".into(),
        count => format!("It does not compile. Begin with the first error of {count}:"),
    };
    let quoted = first_error.lines().take(MOST_ERROR_LINES).map(String::from).collect();
    Failure { saw, quoted, ..Failure::default() }
}
