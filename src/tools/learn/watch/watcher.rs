//! The watcher's loop, and what it does at each save, key and verdict.

use super::job::Job;
use super::keys::Keys;
use super::saves::{Saves, Saving};
use super::screen::Screen;
use crate::tools::learn::cargo::Build;
use crate::tools::learn::process::{Cancel, PROGRAM_LIMITS, Process};
use crate::tools::learn::tasks::{self, Task};
use crate::tools::learn::verdict::{Failure, Verdict};
use crate::tools::learn::{check, commands, progress, upgrade, wording, work};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

/// How often the watcher looks at the keys, the files and its job.
const PAUSE: Duration = Duration::from_millis(30);

/// What a job comes back with.
enum Finished {
    Check(Verdict),
    BuildToRun { build: Build, arguments: Vec<String> },
}

struct Watcher {
    tasks: Vec<Task>,
    /// The task on the screen. There is none when all are done.
    shown: Option<Task>,
    saves: Saves,
    screen: Screen,
    job: Option<Job<Finished>>,
    /// Why the task on the screen fails. There is none until its check has finished.
    failure: Option<Failure>,
    /// The task that has passed since the last change.
    just_passed: Option<Task>,
    /// The student's program, while its window is open.
    window: Option<Process>,
}

/// Runs until `q` or Ctrl-C. Dropping the watcher ends its job and its window.
pub fn run() -> Result<()> {
    let keys = Keys::listen();
    let mut watcher = Watcher {
        tasks: Vec::new(),
        shown: None,
        saves: Saves::default(),
        screen: Screen::new(keys.need_enter()),
        job: None,
        failure: None,
        just_passed: None,
        window: None,
    };
    let started = watcher.check_anew();
    watcher.show(started)?;
    loop {
        Cancel::default().fail_if_set()?;
        let result = match keys.next() {
            Some('q') => return Ok(()),
            Some(key) => watcher.on_key(key),
            None => watcher.on_tick(),
        };
        match result {
            Some(result) => watcher.show(result)?,
            None => thread::sleep(PAUSE),
        }
    }
}

impl Watcher {
    /// Draws the screen after something was done. An error is shown, and the watcher goes on.
    fn show(&mut self, result: Result<()>) -> Result<()> {
        if let Err(error) = result {
            Cancel::default().fail_if_set()?;
            self.screen.parts.note = format!("error: {error:#}");
        }
        match self.job {
            Some(_) => self.screen.show_busy(),
            None => self.screen.show_waiting(self.failure.as_ref()),
        }
    }

    /// `None` if there is nothing new to show.
    fn on_tick(&mut self) -> Option<Result<()>> {
        self.window.take_if(Process::has_ended);
        let program_may_run = self.job.is_some() || self.window.is_some();
        match self.saves.look(&self.tasks, program_may_run) {
            Saving::No => {
                let finished = self.job.as_mut()?.take_result()?;
                self.job = None;
                Some(finished.and_then(|finished| self.on_finished(finished)))
            }
            Saving::UnderWay => {
                self.job = None;
                None
            }
            Saving::Done(changed) => Some(self.on_save(&changed)),
        }
    }

    /// `None` for a key that means nothing.
    fn on_key(&mut self, key: char) -> Option<Result<()>> {
        Some(match key {
            'c' => self.check_anew(),
            'h' => self.give_hint(),
            'i' => self.inspect(),
            'l' => commands::list(&self.tasks).map(|list| self.screen.parts.note = list),
            'p' => self.open_picture(),
            'r' => self.build_to_run(Vec::new()),
            's' => self.skip(),
            _ => return None,
        })
    }

    fn on_save(&mut self, changed: &[PathBuf]) -> Result<()> {
        // Many people save once more as they leave the editor, and mean nothing by it.
        let is_saved_again = match &self.just_passed {
            Some(task) => {
                changed.iter().all(|path| path.starts_with(&task.folder))
                    && progress::is_as_it_passed(task)?
            }
            None => false,
        };
        if !is_saved_again {
            self.forget_pass();
            if let Some(task) = saved_task(&self.tasks, changed) {
                progress::set_current(Some(task))?;
            }
        }
        self.check_anew()
    }

    fn on_finished(&mut self, finished: Finished) -> Result<()> {
        match finished {
            Finished::Check(verdict) => self.on_verdict(self.task()?, verdict),
            Finished::BuildToRun { build, arguments } => self.open_window(build, &arguments)?,
        }
        Ok(())
    }

    fn on_verdict(&mut self, task: Task, verdict: Verdict) {
        let mut text = wording::verdict(&task, &verdict);
        if verdict.failure.is_none() {
            self.screen.parts.pass = format!("{text}\n{}", wording::summary(&self.tasks));
            self.just_passed = Some(task);
            return self.start_check();
        }
        if progress::is_done(&task) {
            text += "\nThis task has passed before, and stays done. Press s to go on.";
        }
        self.screen.parts.verdict = text;
        self.failure = verdict.failure;
    }

    fn forget_pass(&mut self) {
        self.just_passed = None;
        self.screen.parts.pass.clear();
    }

    /// Stops all that is running, and checks the files as they are now.
    fn check_anew(&mut self) -> Result<()> {
        self.job = None;
        // Windows cannot replace a program that is running.
        self.window = None;
        let updated = self.follow_the_course();
        self.saves = Saves::from_now_on(&self.tasks);
        updated?;
        self.start_check();
        Ok(())
    }

    /// The course may have been updated meanwhile.
    fn follow_the_course(&mut self) -> Result<()> {
        self.tasks = tasks::all()?;
        upgrade::run(&self.tasks)?;
        work::update(&self.tasks)
    }

    fn start_check(&mut self) {
        self.failure = None;
        self.screen.parts.verdict.clear();
        self.shown = progress::current(&self.tasks).cloned();
        let Some(task) = self.shown.clone() else {
            self.screen.parts.task = wording::ALL_DONE.into();
            return;
        };
        self.screen.set_task(&task);
        let tasks = self.tasks.clone();
        self.job = Some(Job::start(move |cancel| {
            Ok(Finished::Check(check::own(&task, &tasks, cancel)?.verdict))
        }));
    }

    /// The task that the keys act on. When all are done, that is the student's whole program.
    fn task(&self) -> Result<Task> {
        let last_stage = tasks::stages(&self.tasks).next_back();
        self.shown.as_ref().or(last_stage).cloned().context("there is no task")
    }

    fn give_hint(&mut self) -> Result<()> {
        self.screen.parts.note = commands::hint(&self.task()?)?;
        Ok(())
    }

    fn skip(&mut self) -> Result<()> {
        let skipped = self.task()?;
        self.job = None;
        self.forget_pass();
        progress::set_current(progress::next_after(&skipped, &self.tasks))?;
        self.check_anew()
    }

    fn open_picture(&mut self) -> Result<()> {
        match self.failure.as_ref().and_then(|failure| failure.picture.as_ref()) {
            Some(picture) => open_in_viewer(picture)?,
            None => self.screen.parts.note = "This verdict has no picture.".into(),
        }
        Ok(())
    }

    fn inspect(&mut self) -> Result<()> {
        match self.failure.as_ref().and_then(|failure| failure.inspect.clone()) {
            Some(arguments) => self.build_to_run(arguments)?,
            None => self.screen.parts.note = "This verdict has no step to inspect.".into(),
        }
        Ok(())
    }

    fn build_to_run(&mut self, arguments: Vec<String>) -> Result<()> {
        let task = self.task()?;
        self.job = None;
        self.window = None;
        self.job = Some(Job::start(move |cancel| {
            Ok(Finished::BuildToRun { build: check::build_own(&task, cancel)?, arguments })
        }));
        Ok(())
    }

    fn open_window(&mut self, build: Build, arguments: &[String]) -> Result<()> {
        // The key may have stopped a check.
        if self.failure.is_none() {
            self.start_check();
        }
        self.screen.parts.note = match build.program {
            Some(program) => {
                let mut command = program.command();
                self.window = Some(Process::start(command.args(arguments), &PROGRAM_LIMITS)?);
                "Its window is opening, and will close at your next save.".into()
            }
            None => "It cannot run until it compiles.".into(),
        };
        Ok(())
    }
}

/// The task to turn to after a save, so that tasks can be taken in any order. `None` keeps the
/// current one.
fn saved_task<'a>(tasks: &'a [Task], changed: &[PathBuf]) -> Option<&'a Task> {
    let is_saved = |task: &Task| changed.iter().any(|path| path.starts_with(&task.folder));
    if progress::current(tasks).is_some_and(is_saved) {
        return None;
    }
    // The stages share one folder.
    let saved: Vec<_> = tasks.iter().filter(|task| is_saved(task)).collect();
    saved.iter().find(|task| !progress::is_done(task)).or(saved.last()).copied()
}

/// The viewer is the desktop's own, and stays open after `learn`.
fn open_in_viewer(picture: &Path) -> Result<()> {
    let viewer = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let mut command = Command::new(viewer);
    command.arg(std::path::absolute(picture)?).stdin(Stdio::null());
    let mut child = command
        .spawn()
        .with_context(|| format!("there is no `{viewer}`: open {} yourself", picture.display()))?;
    thread::spawn(move || child.wait());
    Ok(())
}
