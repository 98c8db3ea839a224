//! Makes the student's Cargo package, `work`. A file that they have written is never replaced.

use super::files::{self, write_file};
use super::tasks::Task;
use super::{package, progress, solutions};
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Some editors save by renaming the old file away, and take a moment to write the new one.
pub const SLOWEST_SAVE: Duration = Duration::from_millis(500);

/// Adds the tasks that `work` lacks, and brings the course's own parts of it up to date.
pub fn update(tasks: &[Task]) -> Result<()> {
    if !fs::exists("work/.cargo")? {
        give_manifest()?;
    }
    package::share_build(Path::new("work"), "..")?;
    update_lock_file()?;
    for task in tasks {
        if !fs::exists(&task.folder)? {
            give(task)?;
        } else if task.stage.is_none() {
            update_if_untouched(task)?;
        }
    }
    Ok(())
}

/// Gives back the files that the student has deleted. The watcher does this only as it starts,
/// since a file that it sees go is most likely being saved.
pub fn restore_deleted(tasks: &[Task]) -> Result<()> {
    let is_missing = |task: &&Task| !Path::new(&task.file()).exists();
    let has_manifest = || Path::new("work/Cargo.toml").exists();
    if has_manifest() && !tasks.iter().any(|task| is_missing(&task)) {
        return Ok(());
    }
    thread::sleep(SLOWEST_SAVE);
    if !has_manifest() {
        give_manifest()?;
    }
    tasks.iter().filter(is_missing).try_for_each(give)
}

fn give_manifest() -> Result<()> {
    files::create_file(Path::new("work/Cargo.toml"), package::MANIFEST.as_bytes())
}

fn give(task: &Task) -> Result<()> {
    let start = solutions::start(task)?;
    files::create_file(Path::new(&task.file()), start.as_bytes())?;
    if task.stage.is_none() {
        progress::set_given(task, &start)?;
    }
    Ok(())
}

/// An exercise that is still as it was given follows the course's updates.
fn update_if_untouched(task: &Task) -> Result<()> {
    let Some(given) = progress::given(task) else { return Ok(()) };
    let start = solutions::start(task)?;
    if given != start && fs::read(task.file()).is_ok_and(|now| now == given.as_bytes()) {
        write_file(task.file(), &start)?;
        progress::set_given(task, &start)?;
    }
    Ok(())
}

/// With the course's versions of the crates, Cargo need not build them again. It adds the
/// student's own crates to the lock file, so ours is copied only when it is new.
fn update_lock_file() -> Result<()> {
    const OWN: &str = "work/Cargo.lock";
    const LAST_GIVEN: &str = "work/.cargo/course.lock";
    let ours = fs::read("Cargo.lock")?;
    let last_given = fs::read(LAST_GIVEN).unwrap_or_default();
    if let Ok(own) = fs::read(OWN) {
        if last_given == ours {
            return Ok(());
        }
        if own != last_given && own != ours {
            progress::keep_copy("lock_file", &[("Cargo.lock".into(), own)].into())?;
        }
    }
    write_file(OWN, &ours)?;
    write_file(LAST_GIVEN, &ours)
}
