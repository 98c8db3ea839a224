//! Judges an exercise. The check itself is part of the program, from `docs/exercises/harness`.

use super::cargo::Executable;
use super::process::{self, Cancel, Ending, Run};
use super::verdict::{Failure, Verdict};
use anyhow::Result;

/// The harness's last line on standard output, if all was right.
const PASSED: &str = "The check has passed.";
/// At a mistake, the harness ends standard error with a verdict whose first line begins so.
const VERDICT_START: &str = "The check ";
const MOST_VERDICT_LINES: usize = 30;
/// How many of the program's own lines are quoted, from each stream.
const QUOTED_LINES: usize = 4;

pub fn check(program: &Executable, cancel: &Cancel) -> Result<Verdict> {
    let run = process::run(program.command().arg("--check"), cancel)?;
    if run.ending.is_success() && run.output.trim_end().ends_with(PASSED) {
        return Ok(Verdict::default());
    }
    Ok(Verdict { reached: None, failure: Some(failure(&run)) })
}

fn failure(run: &Run) -> Failure {
    let mut own_errors = &run.errors[..];
    let mut saw = if let Some(start) = verdict_start(run) {
        own_errors = &run.errors[..start];
        let lines: Vec<_> = run.errors[start..].lines().take(MOST_VERDICT_LINES).collect();
        lines.join("\n")
    } else if run.ending.is_success() {
        "The check never ran: `main` must call the harness, as it did at first.".into()
    } else {
        run.ending.to_string()
    };
    let mut quoted = process::last_lines(&run.output, QUOTED_LINES);
    quoted.extend(process::last_lines(own_errors, QUOTED_LINES));
    if !quoted.is_empty() {
        saw += "\nThe last lines that it printed:";
    }
    Failure { saw, quoted, ..Failure::default() }
}

/// Where the harness's verdict begins in standard error, if it has given one.
fn verdict_start(run: &Run) -> Option<usize> {
    let Ending::Exited(status) = run.ending else { return None };
    if status.code() != Some(1) {
        return None;
    }
    // With a line break before it, the first line is found like any other.
    format!("\n{}", run.errors).rfind(&format!("\n{VERDICT_START}"))
}
