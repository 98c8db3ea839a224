//! Makes the student's Cargo package, `work`. A file that they may have written is never replaced.

use super::files::write_file;
use super::tasks::Task;
use anyhow::Result;
use std::fs;
use std::path::Path;

/// Cargo finds `src/main.rs` and each `examples/NAME/main.rs` by itself, so a new task needs no
/// new line here.
const MANIFEST: &str = r#"# This folder is yours: add modules, crates and pictures. Git and updates leave it alone.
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

/// Makes whatever is missing.
pub fn make(tasks: &[Task]) -> Result<()> {
    if !fs::exists("work/Cargo.toml")? {
        write_file("work/Cargo.toml", MANIFEST)?;
    }
    share_build(Path::new("work"), "..")?;
    for task in tasks {
        // An exercise that is still as it was given follows the course's updates.
        let given = format!(".learn/given/{}", task.name);
        let is_untouched =
            fs::read(&given).is_ok_and(|given| fs::read(task.file()).is_ok_and(|now| now == given));
        if is_untouched || !fs::exists(task.file())? {
            let start = task.start()?;
            write_file(task.file(), &start)?;
            task.stage.map_or_else(|| write_file(given, start), |_| Ok(()))?;
        }
    }
    Ok(())
}

/// Makes a package like `work` in `target/NAME`, for a program that is not the student's own.
/// Its `main.rs` lies as deep as theirs, so `../../textures` is the same folder.
pub fn make_aside(name: &str) -> Result<()> {
    let folder = Path::new("target").join(name);
    let manifest = MANIFEST.replace("\"..", "\"../..").replace("my_tutorial27", name);
    let program = format!("\n[[bin]]\nname = \"{name}\"\npath = \"main.rs\"\n");
    write_file(folder.join("Cargo.toml"), manifest + &program)?;
    share_build(&folder, "../..")
}

/// Gives a package the course's build folder, profiles and versions, so that Cargo finds the
/// dependencies built. `up` leads from it to the project's top folder.
fn share_build(package: &Path, up: &str) -> Result<()> {
    let ours = fs::read_to_string("Cargo.toml")?;
    let profiles = ours.find("[profile").map_or("", |start| &ours[start..]);
    let note = "# `glpick learn` writes this file, so that the course's build is shared.";
    let config = format!("{note}\n[build]\ntarget-dir = \"{up}/target\"\n\n{profiles}");
    write_file(package.join(".cargo/config.toml"), config)?;

    // Cargo adds the student's own crates to the lock file, so ours is copied only when it is new.
    let (lock, copied) = (fs::read("Cargo.lock")?, package.join(".cargo/course.lock"));
    if fs::read(&copied).ok().as_ref() != Some(&lock) || !package.join("Cargo.lock").exists() {
        write_file(package.join("Cargo.lock"), &lock)?;
        write_file(copied, lock)?;
    }
    Ok(())
}
