//! Contexts with no window, on this machine's real driver.

use crate::common::shapes::integer;
use glpick::context::{Error, Format, Headless};
use glpick::{Gl, gl};
use std::sync::Barrier;

fn headless(size: [u32; 2]) -> Headless {
    Headless::new(size).unwrap_or_else(|error| panic!("{error}"))
}

fn with_format(format: Format) -> Headless {
    Headless::with_format([8, 8], format).unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(result: Result<impl Sized, Error>) -> String {
    result.err().expect("it should be refused").to_string()
}

fn fill(gl: &Gl, color: [u8; 3]) {
    let [red, green, blue] = color.map(|byte| f32::from(byte) / 255.0);
    gl.ClearColor(red, green, blue, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT);
}

fn pixel(gl: &Gl, x: i32, y: i32) -> [u8; 3] {
    let mut rgba = [0; 4];
    // SAFETY: one RGBA pixel is four bytes.
    unsafe { gl.ReadPixels(x, y, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, rgba.as_mut_ptr().cast()) };
    [rgba[0], rgba[1], rgba[2]]
}

#[test]
fn default_context_has_selection_depth_and_eight_bits() {
    let context = headless([40, 30]);
    let gl = context.gl();
    assert_eq!(gl.viewport(), [0, 0, 40, 30]);
    assert_eq!(gl.color_bits()[..3], [8, 8, 8]);
    assert!(integer(gl, gl::DEPTH_BITS) >= 24);
    assert!(integer(gl, gl::MAX_NAME_STACK_DEPTH) >= 64);
    assert_eq!(gl.GetError(), gl::NO_ERROR);
}

#[test]
fn resize_keeps_objects_and_reaches_the_new_corner() {
    let mut context = headless([4, 4]);
    let list = context.gl().GenLists(1);
    context.resize([5000, 300]).unwrap();
    let gl = context.gl();
    assert_eq!(gl.IsList(list), gl::TRUE);
    assert_eq!(gl.viewport(), [0, 0, 5000, 300]);
    fill(gl, [10, 20, 30]);
    assert_eq!(pixel(gl, 4999, 299), [10, 20, 30]);
}

#[test]
fn impossible_size_is_refused_and_the_old_frame_stays() {
    let mut context = headless([4, 4]);
    fill(context.gl(), [1, 2, 3]);
    for size in [[0, 4], [4, 0], [1_000_000, 4], [4, u32::MAX]] {
        assert!(refusal(context.resize(size)).contains("choose a size from 1x1 to"));
    }
    assert_eq!(context.gl().viewport(), [0, 0, 4, 4]);
    assert_eq!(pixel(context.gl(), 3, 3), [1, 2, 3]);
}

#[test]
fn thread_has_one_context_at_a_time() {
    assert!(refusal(Headless::new([0, 0])).contains("0x0"));
    let first = headless([4, 4]);
    for _ in 0..2 {
        assert!(refusal(Headless::new([8, 8])).contains("already has"));
    }
    assert_eq!(first.gl().viewport(), [0, 0, 4, 4]);
    drop(first);
    assert_eq!(headless([8, 8]).gl().viewport(), [0, 0, 8, 8]);
}

#[test]
fn threads_draw_side_by_side() {
    let all_drawn = &Barrier::new(8);
    std::thread::scope(|scope| {
        for shade in 0..8 {
            scope.spawn(move || {
                let context = Headless::new([4, 4]).inspect(|c| fill(c.gl(), [shade; 3]));
                all_drawn.wait();
                assert_eq!(pixel(context.unwrap().gl(), 0, 0), [shade; 3]);
            });
        }
    });
}

#[test]
fn wish_that_no_driver_can_grant_gets_the_closest_format() {
    let context = with_format(Format { bits: [255; 4], samples: 255, srgb: true });
    assert!(context.gl().color_bits()[0] >= 8);
    assert!(integer(context.gl(), gl::DEPTH_BITS) >= 16);
}

#[test]
fn alpha_is_granted() {
    let context = with_format(Format { bits: [8; 4], ..Format::default() });
    assert_eq!(context.gl().color_bits(), [8; 4]);
}

/// These choose Mesa's renderers by its environment variables, so each runs in a new process.
#[cfg(target_os = "linux")]
mod mesa {
    use super::*;
    use std::process::Command;

    /// Runs `check` in a copy of this test that has `variables` set.
    fn with_variables(variables: &[(&str, &str)], check: impl FnOnce()) {
        if std::env::var_os("GLPICK_TEST_CHILD").is_some() {
            return check();
        }
        let output = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", std::thread::current().name().unwrap()])
            .env("GLPICK_TEST_CHILD", "1")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("MESA_LOADER_DRIVER_OVERRIDE")
            .env_remove("MESA_GL_VERSION_OVERRIDE")
            .env_remove("MESA_EXTENSION_MAX_YEAR")
            .envs([("LIBGL_ALWAYS_SOFTWARE", "1"), ("GALLIUM_DRIVER", "llvmpipe")])
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains("1 passed"), "{report}");
    }

    #[test]
    fn narrow_and_wide_channels_are_granted() {
        with_variables(&[], || {
            for bits in [[5, 6, 5, 0], [8, 8, 8, 0], [10, 10, 10, 0], [10, 10, 10, 2]] {
                let context = with_format(Format { bits, ..Format::default() });
                assert_eq!(context.gl().color_bits(), bits.map(u32::from));
                assert_eq!(integer(context.gl(), gl::SAMPLES), 0);
            }
        });
    }

    #[test]
    fn samples_are_granted() {
        with_variables(&[], || {
            let context = with_format(Format { samples: 4, ..Format::default() });
            assert_eq!(integer(context.gl(), gl::SAMPLES), 4);
        });
    }

    #[test]
    fn srgb_frame_brightens_what_is_drawn() {
        with_variables(&[], || {
            let context = with_format(Format { srgb: true, ..Format::default() });
            context.gl().Enable(gl::FRAMEBUFFER_SRGB);
            fill(context.gl(), [128; 3]);
            context.gl().Disable(gl::FRAMEBUFFER_SRGB);
            assert!(pixel(context.gl(), 0, 0)[0].abs_diff(188) <= 1);
        });
    }

    #[test]
    fn driver_from_1998_gives_a_context() {
        let old = [("MESA_GL_VERSION_OVERRIDE", "1.2"), ("MESA_EXTENSION_MAX_YEAR", "1998")];
        with_variables(&old, || {
            assert!(headless([4, 4]).gl().string(gl::VERSION).unwrap().starts_with("1.2"));
        });
    }

    #[test]
    fn core_only_driver_is_explained() {
        with_variables(&[("MESA_GL_VERSION_OVERRIDE", "3.3FC")], || {
            let message = refusal(Headless::new([4, 4]));
            assert!(message.contains("no compatibility profile"), "{message}");
        });
    }

    #[test]
    fn missing_driver_is_explained() {
        with_variables(&[("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json")], || {
            let message = refusal(Headless::new([4, 4]));
            assert!(message.contains("no working OpenGL driver"), "{message}");
            assert!(message.contains("apt install") && message.contains("LIBGL_ALWAYS_SOFTWARE"));
        });
    }
}
