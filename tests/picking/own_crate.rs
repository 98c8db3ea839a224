//! Builds and runs docs/own_crate as a crate outside this one.
#![cfg(target_os = "linux")]

use crate::common::play::printed;
use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn a_crate_with_its_own_context_picks_and_builds_no_panels_flags_or_json() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    // The same folder each time, so that a second run builds only what has changed.
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("own_crate");
    fs::create_dir_all(home.join("src")).unwrap();
    let read = |name| fs::read_to_string(root.join("docs/own_crate").join(name)).unwrap();
    let manifest = read("Cargo.toml").replace("\"../..\"", &format!("{root:?}")) + "[workspace]\n";
    fs::write(home.join("Cargo.toml"), manifest).unwrap();
    fs::write(home.join("src/main.rs"), read("src/main.rs")).unwrap();
    // These versions have been downloaded already.
    fs::copy(root.join("Cargo.lock"), home.join("Cargo.lock")).unwrap();
    let cargo = |args: &[&str]| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&home).env("CARGO_TARGET_DIR", home.join("target"));
        printed(cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").arg("--offline").args(args), "")
    };

    // With no projection, a depth is (z + 1) / 2. Tile 1 hides tile 0 from the colour pass.
    let hits = "select: [7, 1] at depth 0.25\nselect: [7, 0] at depth 0.75\n\
                color: [7, 1] at depth 0.25\n";
    assert_eq!(cargo(&["run"]), hits);
    assert!(fs::read_to_string(root.join("docs/library.md")).unwrap().contains(hits));

    let tree = cargo(&["tree", "--prefix", "none"]);
    let built = |name: &str| tree.lines().any(|line| line.starts_with(name));
    assert!(built("glpick") && built("cgmath"), "{tree}");
    for unwanted in ["egui", "clap", "serde", "winit", "image", "anyhow"] {
        assert!(!built(unwanted), "{unwanted} is built:\n{tree}");
    }
}
