//! A student's package, read once. What is built, judged and kept is these same bytes, whatever
//! an editor does meanwhile.

use super::files::{self, Files};
use super::package;
use super::tasks::Task;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// Where a snapshot is built. It lies beside `work`, so that `..` in a path means the same.
pub const BUILD_FOLDER: &str = ".learn-build";

#[derive(Hash)]
pub struct Snapshot {
    /// By their paths within the package, such as `src/main.rs`.
    pub files: Files,
}

impl Snapshot {
    pub fn of_work() -> Result<Snapshot> {
        Ok(Snapshot { files: files::read(Path::new("work"))? })
    }

    /// The files in a task's own folder.
    pub fn files_of(&self, task: &Task) -> Files {
        let folder = in_package(&task.folder);
        let mut found = Files::new();
        for (path, bytes) in &self.files {
            if let Ok(inner) = path.strip_prefix(&folder) {
                found.insert(inner.into(), bytes.clone());
            }
        }
        found
    }

    /// The watched files of `work` that differ from this snapshot by now.
    pub fn changed_since(&self, tasks: &[Task]) -> Result<Vec<PathBuf>> {
        let now = Snapshot::of_work()?;
        let mut changed = Vec::new();
        for path in self.files.keys().chain(now.files.keys()) {
            let in_work = Path::new("work").join(path);
            if self.files.get(path) != now.files.get(path) && is_watched(&in_work, tasks) {
                changed.push(in_work);
            }
        }
        Ok(changed)
    }

    /// Makes [`BUILD_FOLDER`] a copy. Cargo goes by the files' times, and here whatever has
    /// changed is new, even if the student has moved an old file back.
    pub fn write_out(&self) -> Result<()> {
        let folder = Path::new(BUILD_FOLDER);
        let mut files = self.files.clone();
        let lock = match files.remove(Path::new("Cargo.lock")) {
            Some(own) => own,
            None => fs::read("Cargo.lock")?,
        };
        // The copy has a lock file of its own, which Cargo has added to.
        if let Ok(completed) = fs::read(folder.join("Cargo.lock")) {
            files.insert("Cargo.lock".into(), completed);
        }
        files::mirror(folder, &files)?;
        package::share_build(folder, "..")?;
        package::give_versions(folder, &lock)
    }
}

/// `src/main.rs` for `work/src/main.rs`.
pub fn in_package(path: &str) -> PathBuf {
    path.trim_start_matches("work/").into()
}

/// Whether a file in `work` may be part of a task. An example of the student's own is not, and
/// the lock file is Cargo's.
pub fn is_watched(path: &Path, tasks: &[Task]) -> bool {
    if path.starts_with("work/examples") {
        return tasks.iter().any(|task| path.starts_with(&task.folder));
    }
    !path.ends_with("Cargo.lock")
}

/// Any other file may be one that the student's program writes as it runs, such as a log.
pub fn is_code(path: &Path) -> bool {
    files::is_rust(path) || path.ends_with("Cargo.toml")
}
