//! What counts as done, and which versions are kept.

use super::programs::{FAILING, FIRST, FIRST_FILE, FIRST_PASSED, PASSING, STAGE_FILE};
use crate::checkout::Checkout;
use crate::exercises;
use std::fs;

#[test]
fn an_exercise_is_done_from_its_pass_until_it_is_reset() {
    let checkout = Checkout::new();
    let printed = checkout.learn("check ex1", 1);
    assert!(printed.contains("the blue box") && printed.contains("the violet box"), "{printed}");
    assert!(!printed.contains("panicked") && !printed.contains("Finished"), "{printed}");

    let solved = exercises::solved(FIRST) + "mod own;\n";
    checkout.write(FIRST_FILE, &solved);
    checkout.write("work/examples/ex01_late_name/own.rs", "");
    assert!(checkout.learn("check", 0).contains("drawn under the name of the one before it"));
    assert_eq!(checkout.done(), [FIRST]);
    assert!(!checkout.learn("list", 0).contains("has changed since"));

    checkout.write("work/examples/ex01_late_name/own.rs", "no_such_item");
    assert!(checkout.learn("check ex01", 1).contains("no_such_item"));
    assert_eq!(checkout.done(), [FIRST]);
    assert!(checkout.learn("list", 0).contains("has changed since"));
    assert_eq!(checkout.read(".learn/passed/ex01_late_name/own.rs"), "");

    checkout.learn("reset ex1", 0);
    assert!(checkout.done().is_empty());
    assert_eq!(checkout.read(".learn/kept/passed_ex01_late_name-1/main.rs"), solved);
}

#[test]
fn the_kept_version_has_just_the_files_that_passed() {
    let checkout = Checkout::new();
    let module = "work/examples/ex01_late_name/old.rs";
    checkout.write(FIRST_FILE, PASSING);
    checkout.write(module, "");
    checkout.learn("check ex1", 0);
    fs::remove_file(checkout.top.join(module)).unwrap();
    checkout.learn("check ex1", 0);
    assert!(!checkout.top.join(FIRST_PASSED).with_file_name("old.rs").exists());
    checkout.write(FIRST_FILE, FAILING);
    assert!(checkout.learn("check ex1", 1).contains("The check never ran"));
    assert_eq!(checkout.read(FIRST_PASSED), PASSING);
}

#[test]
fn each_stage_keeps_its_own_passing_version_and_stays_done() {
    let checkout = Checkout::new();
    for stage in [1, 2] {
        checkout.write(STAGE_FILE, &checkout.solution(stage));
        checkout.learn("check", 0);
    }
    checkout.learn("check stage1", 0);
    assert_eq!(checkout.read(".learn/passed/stage01_ground/main.rs"), checkout.solution(1));
    assert_eq!(checkout.done(), ["stage01_ground", "stage02_pillars"]);

    checkout.write(STAGE_FILE, &checkout.solution(2).replace("[240, 25, 59]", "[9, 9, 9]"));
    checkout.learn("check stage2", 1);
    assert_eq!(checkout.done(), ["stage01_ground", "stage02_pillars"]);

    checkout.learn("reset stage4", 0);
    assert_eq!(checkout.done(), ["stage01_ground", "stage02_pillars", "stage03_viewers"]);
    assert!(checkout.learn("hint", 0).contains("stage04_fog"));
    checkout.learn("reset stage2", 0);
    assert_eq!(checkout.done(), ["stage01_ground"]);
    assert_eq!(checkout.read(".learn/kept/passed_stage02_pillars-1/main.rs"), checkout.solution(2));
}
