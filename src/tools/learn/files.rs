//! Reads and writes files. What is written is there whole or not at all, even on a full disk.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Each file's path within its folder, and its bytes.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// A program of one file.
pub fn main_only(source: impl Into<Vec<u8>>) -> Files {
    Files::from([("main.rs".into(), source.into())])
}

pub fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
}

/// Every file at or under `path`, in order.
pub fn under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    let Ok(entries) = fs::read_dir(path) else { return Vec::new() };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        if !is_left_out(&entry.path()) {
            files.extend(under(&entry.path()));
        }
    }
    files.sort();
    files
}

/// Hidden files, editors' backups, Cargo's build folder, and a link that leads in a circle.
fn is_left_out(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_build_folder = name == "target" && path.with_file_name("Cargo.toml").exists();
    name.starts_with(['.', '#']) || name.ends_with('~') || is_build_folder || is_circular(path)
}

fn is_circular(link: &Path) -> bool {
    if !link.is_symlink() {
        return false;
    }
    let Ok(destination) = link.canonicalize() else { return false };
    let mut folders_above = link.ancestors().skip(1).flat_map(Path::canonicalize);
    folders_above.any(|folder| folder.starts_with(&destination))
}

pub fn read(folder: &Path) -> Result<Files> {
    read_part(folder, folder)
}

/// The file or folder `part`, which lies in `folder`.
fn read_part(folder: &Path, part: &Path) -> Result<Files> {
    let mut files = Files::new();
    for path in under(part) {
        match fs::read(&path) {
            // An editor's temporary file may have gone since it was listed.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            bytes => {
                let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
                files.insert(path.strip_prefix(folder)?.into(), bytes);
            }
        }
    }
    Ok(files)
}

/// `file` as a `main.rs`, with the modules and pictures beside it that it names.
pub fn read_program(file: &Path) -> Result<Files> {
    let source = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let folder = parent(file);
    let mut others: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    let mut all_source = String::from_utf8_lossy(&source).into_owned();
    let mut files = Files::new();
    // A module may name further files.
    while let Some(index) = others.iter().position(|other| is_named(other, &all_source)) {
        let named = read_part(folder, &others.swap_remove(index))?;
        all_source.extend(named.values().flat_map(|bytes| str::from_utf8(bytes)));
        files.extend(named);
    }
    files.extend(main_only(source));
    Ok(files)
}

fn is_named(path: &Path, source: &str) -> bool {
    let stem = path.file_stem().unwrap_or_default().display();
    let name = path.file_name().unwrap_or_default().display();
    let forms = [format!("mod {stem};"), format!("\"{name}"), format!("./{name}")];
    forms.iter().any(|form| source.contains(form))
}

/// Writes a file, unless it has these bytes already: Cargo builds whatever is newer.
pub fn write_file(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
    let (path, bytes) = (path.as_ref(), bytes.as_ref());
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let new = write_beside(path, bytes)?;
    if path.exists() {
        // The old bytes may go only when the new ones are on the disk.
        new.as_file().sync_all()?;
    }
    new.persist(path)?;
    Ok(())
}

/// Makes a file. If there is one by then, which an editor may just have saved, that one stays.
pub fn create_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let create = || -> io::Result<()> {
        if let Err(refusal) = write_beside(path, bytes)?.persist_noclobber(path)
            && !path.exists()
        {
            // A virtual machine's shared folder may have only the plain way to rename.
            refusal.file.persist(path)?;
        }
        Ok(())
    };
    create().with_context(|| format!("cannot write {}", path.display()))
}

/// A hidden file beside `path`, which is deleted unless it is renamed.
fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(parent(path))?;
    // `File::create_new` gives it the usual permissions, where the default is a private file.
    let mut file = tempfile::Builder::new().make_in(parent(path), |path| File::create_new(path))?;
    file.write_all(bytes)?;
    Ok(file)
}

/// Makes a folder with just these files, in the place of any that is there.
pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    fs::create_dir_all(parent(folder))?;
    let temporary = tempfile::tempdir_in(parent(folder))?;
    let new = temporary.path().join("new");
    fs::create_dir(&new)?;
    for (path, bytes) in files {
        write_file(new.join(path), bytes)?;
    }
    let old = temporary.path().join("old");
    if folder.exists() {
        fs::rename(folder, &old)?;
    }
    if let Err(error) = fs::rename(new, folder) {
        let _ = fs::rename(old, folder);
        return Err(error).with_context(|| format!("cannot write {}", folder.display()));
    }
    Ok(())
}

/// Makes one of our own folders hold just these files, and touches only those that differ.
pub fn mirror(folder: &Path, files: &Files) -> Result<()> {
    for path in under(folder) {
        if !files.contains_key(path.strip_prefix(folder)?) {
            fs::remove_file(path)?;
        }
    }
    for (path, bytes) in files {
        let path = folder.join(path);
        if path.is_dir() {
            fs::remove_dir_all(&path)?;
        }
        write_file(path, bytes)?;
    }
    Ok(())
}

fn parent(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    }
}
