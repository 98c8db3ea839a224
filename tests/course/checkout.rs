//! A student's copy of the project. All tests take turns in one, so glpick is built for it once.

use crate::{common, pages};
use serde_json::Value;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

const COPIED: [&str; 6] = ["Cargo.toml", "Cargo.lock", "build.rs", "src", "textures", "docs"];

pub struct Checkout {
    pub top: PathBuf,
    _turn: File,
}

impl Checkout {
    /// As a fresh clone is.
    pub fn new() -> Checkout {
        common::steps::require_unedited();
        let top = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("checkout");
        let turn = File::create(top.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        for own in ["work", ".learn", "handed"] {
            let _ = fs::remove_dir_all(top.join(own)).or_else(|_| fs::remove_file(top.join(own)));
        }
        for name in COPIED {
            pages::copy(&pages::root().join(name), &top.join(name));
            for file in pages::files(&top.join(name)) {
                if !pages::root().join(file.strip_prefix(&top).unwrap()).exists() {
                    fs::remove_file(file).unwrap();
                }
            }
        }
        // A student who has not yet run `learn` may have work of format 1 there.
        for file in pages::files(&top.join("docs")) {
            let folder = file.parent().unwrap();
            let is_old_place = folder.ends_with("exercises") || folder.ends_with("stages");
            if is_old_place && file.extension().is_some_and(|it| it == "rs") {
                fs::remove_file(file).unwrap();
            }
        }
        Checkout { top, _turn: turn }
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
