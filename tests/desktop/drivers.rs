//! Windows on other screens and drivers, and on one that is broken.

use crate::common::play::{feed, printed};
use crate::common::x11::Xvfb;
use crate::common::{self, ray_caster::RayCaster};
use crate::{click, open, open_on, picks_to_the_pixel};
use serde_json::{Value, json};
use std::process::Stdio;

#[test]
fn screens_of_16_and_30_bits_pick_by_both_methods() {
    for screen in ["800x600x16", "800x600x30"] {
        let (window, state) = open_on(Xvfb::start(screen), &[], &[]);
        picks_to_the_pixel(&window, &state);
    }
}

/// With no window the frame has 8 bits a channel, and needs EGL.
#[test]
fn doctor_tries_the_driver_and_the_framebuffer_that_a_window_gets() {
    let server = Xvfb::start("320x240x16");
    for variables in [&[][..], &[("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json")]] {
        let mut glpick = common::glpick();
        glpick.env("DISPLAY", &server.display).envs(variables.iter().copied());
        let report = printed(glpick.args(["doctor", "--json"]), "");
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["color_bits"], json!([5, 6, 5, 0]), "{report}");
        assert_eq!(report["window"], true);
    }
}

#[test]
fn a_driver_from_1998_picks_by_both_methods() {
    let old = [("MESA_GL_VERSION_OVERRIDE", "1.2"), ("MESA_EXTENSION_MAX_YEAR", "1998")];
    let (window, state) = open(&old, &[]);
    picks_to_the_pixel(&window, &state);
}

#[test]
fn with_no_egl_the_window_uses_glx() {
    let (window, state) = open(&[("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json")], &[]);
    picks_to_the_pixel(&window, &state);
}

#[test]
fn a_method_that_fails_its_check_is_reported_and_the_other_is_used() {
    // llvmpipe then skips the depth test, which colour IDs need and selection does not.
    let broken = [("GALLIUM_DRIVER", "llvmpipe"), ("LP_PERF", "no_depth")];
    let (window, state) = open(&broken, &["--method", "color"]);
    assert_eq!(state["method"], "select");
    let error = window.error();
    assert!(error.contains("color method fails") && error.contains("picks by select"), "{error}");

    window.xdotool("key m");
    assert_eq!(window.error(), error);
    assert_eq!(click(&window, RayCaster::new(&state).pixel_of(&[2, 3])), [2, 3]);
}

#[test]
fn a_window_with_no_driver_or_no_compatibility_profile_says_so() {
    let server = Xvfb::start("320x240x24");
    for (variable, value, missing) in [
        ("GALLIUM_DRIVER", "no-such-driver", "no working OpenGL driver"),
        ("MESA_GL_VERSION_OVERRIDE", "3.3FC", "no compatibility profile"),
    ] {
        let mut glpick = common::glpick();
        let output = feed(glpick.env("DISPLAY", &server.display).env(variable, value), "");
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{error}");
        assert!(error.contains(missing) && error.contains("LIBGL_ALWAYS_SOFTWARE"), "{error}");
    }
}

#[test]
fn a_closed_pipe_ends_the_window_quietly() {
    let server = Xvfb::start("320x240x24");
    let (_, closed) = std::io::pipe().unwrap();
    let mut glpick = common::glpick();
    glpick.args(["--size", "64x64"]).env("DISPLAY", &server.display).stdin(Stdio::null());
    let output = glpick.stdout(closed).output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !error.to_lowercase().contains("pipe"), "{error}");
}
