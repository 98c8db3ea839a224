//! Compiles a task, runs its check, and gives the verdict.

use super::compiler::Compiler;
use super::tasks::{Kind, Task};
use super::{progress, stages};
use crate::app::report;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const TIME_LIMIT: Duration = Duration::from_secs(30);

/// Whether the task passes. The verdict is printed, and the progress saved.
pub fn run(task: &Task, tasks: &[Task], compiler: &Compiler) -> Result<bool> {
    let Task { name, file, .. } = task;
    let _lock = compiler.lock()?;
    let source = fs::read(file).with_context(|| {
        format!("cannot read {file}, which `cargo run -- learn reset {name}` writes afresh")
    })?;
    let mistake = match (compiler.compile(task)?, task.kind) {
        (None, _) => Some("It does not compile. Begin with the first error above.".into()),
        (Some(program), Kind::Exercise) => run_test(&program)?,
        (Some(program), Kind::Stage(index)) => stages::check(index, &program).err(),
    };
    match &mistake {
        Some(mistake) => {
            progress::fail(task, tasks)?;
            // A stage's check includes the earlier ones, and ends with the page of the one at fault.
            let failed = stages::STAGES.iter().find(|stage| mistake.ends_with(stage.page));
            let failed = failed.map_or(name.as_str(), |stage| stage.name);
            let hint = format!("For a hint: cargo run -- learn hint {failed}");
            report::line(&format!("\n{name} fails.\n\n{}\n\n{hint}", mistake.trim()))?;
        }
        None => {
            progress::pass(task, tasks, &source)?;
            let summary = progress::summary(tasks, progress::next_after(task, tasks));
            report::line(&format!("\n{name} passes.\n{summary}"))?;
        }
    }
    Ok(mistake.is_none())
}

/// Runs an exercise's `#[test]`, and returns what it finds wrong.
fn run_test(program: &Path) -> Result<Option<String>> {
    let log = program.with_extension("log");
    let output = File::create(&log)?;
    let mut test = Command::new(program);
    test.env("RUST_BACKTRACE", "0").env_remove("RUST_TEST_NOCAPTURE");
    let mut test = test.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output).spawn()?;
    let began = Instant::now();
    let status = loop {
        if let Some(status) = test.try_wait()? {
            break status;
        }
        if began.elapsed() > TIME_LIMIT {
            test.kill()?;
            test.wait()?;
            let seconds = TIME_LIMIT.as_secs();
            return Ok(Some(format!("It was stopped after {seconds} s. Does a loop never end?")));
        }
        thread::sleep(Duration::from_millis(5));
    };
    let log = String::from_utf8_lossy(&fs::read(log)?).replace("\r\n", "\n");
    Ok(match log.split_once(" stdout ----\n") {
        Some((_, failure)) => Some(message(failure)),
        None if log.contains("running 0 tests") => Some("The file has lost its #[test].".into()),
        None if status.success() && log.contains("test result: ok") => None,
        None => Some(format!("It ended early, with {status}.\n{log}")),
    })
}

/// What the test printed, without the test runner's own lines.
fn message(failure: &str) -> String {
    let mut lines = failure.lines().take_while(|line| *line != "failures:").peekable();
    let mut message = String::new();
    while let Some(line) = lines.next() {
        // A check's message begins with an empty line. Any other panic is the student's own.
        match line.split_once(" panicked at ").filter(|_| line.starts_with("thread '")) {
            Some(_) if lines.peek() == Some(&"") => {}
            Some((_, place)) => message += &format!("It panicked at {place}\n"),
            None if line.starts_with("note: run with `RUST_BACKTRACE") => {}
            None => message += &format!("{line}\n"),
        }
    }
    message.replace("\n\n\n", "\n\n")
}
