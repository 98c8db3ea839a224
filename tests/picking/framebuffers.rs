//! Colour IDs in framebuffers of 5-6-5, 8 and 10 bits, with alpha and without.

use crate::common::shapes::{flat_in, names, rectangle, region};
use glpick::context::{Format, Headless};
use glpick::picking::ColorCode;
use glpick::{Gl, Method, Names, gl, pick};

const SIDE: u32 = 64;

fn context(bits: [u8; 4]) -> Headless {
    let context = flat_in([SIDE; 2], Format { bits, ..Format::default() });
    if crate::is_software(context.gl()) {
        assert_eq!(context.gl().color_bits()[..3], bits.map(u32::from)[..3]);
        assert!(context.gl().color_bits()[3] >= bits[3].into());
    }
    context
}

/// Names 1 to `count`. Every 16th, back from the last, has the next pixel of the frame.
fn crowd(gl: &Gl, names: &mut Names, count: u32) {
    names.push(1);
    for name in 1..=count {
        names.load(name);
        if (count - name).is_multiple_of(16) {
            let pixel = (count - name) / 16;
            rectangle(gl, region((pixel % SIDE) as i32, (pixel / SIDE) as i32, 1, 1), 0.5);
        }
    }
    names.pop();
}

#[test]
fn each_of_65535_objects_keeps_its_own_id_in_each_format() {
    for bits in [[5, 6, 5, 0], [8, 8, 8, 0], [8, 8, 8, 8], [10, 10, 10, 2]] {
        let context = context(bits);
        let gl = context.gl();
        // Where 5-6-5 is not to be had, the nearest is 5-5-5.
        let count = if gl.color_bits() == [5, 5, 5, 0] { 32_767 } else { 65_535 };
        let hits = pick(gl, Method::Color, region(0, 0, 37, 64), |names| crowd(gl, names, count));
        let mut found = names(&hits.unwrap());
        found.sort();
        let left_part = (0..count.div_ceil(16)).rev().filter(|pixel| pixel % SIDE < 37);
        assert!(found.into_iter().eq(left_part.map(|pixel| [count - 16 * pixel])), "{bits:?}");
    }
}

#[test]
fn one_object_more_than_there_are_colors_is_an_error_and_selection_still_works() {
    let context = context([5, 6, 5, 0]);
    let gl = context.gl();
    let colors = match gl.color_bits() {
        [5, 6, 5, 0] => 65_535,
        [5, 5, 5, 0] => 32_767,
        // Millions of names would take minutes. `context` insists on 5-6-5 from Mesa's drivers.
        _ => return,
    };
    let first_pixel =
        |method, count| pick(gl, method, region(0, 0, 1, 1), |names| crowd(gl, names, count));
    let error = first_pixel(Method::Color, colors + 1).unwrap_err();
    assert_eq!(error, glpick::Error::OutOfColors { colors });
    assert!(error.to_string().contains("more objects in one pass than"), "{error}");
    assert!(names(&first_pixel(Method::Select, colors + 1).unwrap()).contains(&vec![colors + 1]));
    assert_eq!(names(&first_pixel(Method::Color, colors).unwrap()), [[colors]]);
}

/// Naming 2³² objects would take minutes, so this paints their colours itself.
#[test]
fn ids_up_to_the_last_survive_each_framebuffer() {
    let mut random = fastrand::Rng::with_seed(27);
    for (bits, last) in [([5, 6, 5, 0], 0xffff), ([8; 4], u32::MAX), ([10, 10, 10, 2], u32::MAX)] {
        let context = context(bits);
        let gl = context.gl();
        let code = ColorCode::new(gl.color_bits());
        assert!(code.last_id() == last || !crate::is_software(gl), "{bits:?}");
        let mut ids = vec![0, 1, code.last_id()];
        ids.resize_with((SIDE * SIDE) as usize, || random.u32(..=code.last_id()));

        gl.Disable(gl::DITHER);
        gl.Disable(gl::DEPTH_TEST);
        for (pixel, &id) in (0..).zip(&ids) {
            gl.Color4fv(&code.encode(id));
            rectangle(gl, region(pixel % SIDE as i32, pixel / SIDE as i32, 1, 1), 0.5);
        }
        let (mut pixels, side) = (vec![[0u16; 4]; ids.len()], SIDE as i32);
        let into = pixels.as_mut_ptr().cast();
        // SAFETY: there are four shorts for each pixel of the frame.
        unsafe { gl.ReadPixels(0, 0, side, side, gl::RGBA, gl::UNSIGNED_SHORT, into) };
        for (pixel, id) in pixels.into_iter().zip(ids) {
            assert_eq!(code.decode(pixel), id, "{bits:?}");
        }
    }
}
