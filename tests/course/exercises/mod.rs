//! Every exercise fails as it starts for its own reason, passes with its solution and with the
//! catalog's other right fixes, and rejects the wrong ones. All of it is tried on copies.

mod catalog;

use crate::common::play;
use crate::modules::Programs;
use crate::{edits, pages};
use catalog::EXERCISES;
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

/// Each version of each exercise, with the words that its check must fail with, if it must.
fn versions() -> Vec<(String, String, Option<&'static str>)> {
    let mut versions = Vec::new();
    for exercise in EXERCISES {
        let name = exercise.name;
        let solved = solved(name);
        let wrong = exercise.wrong_fixes.iter().map(|&(old, new, says)| (old, new, Some(says)));
        let right = exercise.right_fixes.iter().map(|&(old, new)| (old, new, None));
        for (number, (old, new, says)) in (1..).zip(wrong.chain(right)) {
            let source = edits::replace(&solved, old, new);
            let source = source.unwrap_or_else(|why| panic!("fix {number} of {name}: {why}"));
            versions.push((format!("{name}_fix_{number}"), source, says));
        }
        versions.push((format!("{name}_unsolved"), unsolved(name), Some(exercise.says)));
        versions.push((format!("{name}_solved"), solved, None));
    }
    versions
}

static PROGRAMS: LazyLock<Programs> = LazyLock::new(|| {
    Programs::of_sources(versions().into_iter().map(|(name, source, _)| (name, source)))
});

#[test]
fn each_fails_for_its_own_reason_and_passes_only_when_solved() {
    let mut faults = Vec::new();
    for (name, _, says) in versions() {
        let output = PROGRAMS.command(&name).arg("--check").output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.success() != says.is_none() || !said.contains(says.unwrap_or("")) {
            faults.push(format!("{name} should say {says:?}, and says:\n{said}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The advice for each exercise whose fault shows in its GL calls.
const ADVICE: &[(&str, &str)] = &[
    ("ex01", "name is loaded after its object"),
    ("ex02", "y flip is missing"),
    ("ex03", "no pick matrix"),
    ("ex04", "projection is not restored"),
    ("ex08", "overflowed"),
    ("ex09", "overflowed"),
    ("ex11", "has no size"),
    ("ex12", "IDs repeat after"),
    ("ex13", "the background's colour"),
    ("ex14", "not cleared"),
    ("ex15", "one row off"),
    ("ex16", "GL_BLEND is on"),
    ("ex17", "leaves state changed"),
    ("ex18", "Two IDs become one"),
    ("ex19", "pads each row"),
    ("ex22", "The depth test"),
    ("ex23", "between glBegin and glEnd"),
];

#[test]
fn each_shows_its_fault_in_the_window_until_it_is_solved() {
    for exercise in EXERCISES {
        let play = |version: &str| {
            let mut program = PROGRAMS.play(&format!("{}_{version}", exercise.name));
            play::printed(&mut program, format!("{}\nprint advice", exercise.symptom))
        };
        let before = play("unsolved");
        let after = play("solved");
        assert!(after.contains("as it should") && !after.contains("Wrong"), "{after}");
        // These two pick rightly, and spoil the frames that follow.
        let is_silent = ["ex04_lost_projection", "ex17_lost_state"].contains(&exercise.name);
        assert!(is_silent || before.contains("Wrong: "), "{}: {before}", exercise.name);

        let fitting = ADVICE.iter().find(|(start, _)| exercise.name.starts_with(start));
        let says = fitting.map_or("advice: none", |(_, says)| says);
        assert!(before.contains(says), "{}: {before}", exercise.name);
        let mut solved = PROGRAMS.play(&format!("{}_solved", exercise.name));
        let ordinary = play::printed(&mut solved, "click 480 270\nprint advice");
        assert!(ordinary.contains("\nadvice: none\n"), "{}: {ordinary}", exercise.name);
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
