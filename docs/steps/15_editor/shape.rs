//! Every shape in the editor is an outline, spun round the y axis.

use cgmath::{Vector3, vec3};
use glpick::{Gl, gl};
use std::f64::consts::{FRAC_1_SQRT_2, PI, TAU};

/// Each fits in a cube of side 1 around the origin.
#[derive(Clone, Copy)]
pub enum Shape {
    Cube,
    Ball,
    Cone,
    Drum,
}

impl Shape {
    pub fn draw(self, gl: &Gl) {
        let drum = |radius| [[0.0, -0.5], [radius, -0.5], [radius, 0.5], [0.0, 0.5]];
        match self {
            Shape::Cube => spin(gl, 4, &drum(FRAC_1_SQRT_2)),
            Shape::Ball => spin(gl, 24, &arc([0.0, 0.0], 0.5, PI, 12)),
            Shape::Cone => spin(gl, 24, &[[0.0, -0.5], [0.5, -0.5], [0.0, 0.5]]),
            Shape::Drum => spin(gl, 24, &drum(0.5)),
        }
    }
}

/// An outline that starts below `center` and goes round it by `angle`.
pub fn arc(center: [f64; 2], radius: f64, angle: f64, steps: u32) -> Vec<[f64; 2]> {
    let angles = (0..=steps).map(|step| angle * f64::from(step) / f64::from(steps));
    angles.map(|a| [center[0] + radius * a.sin(), center[1] - radius * a.cos()]).collect()
}

/// `outline` is pairs of a radius and a height, from the bottom up.
pub fn spin(gl: &Gl, sides: u32, outline: &[[f64; 2]]) {
    let point = |[radius, y]: [f64; 2], side: u32| -> Vector3<f64> {
        let angle = TAU * (f64::from(side % sides) + 0.5) / f64::from(sides);
        vec3(radius * angle.sin(), y, radius * angle.cos())
    };
    let mut vertices = Vec::new();
    for pair in outline.windows(2) {
        for side in 0..sides {
            let [a, d] = [pair[0], pair[1]].map(|at| point(at, side));
            let [b, c] = [pair[0], pair[1]].map(|at| point(at, side + 1));
            let normal = (c - a).cross(d - b);
            for at in [a, b, c, a, c, d] {
                vertices.push([normal.x, normal.y, normal.z, at.x, at.y, at.z].map(|n| n as f32));
            }
        }
    }
    // Every move of the pointer is a pick, and Mesa 22.3 leaks at each glBegin in select mode.
    gl.draw_vertices(gl::TRIANGLES, &vertices);
}
