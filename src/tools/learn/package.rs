//! The files that make a folder a Cargo package which shares the course's build.

use super::files::write_file;
use super::tasks;
use anyhow::Result;
use std::fs;
use std::path::Path;

/// Cargo finds `src/main.rs` and each `examples/NAME/main.rs` by itself, so a new task needs no
/// new line here.
pub const MANIFEST: &str = r#"# This folder is yours: add modules, crates and pictures.
# Git and updates leave it alone.
[package]
name = "my_tutorial27"
edition = "2024"

[workspace]

[dependencies]
glpick = { path = ".." }
harness = { path = "../docs/exercises/harness" }
cgmath = "0.18"
image = { version = "0.25", default-features = false }
"#;

/// Makes a package like `work` in a folder that lies one level deeper, with `main.rs` at its top.
pub fn make_for_solutions(folder: &Path) -> Result<()> {
    let mut manifest = MANIFEST.replace("\"..", "\"../..").replace("my_tutorial27", "solutions");
    manifest += "\n[[bin]]\nname = \"solutions\"\npath = \"main.rs\"\n";
    write_file(folder.join("Cargo.toml"), manifest)?;
    share_build(folder, "../..")?;
    give_versions(folder, &fs::read("Cargo.lock")?)
}

/// Gives a package the course's build folder and profiles, so that Cargo finds the dependencies
/// built. `up` leads from the package to the project's top folder.
pub fn share_build(package: &Path, up: &str) -> Result<()> {
    let manifest = tasks::read_text("Cargo.toml")?;
    let profiles = manifest.find("[profile").map_or("", |start| &manifest[start..]);
    let note = "# `glpick learn` writes this file, so that the course's build is shared.";
    let config = format!("{note}\n[build]\ntarget-dir = \"{up}/target\"\n\n{profiles}");
    write_file(package.join(".cargo/config.toml"), config)
}

/// Gives one of our own packages a lock file. Cargo then adds to it, which may take the network,
/// so it is given again only when it or the manifest has changed.
pub fn give_versions(package: &Path, lock: &[u8]) -> Result<()> {
    let manifest = fs::read(package.join("Cargo.toml"))?;
    let both = [&manifest, lock].concat();
    let last_given = package.join(".cargo/last_given");
    let is_given = fs::read(&last_given).is_ok_and(|given| given == both);
    if is_given && package.join("Cargo.lock").exists() {
        return Ok(());
    }
    write_file(package.join("Cargo.lock"), lock)?;
    write_file(last_given, both)
}
