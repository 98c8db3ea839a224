//! Three handles around the selection, one for each axis.

use crate::shape::{self, Shape};
use crate::world::Object;
use cgmath::{Matrix3, Matrix4, One, Vector3};
use glpick::picking::View;
use glpick::{Gl, Names};
use std::f64::consts::TAU;

pub const AXES: [&str; 3] = ["x", "y", "z"];
const COLORS: [[f32; 3]; 3] = [[1.0, 0.2, 0.2], [0.25, 0.95, 0.25], [0.25, 0.5, 1.0]];
const LIT: [f32; 3] = [1.0, 1.0, 0.1];
/// A handle's length, as a share of the frame's shorter side.
const SHARE_OF_FRAME: f64 = 0.2;

// The sizes of a handle's parts, for a handle of length 1.
const SHAFT_RADIUS: f64 = 0.02;
const ARROWHEAD_RADIUS: f64 = 0.08;
const RING_THICKNESS: f64 = 0.022;
const KNOB_SIDE: f64 = 0.14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    Rotate,
    Scale,
}

#[derive(Clone)]
pub struct Handles {
    pub tool: Tool,
    pub center: Vector3<f64>,
    /// Column `n` is the direction of handle `n`.
    pub axes: Matrix3<f64>,
    /// In the scene's units.
    pub length: f64,
    /// The handle that is drawn in yellow.
    pub lit: Option<usize>,
    /// How many times its own length that handle is pulled out, while it scales.
    pub stretch: f64,
}

impl Handles {
    /// At the middle of the selection, if there is one.
    pub fn around(gl: &Gl, selected: &[&Object], tool: Tool) -> Option<Handles> {
        let last = selected.last()?;
        let sum: Vector3<f64> = selected.iter().map(|object| object.position).sum();
        let center = sum / selected.len() as f64;
        // Along the world's axes, scaling would shear an object that has been turned.
        let axes = if tool == Tool::Scale { last.rotation.into() } else { Matrix3::one() };

        let [_, _, width, height] = gl.viewport();
        let view = View::current(gl, [width as u32, height as u32]);
        // NEW: the same number of pixels long, however far away.
        let pixels = SHARE_OF_FRAME * f64::from(width.min(height));
        let length = pixels * view.pixel_size(center.into());
        Some(Handles { tool, center, axes, length, lit: None, stretch: 1.0 })
    }

    /// Draws each under its axis's number.
    pub fn draw(&self, gl: &Gl, names: &mut Names) {
        for (axis, color) in COLORS.iter().enumerate() {
            let is_lit = self.lit == Some(axis);
            if !names.is_picking() {
                gl.Color3fv(if is_lit { &LIT } else { color });
            }
            let stretch = if is_lit { self.stretch } else { 1.0 };
            gl.PushMatrix();
            self.stand_along(gl, axis);
            names.with(axis as u32, |_| self.draw_one(gl, stretch));
            gl.PopMatrix();
        }
    }

    /// The shapes stand along y, and are 1 long. This puts such a shape on `axis`.
    fn stand_along(&self, gl: &Gl, axis: usize) {
        let x = self.axes[(axis + 2) % 3];
        let y = self.axes[axis];
        let z = self.axes[(axis + 1) % 3];
        gl.Translated(self.center.x, self.center.y, self.center.z);
        gl.MultMatrixd(Matrix4::from(Matrix3::from_cols(x, y, z) * self.length).as_ref());
    }

    fn draw_one(&self, gl: &Gl, stretch: f64) {
        match self.tool {
            Tool::Move => {
                draw_shaft(gl, 0.8);
                shape::spin(gl, 16, &[[0.0, 0.75], [ARROWHEAD_RADIUS, 0.75], [0.0, 1.0]]);
            }
            Tool::Rotate => shape::spin(gl, 64, &shape::arc([1.0, 0.0], RING_THICKNESS, TAU, 6)),
            Tool::Scale => {
                draw_shaft(gl, stretch);
                gl.Translated(0.0, stretch, 0.0);
                gl.Scaled(KNOB_SIDE, KNOB_SIDE, KNOB_SIDE);
                Shape::Cube.draw(gl);
            }
        }
    }
}

/// Shafts leave the middle free, so that one that points away can be seen and grabbed.
fn draw_shaft(gl: &Gl, end: f64) {
    let start = 0.2 * end;
    shape::spin(gl, 8, &[[0.0, start], [SHAFT_RADIUS, start], [SHAFT_RADIUS, end]]);
}
