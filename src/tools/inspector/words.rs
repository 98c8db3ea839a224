//! Names and numbers as people read them.

use crate::gl::{self, watch};
use crate::picking::Method;
use cgmath::{Matrix, Matrix4};

/// Gives names a text.
pub(crate) type Labels<'a> = &'a dyn Fn(&[u32]) -> String;

/// Names with no labels: `[2, 3]` is `2 → 3`.
pub(crate) fn numbered(names: &[u32]) -> String {
    let numbers: Vec<_> = names.iter().map(u32::to_string).collect();
    if numbers.is_empty() { "(no name)".into() } else { numbers.join(" → ") }
}

/// `1 hit`, `2 hits`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A number to so many decimal places, and never -0.
pub(crate) fn rounded(number: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    (number * scale).round() / scale + 0.0
}

/// A matrix as it is written on paper, with its numbers in columns.
pub(crate) fn matrix_rows(matrix: Matrix4<f64>) -> [String; 4] {
    std::array::from_fn(|row| {
        let numbers: [f64; 4] = matrix.row(row).into();
        numbers.map(|number| format!("{:>9.2}", rounded(number, 2))).concat()
    })
}

/// A colour as three bytes.
pub(crate) fn bytes(color: [f32; 4]) -> String {
    let [red, green, blue, _] = color.map(|channel| (channel * 255.0).round());
    format!("({red}, {green}, {blue})")
}

pub(crate) fn duration(micros: f64) -> String {
    if micros < 1000.0 { format!("{micros:.0} µs") } else { format!("{:.1} ms", micros / 1000.0) }
}

pub(crate) fn title(method: Method) -> &'static str {
    match method {
        Method::Select => "GL_SELECT",
        Method::Color => "colour IDs",
    }
}

/// The name of a `GLenum`.
pub(crate) fn constant(value: u32) -> String {
    match value {
        gl::ONE => "GL_ONE".into(),
        gl::MULTISAMPLE => "GL_MULTISAMPLE".into(),
        gl::SAMPLES => "GL_SAMPLES".into(),
        gl::FRAMEBUFFER_SRGB => "GL_FRAMEBUFFER_SRGB".into(),
        _ => watch::constants()
            .find(|&(known, name)| known == value && !name.ends_with("_BIT"))
            .map_or(format!("{value:#x}"), |(_, name)| name.into()),
    }
}
