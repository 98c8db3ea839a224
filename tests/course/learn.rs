//! `glpick learn`, as a student uses it.

use crate::checkout::Checkout;
use crate::common::play;
use crate::{exercises, pages};
use serde_json::json;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

const FIRST: &str = "ex01_late_name";
const FIRST_FILE: &str = "work/examples/ex01_late_name/main.rs";
const STAGE_FILE: &str = "work/src/main.rs";

#[test]
fn the_list_follows_the_chapters_and_makes_work_with_no_compiler() {
    let checkout = Checkout::new();
    assert!(
        checkout
            .command("list")
            .env("PATH", "")
            .env_remove("CARGO")
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(checkout.read(FIRST_FILE), exercises::unsolved(FIRST));
    let tasks = checkout.json("list");
    let first = json!({
        "event": "task", "name": FIRST, "kind": "exercise",
        "chapter": 3, "file": FIRST_FILE, "done": false,
    });
    assert!(tasks.contains(&first));
    assert!(tasks[0]["kind"] == "stage" && tasks[0]["file"] == STAGE_FILE);
    assert!(tasks.is_sorted_by_key(|task| task["chapter"].as_u64()));

    // The course's page has them all, in the same order.
    let page = checkout.read("docs/README.md");
    let link = |name: &str| match name.strip_prefix("stage") {
        Some(rest) => format!("(stages/{}-", &rest[..2]),
        None => format!("(exercises/start/{name}.rs)"),
    };
    let places = tasks.iter().map(|task| page.rfind(&link(task["name"].as_str().unwrap())));
    let places: Vec<_> = places.collect();
    assert!(places[0].is_some() && places.is_sorted(), "{places:?}");
}

#[test]
fn an_exercise_is_done_while_its_files_are_those_that_passed() {
    let checkout = Checkout::new();
    let printed = checkout.learn("check ex1", 1);
    assert!(printed.contains("picked the blue box, and should have picked the violet box"));
    assert!(!printed.contains("panicked") && !printed.contains("Compiling winit"), "{printed}");

    let solved = exercises::solved(FIRST) + "mod own;\n";
    checkout.write(FIRST_FILE, &solved);
    checkout.write("work/examples/ex01_late_name/own.rs", "");
    assert!(checkout.learn("check", 0).contains("drawn under the name of the one before it"));
    assert_eq!(checkout.done(), [FIRST]);

    checkout.write("work/examples/ex01_late_name/own.rs", "no_such_item");
    assert!(checkout.done().is_empty());
    assert!(checkout.learn("check ex01", 1).contains("no_such_item"));
    checkout.write(FIRST_FILE, "fn main() {}");
    assert!(checkout.learn("check ex01", 1).contains("The check never ran"));
}

#[test]
fn a_file_that_comes_back_with_an_old_time_is_compiled() {
    let checkout = Checkout::new();
    checkout.write(FIRST_FILE, &exercises::solved(FIRST));
    checkout.learn("check ex1", 0);
    checkout.write(FIRST_FILE, &exercises::unsolved(FIRST));
    let file = File::options().append(true).open(checkout.top.join(FIRST_FILE)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    checkout.learn("check ex1", 1);
}

#[test]
fn an_update_brings_new_tasks_and_leaves_the_students_files() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let manifest = checkout.read("work/Cargo.toml") + "# mine\n";
    checkout.write("work/Cargo.toml", &manifest);
    checkout.write(FIRST_FILE, "my work");
    let start = exercises::unsolved(FIRST) + "// new\n";
    for name in [FIRST, "ex26_new"] {
        checkout.write(&format!("docs/exercises/start/{name}.rs"), &start);
        checkout.write(&format!("docs/exercises/answers/{name}.txt"), "chapter 3\n");
    }
    assert!(checkout.learn("list", 0).contains("ex26_new"));
    assert_eq!(checkout.read("work/examples/ex26_new/main.rs"), start);
    assert_eq!([FIRST_FILE, "work/Cargo.toml"].map(|it| checkout.read(it)), ["my work", &manifest]);
}

#[test]
fn hints_come_one_at_a_time_and_the_solution_only_when_asked_for() {
    let checkout = Checkout::new();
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
fn a_reset_keeps_every_earlier_version_with_its_modules() {
    let checkout = Checkout::new();
    let copies = ["first try", "second try"].map(|text| {
        checkout.write(FIRST_FILE, text);
        checkout.write("work/examples/ex01_late_name/own.rs", text);
        let printed = checkout.learn("reset ex1", 0);
        assert!(printed.contains("To get it back"));
        printed.lines().next().unwrap().rsplit(' ').next().unwrap().to_string()
    });
    for file in ["main.rs", "own.rs"] {
        let kept = copies.each_ref().map(|copy| checkout.read(&copy.replace("main.rs", file)));
        assert_eq!(kept, ["first try", "second try"]);
    }
    assert_eq!(checkout.read(FIRST_FILE), exercises::unsolved(FIRST));
}

#[test]
fn a_reset_that_cannot_keep_a_copy_changes_nothing() {
    let checkout = Checkout::new();
    checkout.write(".learn/kept", "a file in the folder's way");
    checkout.write(FIRST_FILE, "my work");
    assert!(checkout.learn("reset ex1", 1).contains("stays as it is"));
    assert_eq!(checkout.read(FIRST_FILE), "my work");
}

#[test]
fn each_stage_keeps_its_own_passing_version_and_progress_follows_the_file() {
    let checkout = Checkout::new();
    for stage in [1, 2] {
        checkout.write(STAGE_FILE, &checkout.solution(stage));
        checkout.learn("check", 0);
    }
    checkout.learn("check stage1", 0);
    assert_eq!(checkout.read(".learn/passed/stage01_ground/main.rs"), checkout.solution(1));
    assert_eq!(checkout.done(), ["stage01_ground", "stage02_pillars"]);

    checkout.write(STAGE_FILE, &checkout.solution(1));
    assert!(checkout.done().is_empty());
    checkout.learn("check stage3", 1);
    assert_eq!(checkout.done(), ["stage01_ground"]);
    checkout.write(STAGE_FILE, &checkout.solution(2));
    checkout.learn("check stage4", 1);
    assert_eq!(checkout.done(), ["stage01_ground", "stage02_pillars"], "stage 3 was skipped");
    checkout.learn("reset stage4", 0);
    assert_eq!(checkout.done(), ["stage01_ground", "stage02_pillars", "stage03_viewers"]);
    assert!(checkout.learn("hint", 0).contains("stage04_fog"));
}

#[test]
fn a_handed_in_file_is_marked_with_its_modules_and_changes_no_progress() {
    let checkout = Checkout::new();
    checkout.write("handed/own.rs", "");
    let verdict = checkout.mark("ex1", &(exercises::solved(FIRST) + "mod own;\n"));
    assert!(verdict["event"] == "verdict" && verdict["name"] == FIRST && verdict["passed"] == true);
    for (source, says) in [(&*exercises::unsolved(FIRST), "blue box"), ("fn", "does not compile")] {
        let verdict = checkout.mark("ex1", source);
        assert!(verdict["passed"] == false && verdict["lines"].to_string().contains(says));
    }
    checkout.learn("check ex1 --file handed/program.rs", 1);
    assert!(checkout.learn("check ex1 --file handed/none.rs", 2).contains("none.rs"));
    for progress in ["current", "done", "passed"] {
        assert!(!checkout.top.join(".learn").join(progress).exists(), "{progress}");
    }
}

#[test]
fn run_hands_its_further_arguments_to_the_program() {
    let checkout = Checkout::new();
    let printed = play::printed(&mut checkout.command("run ex1 --play -"), "click 480 270");
    assert!(printed.starts_with("Wrong: "), "{printed}");
}

#[test]
fn an_unknown_name_and_a_wrong_folder_are_refused() {
    let checkout = Checkout::new();
    for command in ["check", "run", "hint", "solution", "reset"] {
        assert!(checkout.learn(&format!("{command} ex99"), 2).contains("learn list"));
    }
    let output = checkout.command("").current_dir(checkout.top.join("docs")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("top folder"));
}

/// The watcher, which is stopped however the test ends.
struct Watching(Child, Receiver<String>);

impl Watching {
    fn new(checkout: &Checkout) -> Watching {
        let mut command = checkout.command("");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Watching(child, lines)
    }

    /// What it prints until it waits again.
    fn said(&self) -> String {
        let lines =
            std::iter::repeat_with(|| self.1.recv_timeout(Duration::from_secs(600)).unwrap());
        lines.take_while(|line| !line.starts_with("Waiting")).collect()
    }

    fn press(&mut self, key: &str) -> &Watching {
        self.0.stdin.as_ref().unwrap().write_all(key.as_bytes()).unwrap();
        self
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn the_watcher_follows_saves_and_keys_and_resumes_where_it_was() {
    let checkout = Checkout::new();
    checkout.write(STAGE_FILE, "no program");
    let mut learn = Watching::new(&checkout);
    let printed = learn.said();
    assert!(
        printed.contains("docs/stages/01-ground.md") && printed.contains("stage01_ground fails")
    );

    checkout.write(FIRST_FILE, &(exercises::solved(FIRST) + "mod own;\n"));
    assert!(learn.said().contains("ex01_late_name fails"));
    assert!(learn.press("h").said().contains("Hint 1 of 2 for ex01_late_name"));
    assert!(learn.press("c").said().contains("ex01_late_name fails"));

    // As an editor saves that never leaves half a file.
    checkout.write("work/.saving", "");
    let module = checkout.top.join(FIRST_FILE).with_file_name("own.rs");
    fs::rename(checkout.top.join("work/.saving"), module).unwrap();
    let printed = learn.said();
    assert!(printed.contains("ex01_late_name passes") && printed.contains("stage05_select_mode"));

    assert!(learn.press("l").said().contains("[x] chapter 3   ex01_late_name"));
    assert!(learn.press("s").said().contains("ex02_y_flip fails"));
    learn.press("q");
    assert!(learn.0.wait().unwrap().success());
    assert!(Watching::new(&checkout).said().contains("ex02_y_flip fails"));
    assert!(checkout.learn("hint", 0).contains("ex02_y_flip"));
}

#[test]
fn every_chapter_leads_to_its_tasks() {
    for task in Checkout::new().json("list") {
        let start = format!("docs/{:02}-", task["chapter"].as_u64().unwrap());
        let is_chapter = |page: &&_| pages::name(page).replace('\\', "/").starts_with(&start);
        let pages = pages::every();
        let text =
            pages::read(pages.iter().map(|it| it.as_path()).find(is_chapter).unwrap()).unwrap();
        let name = task["name"].as_str().unwrap();
        let link =
            name.strip_prefix("stage").map_or(name.into(), |it| format!("(stages/{}-", &it[..2]));
        assert!(text.contains(&link), "no chapter leads to {name}");
    }
}

#[test]
fn an_update_reaches_an_exercise_only_while_it_is_untouched() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let names = ["ex01_late_name", "ex02_y_flip"];
    let own = |name: &str| format!("work/examples/{name}/main.rs");
    checkout.write(&own(names[0]), "// mine");
    for start in names.map(|name| format!("docs/exercises/start/{name}.rs")) {
        checkout.write(&start, &(checkout.read(&start) + "// new"));
    }
    checkout.learn("list", 0);
    assert_eq!(checkout.read(&own(names[0])), "// mine");
    assert!(checkout.read(&own(names[1])).ends_with("// new"));
}
