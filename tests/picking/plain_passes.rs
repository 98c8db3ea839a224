//! The two plain passes: one pass for a pick, and each method's own answer.

use crate::common::shapes::{flat, names, rectangle, region};
use crate::integer;
use glpick::picking::{color, select};
use glpick::{Error, Gl, Names, Region, gl};

const ALL: Region = Region { x: 0, y: 0, width: 16, height: 16 };
const PIXEL: Region = Region { x: 8, y: 8, width: 1, height: 1 };

/// Object 30 is the nearest, and enters the pixel without reaching its centre.
fn draw(gl: &Gl, names: &mut Names) {
    names.with(10, |_| rectangle(gl, ALL, 0.9));
    names.with(20, |_| rectangle(gl, ALL, 0.7));
    names.with(30, |_| gl.Rectf(0.0, 0.0, 8.3, 16.0));
}

#[test]
fn selection_draws_once_and_gives_its_records_nearest_first() {
    let context = flat([16, 16]);
    let gl = context.gl();
    gl.Translatef(0.0, 0.0, 0.05);
    let mut modes = Vec::new();
    let hits = select::pick(gl, PIXEL, |names| {
        modes.push(integer(gl, gl::RENDER_MODE) as u32);
        draw(gl, names);
    });
    assert_eq!(names(&hits.unwrap()), [[30], [20], [10]]);
    assert_eq!(modes, [gl::SELECT]);
}

#[test]
fn the_color_pass_draws_once_with_the_ids_1_2_3() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let mut colors = Vec::new();
    let hits = color::pick(gl, PIXEL, |names| {
        for name in [7, 8, 9] {
            names.with(name, |_| {
                let mut color = [0.0; 4];
                // SAFETY: a colour is four floats.
                unsafe { gl.GetFloatv(gl::CURRENT_COLOR, color.as_mut_ptr()) };
                colors.push(color.map(|level| (level * 255.0).round() as u8));
            });
        }
        draw(gl, names);
    });
    assert_eq!(names(&hits.unwrap()), [[20]]);
    assert_eq!(colors, [[1, 0, 0, 255], [2, 0, 0, 255], [3, 0, 0, 255]]);
}

#[test]
fn a_color_that_no_object_has_is_an_error() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let outcome = color::pick(gl, PIXEL, |_| {
        gl.Color3ub(9, 0, 0);
        rectangle(gl, ALL, 0.5);
    });
    assert_eq!(outcome, Err(Error::UnknownColor { id: 9 }));
}

#[test]
fn the_select_buffer_grows_after_an_overflow() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let hits = select::pick(gl, PIXEL, |names| {
        for name in 0..900 {
            names.with(name, |_| rectangle(gl, ALL, 0.05 + name as f32 / 1000.0));
        }
    });
    assert!(names(&hits.unwrap()).into_iter().eq((0..900).map(|name| [name])));
}

#[test]
fn a_region_outside_the_viewport_is_a_miss() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let outside = region(16, 3, 4, 4);
    assert!(select::pick(gl, outside, |names| draw(gl, names)).unwrap().is_empty());
    assert!(color::pick(gl, outside, |names| draw(gl, names)).unwrap().is_empty());
}
