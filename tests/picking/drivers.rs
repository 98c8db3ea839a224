//! The pick tests again, on each of Mesa's drivers that needs no GPU.
#![cfg(target_os = "linux")]

use crate::common;
use crate::common::play::feed;
use std::process::Command;

/// These choose a driver themselves, or take seconds and ask nothing new of one.
const SKIPPED: [&str; 10] = [
    "context::",
    "culling::",
    "drivers::",
    "out_of_memory::",
    "own_crate::",
    "pick_matrix::",
    "properties::",
    "ray_caster::",
    "view::",
    "ten_thousand_pillars",
];

/// `field` of `glpick doctor --json` must begin with `value`, or this is not the driver meant.
fn passes_on(set_up: impl Fn(&mut Command) -> &mut Command, field: &str, value: &str) {
    let on_driver = |command: &mut Command| {
        for name in ["MESA_LOADER_DRIVER_OVERRIDE", "MESA_GL_VERSION_OVERRIDE"] {
            command.env_remove(name);
        }
        feed(set_up(command.env("LIBGL_ALWAYS_SOFTWARE", "1")), "")
    };
    let doctor = on_driver(common::glpick().args(["doctor", "--json"]));
    assert!(doctor.status.success(), "{doctor:?}");
    let doctor: serde_json::Value = serde_json::from_slice(&doctor.stdout).unwrap();
    assert!(doctor[field].as_str().unwrap().starts_with(value), "{doctor}");

    let mut tests = Command::new(std::env::current_exe().unwrap());
    let output = on_driver(tests.args(SKIPPED.map(|name| format!("--skip={name}"))));
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && !report.contains(" 0 passed"), "{report}");
}

#[test]
#[ignore = "runs the pick tests once more"]
fn picks_are_right_on_llvmpipe() {
    passes_on(|command| command.env("GALLIUM_DRIVER", "llvmpipe"), "renderer", "llvmpipe");
}

#[test]
fn picks_are_right_with_mesas_glthread() {
    let threaded = [("GALLIUM_DRIVER", "llvmpipe"), ("mesa_glthread", "true")];
    passes_on(|command| command.envs(threaded), "renderer", "llvmpipe");
}

/// llvmpipe is told to name the imaging extension, whose switches it refuses.
#[test]
fn a_switch_that_is_named_and_refused_fails_no_pick() {
    let mut doctor = common::glpick();
    doctor.arg("doctor").env("MESA_EXTENSION_OVERRIDE", "+GL_ARB_imaging");
    let output = feed(doctor.env("LIBGL_ALWAYS_SOFTWARE", "1"), "");
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "runs the pick tests once more"]
fn picks_are_right_on_softpipe() {
    passes_on(|command| common::on_driver(command, "softpipe"), "renderer", "softpipe");
}

#[test]
#[ignore = "runs the pick tests once more"]
fn picks_are_right_on_zink() {
    // With two tests at once, a run on Mesa 22.3 has now and then hung and taken all memory.
    // The cause is not known.
    passes_on(
        |command| common::on_driver(command, "zink").env("RUST_TEST_THREADS", "1"),
        "renderer",
        "zink",
    );
}

#[test]
#[ignore = "runs the pick tests once more"]
fn picks_are_right_on_opengl_1_2_with_the_extensions_of_1998() {
    let old = [
        ("GALLIUM_DRIVER", "llvmpipe"),
        ("MESA_GL_VERSION_OVERRIDE", "1.2"),
        ("MESA_EXTENSION_MAX_YEAR", "1998"),
    ];
    passes_on(|command| command.envs(old), "version", "1.2 ");
}

#[test]
fn our_contexts_stay_off_mesas_gpu_selection_and_on_it_a_pick_is_an_error_or_right() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let (driver, manifest) = (folder.join("driver.so"), folder.join("driver.json"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/picking/pretend_gpu.c");
    assert!(
        Command::new("cc")
            .args(["-shared", "-fPIC", source, "-o"])
            .arg(&driver)
            .status()
            .unwrap()
            .success()
    );
    let icd = serde_json::json!({ "api_version": "1.3.0", "library_path": driver });
    let text = serde_json::json!({ "file_format_version": "1.0.0", "ICD": icd });
    std::fs::write(&manifest, text.to_string()).unwrap();

    let on_ground =
        String::from_iter((0..32).map(|n| format!("probe {} {}\n", 300 + 20 * n, 450 + 8 * n)));
    for is_forced in [false, true] {
        let mut play = common::glpick();
        common::on_driver(&mut play, "zink").env_remove("LIBGL_ALWAYS_SOFTWARE");
        play.args(["play", "-"]).env("VK_ICD_FILENAMES", &manifest);
        let output = feed(play.envs(is_forced.then_some(("LD_PRELOAD", &driver))), &on_ground);
        let hits = String::from_utf8_lossy(&output.stdout).matches("GROUND").count();
        let is_told = String::from_utf8_lossy(&output.stderr).contains("MESA_HW_ACCEL_SELECT=0");
        assert!(hits == 32 || is_forced && hits == 0 && is_told, "{output:?}");
    }
}
