//! Round shapes with normals, in place of GLU's quadrics.

use crate::gl::{self, Gl};
use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

const SIDES: usize = 24;

/// x and z round the unit circle. The last point is the first again, so there is no crack.
static CIRCLE: LazyLock<[(f32, f32); SIDES + 1]> =
    LazyLock::new(|| std::array::from_fn(|i| (TAU * (i % SIDES) as f32 / SIDES as f32).sin_cos()));

/// An upright capped cylinder, whose bottom is centred on `base`.
pub fn cylinder(gl: &Gl, base: [f32; 3], radius: f32, height: f32) {
    cone(gl, base, [radius, radius], height);
}

/// An upright capped cone, with one radius at the bottom and another at the top.
pub(super) fn cone(gl: &Gl, base: [f32; 3], [bottom, top]: [f32; 2], height: f32) {
    let slope = (bottom - top).atan2(height);
    let upper = Ring { radius: top, height, rise: slope };
    let lower = Ring { radius: bottom, height: 0.0, rise: slope };
    band(gl, base, [upper, lower]);
    cap(gl, base, bottom, -1.0);
    cap(gl, [base[0], base[1] + height, base[2]], top, 1.0);
}

/// A sphere.
pub fn sphere(gl: &Gl, center: [f32; 3], radius: f32) {
    const BANDS: i32 = 10;
    let ring = |index: i32| {
        let latitude = PI * (index as f32 / BANDS as f32 - 0.5);
        Ring { radius: radius * latitude.cos(), height: radius * latitude.sin(), rise: latitude }
    };
    for index in 0..BANDS {
        band(gl, center, [ring(index + 1), ring(index)]);
    }
}

/// A level circle of vertices.
struct Ring {
    radius: f32,
    height: f32,
    /// The angle by which its normals point upward.
    rise: f32,
}

/// The wall between an upper and a lower ring.
fn band(gl: &Gl, [x, y, z]: [f32; 3], rings: [Ring; 2]) {
    let normals = rings.each_ref().map(|ring| ring.rise.sin_cos());
    let mut vertices = Vec::with_capacity(2 * CIRCLE.len());
    for &(dx, dz) in CIRCLE.iter() {
        for (&Ring { radius, height, .. }, (up, out)) in rings.iter().zip(normals) {
            vertices.push([dx * out, up, dz * out, x + dx * radius, y + height, z + dz * radius]);
        }
    }
    gl.draw_vertices(gl::TRIANGLE_STRIP, &vertices);
}

/// A disc that faces up (1) or down (-1).
fn cap(gl: &Gl, [x, y, z]: [f32; 3], radius: f32, facing: f32) {
    let mut vertices = Vec::with_capacity(SIDES);
    for side in 0..SIDES {
        let (dx, dz) = CIRCLE[if facing > 0.0 { side } else { SIDES - side }];
        vertices.push([0.0, facing, 0.0, x + dx * radius, y, z + dz * radius]);
    }
    gl.draw_vertices(gl::TRIANGLE_FAN, &vertices);
}
