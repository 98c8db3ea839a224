//! `glpick doctor`, and what commands say of a machine that lacks something.

use crate::assert_says;
use crate::common::{glpick, play::printed};

#[test]
fn doctor_describes_the_driver_and_passes_both_methods() {
    let context = glpick::context::Headless::new([1, 1]).unwrap();
    let renderer = context.gl().string(glpick::gl::RENDERER).unwrap();
    let text = printed(glpick().arg("doctor"), "");
    let line = |label| text.lines().find_map(|line| line.strip_prefix(label)).unwrap().trim();
    assert!(line("driver:").starts_with(&renderer), "{text}");
    assert_says(line("channel bits:"), &["red 8, green 8, blue 8"]);
    assert!(line("name stack depth:").parse::<u32>().unwrap() >= 64);
    assert_eq!(
        ["profile:", "samples:", "select pick:", "color pick:", "verdict:"].map(line),
        ["compatibility", "0", "ok", "ok", "both methods work on this machine"]
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use crate::common::play::feed;
    use crate::failure;
    use serde_json::Value;

    /// llvmpipe then skips the depth test, which colour IDs need and selection does not.
    const BROKEN: [(&str, &str); 3] =
        [("LIBGL_ALWAYS_SOFTWARE", "1"), ("GALLIUM_DRIVER", "llvmpipe"), ("LP_PERF", "no_depth")];

    #[test]
    fn doctor_fails_the_method_that_a_broken_driver_gets_wrong() {
        let output = feed(glpick().args(["doctor", "--json"]).envs(BROKEN), "");
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), report["select"].as_str()), (Some(1), Some("ok")));
        assert_says(report["color"].as_str().unwrap(), &["failed", "in place of [7, 1] at 0.25"]);
        assert_says(report["verdict"].as_str().unwrap(), &["color method fails", "software"]);
    }

    /// A script makes no pick that it does not ask for, so it has no check to fail.
    #[test]
    fn play_keeps_its_method_on_a_broken_driver() {
        let flags = ["play", "-", "--method", "color", "--size", "64x64"];
        let text = printed(glpick().args(flags).envs(BROKEN), "probe 5 5");
        assert!(text.starts_with("color:"), "{text}");
    }

    #[test]
    fn a_missing_display_is_named_with_what_to_do() {
        let folder = tempfile::tempdir().unwrap();
        let nowhere = folder.path().join("gone");
        for (command, cause) in [
            (&mut glpick(), "neither DISPLAY nor WAYLAND_DISPLAY"),
            (glpick().env("DISPLAY", "nonsense"), "X server"),
            (glpick().env("WAYLAND_DISPLAY", nowhere), "compositor"),
        ] {
            assert_says(&failure(1, command, ""), &["no display", cause, "glpick play"]);
        }
    }

    #[test]
    fn a_missing_driver_or_profile_is_named_with_how_to_get_software_rendering() {
        for (variable, value, missing) in [
            ("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json", "no working OpenGL driver"),
            ("MESA_GL_VERSION_OVERRIDE", "3.3FC", "no compatibility profile"),
        ] {
            for words in [&["doctor"][..], &["play", "-"]] {
                let mut glpick = glpick();
                glpick.args(words).env("LIBGL_ALWAYS_SOFTWARE", "1").env(variable, value);
                let message = failure(1, &mut glpick, "state");
                assert_says(&message, &[missing, "apt install", "LIBGL_ALWAYS_SOFTWARE=1"]);
            }
        }
    }
}
