//! Plays each script in both programs, and judges its steps in order.

use super::plan::{self, Judged, Script};
use super::{frames, picks, picture};
use crate::tools::inspector::findings;
use crate::tools::inspector::report::{MARK, Report};
use crate::tools::learn::cargo::Executable;
use crate::tools::learn::process::{self, Cancel, Run};
use crate::tools::learn::verdict::{Failure, Verdict};
use crate::tools::learn::{files, solutions};
use anyhow::{Context, Result, anyhow};
use image::RgbImage;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// One program's run of a script.
struct Played {
    folder: PathBuf,
    run: Run,
    /// For each step that it came to the end of: what it said, and its report.
    steps: Vec<(String, Report)>,
}

/// Checks a stage and those before it.
pub fn check(stage: usize, program: &Executable, cancel: &Cancel) -> Result<Verdict> {
    let solutions = solutions::build(cancel)?;
    for script in plan::scripts(stage) {
        let solution = |number| play(&script, solutions.command(number), "expected", cancel);
        let (own, expected) = std::thread::scope(|scope| {
            let expected = scope.spawn(|| solution(stage));
            (play(&script, program.command(), "yours", cancel), expected.join())
        });
        let (own, mut expected) =
            (own?, expected.map_err(|_| anyhow!("the solution's run failed"))??);
        let reached = own.steps.first().map_or(stage, |(_, report)| stage_reached(stage, report));
        if reached > stage {
            expected = solution(reached)?;
        }
        if let Some(failure) = judge(&script, [stage, reached], &own, &expected)? {
            let reached = failure.stage.map(|stage| stage - 1);
            return Ok(Verdict { reached, failure: Some(failure) });
        }
    }
    Ok(Verdict { reached: Some(stage), failure: None })
}

/// A program that has gone on is held against the solution that it looks like.
fn stage_reached(stage: usize, report: &Report) -> usize {
    let has_no_pick_matrix = report.findings.iter().any(|it| it.kind == findings::Kind::PickMatrix);
    let is_narrow = report.by_color.is_some()
        && !has_no_pick_matrix
        && report.records.iter().all(|it| it.2 > 10.0);
    stage.max(if is_narrow { 6 } else { frames::stage_shown(report) })
}

fn play(script: &Script, mut command: Command, whose: &str, cancel: &Cancel) -> Result<Played> {
    let folder = std::path::absolute(Path::new("target/learn").join(script.name).join(whose))?;
    // An old screenshot must not stand in for one that this run fails to make.
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let input = folder.join("script.txt");
    files::write_file(
        &input,
        script
            .text
            .replace("screenshot ", &format!("screenshot \"{}/", folder.display()))
            .replace(".png", ".png\""),
    )?;
    let run = process::run(command.args(script.flags).arg("--play").arg(input), cancel)?;
    let (mut rest, mut steps) = (&run.output[..], Vec::new());
    while let Some((said, after)) = rest.split_once(MARK)
        && let Some((report, after)) = after.split_once('\n')
    {
        steps.push((said.into(), serde_json::from_str(report)?));
        rest = after;
    }
    Ok(Played { folder, run, steps })
}

/// `stage` is the one that is being checked, and `reached` the one whose solution is expected.
fn judge(
    script: &Script,
    [stage, reached]: [usize; 2],
    own: &Played,
    expected: &Played,
) -> Result<Option<Failure>> {
    let mut grounds = Vec::new();
    for (index, step) in script.steps.iter().enumerate() {
        let cannot_run =
            || format!("the stage's solution does not run here: {}", expected.run.errors);
        let (its_lines, its_report) = expected.steps.get(index).with_context(cannot_run)?;
        let Some((said, report)) = own.steps.get(index) else {
            let mut lines = vec![if own.run.ending.is_success() {
                "The program ended too soon.".into()
            } else {
                own.run.ending.to_string()
            }];
            // The number of a line in the script would mean nothing to the student.
            let plain = |line: String| match line
                .strip_prefix("error: line ")
                .and_then(|it| it.split_once(": "))
            {
                Some((_, error)) => format!("error: {error}"),
                None => line,
            };
            lines.extend(process::last_lines(&own.run.errors, 12).into_iter().map(plain));
            lines.push(format!("The check had come to this: {}.", step.story));
            return Ok(Some(Failure {
                saw: lines.join("\n"),
                stage: Some(step.stage),
                ..Failure::default()
            }));
        };
        let shots = || -> Result<[RgbImage; 2]> {
            let open = |played: &Played| image::open(played.folder.join(format!("{index}.png")));
            Ok([open(own)?.into_rgb8(), open(expected)?.into_rgb8()])
        };
        let fault = match step.kind {
            Judged::Frame | Judged::FrameButGround | Judged::NewGround => {
                frames::judge(step, stage, [report, its_report], &shots()?, &mut grounds)
            }
            _ => picks::judge(step, reached, [said, its_lines], [report, its_report]),
        };
        if let Some(fault) = fault {
            let picture = PathBuf::from("target/learn/difference.png");
            let pictures = fault.pictures.map_or_else(shots, Ok)?;
            picture::save(&pictures, &fault.pixels, step.aim, &picture)?;
            let at_fault = fault.stage.map(|at_fault| at_fault.min(stage));
            let part = at_fault.map(|stage| format!(" This is part of stage {stage}."));
            let text = format!("{}\n{}.{}", fault.text, step.story, part.unwrap_or_default());
            let stage = at_fault.or(Some(step.stage));
            return Ok(Some(Failure {
                saw: text,
                stage,
                picture: Some(picture),
                ..Failure::default()
            }));
        }
    }
    Ok(None)
}
