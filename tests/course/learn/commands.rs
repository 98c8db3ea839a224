//! The commands that list, hint, reset and run, and how `work` is made and updated.

use super::programs::{FIRST, FIRST_FILE, STAGE_FILE};
use crate::checkout::Checkout;
use crate::common::play;
use crate::{exercises, pages};
use serde_json::{Value, json};
use std::fs;

/// What a link to a task holds.
fn link(task: &Value) -> String {
    let name = task["name"].as_str().unwrap();
    match name.strip_prefix("stage") {
        Some(rest) => format!("(stages/{}-", &rest[..2]),
        None => format!("(exercises/start/{name}.rs)"),
    }
}

#[test]
fn the_list_follows_the_chapters_and_makes_work_with_no_compiler() {
    let checkout = Checkout::new();
    let output = checkout.command("list").env("PATH", "").env_remove("CARGO").output().unwrap();
    assert!(output.status.success());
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
    let places: Vec<_> = tasks.iter().map(|task| page.rfind(&link(task))).collect();
    assert!(places[0].is_some() && places.is_sorted(), "{places:?}");
}

#[test]
fn every_chapter_leads_to_its_tasks() {
    let pages = pages::every();
    for task in Checkout::new().json("list") {
        let start = format!("docs/{:02}-", task["chapter"].as_u64().unwrap());
        let chapter =
            pages.iter().find(|page| pages::name(page).replace('\\', "/").starts_with(&start));
        let text = pages::read(chapter.unwrap()).unwrap();
        let is_named = text.contains(task["name"].as_str().unwrap());
        assert!(is_named || text.contains(&link(&task)), "no chapter leads to {}", task["name"]);
    }
}

#[test]
fn the_last_solution_is_the_port() {
    // They differ in what they say of themselves: the first comment, the title and the hint.
    let without_introductions = |source: &str| {
        let (before, rest) = source.split_once("\nfn main(").unwrap();
        let code_start = before.find("\nuse ").unwrap();
        format!("{}{}", &before[code_start..], rest.split_once("\n}\n").unwrap().1)
    };
    let checkout = Checkout::new();
    let port = without_introductions(&checkout.read("docs/steps/tutorial27.rs"));
    let solution = without_introductions(&checkout.solution(12));
    for (in_port, in_solution) in port.lines().zip(solution.lines()) {
        assert_eq!(in_port, in_solution, "make the same change in docs/stages/answers");
    }
    assert_eq!(port.len(), solution.len());
}

#[test]
fn an_edit_of_the_port_changes_no_task() {
    let checkout = Checkout::new();
    let solution = checkout.solution(5);
    let port = "docs/steps/tutorial27.rs";
    checkout.write(port, &checkout.read(port).replace("render_round", "spin"));
    fs::remove_dir_all(checkout.top.join("work")).unwrap();
    checkout.learn("list", 0);
    assert_eq!(checkout.solution(5), solution);
}

#[test]
fn a_deleted_file_is_given_again() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let files = [FIRST_FILE, STAGE_FILE, "work/Cargo.toml"];
    let given = files.map(|file| checkout.read(file));
    for file in files {
        fs::remove_file(checkout.top.join(file)).unwrap();
    }
    checkout.learn("list", 0);
    assert_eq!(files.map(|file| checkout.read(file)), given);
}

#[test]
fn an_update_keeps_a_copy_of_a_lock_file_that_the_student_has_changed() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    checkout.write("work/Cargo.lock", "mine");
    checkout.learn("list", 0);
    assert_eq!(checkout.read("work/Cargo.lock"), "mine");
    checkout.write("Cargo.lock", "newer");
    checkout.learn("list", 0);
    assert_eq!(checkout.read("work/Cargo.lock"), "newer");
    assert_eq!(checkout.read(".learn/kept/lock_file-1/Cargo.lock"), "mine");
}

#[test]
fn an_update_brings_new_tasks_and_leaves_the_students_files() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let manifest = checkout.read("work/Cargo.toml") + "# mine\n";
    checkout.write("work/Cargo.toml", &manifest);
    checkout.write(FIRST_FILE, "my work");
    let start = exercises::unsolved(FIRST) + "// new\n";
    for name in [FIRST, "ex99_new"] {
        checkout.write(&format!("docs/exercises/start/{name}.rs"), &start);
        checkout.write(&format!("docs/exercises/answers/{name}.txt"), "chapter 3\n");
    }
    assert!(checkout.learn("list", 0).contains("ex99_new"));
    assert_eq!(checkout.read("work/examples/ex99_new/main.rs"), start);
    assert_eq!(
        [FIRST_FILE, "work/Cargo.toml"].map(|file| checkout.read(file)),
        ["my work", &manifest]
    );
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

#[test]
fn hints_come_one_at_a_time_and_the_solution_only_when_asked_for() {
    let checkout = Checkout::new();
    checkout.write(
        &format!("docs/exercises/answers/{FIRST}.txt"),
        "chapter 3\n== hint\na nudge,\non two lines\n== hint\na push\n== solution\n+the answer\n",
    );
    let hint = || checkout.learn(&format!("hint {FIRST}"), 0);
    let hints = [hint(), hint(), hint()];
    assert!(hints[0].contains("a nudge, on two lines") && !hints[0].contains("a push"));
    assert!(hints[1].contains("a push") && !hints[1].contains("a nudge"));
    assert!(hints[2].contains("no more") && !hints.concat().contains("the answer"));
    assert!(checkout.learn("hint", 0).contains("stage01_ground"));

    let solution = checkout.learn(&format!("solution {FIRST}"), 0);
    assert!(solution.contains("+the answer"));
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

#[cfg(unix)]
#[test]
fn a_reset_on_a_full_disk_leaves_the_old_file_whole() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    checkout.write(STAGE_FILE, "my work");
    assert!(
        checkout.learn_on_a_full_disk("reset stage9").contains("cannot write work/src/main.rs")
    );
    assert_eq!(checkout.read(STAGE_FILE), "my work");
    assert_eq!(pages::files(&checkout.top.join("work/src")).len(), 1);
}

#[test]
fn run_hands_its_further_arguments_to_the_program() {
    let checkout = Checkout::new();
    let printed = play::printed(&mut checkout.command("run ex1 --play -"), "click 480 270");
    assert!(printed.starts_with("Wrong. "), "{printed}");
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

#[test]
fn the_help_shows_only_what_learn_uses() {
    let checkout = Checkout::new();
    for command in ["--help", "check --help", "list -h"] {
        let help = checkout.learn(command, 0);
        let mut flags = help.split_whitespace().filter(|word| word.starts_with("--"));
        assert!(flags.all(|flag| ["--help", "--json", "--file"].contains(&flag)), "{help}");
        assert!(help.contains("--json"), "{help}");
    }
}
