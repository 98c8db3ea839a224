//! The chapters ask students to edit the steps. An edit should fail one test, which explains it,
//! and not every test that runs a step.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::Once;

/// A line for each file: its checksum, and its path.
const SUMS: &str = "tests/course/steps.sum";
const FOLDERS: [&str; 3] = ["docs/steps", "docs/starter/src", "docs/own_crate/src"];
/// The exit status of a test program that has failed.
const FAILED: i32 = 101;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The FNV-1a hash, whatever the line ends.
fn checksum(file: &str) -> String {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = OFFSET;
    for byte in fs::read(in_project(file)).unwrap_or_default() {
        if byte != b'\r' {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
    }
    format!("{hash:016x}")
}

pub fn edited() -> Vec<String> {
    let mut edited = Vec::new();
    for line in fs::read_to_string(in_project(SUMS)).unwrap().lines() {
        let (sum, file) = line.split_once(' ').unwrap();
        if checksum(file) != sum {
            edited.push(file.into());
        }
    }
    edited
}

pub fn accept_edits() {
    let mut files = Vec::from_iter(FOLDERS.into_iter().flat_map(files_under));
    files.sort();
    let lines = files.iter().map(|file| format!("{} {file}\n", checksum(file)));
    fs::write(in_project(SUMS), String::from_iter(lines)).unwrap();
}

/// The paths have a `/` on every system.
fn files_under(path: &str) -> Vec<String> {
    let Ok(entries) = fs::read_dir(in_project(path)) else { return vec![path.into()] };
    let names = entries.map(|entry| entry.unwrap().file_name());
    names.flat_map(|name| files_under(&format!("{path}/{}", name.display()))).collect()
}

/// If a step is edited, ends this test program with the verdict of the one test that says so.
pub fn require_unedited() {
    static CHECKED: Once = Once::new();
    CHECKED.call_once(|| {
        if std::env::var_os("GLPICK_REWRITE").is_none() && !edited().is_empty() {
            let mut this_program = Command::new(std::env::current_exe().unwrap());
            this_program.arg("the_steps_are_as_the_chapters_have_them").status().unwrap();
            process::exit(FAILED);
        }
    });
}
