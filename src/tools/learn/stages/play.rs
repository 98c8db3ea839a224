//! Plays a script in the student's program, and judges its steps in order.

use super::script::{Expected, Script};
use super::{frames, picks};
use crate::tools::learn::cargo::{self, Program};
use crate::tools::learn::verdict::Failure;
use anyhow::Result;
use std::fs;
use std::path::Path;

pub fn judge(script: &Script, program: &Program) -> Result<Option<Failure>> {
    let folder = Path::new("target/learn").join(script.name);
    // An old screenshot must not stand in for one that this run fails to make.
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let input = folder.join("script.txt");
    fs::write(
        &input,
        script.text.replace("screenshot ", &format!("screenshot {}/", folder.display())),
    )?;
    let run = cargo::run(program.command()?.args(script.flags).arg("--play").arg(input), &folder)?;
    let stopped =
        || format!("{}\n{}", run.stop.as_deref().unwrap_or("It ended too soon."), run.errors);
    let lines: Vec<&str> = run.output.lines().collect();
    let is_advice = |line: &str| line.starts_with("advice: ");
    let sections = lines.chunk_by(|line, next| !is_advice(line) || is_advice(next));
    let mut picks = sections.filter(|section| section.last().is_some_and(|line| is_advice(line)));
    for step in &script.steps {
        let verdict = match &step.expected {
            Expected::Frame(file) => {
                match image::load_from_memory(&fs::read(folder.join(file)).unwrap_or_default()) {
                    Ok(picture) => frames::judge(&picture.into_rgb8(), step.state, step.stage),
                    Err(_) => Err(stopped()),
                }
            }
            Expected::Pick(pick) => {
                picks.next().map_or(Err(stopped()), |lines| picks::judge(lines, step, pick))
            }
        };
        if let Err(fault) = verdict {
            let text = format!("{}:\n{fault}\nThis is part of stage {}.", step.story, step.stage);
            let lines = text.lines().map(Into::into).collect();
            return Ok(Some(Failure { lines, stage: Some(step.stage), picture: None }));
        }
    }
    Ok(None)
}
