//! Plays a script in the student's program, and in the solutions. Their reports are kept.

use super::script::Script;
use crate::tools::inspector::report::{MARK, Report};
use crate::tools::learn::process::{self, Cancel, Run};
use crate::tools::learn::{files, solutions};
use anyhow::{Result, ensure};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const OWN: &str = "target/learn/yours";
const EXPECTED: &str = "target/learn/expected";

/// One program's run of a script.
pub struct Played {
    folder: PathBuf,
    pub run: Run,
    /// What it said at each step that it came to the end of.
    pub said: Vec<String>,
}

impl Played {
    /// `None` if the program stopped before this step.
    pub fn report(&self, step: usize) -> Result<Option<Report>> {
        if step >= self.said.len() {
            return Ok(None);
        }
        Report::read(&self.folder.join(step.to_string())).map(Some)
    }
}

pub fn student(script: &Script, command: Command, cancel: &Cancel) -> Result<Played> {
    let folder = Path::new(OWN).join(format!("stage{}", script.steps[0].stage));
    play(script, script.stage, command, &folder, cancel)
}

/// Plays the script up to the end of a stage.
fn play(
    script: &Script,
    stage: usize,
    mut command: Command,
    folder: &Path,
    cancel: &Cancel,
) -> Result<Played> {
    // The program may run in another working folder.
    let folder = path::absolute(folder)?;
    let input = folder.join("script.txt");
    files::write_file(&input, script.text(stage, &folder))?;
    let run = process::run(command.args(script.flags).arg("--play").arg(input), cancel)?;
    let mut said: Vec<String> = run.output.split(MARK).map(String::from).collect();
    said.pop();
    Ok(Played { folder, run, said })
}

fn expected_folder(stage: usize) -> PathBuf {
    Path::new(EXPECTED).join(format!("stage{stage}"))
}

/// The report of a stage's solution at one of that stage's steps.
pub fn expected(stage: usize, step: usize) -> Result<Report> {
    Report::read(&expected_folder(stage).join(step.to_string()))
}

/// Runs each solution whose reports are missing or out of date.
pub fn solutions(scripts: &[Script], cancel: &Cancel) -> Result<()> {
    let version = version()?;
    let mut built = None;
    for script in scripts {
        for stage in script.stages() {
            let folder = expected_folder(stage);
            let version_file = folder.join("version");
            if fs::read_to_string(&version_file).is_ok_and(|kept| kept == version) {
                continue;
            }
            let programs = match &built {
                Some(programs) => programs,
                None => built.insert(solutions::build(cancel)?),
            };
            files::write_file(&version_file, "")?;
            let played = play(script, stage, programs.command(stage), &folder, cancel)?;
            ensure!(
                played.run.ending.is_success(),
                "the solution of stage {stage} does not run here; `cargo run -- doctor` tries the \
                 driver\n{}",
                played.run.errors.trim()
            );
            files::write_file(version_file, &version)?;
        }
    }
    Ok(())
}

/// It changes with whatever the solutions' reports depend on: glpick, their source and the
/// textures. The comparisons allow for what differs between drivers.
fn version() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    solutions::sources()?.hash(&mut hasher);
    for file in files::under(Path::new("textures")).into_iter().chain([env::current_exe()?]) {
        let metadata = file.metadata()?;
        (metadata.len(), metadata.modified()?).hash(&mut hasher);
    }
    Ok(hasher.finish().to_string())
}
