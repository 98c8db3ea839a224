//! Builds a task's program, judges it, and keeps the progress.

use super::cargo::{self, Executable};
use super::tasks::{self, Task};
use super::verdict::Failure;
use super::{files, progress, stages, upgrade, work};
use crate::tools::output;
use anyhow::Result;
use serde_json::json;
use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

/// Builds the student's own program. The error is what Cargo said.
pub fn build(task: &Task) -> Result<Result<Executable, String>> {
    // Cargo goes by the files' times, and a version that was copied back may have an old one.
    let built = Path::new("target/learn").join(&task.folder);
    let fingerprint = progress::fingerprint(task)?;
    let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    let newest = files::under(Path::new(&task.folder)).iter().map(|it| modified(it)).max();
    if fs::read_to_string(&built).is_ok_and(|old| old != fingerprint)
        && newest.flatten() < modified(&built)
    {
        File::options().append(true).open(task.file())?.set_modified(SystemTime::now())?;
    }
    files::write_file(built, fingerprint)?;
    let target = match task.stage {
        Some(_) => "--bin=my_tutorial27".into(),
        None => format!("--example={}", task.name),
    };
    cargo::build(Path::new("work"), &[&target])
}

/// Checks the student's own files, and notes what has passed.
pub fn own(task: &Task, tasks: &[Task]) -> Result<Option<Failure>> {
    let _lock = lock()?;
    let (fingerprint, checked) = (progress::fingerprint(task)?, files::read(task.folder.as_ref())?);
    let failure = judge(task, build(task)?)?;

    // A stage's check includes the stages before it.
    let first_failed = failure.as_ref().map_or(task.stage, |failure| failure.stage);
    for stage in tasks::stages(tasks).filter(|_| task.stage.is_some()) {
        // A failure proves nothing of a stage that was skipped.
        if stage.stage < first_failed && (failure.is_none() || progress::was_done(stage)) {
            progress::set_done(stage, Some(&fingerprint))?;
        } else if failure.is_some() && stage.stage >= task.stage {
            progress::set_done(stage, None)?;
        }
    }
    progress::set_done(task, failure.is_none().then_some(&fingerprint))?;
    if failure.is_none() {
        progress::keep_passed(task, tasks, &checked)?;
    }
    let next = if failure.is_some() { Some(task) } else { progress::next_after(task, tasks) };
    progress::set_current(next)?;
    Ok(failure)
}

/// Checks another file in place of the student's own.
pub fn handed_in(task: &Task, file: &Path) -> Result<Option<Failure>> {
    let mut program = files::read_program(file).map_err(output::refused)?;
    let _lock = lock()?;
    let folder = Path::new("target/handed_in");
    // One student's modules must not stand in for the next one's.
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    program.retain(|path, _| !path.starts_with("Cargo.toml"));
    let own_picture = Path::new("target/learn").join(files::fingerprint(&program) + ".png");
    files::write(folder, &upgrade::converted(task, program)?)?;
    work::make_aside("handed_in")?;
    let mut failure = judge(task, cargo::build(folder, &["--bins", "--quiet"])?)?;
    // The next file's check would replace it.
    if let Some(picture) = failure.as_mut().and_then(|failure| failure.picture.as_mut()) {
        fs::rename(std::mem::replace(picture, own_picture), &picture)?;
    }
    Ok(failure)
}

/// Keeps another `learn` from replacing our programs, until the file is dropped.
fn lock() -> Result<File> {
    fs::create_dir_all("target/learn")?;
    let file = File::create("target/learn/lock")?;
    file.lock()?;
    Ok(file)
}

fn judge(task: &Task, built: Result<Executable, String>) -> Result<Option<Failure>> {
    let lines = match (built, task.stage) {
        (Ok(program), Some(stage)) => return stages::check(stage, &program),
        (Ok(program), None) => {
            let run = cargo::run(program.command()?.arg("--check"), "target/learn".as_ref())?;
            if run.stop.is_none() && run.output.trim_end().ends_with("The check has passed.") {
                return Ok(None);
            }
            let mut lines = cargo::last_lines(&run.output, 5);
            lines.extend(cargo::last_lines(&run.errors, 20));
            let no_check = "The check never ran: `main` must call the harness, as it did at first.";
            if run.errors.is_empty() || run.stop.as_ref().is_some_and(|it| !it.contains("101")) {
                lines.push(run.stop.unwrap_or(no_check.into()));
            }
            lines
        }
        (Err(said), _) => {
            let first = said.lines().find(|line| line.contains("error")).unwrap_or_default();
            vec!["It does not compile. Begin with the first error:".into(), first.into()]
        }
    };
    Ok(Some(Failure { lines, ..Failure::default() }))
}

pub fn print(task: &Task, failure: Option<&Failure>, as_json: bool) -> Result<()> {
    let why = || task.sections("why").iter().flat_map(|it| it.lines()).map(Into::into).collect();
    let mut lines: Vec<String> = failure.map_or_else(why, |failure| failure.lines.clone());
    let picture = failure.and_then(|failure| failure.picture.as_ref());
    if as_json {
        let mut verdict = json!({
            "event": "verdict", "name": task.name, "passed": failure.is_none(), "lines": lines,
        });
        if let Some(picture) = picture {
            verdict["picture"] = json!(std::path::absolute(picture)?.to_string_lossy());
        }
        return output::line(&verdict);
    }
    lines.extend(picture.map(|picture| format!("See {}", picture.display())));
    let verdict = if failure.is_some() { "fails" } else { "passes" };
    output::line(format!("\n{} {verdict}.\n\n{}", task.name, lines.join("\n")).trim_end())
}
