//! What is built, and what is said when that fails.

use super::programs::{FAILING, FIRST_FILE, FIRST_PASSED, PASSING, STAGE_FILE};
use crate::checkout::Checkout;
use crate::common;
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

#[test]
fn a_file_that_comes_back_with_an_old_time_is_compiled() {
    let checkout = Checkout::new();
    let file = checkout.top.join(FIRST_FILE);
    checkout.write("handed/older.rs", FAILING);
    let older = checkout.top.join("handed/older.rs");
    let an_hour_ago = SystemTime::now() - Duration::from_secs(3600);
    File::options().append(true).open(&older).unwrap().set_modified(an_hour_ago).unwrap();
    checkout.write(FIRST_FILE, PASSING);
    checkout.learn("check ex1", 0);

    fs::copy(&file, file.with_file_name("solved.rs")).unwrap();
    fs::rename(older, &file).unwrap();
    checkout.learn("check ex1", 1);
    assert_eq!(checkout.read(FIRST_PASSED), PASSING);
}

#[test]
fn the_students_own_build_and_the_checks_never_stand_in_for_each_other() {
    let checkout = Checkout::new();
    let cargo_run = || {
        let mut cargo = common::cargo("run");
        cargo.current_dir(checkout.top.join("work")).env("CARGO_TARGET_DIR", common::target());
        String::from_utf8(cargo.arg("--example=ex01_late_name").output().unwrap().stdout).unwrap()
    };
    checkout.write(FIRST_FILE, FAILING);
    checkout.learn("check ex1", 1);
    checkout.write(FIRST_FILE, PASSING);
    assert!(cargo_run().contains("passed"));
    checkout.write(FIRST_FILE, FAILING);
    checkout.learn("check ex1", 1);

    assert_eq!(checkout.mark("ex1", PASSING)["passed"], true);
    assert!(cargo_run().contains("failed"));
}

#[test]
fn a_file_that_changes_during_its_check_is_checked_again() {
    let checkout = Checkout::new();
    let save = format!("{{ std::fs::write({FIRST_FILE:?}, {FAILING:?}).unwrap();");
    checkout.write(FIRST_FILE, &PASSING.replace('{', &save));
    checkout.learn("check ex1", 1);
    assert!(checkout.done().is_empty());
}

#[test]
fn the_first_error_is_not_a_warning_about_errors_and_names_the_students_file() {
    let checkout = Checkout::new();
    checkout.write(STAGE_FILE, "use std::error::Error;\nfn main() { let _: u8 = \"\"; }");
    let verdict = checkout.json("check stage1").remove(0);
    let said = verdict["lines"].to_string().replace("\\\\", "/");
    assert!(said.contains("mismatched types") && said.contains("--> work/src/main.rs:2"), "{said}");
    assert!(!said.contains("unused"), "{said}");
    assert_eq!(verdict["reached"], 0);

    checkout.write(FIRST_FILE, &format!("use std::error::Error;\n{PASSING}"));
    assert!(checkout.learn("check ex1", 0).contains("warning: unused import"));
}

#[test]
fn the_package_may_be_renamed_and_a_wrong_manifest_is_explained() {
    let checkout = Checkout::new();
    checkout.write(STAGE_FILE, "fn main() { println!(\"mine\") }");
    checkout.write("work/examples/my_game/main.rs", "no program");
    checkout.learn("list", 0);
    let manifest = checkout.read("work/Cargo.toml");
    checkout.write("work/Cargo.toml", &manifest.replace("my_tutorial27", "my-pillars"));
    assert!(checkout.learn("run stage1", 0).contains("mine"));

    checkout
        .write("work/Cargo.toml", &manifest.replace("[package]", "[package]\nautobins = false"));
    assert!(checkout.learn("check stage1", 1).contains("makes no program of src"));
    checkout.write("work/Cargo.toml", &manifest.replace("[package]", "[package"));
    let printed = checkout.learn("check stage1", 1);
    assert!(printed.contains("work/Cargo.toml") && !printed.contains(".learn-build"), "{printed}");
}

/// Only Windows locks a running program, so a script says what Cargo says there.
#[cfg(unix)]
#[test]
fn a_locked_program_is_named_as_the_cause() {
    let checkout = Checkout::new();
    // `sh` stands in for Cargo, and takes Cargo's first argument for the name of a script.
    checkout.write("work/metadata", &format!("exec {:?} metadata \"$@\"", env!("CARGO")));
    let error = r"error: failed to remove file `C:\glpick\target\debug\my_tutorial27.exe`";
    checkout.write("work/build", &format!("printf '%s' '{error}' >&2; exit 101"));
    let output = checkout.command("check stage1").env("CARGO", "sh").output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.contains("still running") && !printed.contains("compile"), "{printed}");
}
