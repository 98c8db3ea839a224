//! What the test programs share. Each uses a part of it.
#![allow(dead_code)]

pub mod play;
pub mod ray_caster;
pub mod shapes;
pub mod steps;
pub mod x11;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

/// Runs a command on the system's own libraries, though the tests may be pointed at another Mesa.
pub fn on_system_mesa(command: &mut Command) -> &mut Command {
    // Two versions that share a cache resize its index under each other, and crash.
    command.env("MESA_SHADER_CACHE_DIR", target().join("tmp/system-mesa"));
    command.env_remove("LD_LIBRARY_PATH").env_remove("__EGL_VENDOR_LIBRARY_DIRS")
}

/// Runs a command on softpipe or zink, which another Mesa than the system's may lack.
pub fn on_driver<'a>(command: &'a mut Command, driver: &str) -> &'a mut Command {
    on_system_mesa(command).env_remove("MESA_LOADER_DRIVER_OVERRIDE");
    if driver == "zink" {
        command.env("MESA_LOADER_DRIVER_OVERRIDE", driver);
    }
    command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("GALLIUM_DRIVER", driver)
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("")
}

/// The program, with no display.
pub fn glpick() -> Command {
    without_display(Path::new(env!("CARGO_BIN_EXE_glpick")))
}

/// Whether this is a Windows program that was built on Linux, and so cannot start its Cargo.
pub fn is_under_wine() -> bool {
    cfg!(windows) && env!("CARGO").starts_with('/')
}

/// A Cargo command on this project, in the profile that the tests were built in.
pub fn cargo(subcommand: &str) -> Command {
    assert!(!is_under_wine(), "Wine has no Cargo: add this test to `skip` in .ci/run");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg(subcommand).current_dir(env!("CARGO_MANIFEST_DIR"));
    if !cfg!(debug_assertions) {
        cargo.arg("--release");
    }
    // The test runner has set these. Build scripts watch them, and would run again.
    let prefixes = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
    for (name, _) in std::env::vars_os() {
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// The profiles in this project's manifest. A package that has them can share its builds.
pub fn profiles() -> String {
    let manifest = include_str!("../../Cargo.toml");
    manifest[manifest.find("[profile").unwrap()..].into()
}

/// A step or an exercise, with no display. `cargo test --test NAME` builds no examples, so the
/// first call for each brings it up to date. For Wine, `.ci/run` has built them all.
pub fn example(name: &str) -> Command {
    static BUILT: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    steps::require_unedited();
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if !built.contains(name) && !is_under_wine() {
        let status = cargo("build").args(["--quiet", "--example", name]).status().unwrap();
        assert!(status.success(), "the example {name} does not build");
        built.insert(name.into());
    }
    without_display(&Path::new(env!("CARGO_BIN_EXE_glpick")).with_file_name("examples").join(name))
}

pub fn without_display(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}
