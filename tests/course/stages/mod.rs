//! The stages: their checks pass right programs and fail wrong ones.

mod variants;

use crate::checkout::Checkout;
use crate::modules::Programs;
use crate::{common, pages};
use glpick::context::{Format, Headless};
use serde_json::Value;
use std::process::Command;
use std::sync::LazyLock;
use variants::{NEED_POOR_SCREEN, VARIANTS};

const LAST: usize = 12;

/// A stage's solution, for the picture on its page.
pub fn solution_command(stage: &str) -> Command {
    static SOLUTIONS: LazyLock<Programs> = LazyLock::new(|| {
        let checkout = Checkout::new();
        Programs::of_sources((1..=LAST).map(|n| (format!("stage{n:02}"), checkout.solution(n))))
    });
    SOLUTIONS.command(&stage[.."stage01".len()])
}

fn said(verdict: &Value) -> String {
    let lines = verdict["lines"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    Vec::from_iter(lines).join("\n")
}

#[test]
fn each_solution_passes_its_stage_with_no_warning_and_fails_the_next() {
    let checkout = Checkout::new();
    for stage in 1..=LAST {
        let printed = checkout.learn(&format!("check stage{stage}"), 1);
        let part = printed.split_once("part of stage ").map(|(_, rest)| rest.split('.').next());
        assert!(part.is_none_or(|part| part == Some(&stage.to_string())), "{printed}");
        checkout.write("work/src/main.rs", &checkout.solution(stage));
        let printed = checkout.learn(&format!("check stage{stage}"), 0);
        assert!(!printed.contains("warning"), "{printed}");
    }
}

#[test]
fn the_port_passes_the_stages_before_it() {
    let checkout = Checkout::new();
    checkout.write("work/src/main.rs", &checkout.read("docs/steps/tutorial27.rs"));
    for stage in [1, 2, 3, 5, 6, 8, 10, LAST] {
        checkout.learn(&format!("check stage{stage}"), 0);
    }
}

#[test]
fn right_programs_pass_and_wrong_ones_are_told_why() {
    let checkout = Checkout::new();
    let mut faults = Vec::new();
    let poor = Format { bits: [5, 6, 5, 0], samples: 4, ..Format::default() };
    let context = Headless::with_format([1, 1], poor).unwrap();
    let samples = common::shapes::integer(context.gl(), glpick::gl::SAMPLES);
    let is_poor = context.gl().color_bits()[..3] == [5, 6, 5] && samples > 1;
    let only = std::env::var("VARIANT").unwrap_or_default();
    let chosen = VARIANTS.iter().filter(|it| it.name.contains(&only));
    for variant in chosen.filter(|it| is_poor || !NEED_POOR_SCREEN.contains(&it.name)) {
        let source = variant.source(checkout.solution(variant.stage));
        let verdict = checkout.mark(&format!("stage{}", variant.stage), &source);
        let (said, says) = (said(&verdict), variant.says);
        if verdict["passed"] != says.is_none() || !said.contains(says.unwrap_or("")) {
            faults.push(format!("{} should be told {says:?}, and is told:\n{said}", variant.name));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn the_port_shows_the_main_programs_picture_and_names_the_same_things() {
    let folder = common::scratch();
    let run = |mut program: Command, script: &str| {
        common::play::printed(program.args(["--size", "640x360"]).current_dir(&folder), script)
    };
    let port = |script: &str| {
        let mut port = common::example("tutorial27");
        port.args(["--play", "-"]);
        run(port, script)
    };
    let main = |script: &str| {
        let mut main = common::glpick();
        main.args(["play", "-", "--json"]);
        run(main, script)
    };
    for keys in ["", "key F", "key 2", "key 3"] {
        port(&format!("{keys}\nscreenshot port.png"));
        main(&format!("{keys}\nscreenshot main.png"));
        let [a, b] =
            ["port.png", "main.png"].map(|it| image::open(folder.join(it)).unwrap().into_rgb8());
        let different = a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 12).count();
        assert!(different < a.len() / 500, "{different} levels differ after {keys:?}");
    }
    // Each object is clicked once, as a click changes it.
    let pixels = [
        [60, 20],
        [320, 300],
        [507, 150],
        [445, 150],
        [382, 180],
        [320, 180],
        [258, 150],
        [195, 170],
        [133, 170],
        [87, 220],
        [553, 240],
    ];
    for method in ["", "key M"] {
        let script = String::from_iter(pixels.map(|[x, y]| format!("click {x} {y}\nkey 1\n")));
        let [by_port, by_main] =
            [port(&format!("{method}\n{script}")), main(&format!("{method}\n{script}"))];
        let by_port =
            Vec::from_iter(by_port.lines().filter_map(|line| line.strip_prefix("picked: ")));
        let first = |line: &str| {
            common::play::names(&line.parse().unwrap()).into_iter().next().unwrap_or_default()
        };
        assert_eq!(
            by_port,
            Vec::from_iter(by_main.lines().map(|line| format!("{:?}", first(line))))
        );
        assert_eq!(std::collections::BTreeSet::from_iter(by_port).len(), pixels.len());
    }
}

#[test]
fn a_failure_writes_one_picture_of_three() {
    let checkout = Checkout::new();
    let verdict = checkout.mark("stage2", &checkout.solution(1));
    let picture = image::open(verdict["picture"].as_str().unwrap()).unwrap().into_rgb8();
    let (width, height) = picture.dimensions();
    // Pillar 3 is in the middle of each.
    let [own, expected, marked] =
        [1, 3, 5].map(|sixth| picture[(sixth * width / 6, height / 2 + 10)].0);
    assert!(height > 300 && own[2] > 200 && expected[2] < 100 && marked == [255, 0, 60]);
}

#[test]
fn each_stage_has_hints() {
    for file in pages::files(&pages::root().join("docs/stages/answers")) {
        assert!(pages::read(&file).unwrap().matches("\n== hint\n").count() >= 2, "{file:?}");
    }
}

/// These two crash if they select with lighting or fog on.
#[cfg(target_os = "linux")]
#[test]
fn the_port_picks_on_softpipe_and_zink() {
    for driver in ["softpipe", "zink"] {
        let mut port = crate::common::example("tutorial27");
        crate::common::on_driver(&mut port, driver);
        let script = "click 80 45\nclick 80 85\nkey M\nclick 80 45";
        let said =
            crate::common::play::printed(port.args(["--size", "160x90", "--play", "-"]), script);
        let picked: Vec<_> =
            said.lines().filter_map(|line| line.strip_prefix("picked: ")).collect();
        assert_eq!(picked, ["[2, 3]", "[1]", "[2, 3]"], "{driver}");
    }
}
