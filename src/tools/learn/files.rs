//! A folder's files, read and written as one.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each file's path within its folder, and its bytes.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// A program of one file.
pub fn main_only(source: impl Into<Vec<u8>>) -> Files {
    Files::from([("main.rs".into(), source.into())])
}

/// Every file at or under `path`, but for hidden ones, editors' backups and Cargo's build folder.
pub fn under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return Vec::from_iter(path.is_file().then(|| path.into()));
    };
    let is_wanted = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        !name.starts_with(['.', '#']) && !name.ends_with('~') && name != "target"
    };
    let entries = entries.flatten().filter(is_wanted);
    let mut files: Vec<_> = entries.flat_map(|entry| under(&entry.path())).collect();
    files.sort();
    files
}

pub fn read(folder: &Path) -> Result<Files> {
    read_part(folder, folder)
}

/// The file or folder `part`, which lies in `folder`.
pub fn read_part(folder: &Path, part: &Path) -> Result<Files> {
    let read = |path: PathBuf| {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok((path.strip_prefix(folder)?.into(), bytes))
    };
    under(part).into_iter().map(read).collect()
}

/// `file` as a `main.rs`, with the modules and pictures beside it that it names.
pub fn read_program(file: &Path) -> Result<Files> {
    let source = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let mut others: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    let mut text = String::from_utf8_lossy(&source).into_owned();
    let mut files = Files::new();
    while let Some(index) = others.iter().position(|other| is_named(other, &text)) {
        let more = read_part(folder, &others.swap_remove(index))?;
        text.extend(more.values().flat_map(|bytes| str::from_utf8(bytes)));
        files.extend(more);
    }
    files.extend(main_only(source));
    Ok(files)
}

fn is_named(path: &Path, source: &str) -> bool {
    let [stem, name] = [path.file_stem(), path.file_name()].map(Option::unwrap_or_default);
    let (stem, name) = (stem.display(), name.display());
    let forms = [format!("mod {stem};"), format!("\"{name}"), format!("./{name}")];
    forms.iter().any(|form| source.contains(form))
}

/// Writes those that differ from what is there, so that Cargo builds no more than it must.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, bytes)| write_file(folder.join(path), bytes))
}

pub fn write_file(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
    let (path, bytes) = (path.as_ref(), bytes.as_ref());
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// FNV-1a. It is stored, and the standard library's hash may change with Rust's version.
pub fn fingerprint(files: &Files) -> String {
    let parts = files.iter().flat_map(|(path, bytes)| [path.as_os_str().as_encoded_bytes(), bytes]);
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", parts.flatten().fold(0xcbf2_9ce4_8422_2325, mix))
}
