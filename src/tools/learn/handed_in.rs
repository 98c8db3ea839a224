//! What a student hands in to be marked: their `work` folder, one task's folder, or one file.

use super::files::{self, Files};
use super::snapshot::{Snapshot, in_package};
use super::tasks::Task;
use super::{format_1, package};
use crate::tools::output;
use anyhow::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub fn read(task: &Task, path: &Path) -> Result<Snapshot> {
    let mut files = if !path.is_dir() {
        as_package(task, files::read_program(path).map_err(output::refused)?)?
    } else if path.join("work").is_dir() {
        // An archive of `work` unpacks like this.
        files::read(&path.join("work"))?
    } else if path.join("main.rs").is_file() {
        as_package(task, files::read(path)?)?
    } else {
        files::read(path)?
    };
    files.entry("Cargo.toml".into()).or_insert(package::MANIFEST.into());
    Ok(Snapshot { files })
}

/// Puts a program where the task's files lie in `work`.
fn as_package(task: &Task, program: Files) -> Result<Files> {
    let folder = in_package(&task.folder);
    let mut files = Files::new();
    for (path, bytes) in format_1::converted(task, program)? {
        files.insert(folder.join(path), bytes);
    }
    Ok(files)
}

/// Makes a folder for the program to run in. A picture that it opens as `work/moss.png` is then
/// the student's own, as it was on their machine.
pub fn make_working_folder(snapshot: &Snapshot) -> Result<PathBuf> {
    let folder = Path::new("target/learn/handed-in");
    files::mirror(&folder.join("work"), &snapshot.files)?;
    files::mirror(&folder.join("textures"), &files::read(Path::new("textures"))?)?;
    Ok(folder.into())
}

/// Copies the picture of a failure to a name of its own, since the next check replaces it.
pub fn keep_picture(picture: &Path, task: &Task, snapshot: &Snapshot) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    snapshot.hash(&mut hasher);
    let kept = format!("target/learn/marked/{}-{:016x}.png", task.name, hasher.finish());
    files::write_file(&kept, fs::read(picture)?)?;
    Ok(kept.into())
}
