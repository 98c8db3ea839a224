//! Builds and runs docs/starter as a student would: copied into `work`, or to any other folder.

use crate::checkout::Checkout;
use crate::common::{self, play::printed};
use crate::modules::Programs;
use crate::{edits, pages};
use std::fs;
use std::path::Path;

/// The board's middle is the frame's, so a little up and to the right of it is e5.
const CLICK_E5: &str = "click 500 268";

#[test]
fn a_copy_in_work_runs_and_leaves_the_stages_alone() {
    let page = pages::read(&pages::root().join("docs/19-game.md")).unwrap();
    let commands = "cargo run -- learn list\ncp -r docs/starter/src work/examples/my_game\n\
                    cd work\ncargo run --example my_game\n";
    assert!(page.contains(commands), "this test follows chapter 19's commands");

    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let stages = checkout.read("work/src/main.rs");
    pages::copy(
        &pages::root().join("docs/starter/src"),
        &checkout.top.join("work/examples/my_game"),
    );
    let mut cargo = common::cargo("run");
    cargo.current_dir(checkout.top.join("work")).env("CARGO_TARGET_DIR", common::target());
    cargo.args(["--offline", "--example", "my_game", "--", "--play", "-"]);
    assert_eq!(printed(&mut cargo, CLICK_E5), "e5\n");

    // A game that does not compile must not fail a stage.
    checkout.write("work/examples/my_game/main.rs", "half written");
    assert_eq!(checkout.read("work/src/main.rs"), stages);
    checkout.write("work/src/main.rs", &checkout.solution(1));
    checkout.learn("check stage1", 0);
    checkout.learn("reset stage1", 0);
    assert_eq!(checkout.read("work/examples/my_game/main.rs"), "half written");
}

#[test]
fn a_copy_outside_the_checkout_picks_and_has_the_inspector() {
    common::steps::require_unedited();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    fs::create_dir_all(home.join("src")).unwrap();
    let read = |name| fs::read_to_string(root.join(name)).unwrap();
    // With our lock file, profiles and build folder, no dependency is built a second time.
    let manifest = read("docs/starter/Cargo.toml").replace("\"../..\"", &format!("{root:?}"));
    fs::write(home.join("Cargo.toml"), manifest + &common::profiles()).unwrap();
    fs::write(home.join("Cargo.lock"), read("Cargo.lock")).unwrap();
    fs::write(home.join("src/main.rs"), read("docs/starter/src/main.rs")).unwrap();

    let mut cargo = common::cargo("run");
    cargo.current_dir(home).env("CARGO_TARGET_DIR", common::target());
    let script = format!("{CLICK_E5}\nprint volume\nprint advice");
    let text = printed(cargo.args(["--offline", "--", "--play", "-"]), script);
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[..2], ["e5", "gluPickMatrix(500.5, 271.5, 1, 1, viewport)"]);
    assert_eq!(lines[6..], ["touches e5", "advice: none"]);
}

#[test]
fn the_inspector_moves_to_another_key_and_finds_a_pick_that_waits_for_the_frame() {
    common::steps::require_unedited();
    let mut source = include_str!("../../docs/starter/src/main.rs").to_string();
    for (old, new) in [
        (".run(", ".inspector_key(glpick::lesson::Key::Char('J')).run("),
        ("picked: None", "picked: None, waiting: None"),
        ("picked: Option<u32>,", "picked: Option<u32>, waiting: Option<Region>,"),
        ("let hits =", "self.waiting = Some(region); return Ok(()); let hits ="),
        (
            "gl.ClearColor(",
            "if let Some(region) = self.waiting.take() {
                glpick::pick(gl, Method::Color, region, |names| self.draw_squares(gl, names))
                    .unwrap();
            }
            gl.ClearColor(",
        ),
    ] {
        source = edits::replace(&source, old, new).unwrap();
    }
    let programs = Programs::of_sources([("later".into(), source)].into_iter());

    let text = printed(&mut programs.play("later"), "click 500 255\nprint ids\nprint advice");
    assert!(text.ends_with("e5\nadvice: none\n"), "{text}");
    let folder = tempfile::tempdir().unwrap();
    let corner = |key: &str| {
        let shot = folder.path().join("shot.png");
        printed(&mut programs.play("later"), format!("{key}\nscreenshot \"{}\"", shot.display()));
        *image::open(shot).unwrap().into_rgb8().get_pixel(955, 535)
    };
    assert!(corner("key I") == corner("") && corner("key J") != corner(""));
}
