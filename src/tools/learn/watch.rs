//! The loop: show the task, check it, and wait for a save or a key.

use super::tasks::{self, Task};
use super::{check, commands, files, progress, upgrade, work};
use crate::tools::output;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

/// How often the files are looked at. Some file systems, such as WSL's, send no events.
const PAUSE: Duration = Duration::from_millis(40);
const KEYS: &str = "h hint · r run · c check · s skip · l list · q quit";

/// Each file of `work`, with its length and its time.
type Stamps = BTreeSet<(PathBuf, u64, SystemTime)>;

#[derive(Default)]
struct Watcher {
    tasks: Vec<Task>,
    stamps: Stamps,
    /// The name of the task whose heading was printed last.
    shown: String,
    picture: Option<PathBuf>,
    /// The student's program, while its window is open.
    window: Option<Child>,
}

pub fn run() -> Result<()> {
    let (mut watcher, keys) = (Watcher::default(), keys());
    let mut result = watcher.check();
    loop {
        match result {
            Err(error) if output::is_closed_pipe(&error) => return Err(error),
            Err(error) => output::print_error(&error),
            Ok(()) => {}
        }
        let picture = if watcher.picture.is_some() { "p picture · " } else { "" };
        output::line(&format!("\nWaiting for a save. {picture}{KEYS}"))?;
        result = loop {
            match keys.try_recv() {
                Ok('q') => return Ok(()),
                Ok(key) if "hrcslp".contains(key) => break watcher.press(key),
                _ if stamps() != watcher.stamps => break watcher.saved(),
                _ => std::thread::sleep(PAUSE),
            }
        };
    }
}

impl Watcher {
    /// Checks the current task, and while they pass, the next.
    fn check(&mut self) -> Result<()> {
        // Windows cannot replace a program that is running.
        self.close_window();
        self.picture = None;
        self.stamps = stamps();
        // The course may have been updated meanwhile.
        self.tasks = tasks::all()?;
        upgrade::run(&self.tasks)?;
        work::make(&self.tasks)?;
        self.stamps = stamps();
        while let Some(task) = progress::current(&self.tasks) {
            if std::mem::replace(&mut self.shown, task.name.clone()) != task.name {
                show(task)?;
            }
            let failure = check::own(task, &self.tasks)?;
            check::print(task, failure.as_ref(), false)?;
            if let Some(failure) = failure {
                self.picture = failure.picture;
                return Ok(());
            }
            output::line(&format!("\n{}", progress::summary(&self.tasks)))?;
        }
        output::line(commands::ALL_DONE)
    }

    /// A save in another task's folder turns to that task, so that they may be taken in any order.
    fn saved(&mut self) -> Result<()> {
        // One save may be several writes.
        let mut now = stamps();
        loop {
            std::thread::sleep(PAUSE / 4);
            if std::mem::replace(&mut now, stamps()) == now {
                break;
            }
        }
        let before = std::mem::replace(&mut self.stamps, now);
        let changed: Vec<_> = self.stamps.symmetric_difference(&before).collect();
        let is_saved = |task: &&Task| changed.iter().any(|file| file.0.starts_with(&task.folder));
        if progress::current(&self.tasks).filter(is_saved).is_none() {
            let mut saved = self.tasks.iter().filter(is_saved);
            let first_new = saved.clone().find(|task| !progress::was_done(task));
            if let Some(task) = first_new.or(saved.next_back()) {
                progress::set_current(Some(task))?;
            }
        }
        self.check()
    }

    fn press(&mut self, key: char) -> Result<()> {
        if key == 'r' {
            self.close_window();
        }
        output::line("")?;
        let task = progress::current(&self.tasks).or(tasks::stages(&self.tasks).next_back());
        match (key, task) {
            ('l', _) => commands::list(&self.tasks, false),
            ('p', _) => open(self.picture.as_ref().context("the last check made no picture")?),
            ('h', Some(task)) => commands::hint(task),
            ('r', Some(task)) => {
                if let Ok(program) = check::build(task)? {
                    self.window = Some(program.command()?.stdin(Stdio::null()).spawn()?);
                    output::line("Its window is opening, and will close at your next save.")?;
                }
                Ok(())
            }
            ('s', Some(task)) => {
                progress::set_current(progress::next_after(task, &self.tasks))?;
                self.check()
            }
            _ => self.check(),
        }
    }

    fn close_window(&mut self) {
        if let Some(mut window) = self.window.take() {
            // It may have ended already.
            let _ = window.kill().and_then(|()| window.wait());
        }
    }
}

fn show(task: &Task) -> Result<()> {
    let heading = format!("{}\n{}\n\n{}", "=".repeat(72), task.title, task.goal);
    let (pages, file) = (task.pages.join(", then "), task.file());
    output::line(&format!("\n{}\n\nRead:  {pages}\nEdit:  {file}\n", heading.trim_end()))
}

fn stamps() -> Stamps {
    let stamp = |path: PathBuf| {
        let file = path.metadata().ok()?;
        Some((path, file.len(), file.modified().ok()?))
    };
    // Cargo itself writes the lock file.
    let files = files::under(Path::new("work")).into_iter();
    files.filter(|path| !path.ends_with("Cargo.lock")).filter_map(stamp).collect()
}

/// Each key as it is pressed, with no need for Enter.
fn keys() -> Receiver<char> {
    let (sender, keys) = mpsc::channel();
    let in_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let next = move || match in_terminal {
        true => console::Term::stdout().read_char().ok(),
        false => io::stdin().lock().bytes().next()?.ok().map(char::from),
    };
    std::thread::spawn(move || {
        // It must not be reading when the program ends, or the terminal would stay in raw mode.
        while let Some(key) = next().map(|key| key.to_ascii_lowercase()) {
            if sender.send(key).is_err() || key == 'q' {
                break;
            }
        }
    });
    keys
}

/// Shows a picture in the desktop's own viewer.
fn open(picture: &Path) -> Result<()> {
    let viewer = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let started =
        Command::new(viewer).arg(std::path::absolute(picture)?).stdin(Stdio::null()).spawn();
    started.map(drop).with_context(|| format!("there is no `{viewer}`: open {picture:?} yourself"))
}
