//! The stages' solutions and hints.

use crate::checkout::Checkout;
use crate::modules::Programs;
use crate::pages;
use serde_json::Value;
use std::process::Command;
use std::sync::LazyLock;

pub const LAST: usize = 12;

/// A stage's solution. `stage00` is the empty window.
pub fn solution_command(stage: &str) -> Command {
    static SOLUTIONS: LazyLock<Programs> = LazyLock::new(|| {
        let checkout = Checkout::new();
        let start = ("stage00".to_string(), checkout.read("docs/stages/start/main.rs"));
        let solved = (1..=LAST).map(|stage| (format!("stage{stage:02}"), checkout.solution(stage)));
        Programs::of_sources([start].into_iter().chain(solved))
    });
    SOLUTIONS.command(&stage[.."stage01".len()])
}

/// The verdict on a program that is built already.
pub fn verdict(checkout: &Checkout, stage: usize, program: &Command) -> Value {
    let mut check = checkout.command(&format!("check stage{stage} --json --built"));
    check.arg(program.get_program());
    for (name, value) in program.get_envs() {
        match value {
            Some(value) => check.env(name, value),
            None => check.env_remove(name),
        };
    }
    let output = check.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("no verdict: {errors}"))
}

pub fn said(verdict: &Value) -> String {
    let lines = verdict["lines"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    Vec::from_iter(lines).join("\n")
}

fn solution(stage: usize) -> Command {
    solution_command(&format!("stage{stage:02}"))
}

/// Checked at the next stage, a solution shows both that it passes its own and that it fails that.
#[test]
fn each_solution_reaches_its_own_stage_and_no_further() {
    let solutions = Vec::from_iter((0..=LAST).map(solution));
    let checkout = Checkout::new();
    for (stage, solution) in solutions.iter().enumerate() {
        let verdict = verdict(&checkout, (stage + 1).min(LAST), solution);
        assert_eq!(verdict["reached"], stage, "{}", said(&verdict));
        assert_eq!(verdict["passed"], stage == LAST, "{}", said(&verdict));
    }
}

#[test]
fn the_untouched_file_of_stage_5_has_reached_4_when_checked_as_stage_9() {
    let untouched = solution(4);
    assert_eq!(verdict(&Checkout::new(), 9, &untouched)["reached"], 4);
}

#[test]
fn the_empty_window_is_told_that_nothing_is_drawn_yet() {
    let untouched = solution(0);
    let said = said(&verdict(&Checkout::new(), 1, &untouched));
    let start =
        "The check started your program and looked at its first frame.\nNothing is drawn yet";
    assert!(said.starts_with(start), "{said}");
}

#[test]
fn a_frame_that_fails_is_shown_beside_the_expected_one_and_their_difference() {
    let without_pillars = solution(1);
    let checkout = Checkout::new();
    let verdict = verdict(&checkout, 2, &without_pillars);
    let picture = image::open(verdict["picture"].as_str().unwrap()).unwrap().into_rgb8();
    let (width, height) = picture.dimensions();
    // Pillar 3 is in the middle of each.
    let [own, expected, marked] =
        [1, 3, 5].map(|sixth| picture[(sixth * width / 6, height / 2 + 10)].0);
    assert!(height > 300 && own[2] > 200 && expected[2] < 100 && marked == [255, 0, 60]);
}

/// Zink mixes samples even with multisampling off, and both crash on some states in select mode.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "these drivers are slow"]
fn the_last_solution_passes_on_softpipe_and_zink() {
    for driver in ["softpipe", "zink"] {
        let mut last = solution(LAST);
        crate::common::on_driver(&mut last, driver);
        let verdict = verdict(&Checkout::new(), LAST, &last);
        assert_eq!(verdict["reached"], LAST, "{driver}: {}", said(&verdict));
    }
}

#[test]
#[ignore = "compiles each solution as a student's own file"]
fn each_solution_compiles_with_no_warning_and_passes() {
    let checkout = Checkout::new();
    for stage in 1..=LAST {
        checkout.write("work/src/main.rs", &checkout.solution(stage));
        let printed = checkout.learn(&format!("check stage{stage}"), 0);
        assert!(!printed.contains("warning"), "{printed}");
    }
}

#[test]
fn each_stage_has_hints() {
    for file in pages::files(&pages::root().join("docs/stages/answers")) {
        assert!(pages::read(&file).unwrap().matches("\n== hint\n").count() >= 2, "{file:?}");
    }
}
