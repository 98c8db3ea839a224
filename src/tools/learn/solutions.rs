//! Each task's file as it begins, and its solution.
//!
//! A stage's solution is the empty window, with the diffs of the stages up to it applied.

use super::cargo::{self, Executable};
use super::process::Cancel;
use super::tasks::{self, Task};
use super::{diff, files, package};
use anyhow::{Result, anyhow, bail};
use std::path::Path;
use std::process::Command;

const EMPTY_WINDOW: &str = "docs/stages/start/main.rs";

/// The file as the task begins.
pub fn start(task: &Task) -> Result<String> {
    match task.stage {
        Some(1) => tasks::read_text(EMPTY_WINDOW),
        Some(stage) => Ok(sources()?.swap_remove(stage - 1)),
        None => tasks::exercise_start(&task.name),
    }
}

/// For a student to read: a stage's whole file, or an exercise's diff and its reason.
pub fn text(task: &Task) -> Result<String> {
    match task.stage {
        Some(stage) => Ok(sources()?.swap_remove(stage)),
        None => Ok(format!("{}\n\n{}", task.diff, task.why)),
    }
}

/// The student's file after each stage, by its number. At 0 is the empty window.
pub fn sources() -> Result<Vec<String>> {
    let mut source = tasks::read_text(EMPTY_WINDOW)?;
    let mut sources = vec![source.clone()];
    for task in tasks::stages(&tasks::all()?) {
        source = diff::apply(&task.diff, &source).map_err(|why| {
            anyhow!(
                "the solution of {} does not fit, so a file in docs/stages has changed: \
                 `git restore docs/stages` puts it back.\n{why}",
                task.name
            )
        })?;
        sources.push(source.clone());
    }
    Ok(sources)
}

/// The solutions of all the stages. They are one program, since each link takes time.
pub struct Solutions(Executable);

impl Solutions {
    pub fn command(&self, stage: usize) -> Command {
        let mut command = self.0.command();
        command.env("STAGE", stage.to_string());
        command
    }
}

pub fn build(cancel: &Cancel) -> Result<Solutions> {
    // It lies as deep as `work/src`, so that `../../textures` is the same folder.
    let folder = Path::new("target/solutions");
    let mut modules = String::new();
    let mut arms = String::new();
    for (stage, source) in sources()?.iter().enumerate().skip(1) {
        let module = source.replace("\nfn main", "\npub fn main");
        files::write_file(folder.join(format!("stage{stage}.rs")), module)?;
        modules += &format!("mod stage{stage};\n");
        arms += &format!("        Ok(\"{stage}\") => stage{stage}::main(),\n");
    }
    let main = format!(
        r#"{modules}
fn main() -> std::process::ExitCode {{
    match std::env::var("STAGE").as_deref() {{
{arms}        _ => panic!("STAGE names no stage"),
    }}
}}
"#
    );
    files::write_file(folder.join("main.rs"), main)?;
    package::make_for_solutions(folder)?;
    let build = cargo::build(folder, Path::new("main.rs"), cancel)?;
    match build.program {
        Some(program) => Ok(Solutions(program)),
        None => bail!("the stages' solutions do not compile:\n{}", build.errors.join("\n")),
    }
}
