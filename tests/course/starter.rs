//! Builds and runs docs/starter as a student would: copied to a folder outside this one.

use crate::common::{self, play::printed};
use crate::modules::Programs;
use std::fs;
use std::path::Path;

#[test]
fn a_copy_outside_the_checkout_picks_and_has_the_inspector() {
    common::steps::require_unedited();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let temporary = tempfile::tempdir().unwrap();
    let home = temporary.path();
    fs::create_dir_all(home.join("src")).unwrap();
    let read = |name| fs::read_to_string(root.join(name)).unwrap();
    // With our lock file, profiles and build folder, no dependency is built a second time.
    let manifest = read("docs/starter/Cargo.toml").replace("\"../..\"", &format!("{root:?}"));
    fs::write(home.join("Cargo.toml"), manifest + &common::profiles()).unwrap();
    fs::write(home.join("Cargo.lock"), read("Cargo.lock")).unwrap();
    fs::write(home.join("src/main.rs"), read("docs/starter/src/main.rs")).unwrap();

    let mut cargo = common::cargo("run");
    cargo.current_dir(home).env("CARGO_TARGET_DIR", common::target());
    // The board's middle is the frame's, so a little up and to the right of it is e5.
    let script = "click 500 268\nprint volume\nprint advice";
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
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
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
