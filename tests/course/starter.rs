//! Builds and runs docs/starter as a student would: copied to a folder outside this one.

use crate::common::{self, play::printed};
use std::fs;
use std::path::Path;

#[test]
fn a_copy_outside_the_checkout_picks_and_has_the_inspector() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let home = std::env::temp_dir().join(format!("glpick-starter-{}", std::process::id()));
    fs::create_dir_all(home.join("src")).unwrap();
    let read = |name| fs::read_to_string(root.join(name)).unwrap();
    // With our lock file, profiles and build folder, no dependency is built a second time.
    let ours = read("Cargo.toml");
    let profiles = &ours[ours.find("[profile").unwrap()..];
    let manifest = read("docs/starter/Cargo.toml").replace("\"../..\"", &format!("{root:?}"));
    fs::write(home.join("Cargo.toml"), manifest + profiles).unwrap();
    fs::write(home.join("Cargo.lock"), read("Cargo.lock")).unwrap();
    fs::write(home.join("src/main.rs"), read("docs/starter/src/main.rs")).unwrap();
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();

    let mut cargo = common::cargo("run");
    cargo.current_dir(&home).env("CARGO_TARGET_DIR", target);
    // The board's middle is the frame's, so a little up and to the right of it is e5.
    let script = "click 500 255\nprint volume\nprint advice";
    let text = printed(cargo.args(["--offline", "--", "--play", "-"]), script);
    fs::remove_dir_all(home).unwrap();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[..2], ["e5", "gluPickMatrix(500.5, 284.5, 3, 3, viewport)"]);
    assert_eq!(lines[6..], ["touches e5", "advice: none"]);
}
