//! What a projection matrix can see, as a shape in the world.

use crate::gl::highlight::highlight;
use crate::gl::{self, Gl};
use cgmath::{Matrix4, SquareMatrix, Vector3, vec4};
use egui::Color32;

/// Normalised device coordinates: the middle of the view, and its corners in a closed loop.
pub(super) const MIDDLE: [f64; 2] = [0.0, 0.0];
const CORNERS: [[f64; 2]; 5] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
/// It stands in for a far plane at infinity.
const VERY_FAR: f64 = 1e9;
/// The edges are a pixel wide for each so many pixels of the picture's width.
const PIXELS_FOR_A_LINE: f32 = 300.0;
const HIDDEN_EDGE_OPACITY: f32 = 0.25;

pub(super) struct Pyramid {
    clip_to_world: Matrix4<f64>,
    /// How far in front of the eye its near plane is.
    pub near: f64,
    pub far: f64,
}

impl Pyramid {
    /// Of a matrix that is no projection at all, it makes a small box.
    pub fn new(projection: Matrix4<f64>, eye_to_world: Matrix4<f64>) -> Pyramid {
        let to_eye = projection.invert().filter(Matrix4::is_finite).unwrap_or(Matrix4::identity());
        let distance_of = |z: f64| {
            let point = to_eye * vec4(0.0, 0.0, z, 1.0);
            (-point.z / point.w).clamp(-VERY_FAR, VERY_FAR)
        };
        let clip_to_world = eye_to_world * to_eye;
        let near = distance_of(-1.0);
        let far = distance_of(1.0);
        if near.is_nan() || far.is_nan() {
            return Pyramid { clip_to_world, near: 0.0, far: 1.0 };
        }
        Pyramid { clip_to_world, near, far }
    }

    /// The point at this distance from the eye that lands on these normalised device coordinates.
    pub fn point(&self, [x, y]: [f64; 2], distance: f64) -> Vector3<f64> {
        let at_depth = |z: f64| {
            let point = self.clip_to_world * vec4(x, y, z, 1.0);
            point.truncate() / point.w
        };
        let on_near = at_depth(-1.0);
        let on_far = at_depth(1.0);
        on_near + (on_far - on_near) * (distance - self.near) / (self.far - self.near)
    }

    /// Draws its walls and edges, from the near plane as far as `length` from the eye.
    pub fn draw(&self, gl: &Gl, length: f64, color: Color32, wall_opacity: f32) {
        let near_loop = CORNERS.map(|corner| self.point(corner, self.near));
        let far_loop = CORNERS.map(|corner| self.point(corner, length));
        let mut long_edges = Vec::new();
        for (near, far) in near_loop.into_iter().zip(far_loop) {
            long_edges.extend([near, far]);
        }
        let draw_edges = || {
            send(gl, gl::LINES, &long_edges);
            send(gl, gl::LINE_STRIP, &near_loop);
            send(gl, gl::LINE_STRIP, &far_loop);
        };
        let [_, _, width, _] = gl.viewport();
        gl.LineWidth((width as f32 / PIXELS_FOR_A_LINE).max(1.0));
        let [red, green, blue, _] = color.to_normalized_gamma_f32();
        highlight(gl, [red, green, blue, wall_opacity], || {
            send(gl, gl::TRIANGLE_STRIP, &long_edges)
        });
        highlight(gl, [red, green, blue, 1.0], draw_edges);
        highlight(gl, [red, green, blue, HIDDEN_EDGE_OPACITY], || {
            gl.Disable(gl::DEPTH_TEST);
            draw_edges();
        });
    }
}

fn send(gl: &Gl, mode: u32, points: &[Vector3<f64>]) {
    gl.Begin(mode);
    for point in points {
        gl.Vertex3dv(point.as_ref());
    }
    gl.End();
}
