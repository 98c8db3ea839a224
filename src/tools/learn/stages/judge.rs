//! Checks the stages in order, and makes the verdict from the first step that fails.
//!
//! A stage is judged by its own steps and its own solution, whichever stage was asked for. So the
//! stage reached is the one before the first that fails.

use super::script::Script;
use super::step::StageRun;
use super::{picture, plan, play};
use crate::tools::inspector::report::Report;
use crate::tools::learn::cargo::Executable;
use crate::tools::learn::files;
use crate::tools::learn::process::Cancel;
use crate::tools::learn::verdict::{Failure, Verdict};
use anyhow::{Result, anyhow};
use std::path::{self, PathBuf};
use std::thread;

const PICTURE: &str = "target/learn/difference.png";
const REPLAY: &str = "target/learn/failing-step.txt";

/// The first step of a script that fails.
struct Failed<'a> {
    failure: Box<Failure>,
    script: &'a Script,
    number: usize,
    /// `None` if the program stopped before it.
    own: Option<Report>,
    expected: Report,
}

/// Checks a stage and those before it.
pub fn check(stage: usize, program: &Executable, cancel: &Cancel) -> Result<Verdict> {
    let scripts = plan::scripts(stage);
    play::solutions(&scripts, cancel)?;

    let results = thread::scope(|scope| {
        let start = |script| scope.spawn(move || judge_script(script, stage, program, cancel));
        let threads: Vec<_> = scripts.iter().map(start).collect();
        Vec::from_iter(threads.into_iter().map(|thread| thread.join()))
    });
    for result in results {
        if let Some(failed) = result.map_err(|_| anyhow!("the check itself has failed"))?? {
            let reached = failed.script.steps[failed.number].stage - 1;
            return Ok(Verdict { reached: Some(reached), failure: Some(complete(failed)?) });
        }
    }
    Ok(Verdict { reached: Some(stage), failure: None })
}

fn judge_script<'a>(
    script: &'a Script,
    asked: usize,
    program: &Executable,
    cancel: &Cancel,
) -> Result<Option<Failed<'a>>> {
    let played = play::student(script, program.command(), cancel)?;
    for stage in script.stages() {
        let numbers = script.steps_of(stage);
        let mut run =
            StageRun { played: &played, asked, first: numbers.start, reports: Vec::new() };
        for number in numbers.clone() {
            run.reports.extend(played.report(number)?);
        }
        for number in numbers {
            let expected = play::expected(stage, number)?;
            if let Err(failure) = run.judge(&script.steps[number], number, &expected) {
                return Ok(Some(Failed {
                    failure,
                    script,
                    number,
                    own: played.report(number)?,
                    expected,
                }));
            }
        }
    }
    Ok(None)
}

/// Adds what the comparison does not know: what was done, the picture, and the way to see it again.
fn complete(failed: Failed) -> Result<Failure> {
    let Failed { mut failure, script, number, own, expected } = failed;
    let step = &script.steps[number];
    failure.did = step.did.clone();
    failure.stage = Some(step.stage);
    if failure.next.is_empty() {
        failure.next = step.advice.into();
    }
    if let Some(own) = own {
        let path = PathBuf::from(PICTURE);
        picture::save(step.subject, &own, &expected, &path)?;
        failure.picture = Some(path);
    }
    let replay = path::absolute(REPLAY)?;
    files::write_file(&replay, script.replay(number))?;
    let mut arguments = Vec::from_iter(script.flags.iter().map(|flag| flag.to_string()));
    arguments.extend(["--begin".into(), replay.to_string_lossy().into()]);
    failure.inspect = Some(arguments);
    Ok(*failure)
}
