//! Every exercise fails as it starts for its own reason, passes with its solution and with the
//! catalog's other right fixes, and rejects the wrong ones. All of it is tried on copies.

mod catalog;
mod copies;

use crate::common::{self, play};
use crate::modules::Programs;
use crate::{edits, pages};
use catalog::EXERCISES;
use copies::Copy;

fn read(path: &str) -> String {
    pages::read(&pages::root().join(path)).unwrap()
}

/// An exercise's source before a student has touched it.
pub fn unsolved(name: &str) -> String {
    read(&format!("docs/exercises/start/{name}.txt"))
}

/// An exercise's source with its solution applied.
pub fn solved(name: &str) -> String {
    let answers = read(&format!("docs/exercises/answers/{name}.txt"));
    assert!(answers.contains("\n== hint\n"), "{name} has no hint");
    let diff = answers.split("\n== ").find_map(|section| section.strip_prefix("solution\n"));
    let solved = edits::apply(diff.expect("a solution"), &unsolved(name));
    solved.unwrap_or_else(|why| panic!("the solution of {name}: {why}"))
}

/// Each exercise as two programs, `NAME_unsolved` and `NAME_solved`.
fn programs() -> Programs {
    let mut sources = Vec::new();
    for name in EXERCISES.iter().map(|exercise| exercise.name) {
        sources.push((format!("{name}_unsolved"), unsolved(name)));
        sources.push((format!("{name}_solved"), solved(name)));
    }
    let folder = common::scratch();
    let root = copies::write(&folder, sources.iter().map(|(name, source)| (&**name, &**source)));
    Programs::build(&folder, &root, &Vec::from_iter(sources.iter().map(|(name, _)| &**name)))
}

#[test]
fn each_fails_for_its_own_reason_and_passes_only_when_solved() {
    let mut copies = Vec::new();
    for exercise in EXERCISES {
        let name = exercise.name;
        let solved = solved(name);
        let wrong = exercise.wrong_fixes.iter().map(|&(old, new, says)| (old, new, Some(says)));
        let right = exercise.right_fixes.iter().map(|&(old, new)| (old, new, None));
        for (number, (old, new, says)) in (1..).zip(wrong.chain(right)) {
            let source = edits::replace(&solved, old, new);
            let source = source.unwrap_or_else(|why| panic!("fix {number} of {name}: {why}"));
            copies.push(Copy { name: format!("{name}_fix_{number}"), source, says });
        }
        let says = Some(exercise.says);
        copies.push(Copy { name: format!("{name}_unsolved"), source: unsolved(name), says });
        copies.push(Copy { name: format!("{name}_solved"), source: solved, says: None });
    }
    let faults = copies::try_all(&copies);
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
    ("ex10", "has no name"),
    ("ex11", "has no size"),
    ("ex12", "IDs repeat after"),
    ("ex13", "the background's colour"),
    ("ex14", "not cleared"),
    ("ex15", "one row off"),
    ("ex16", "GL_BLEND is on"),
    ("ex17", "leaves state changed"),
    ("ex18", "Two IDs become one"),
    ("ex19", "pads each row"),
    ("ex22", "no depth test"),
    ("ex23", "between glBegin and glEnd"),
    ("ex25", "a tie in depth"),
];

#[test]
fn each_shows_its_fault_in_the_window_until_it_is_solved() {
    let programs = programs();
    for exercise in EXERCISES {
        let play = |version: &str| {
            let mut program = programs.play(&format!("{}_{version}", exercise.name));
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
        let mut solved = programs.play(&format!("{}_solved", exercise.name));
        let ordinary = play::printed(&mut solved, "click 480 270\nprint advice");
        assert!(ordinary.ends_with("advice: none\n"), "{}: {ordinary}", exercise.name);
    }
}

#[test]
fn the_folders_the_manifest_the_page_and_the_catalog_have_the_same_exercises() {
    let names: Vec<&str> = EXERCISES.iter().map(|exercise| exercise.name).collect();
    let listed = |path, before, after| -> Vec<String> {
        let text = read(path);
        text.split(before).skip(1).map(|rest| rest.split(after).next().unwrap().into()).collect()
    };
    assert_eq!(listed("Cargo.toml", "path = \"docs/exercises/", ".rs"), names);
    assert_eq!(listed("docs/exercises/README.md", "| [`", "`"), names);
    for file in std::fs::read_dir(pages::root().join("docs/exercises/answers")).unwrap() {
        let file = file.unwrap().file_name().to_string_lossy().into_owned();
        assert!(file.strip_suffix(".txt").is_none_or(|name| names.contains(&name)), "{file}");
    }

    // Nobody is solving exercises in CI, so there an edited file is one that will be shipped.
    if std::env::var_os("CI").is_some_and(|value| !value.is_empty()) {
        for name in names {
            let is_same = read(&format!("docs/exercises/{name}.rs")) == unsolved(name);
            assert!(is_same, "copy {name}.rs to docs/exercises/start/{name}.txt");
        }
    }
}
