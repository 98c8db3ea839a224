//! The stages: their checks pass right programs and fail wrong ones.
//!
//! Nothing here writes the student's own file, and only CI reads it.

mod programs;
#[path = "../../../src/app/learn/stages/mod.rs"]
#[allow(clippy::module_inception)]
mod stages;
mod variants;

use crate::{common, pages};
use glpick::context::{Format, Headless};
use programs::program;
use stages::{EXAMPLE, FILE, STAGES, check, source};
use std::path::Path;
use std::process::Command;
use variants::{NEED_POOR_SCREEN, VARIANTS};

/// A stage's solution, for the picture on its page.
pub fn solution_command(stage: &str) -> Command {
    Command::new(program(stage))
}

#[test]
fn each_solution_passes_its_stage_and_fails_the_next() {
    let mut before = program("start");
    for (index, stage) in STAGES.iter().enumerate() {
        let fault = check(index, &before).expect_err(stage.name);
        assert!(fault.ends_with(stage.page), "before {}, another stage fails: {fault}", stage.name);
        before = program(stage.name);
        check(index, &before).unwrap_or_else(|fault| panic!("{}: {fault}", stage.name));
    }
}

#[test]
fn the_port_passes_every_stage() {
    let port = common::example("tutorial27");
    let port = Path::new(port.get_program()).with_extension(std::env::consts::EXE_EXTENSION);
    // A student may be further on than the stage that is checked. These end each kind of run.
    for index in [0, 7, STAGES.len() - 1] {
        let stage = &STAGES[index];
        check(index, &port).unwrap_or_else(|fault| panic!("{}: {fault}", stage.name));
    }
}

#[test]
fn right_programs_pass_and_wrong_ones_are_told_why() {
    let mut faults = Vec::new();
    let poor = Format { bits: [5, 6, 5, 0], samples: 4, ..Format::default() };
    let context = Headless::with_format([1, 1], poor).unwrap();
    let samples = common::shapes::integer(context.gl(), glpick::gl::SAMPLES);
    let is_poor = context.gl().color_bits()[..3] == [5, 6, 5] && samples > 1;
    for variant in VARIANTS.iter().filter(|it| is_poor || !NEED_POOR_SCREEN.contains(&it.name)) {
        match (check(variant.stage - 1, &program(variant.name)), variant.says) {
            (Ok(()), None) => {}
            (Err(said), Some(words)) if said.contains(words) => {}
            (verdict, says) => {
                let said = verdict.err().unwrap_or("nothing".into());
                faults.push(format!(
                    "{} should be told {says:?}, and is told:\n{said}",
                    variant.name
                ));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn the_port_is_the_last_solution() {
    let path = pages::root().join("docs/steps/tutorial27.rs");
    let port = source::after(STAGES.len() + 1);
    if pages::rewriting() && pages::read(&path).unwrap() != port {
        std::fs::write(&path, &port).unwrap();
    }
    assert!(pages::read(&path).unwrap() == port, "edit solutions.txt, then run `./dev docs`");

    let from_first_use = |file: &str| -> Vec<String> {
        let code = file.lines().skip_while(|line| !line.starts_with("use "));
        let is_title = |line: &str| line.contains("Step::new") || line.contains("let hint");
        code.filter(|line| !is_title(line)).map(String::from).collect()
    };
    assert_eq!(from_first_use(&port), from_first_use(&source::after(STAGES.len())));
}

#[test]
fn the_file_that_is_shipped_is_the_empty_window() {
    assert!(!stages::start(0).contains("gl.Begin"));
    // Anywhere but in CI, a change is a student's work.
    if std::env::var_os("CI").is_some_and(|value| !value.is_empty()) {
        assert_eq!(pages::read(&pages::root().join(FILE)).unwrap(), stages::start(0));
    }
}

#[test]
fn each_stage_has_its_page_and_hints_and_its_chapter_leads_to_it() {
    let chapters = pages::every();
    for (number, stage) in (1..).zip(STAGES) {
        let page = pages::read(&pages::root().join(stage.page)).unwrap();
        assert!(
            page.starts_with(&format!("# Stage {number}. {}\n", stage.title)),
            "{}",
            stage.page
        );
        assert!(page.contains(&format!("learn check {}\n", stage.name)), "{}", stage.page);
        assert!(stage.hints.len() >= 2, "{}", stage.name);

        let prefix = format!("{:02}-", stage.chapter);
        let is_chapter = |path: &&std::path::PathBuf| {
            path.parent().unwrap().ends_with("docs")
                && path.file_name().unwrap().to_str().unwrap().starts_with(&prefix)
        };
        let chapter = pages::read(chapters.iter().find(is_chapter).unwrap()).unwrap();
        let link = format!("({})", stage.page.trim_start_matches("docs/"));
        assert!(chapter.contains(&link), "chapter {} has no link {link}", stage.chapter);
    }
    let manifest = pages::read(&pages::root().join("Cargo.toml")).unwrap();
    assert!(manifest.contains(&format!("name = \"{EXAMPLE}\", path = \"{FILE}\"")));
}

/// These two crash if they select with lighting or fog on.
#[cfg(target_os = "linux")]
#[test]
fn the_port_picks_on_softpipe_and_zink() {
    for driver in ["softpipe", "zink"] {
        let mut port = crate::common::example("tutorial27");
        port.env("LIBGL_ALWAYS_SOFTWARE", "1").env("GALLIUM_DRIVER", driver);
        port.envs((driver == "zink").then_some(("MESA_LOADER_DRIVER_OVERRIDE", driver)));
        let script = "key F\nclick 80 45\nclick 80 85\nkey M\nclick 80 45";
        let said =
            crate::common::play::printed(port.args(["--size", "160x90", "--play", "-"]), script);
        let picked: Vec<_> =
            said.lines().filter_map(|line| line.strip_prefix("picked: ")).collect();
        assert_eq!(picked, ["[2, 3]", "[1]", "[2, 3]"], "{driver}");
    }
}
