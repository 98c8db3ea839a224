//! `glpick learn`, as a student uses it, on a copy of the course's files.

use crate::{common, exercises, pages};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

const FIRST: &str = "ex01_late_name";
const FIRST_FILE: &str = "docs/exercises/ex01_late_name.rs";
const STAGE_FILE: &str = "docs/stages/my_tutorial27.rs";
const FOLDERS: [&str; 4] =
    ["docs/exercises/answers", "docs/exercises/start", "docs/exercises/stage", "textures"];

/// It lies inside the project, so Cargo finds the project's manifest and all that is built.
struct Checkout(PathBuf);

impl Checkout {
    fn new(test: &str) -> Checkout {
        let top = pages::root().join("target/learn-tests").join(test);
        let _ = fs::remove_dir_all(&top);
        for folder in FOLDERS {
            fs::create_dir_all(top.join(folder)).unwrap();
            for file in fs::read_dir(pages::root().join(folder)).unwrap().map(Result::unwrap) {
                fs::copy(file.path(), top.join(folder).join(file.file_name())).unwrap();
            }
        }
        fs::create_dir(top.join("docs/stages")).unwrap();
        let checkout = Checkout(top);
        checkout.write(FIRST_FILE, &exercises::unsolved(FIRST));
        checkout
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.join(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        pages::read(&self.0.join(file)).unwrap()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = common::glpick();
        command.arg("learn").args(args.split_whitespace()).current_dir(&self.0);
        command
    }

    /// All that it prints. It must end with `status`.
    #[track_caller]
    fn learn(&self, args: &str, status: i32) -> String {
        let output = self.command(args).output().unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }

    fn tasks(&self) -> Vec<Value> {
        self.learn("list --json", 0).lines().map(|line| line.parse().unwrap()).collect()
    }

    fn done(&self) -> Vec<Value> {
        let done = self.tasks().into_iter().filter(|task| task["done"] == true);
        done.map(|task| task["name"].clone()).collect()
    }
}

#[test]
fn the_list_follows_the_chapters() {
    let tasks = Checkout::new("list").tasks();
    let first = json!({
        "event": "task", "name": FIRST, "kind": "exercise",
        "chapter": 3, "file": FIRST_FILE, "done": false,
    });
    assert!(tasks.contains(&first));
    assert!(tasks[0]["kind"] == "stage" && tasks[0]["file"] == STAGE_FILE);
    assert!(tasks.is_sorted_by_key(|task| task["chapter"].as_u64()));
    for task in tasks.iter().filter(|task| task["kind"] == "exercise") {
        let start = format!("{:02}-", task["chapter"].as_u64().unwrap());
        let mut pages = pages::every().into_iter();
        let chapter = pages.find(|page| {
            page.parent().unwrap().ends_with("docs")
                && page.file_name().unwrap().to_string_lossy().starts_with(&start)
        });
        let text = pages::read(&chapter.unwrap()).unwrap();
        assert!(text.contains(task["name"].as_str().unwrap()), "no chapter leads to {task}");
    }
}

#[test]
fn an_exercise_is_done_while_its_file_is_the_one_that_passed() {
    let checkout = Checkout::new("check");
    let check = format!("check {FIRST}");
    let printed = checkout.learn(&check, 1);
    assert!(printed.contains("picked the blue box, and should have picked the violet box"));
    assert!(!printed.contains("panicked") && !printed.contains("Compiling"), "{printed}");

    let solved = exercises::solved(FIRST);
    checkout.write(FIRST_FILE, &solved);
    assert!(checkout.learn(&check, 0).contains("passes"));
    assert_eq!(checkout.done(), [FIRST]);

    checkout.write(FIRST_FILE, &solved.replace("gl.InitNames();", "gl.InitNmes();"));
    assert!(checkout.done().is_empty());
    assert!(checkout.learn(&check, 1).contains("InitNmes"));
    checkout.write(FIRST_FILE, &solved.replace("#[test]", ""));
    assert!(checkout.learn(&check, 1).contains("lost its #[test]"));
}

#[test]
fn hints_come_one_at_a_time_and_the_solution_only_when_asked_for() {
    let checkout = Checkout::new("hints");
    let hint = || checkout.learn(&format!("hint {FIRST}"), 0);
    let hints = [hint(), hint(), hint()];
    assert!(hints[0].contains("Note which block") && !hints[0].contains("It is state"));
    assert!(hints[1].contains("It is state") && !hints[1].contains("Note which block"));
    assert!(hints[2].contains("no more") && !hints.concat().contains("block.names[0]"));
    assert!(checkout.learn("hint", 0).contains("stage01_ground"));

    let solution = checkout.learn(&format!("solution {FIRST}"), 0);
    assert!(solution.contains("+        gl.LoadName(block.names[0]);"));
    assert_eq!(checkout.read(FIRST_FILE), exercises::unsolved(FIRST));
}

#[test]
fn a_reset_keeps_every_earlier_version() {
    let checkout = Checkout::new("reset");
    let copies = ["first try", "second try"].map(|text| {
        checkout.write(FIRST_FILE, text);
        let printed = checkout.learn(&format!("reset {FIRST}"), 0);
        printed.lines().next().unwrap().rsplit(' ').next().unwrap().to_string()
    });
    assert_eq!(copies.map(|copy| checkout.read(&copy)), ["first try", "second try"]);
    assert_eq!(checkout.read(FIRST_FILE), exercises::unsolved(FIRST));
}

#[test]
fn a_reset_that_cannot_keep_a_copy_changes_nothing() {
    let checkout = Checkout::new("no_room");
    checkout.write(".learn", "a file in the folder's way");
    checkout.write(FIRST_FILE, "my work");
    assert!(checkout.learn(&format!("reset {FIRST}"), 1).contains("stays as it is"));
    assert_eq!(checkout.read(FIRST_FILE), "my work");
}

#[test]
fn resetting_a_stage_gives_those_before_it_solved() {
    let checkout = Checkout::new("stages");
    checkout.learn("reset stage03_viewers", 0);
    assert_eq!(checkout.done(), ["stage01_ground", "stage02_pillars"]);
    assert!(checkout.learn("check stage02_pillars", 0).contains("Next: stage03_viewers"));
    assert!(checkout.learn("check", 1).contains("stage03_viewers fails"));
    checkout.learn("reset stage02_pillars", 0);
    assert_eq!(checkout.done(), ["stage01_ground"]);
}

#[test]
fn an_unknown_name_and_a_wrong_folder_are_refused() {
    let checkout = Checkout::new("refused");
    for command in ["check", "hint", "solution", "reset"] {
        assert!(checkout.learn(&format!("{command} ex99"), 2).contains("learn list"));
    }
    assert!(Checkout(checkout.0.join("docs")).learn("", 2).contains("top folder"));
}

/// Stops the loop however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_save_is_checked_and_a_pass_leads_on() {
    let checkout = Checkout::new("watch");
    checkout.write(STAGE_FILE, "no program");
    let mut command = checkout.command("");
    let mut learn = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let output = BufReader::new(learn.0.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    let until_it_waits = || -> String {
        let lines =
            std::iter::repeat_with(|| lines.recv_timeout(Duration::from_secs(600)).unwrap());
        lines.take_while(|line| !line.starts_with("Waiting")).collect()
    };
    assert!(until_it_waits().contains("stage01_ground fails"));

    checkout.write(FIRST_FILE, &exercises::unsolved(FIRST));
    assert!(until_it_waits().contains("ex01_late_name fails"));

    // As an editor saves that never leaves half a file.
    checkout.write("docs/exercises/saving", &exercises::solved(FIRST));
    fs::rename(checkout.0.join("docs/exercises/saving"), checkout.0.join(FIRST_FILE)).unwrap();
    let printed = until_it_waits();
    assert!(printed.contains("ex01_late_name passes") && printed.contains("stage05_select_mode"));
}
