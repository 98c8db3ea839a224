//! `learn check --file`, as docs/lab.md has a teacher use it.

use super::programs::{FAILING, FIRST, FIRST_FILE, PASSING};
use crate::checkout::Checkout;
use crate::exercises;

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
    assert_eq!(checkout.read(FIRST_FILE), exercises::unsolved(FIRST));
}

#[test]
fn a_handed_in_folder_is_built_with_its_own_modules_pictures_and_crates() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let crates = "fastrand = { version = '2', default-features = false }\nown.path = 'own'\n";
    let main = checkout.solution(1) + "mod target;\n";
    let main = main.replace("ExitCode {", "ExitCode { target::use_them();");
    let module = r#"pub fn use_them() {
        let built_in = include_bytes!("../../moss.png");
        assert_eq!(std::fs::read("work/moss.png").unwrap(), built_in);
        assert!(std::fs::exists("textures/2-lawn.png").unwrap());
        fastrand::Rng::with_seed(own::SEED).bool();
    }"#;
    for (file, text) in [
        ("Cargo.toml", &*(checkout.read("work/Cargo.toml") + crates)),
        ("own/Cargo.toml", "package = { name = 'own', edition = '2024' }"),
        ("own/src/lib.rs", "pub const SEED: u64 = 27;"),
        ("moss.png", "green"),
        ("src/main.rs", &main),
        ("src/target/mod.rs", module),
    ] {
        checkout.write(&format!("handed/ann/{file}"), text);
    }
    let verdict = checkout.json("check stage1 --file handed/ann").remove(0);
    assert!(verdict["passed"] == true && verdict["reached"] == 1, "{verdict}");

    // The next student gets none of it.
    checkout.write("handed/ben/src/main.rs", &main);
    let verdict = checkout.json("check stage1 --file handed/ben").remove(0);
    assert!(verdict["lines"].to_string().contains("file not found for module"), "{verdict}");
}

#[test]
fn each_folder_gets_one_line_however_it_was_handed_in() {
    let checkout = Checkout::new();
    checkout.write("handed/unpacked/work/examples/ex01_late_name/main.rs", PASSING);
    checkout.write("handed/one_task/main.rs", PASSING);
    checkout.write("handed/wrong/examples/ex01_late_name/main.rs", FAILING);
    checkout.write("handed/empty/notes.txt", "");
    for (folder, passes) in
        [("unpacked", true), ("one_task", true), ("wrong", false), ("empty", false)]
    {
        let lines = checkout.json(&format!("check ex1 --file handed/{folder}"));
        assert!(lines.len() == 1 && lines[0]["passed"] == passes, "{folder}: {lines:?}");
    }
}

#[test]
fn the_verdict_says_which_stage_was_reached() {
    let checkout = Checkout::new();
    checkout.learn("reset stage5", 0);
    let verdict = checkout.json("check stage9 --file work").remove(0);
    assert!(verdict["passed"] == false && verdict["reached"] == 4, "{verdict}");
}
