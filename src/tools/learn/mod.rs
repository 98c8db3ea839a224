//! `glpick learn`: save an exercise or a stage, and see the verdict.

mod cargo;
mod check;
mod commands;
mod files;
mod progress;
mod solutions;
mod stages;
mod tasks;
mod upgrade;
mod verdict;
mod watch;
mod work;

use crate::tools::output;
use anyhow::{Result, bail};
use clap::Subcommand;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

/// A NAME is one from the list, or short for it: stage3, ex2. Left out, it is the task you are on.
#[derive(Subcommand)]
pub(super) enum Action {
    /// List the tasks in the course's order, with your progress
    List,
    /// Check a task once
    Check {
        name: Option<String>,
        /// Check this file in place of your own, and change no progress
        #[arg(long, value_name = "PATH", requires = "name")]
        file: Option<PathBuf>,
    },
    /// Open your program for a task
    #[command(disable_help_flag = true)]
    Run {
        name: Option<String>,
        /// These go to the program
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Give the next hint
    Hint { name: Option<String> },
    /// Print a task's solution, and change nothing
    Solution { name: String },
    /// Start a task again, and keep a copy of your files. A stage starts with those before it solved
    Reset { name: String },
}

pub(super) fn run(action: Option<Action>, as_json: bool) -> Result<ExitCode> {
    let tasks = tasks::all()?;
    upgrade::run(&tasks)?;
    work::make(&tasks)?;
    let task = match &action {
        Some(Action::Check { name, .. } | Action::Run { name, .. } | Action::Hint { name }) => {
            name.as_ref()
        }
        Some(Action::Solution { name } | Action::Reset { name }) => Some(name),
        _ => None,
    };
    let task = task.map(|name| tasks::named(&tasks, name)).transpose()?;
    match (action, task.or_else(|| progress::current(&tasks))) {
        (None, _) => watch::run()?,
        (Some(Action::List), _) => commands::list(&tasks, as_json)?,
        (_, None) => output::line(commands::ALL_DONE)?,
        (Some(Action::Hint { .. }), Some(task)) => commands::hint(task)?,
        (Some(Action::Solution { .. }), Some(task)) => output::line(task.solution()?.trim_end())?,
        (Some(Action::Reset { .. }), Some(task)) => commands::reset(task, &tasks)?,
        (Some(Action::Run { arguments, .. }), Some(task)) => {
            let Ok(program) = check::build(task)? else {
                bail!("{} does not compile", task.file())
            };
            let status = program.command()?.args(arguments).status()?;
            return Ok(ExitCode::from(status.code().unwrap_or(1) as u8));
        }
        (Some(Action::Check { file, .. }), Some(task)) => {
            let failure = match &file {
                Some(file) => check::handed_in(task, file)?,
                None => check::own(task, &tasks)?,
            };
            check::print(task, failure.as_ref(), as_json)?;
            if !as_json && file.is_none() {
                let hint = format!("For a hint: cargo run -- learn hint {}", task.name);
                let last = if failure.is_some() { hint } else { progress::summary(&tasks) };
                output::line(&format!("\n{last}"))?;
            }
            return Ok(ExitCode::from(u8::from(failure.is_some())));
        }
    }
    Ok(ExitCode::SUCCESS)
}
