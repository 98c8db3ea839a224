//! The chapters ask students to edit the steps. That is to fail one test, and not all that use one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::Once;

const SUMS: &str = "tests/course/steps.sum";

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// FNV-1a, whatever the line ends.
fn sum(file: &str) -> String {
    let bytes =
        fs::read(in_project(file)).unwrap_or_default().into_iter().filter(|&it| it != b'\r');
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
}

pub fn edited() -> Vec<String> {
    let sums = fs::read_to_string(in_project(SUMS)).unwrap();
    let sums = sums.lines().filter_map(|line| line.split_once(' '));
    sums.filter(|(old, file)| *old != sum(file)).map(|(_, file)| file.into()).collect()
}

pub fn accept_edits() {
    let mut paths =
        ["docs/steps", "docs/starter/src", "docs/own_crate/src"].map(String::from).to_vec();
    let mut lines = Vec::new();
    while let Some(path) = paths.pop() {
        match fs::read_dir(in_project(&path)) {
            Ok(all) => {
                paths.extend(all.map(|it| format!("{path}/{}", it.unwrap().file_name().display())))
            }
            Err(_) => lines.push(format!("{} {path}\n", sum(&path))),
        }
    }
    lines.sort_by(|a, b| a[16..].cmp(&b[16..]));
    fs::write(in_project(SUMS), lines.concat()).unwrap();
}

/// If a step is edited, ends this test program with the verdict of the one test that says so.
pub fn require_unedited() {
    static CHECKED: Once = Once::new();
    CHECKED.call_once(|| {
        if std::env::var_os("GLPICK_REWRITE").is_none() && !edited().is_empty() {
            let mut this = Command::new(std::env::current_exe().unwrap());
            this.arg("the_steps_are_as_the_chapters_have_them").status().unwrap();
            process::exit(101);
        }
    });
}
