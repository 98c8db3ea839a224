//! A student's copy of the project. All tests take turns in one, so that they share its builds.

use crate::{common, pages};
use serde_json::Value;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

/// What `learn` reads, besides the chapters.
const COPIED: [&str; 6] = [
    "Cargo.lock",
    "textures",
    "docs/exercises/answers",
    "docs/exercises/start",
    "docs/stages",
    "docs/steps/tutorial27.rs",
];

pub struct Checkout {
    pub top: PathBuf,
    _turn: File,
}

impl Checkout {
    /// As a fresh clone is.
    pub fn new() -> Checkout {
        common::steps::require_unedited();
        let top = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("student");
        let turn = File::create(top.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        let checkout = Checkout { top, _turn: turn };
        checkout.remove_what_tests_have_added();
        for name in COPIED {
            pages::copy(&pages::root().join(name), &checkout.top.join(name));
        }
        for page in fs::read_dir(pages::root().join("docs")).unwrap().flatten() {
            if page.path().is_file() {
                pages::copy(&page.path(), &checkout.top.join("docs").join(page.file_name()));
            }
        }
        // A student who has not yet run `learn` may have work of format 1 there.
        for file in fs::read_dir(checkout.top.join("docs/stages")).unwrap().flatten() {
            if file.path().extension().is_some_and(|extension| extension == "rs") {
                fs::remove_file(file.path()).unwrap();
            }
        }
        checkout.link_package("glpick", "");
        checkout.link_package("harness", "docs/exercises/harness");
        checkout
    }

    fn remove_what_tests_have_added(&self) {
        for own in ["work", ".learn", "handed"] {
            let _ = fs::remove_dir_all(self.top.join(own));
        }
        for file in pages::files(&self.top.join("docs")) {
            let in_project = pages::root().join(file.strip_prefix(&self.top).unwrap());
            if file.exists() && !in_project.exists() {
                fs::remove_file(file).unwrap();
            }
        }
    }

    /// Makes a package that only passes on the project's own. A copy would be compiled once more.
    fn link_package(&self, name: &str, folder: &str) {
        let real = pages::root().join(folder);
        let manifest = pages::read(&real.join("Cargo.toml")).unwrap();
        let profiles = manifest.find("[profile").map_or("", |start| &manifest[start..]);
        let manifest = format!(
            "package = {{ name = '{name}', edition = '2024' }}\n\
             lib.path = 'lib.rs'\n\
             dependencies.real = {{ package = '{name}', path = {real:?} }}\n{profiles}"
        );
        for (file, text) in [("Cargo.toml", &*manifest), ("lib.rs", "pub use real::*;")] {
            let path = self.top.join(folder).join(file);
            // A newer file would be compiled again.
            if pages::read(&path).as_deref() != Ok(text) {
                self.write(path.to_str().unwrap(), text);
            }
        }
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.top.join(file).parent().unwrap()).unwrap();
        fs::write(self.top.join(file), text).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        pages::read(&self.top.join(file)).unwrap()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = common::glpick();
        command.arg("learn").args(args.split_whitespace()).current_dir(&self.top);
        command.env("CARGO_TARGET_DIR", common::target());
        command
    }

    /// All that it prints. It must end with `status`.
    #[track_caller]
    pub fn learn(&self, args: &str, status: i32) -> String {
        let output = self.command(args).output().unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }

    /// As [`Checkout::learn`], where a write fails once its file has 512 bytes.
    #[cfg(unix)]
    pub fn learn_on_a_full_disk(&self, args: &str) -> String {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" learn {args}"));
        let output = shell.arg(env!("CARGO_BIN_EXE_glpick")).current_dir(&self.top).output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    }

    /// Each line of standard output.
    pub fn json(&self, args: &str) -> Vec<Value> {
        let output = self.command(args).arg("--json").output().unwrap();
        assert_ne!(output.stdout, b"", "{}", String::from_utf8_lossy(&output.stderr));
        let printed = String::from_utf8(output.stdout).unwrap();
        printed.lines().map(|line| line.parse().unwrap()).collect()
    }

    pub fn done(&self) -> Vec<Value> {
        let done = self.json("list").into_iter().filter(|task| task["done"] == true);
        done.map(|task| task["name"].clone()).collect()
    }

    pub fn solution(&self, stage: usize) -> String {
        self.learn(&format!("solution stage{stage}"), 0)
    }

    /// The verdict on a program that is handed in.
    pub fn mark(&self, task: &str, source: &str) -> Value {
        self.write("handed/program.rs", source);
        self.json(&format!("check {task} --file handed/program.rs")).remove(0)
    }
}
