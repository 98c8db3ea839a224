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
            // A drum with four sides. Its radius reaches to the corners.
            Shape::Cube => spin(gl, 4, &drum(FRAC_1_SQRT_2)),
            Shape::Ball => spin(gl, 24, &arc([0.0, 0.0], 0.5, PI, 12)),
            Shape::Cone => spin(gl, 24, &[[0.0, -0.5], [0.5, -0.5], [0.0, 0.5]]),
            Shape::Drum => spin(gl, 24, &drum(0.5)),
        }
    }
}

/// An outline that starts below `center` and goes round it by `angle`.
pub fn arc([x, y]: [f64; 2], radius: f64, angle: f64, steps: u32) -> Vec<[f64; 2]> {
    let mut outline = Vec::new();
    for step in 0..=steps {
        let (sin, cos) = (angle * f64::from(step) / f64::from(steps)).sin_cos();
        outline.push([x + radius * sin, y - radius * cos]);
    }
    outline
}

/// Each point of `outline` is a radius and a height. They run from the bottom up.
pub fn spin(gl: &Gl, sides: u32, outline: &[[f64; 2]]) {
    let point = |[radius, y]: [f64; 2], side: u32| -> Vector3<f64> {
        let angle = TAU * (f64::from(side % sides) + 0.5) / f64::from(sides);
        vec3(radius * angle.sin(), y, radius * angle.cos())
    };
    let mut vertices = Vec::new();
    for edge in outline.windows(2) {
        let (lower, upper) = (edge[0], edge[1]);
        for side in 0..sides {
            // One quad, anticlockwise from its lower left corner.
            let a = point(lower, side);
            let b = point(lower, side + 1);
            let c = point(upper, side + 1);
            let d = point(upper, side);
            let normal = (c - a).cross(d - b);
            for corner in [a, b, c, a, c, d] {
                let vertex = [normal.x, normal.y, normal.z, corner.x, corner.y, corner.z];
                vertices.push(vertex.map(|number| number as f32));
            }
        }
    }
    // Every move of the pointer is a pick, and Mesa 22.3 leaks at each glBegin in select mode.
    gl.draw_vertices(gl::TRIANGLES, &vertices);
}
