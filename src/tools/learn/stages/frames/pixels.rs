//! The last comparison: the pictures themselves, for whatever the others do not look at.

use super::pair::Frames;
use crate::gl;
use crate::tools::inspector::report::{Picture, Style};
use crate::tools::inspector::words::constant;
use crate::tools::learn::stages::fault::{Check, are_near, fault, on_or_off};

/// Squares of this many pixels are compared by their mean colour, which a texture's filter and
/// the number of sides hardly change.
const SQUARE: u32 = 10;
/// So many squares may differ, as at an outline or a face.
const SQUARES_ALLOWED: usize = 6;
/// How many levels a mean colour may be off, with smooth shading and with flat.
const SMOOTH_TOLERANCE: f32 = 60.0;
const FLAT_TOLERANCE: f32 = 90.0;

pub fn check(frames: &Frames) -> Check {
    let (own, expected) = (frames.own.report, frames.expected.report);
    let tolerance = if own.is_flat_shaded { FLAT_TOLERANCE } else { SMOOTH_TOLERANCE };
    let [columns, rows] = expected.picture.size.map(|side| side / SQUARE);
    let differs = |square: &u32| {
        let (left, top) = (square % columns * SQUARE, square / columns * SQUARE);
        !are_near(&mean(&own.picture, left, top), &mean(&expected.picture, left, top), tolerance)
    };
    let count = (0..columns * rows).filter(differs).count();
    if count <= SQUARES_ALLOWED {
        return Ok(());
    }
    let share = (100.0 * count as f32 / (columns * rows) as f32).ceil();
    let failure = fault(
        format!("About {share}% of your picture differs from the solution's."),
        "With the same shapes and camera, the two should look alike.",
    );
    match other_switch(frames) {
        Some(difference) => failure.because(difference).advise("Set it as the solution has it."),
        None => failure.advise(
            "Take out calls that the pages do not ask for, such as gl.Viewport, gl.PolygonMode, \
             gl.ColorMask and gl.TexEnvi. The picture shows where the frames differ.",
        ),
    }
}

/// Every second pixel each way is enough for a mean.
fn mean(picture: &Picture, left: u32, top: u32) -> [f32; 3] {
    let mut sum = [0.0; 3];
    let side = SQUARE / 2;
    for sample in 0..side * side {
        let [red, green, blue] = picture.pixel(left + sample % side * 2, top + sample / side * 2);
        sum = [sum[0] + f32::from(red), sum[1] + f32::from(green), sum[2] + f32::from(blue)];
    }
    sum.map(|channel| channel / (side * side) as f32)
}

/// Names a switch that the solution never changes, and the student's frame has the other way.
fn other_switch(frames: &Frames) -> Option<String> {
    let solution = &frames.expected.report.styles;
    Style::SWITCHES.into_iter().find_map(|switch| {
        let is_on = solution[0].is_on(switch);
        // No frame depends on dithering.
        if switch == gl::DITHER || solution.iter().any(|style| style.is_on(switch) != is_on) {
            return None;
        }
        let object = frames.own.first_with(|style| style.is_on(switch) != is_on)?;
        let (name, seen, right) = (constant(switch), on_or_off(!is_on), on_or_off(is_on));
        Some(format!("{name} is {seen} while {object} is drawn. The solution has it {right}."))
    })
}
