//! The commands of `glpick learn`.

use super::process::{Cancel, Cancelled, TICK};
use super::tasks::{self, Task};
use super::verdict::Verdict;
use super::{check, commands, progress, solutions, system, upgrade, watch, wording, work};
use crate::tools::output;
use anyhow::{Result, bail};
use clap::Subcommand;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;

/// As a shell reports a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

#[derive(Subcommand)]
pub(in crate::tools) enum Action {
    /// List the tasks in the course's order, with your progress
    List,
    /// Check a task once
    Check {
        /// A task from the list, or short for it: stage3, ex2. Left out, the one that you are on
        name: Option<String>,
        /// Check this folder or file in place of your own work, and change no progress
        #[arg(long, value_name = "PATH", requires = "name")]
        file: Option<PathBuf>,
        /// Check a program that is built already. The judge's tests use this
        #[arg(long, hide = true, requires = "name", conflicts_with = "file")]
        built: Option<PathBuf>,
    },
    /// Open your program for a task
    #[command(disable_help_flag = true)]
    Run {
        /// Left out, the task that you are on
        name: Option<String>,
        /// These go to the program
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Give the next hint
    Hint {
        /// Left out, the task that you are on
        name: Option<String>,
    },
    /// Print a task's solution, and change nothing
    Solution { name: String },
    /// Start a task again, and keep a copy of your files
    ///
    /// A stage starts with those before it solved.
    Reset { name: String },
}

impl Action {
    fn task_name(&self) -> Option<&str> {
        match self {
            Action::List => None,
            Action::Check { name, .. } | Action::Run { name, .. } | Action::Hint { name } => {
                name.as_deref()
            }
            Action::Solution { name } | Action::Reset { name } => Some(name),
        }
    }
}

/// With no action, this is the watcher.
pub(in crate::tools) fn run(action: Option<Action>, as_json: bool) -> Result<ExitCode> {
    system::catch_interrupts();
    match carry_out(action, as_json) {
        Err(error) if error.is::<Cancelled>() => Ok(ExitCode::from(INTERRUPTED)),
        result => result,
    }
}

fn carry_out(action: Option<Action>, as_json: bool) -> Result<ExitCode> {
    let tasks = tasks::all()?;
    if !matches!(action, Some(Action::Check { built: Some(_), .. })) {
        upgrade::run(&tasks)?;
        work::update(&tasks)?;
        work::restore_deleted(&tasks)?;
    }
    let Some(action) = action else {
        watch::run()?;
        return Ok(ExitCode::SUCCESS);
    };
    let task = match action.task_name() {
        Some(name) => Some(tasks::named(&tasks, name)?),
        None => progress::current(&tasks),
    };
    let cancel = Cancel::default();
    match (action, task) {
        (Action::List, _) if as_json => {
            for task in &tasks {
                output::line(&commands::task_as_json(task))?;
            }
        }
        (Action::List, _) => wording::print(&commands::list(&tasks)?)?,
        (_, None) => wording::print(wording::ALL_DONE)?,
        (Action::Hint { .. }, Some(task)) => wording::print(&commands::hint(task)?)?,
        (Action::Solution { .. }, Some(task)) => output::line(solutions::text(task)?.trim_end())?,
        (Action::Reset { .. }, Some(task)) => wording::print(&commands::reset(task, &tasks)?)?,
        (Action::Run { arguments, .. }, Some(task)) => return run_program(task, &arguments),
        (Action::Check { file: Some(path), .. }, Some(task)) => {
            return print_verdict(task, &check::handed_in(task, &path, &cancel)?, as_json);
        }
        (Action::Check { built: Some(path), .. }, Some(task)) => {
            return print_verdict(task, &check::built(task, &path, &cancel)?, as_json);
        }
        (Action::Check { .. }, Some(task)) => return check_own(task, &tasks, as_json),
    }
    Ok(ExitCode::SUCCESS)
}

fn check_own(task: &Task, tasks: &[Task], as_json: bool) -> Result<ExitCode> {
    let checked = check::own(task, tasks, &Cancel::default())?;
    print_compiler_messages(&checked.other_messages);
    let status = print_verdict(task, &checked.verdict, as_json)?;
    if as_json {
        return Ok(status);
    }
    match checked.verdict.failure {
        Some(_) => wording::print(&format!("\nFor a hint: cargo run -- learn hint {}", task.name))?,
        None => wording::print(&format!("\n{}", wording::summary(tasks)))?,
    }
    Ok(status)
}

fn print_verdict(task: &Task, verdict: &Verdict, as_json: bool) -> Result<ExitCode> {
    if as_json {
        output::line(&wording::verdict_as_json(task, verdict)?)?;
    } else {
        wording::print(&wording::verdict(task, verdict))?;
    }
    Ok(if verdict.failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn print_compiler_messages(messages: &[String]) {
    for message in messages {
        output::print_to_stderr(&format!("{message}\n"));
    }
}

/// The program has the terminal and no limits, as it would under `cargo run`.
fn run_program(task: &Task, arguments: &[OsString]) -> Result<ExitCode> {
    let build = check::build_own(task, &Cancel::default())?;
    print_compiler_messages(&build.warnings);
    print_compiler_messages(&build.errors);
    let Some(program) = build.program else { bail!("{} does not compile", task.file()) };
    let mut child = program.command().args(arguments).spawn()?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(ExitCode::from(status.code().unwrap_or(1) as u8));
        }
        if system::is_interrupted() {
            child.kill()?;
        }
        thread::sleep(TICK);
    }
}
