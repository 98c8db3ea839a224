//! Every exercise fails as it starts for its own reason, passes with its solution and with the
//! catalog's other right fixes, and rejects the wrong ones. All of it is tried on copies.

mod catalog;

use crate::common::play;
use crate::modules::Programs;
use crate::{edits, pages};
use catalog::{EXERCISES, Exercise};
use std::sync::LazyLock;

fn read(path: &str) -> String {
    pages::read(&pages::root().join(path)).unwrap()
}

/// An exercise's source before a student has touched it.
pub fn unsolved(name: &str) -> String {
    read(&format!("docs/exercises/start/{name}.rs"))
}

/// An exercise's source with its solution applied.
pub fn solved(name: &str) -> String {
    let answers = read(&format!("docs/exercises/answers/{name}.txt"));
    assert!(answers.contains("\n== hint\n"), "{name} has no hint");
    let diff = answers.split("\n== ").find_map(|section| section.strip_prefix("solution\n"));
    let solved = edits::apply(diff.expect("a solution"), &unsolved(name));
    solved.unwrap_or_else(|why| panic!("the solution of {name}: {why}"))
}

/// One state of an exercise's file.
struct Version {
    name: String,
    source: String,
    /// Words that its check must fail with, if it must fail.
    says: Option<&'static str>,
}

fn starts_and_solutions() -> Vec<Version> {
    let mut versions = Vec::new();
    for &Exercise { name, says, .. } in EXERCISES {
        let says = Some(says);
        versions.push(Version { name: format!("{name}_unsolved"), source: unsolved(name), says });
        versions.push(Version { name: format!("{name}_solved"), source: solved(name), says: None });
    }
    versions
}

fn other_fixes() -> Vec<Version> {
    let mut versions = Vec::new();
    for &Exercise { name, wrong_fixes, right_fixes, .. } in EXERCISES {
        let solved = solved(name);
        for (number, fix) in (1..).zip(wrong_fixes.iter().chain(right_fixes)) {
            let name = format!("{name}_fix_{number}");
            let source = edits::replace(&solved, fix.old, fix.new);
            let source = source.unwrap_or_else(|why| panic!("{name}: {why}"));
            versions.push(Version { name, source, says: fix.says });
        }
    }
    versions
}

fn build(versions: Vec<Version>) -> Programs {
    Programs::of_sources(versions.into_iter().map(|version| (version.name, version.source)))
}

static STARTS_AND_SOLUTIONS: LazyLock<Programs> = LazyLock::new(|| build(starts_and_solutions()));

/// Whether this is what the check did, saw and expected, perhaps a cause, and what to do next.
fn is_a_whole_verdict(text: &str) -> bool {
    let lines: Vec<&str> = text.trim().lines().collect();
    let (did, next) = match lines[..] {
        [did, _saw, _expected, next] => (did, next),
        [did, _saw, _expected, cause, next] if cause.starts_with("Cause: ") => (did, next),
        _ => return false,
    };
    did.starts_with("The check ") && next.starts_with("Next: ")
}

fn assert_verdicts(programs: &Programs, versions: Vec<Version>) {
    let mut faults = Vec::new();
    for Version { name, says, .. } in versions {
        let output = programs.command(&name).arg("--check").output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        // A driver may have printed warnings before the verdict.
        let verdict = &said[said.rfind("\nThe check ").unwrap_or(0)..];
        let is_right = match (says, output.status.code()) {
            (None, Some(0)) => output.stdout.ends_with(b"The check has passed.\n"),
            (Some(words), Some(1)) => verdict.contains(words) && is_a_whole_verdict(verdict),
            _ => false,
        };
        if !is_right {
            faults.push(format!("{name} should say {says:?}, and says:\n{said}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_fails_for_its_own_reason_and_passes_when_solved() {
    assert_verdicts(&STARTS_AND_SOLUTIONS, starts_and_solutions());
}

#[test]
#[ignore = "a long sweep, which .ci/run makes"]
fn other_right_fixes_pass_and_wrong_ones_fail_for_their_own_reasons() {
    assert_verdicts(&build(other_fixes()), other_fixes());
}

/// These pick rightly, and spoil the frames that follow.
const SPOIL_THE_FRAME: [&str; 2] = ["ex04_lost_projection", "ex17_lost_state"];

#[test]
fn each_shows_its_fault_in_the_window_until_it_is_solved() {
    for &Exercise { name, symptom, advice, .. } in EXERCISES {
        let play = |version: &str, script: String| {
            play::printed(&mut STARTS_AND_SOLUTIONS.play(&format!("{name}_{version}")), script)
        };
        let before = play("unsolved", format!("{symptom}\nprint advice"));
        assert!(SPOIL_THE_FRAME.contains(&name) || before.contains("Wrong. "), "{name}: {before}");
        assert!(before.contains(advice), "{name}: {before}");

        let after = play("solved", format!("{symptom}\nclick 480 270\nprint advice"));
        assert_eq!(after.matches("as it should").count(), 2, "{name}: {after}");
        assert!(after.contains("\nadvice: none\n"), "{name}: {after}");
    }
}

#[test]
fn the_folders_and_the_catalog_have_the_same_exercises() {
    let names: Vec<&str> = EXERCISES.iter().map(|exercise| exercise.name).collect();
    for folder in ["start", "answers", "harness/checks"] {
        let files = pages::files(&pages::root().join("docs/exercises").join(folder));
        let stems = files.iter().map(|file| file.file_stem().unwrap().to_str().unwrap());
        assert_eq!(Vec::from_iter(stems.filter(|stem| stem.starts_with("ex"))), names, "{folder}");
    }
}
