//! Plays each script in both programs, and judges its steps in order.

use super::plan::{self, Judged, Script};
use super::{frames, picks, picture};
use crate::tools::inspector::findings;
use crate::tools::inspector::report::{MARK, Report};
use crate::tools::learn::cargo::{self, Executable, Run};
use crate::tools::learn::verdict::Failure;
use crate::tools::learn::{files, tasks, work};
use anyhow::{Context, Result, anyhow};
use image::RgbImage;
use std::fs;
use std::path::{Path, PathBuf};

/// One program's run of a script.
struct Played {
    folder: PathBuf,
    run: Run,
    /// For each step that it came to the end of: what it said, and its report.
    steps: Vec<(String, Report)>,
}

/// Checks a stage and those before it.
pub fn check(stage: usize, program: &Executable) -> Result<Option<Failure>> {
    let solutions = build_solutions()?;
    for script in plan::scripts(stage) {
        let solution = |number| play(&script, &solutions, Some(number));
        let (own, expected) = std::thread::scope(|scope| {
            let expected = scope.spawn(|| solution(stage));
            (play(&script, program, None), expected.join())
        });
        let (own, mut expected) =
            (own?, expected.map_err(|_| anyhow!("the solution's run failed"))??);
        let reached = own.steps.first().map_or(stage, |(_, report)| stage_reached(stage, report));
        if reached > stage {
            expected = solution(reached)?;
        }
        if let Some(failure) = judge(&script, [stage, reached], &own, &expected)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// A program that has gone on is held against the solution that it looks like.
fn stage_reached(stage: usize, report: &Report) -> usize {
    let has_no_pick_matrix = report.findings.iter().any(|it| it.kind == findings::Kind::PickMatrix);
    let is_narrow = report.by_color.is_some()
        && !has_no_pick_matrix
        && report.records.iter().all(|it| it.2 > 10.0);
    stage.max(if is_narrow { 6 } else { frames::stage_shown(report) })
}

/// All the solutions as one program, which is built once.
fn build_solutions() -> Result<Executable> {
    let folder = Path::new("target/solutions");
    let (mut modules, mut starts) = (String::new(), String::new());
    for (number, source) in (1..).zip(tasks::stage_solutions(1)?) {
        let source = source.replace("\nfn main", "\npub fn main");
        files::write_file(folder.join(format!("stage{number}.rs")), source)?;
        modules += &format!("mod stage{number};\n");
        starts += &format!("\"{number}\" => stage{number}::main(),\n");
    }
    let choice =
        format!("match &*std::env::var(\"STAGE\").unwrap() {{\n{starts}_ => panic!(),\n}}");
    files::write_file(
        folder.join("main.rs"),
        format!("{modules}fn main() -> std::process::ExitCode {{\n{choice}\n}}\n"),
    )?;
    work::make_aside("solutions")?;
    cargo::build(folder, &["--bins", "--quiet"])?
        .map_err(|_| anyhow!("the solutions do not compile"))
}

fn play(script: &Script, program: &Executable, solution: Option<usize>) -> Result<Played> {
    let folder =
        Path::new("target/learn").join(script.name).join(solution.map_or("yours", |_| "expected"));
    // An old screenshot must not stand in for one that this run fails to make.
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let input = folder.join("script.txt");
    files::write_file(
        &input,
        script.text.replace("screenshot ", &format!("screenshot {}/", folder.display())),
    )?;
    let mut command = program.command()?;
    command.envs(solution.map(|number| ("STAGE", number.to_string())));
    let run = cargo::run(command.args(script.flags).arg("--play").arg(input), &folder)?;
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
            let mut lines =
                vec![own.run.stop.clone().unwrap_or("The program ended too soon.".into())];
            // The number of a line in the script would mean nothing to the student.
            let plain = |line: String| match line
                .strip_prefix("error: line ")
                .and_then(|it| it.split_once(": "))
            {
                Some((_, error)) => format!("error: {error}"),
                None => line,
            };
            lines.extend(cargo::last_lines(&own.run.errors, 12).into_iter().map(plain));
            lines.push(format!("The check had come to this: {}.", step.story));
            return Ok(Some(Failure { lines, stage: Some(step.stage), picture: None }));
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
            let (lines, stage) =
                (text.lines().map(Into::into).collect(), at_fault.or(Some(step.stage)));
            return Ok(Some(Failure { lines, stage, picture: Some(picture) }));
        }
    }
    Ok(None)
}
