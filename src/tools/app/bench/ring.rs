//! A mesh with all of its triangles in view: the ring that the model viewer's `make.py` writes.

use super::plan::{Plan, Task};
use crate::error::Error;
use crate::gl::{self, Gl};
use crate::picking::culling::TriangleIndex;
use crate::picking::{Hits, Method, Names, Pixel, Region, color, select};
use cgmath::{Deg, Matrix4, Point3, Vector3};
use std::f32::consts::{FRAC_PI_4, TAU};

const TRIED_CLICKS: u32 = 1000;
/// From one click to the next, as fractions of the frame. These cover it evenly.
const STEP_ACROSS: f64 = 0.3774;
const STEP_DOWN: f64 = 0.2849;

pub(super) struct Ring {
    triangles: Vec<[[f32; 3]; 3]>,
    index: TriangleIndex,
    clicks: Vec<Region>,
}

impl Ring {
    /// The triangles, and pixels that hit them.
    pub fn new(gl: &Gl, plan: &Plan) -> Result<Ring, Error> {
        let frame = plan.size;
        let triangles = triangles(plan.ring_steps());
        let index = TriangleIndex::new(triangles.iter().copied());
        let mut ring = Ring { triangles, index, clicks: Vec::new() };

        // The clicks are scattered over the middle of the frame. Misses are quick, so drop them.
        Ring::set_camera(gl, frame);
        for n in 0..TRIED_CLICKS {
            let scatter = |step: f64, side| f64::from(side) * (0.25 + f64::from(n) * step % 0.5);
            let at = Pixel::at(scatter(STEP_ACROSS, frame[0]), scatter(STEP_DOWN, frame[1]));
            let region = Region::click(at, 1, frame);
            if !ring.pick(gl, Method::Select, region, true)?.is_empty() {
                ring.clicks.push(region);
            }
        }
        // A very narrow frame may show only the hole, and the list must not be empty.
        ring.clicks.push(Region::click(Pixel { x: 0, y: 0 }, 1, frame));
        Ok(ring)
    }

    pub fn set_camera(gl: &Gl, [width, height]: [u32; 2]) {
        let projection = cgmath::perspective(Deg(45.0), width as f32 / height as f32, 0.4, 40.0);
        let eye = Point3::new(5.3, 5.8, 8.5);
        gl.Enable(gl::DEPTH_TEST);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(projection.as_ref());
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(Matrix4::look_at_rh(eye, [0.0; 3].into(), Vector3::unit_y()).as_ref());
    }

    pub fn click(&self, gl: &Gl, task: Task, sample: usize) -> Result<Hits, Error> {
        let region = self.clicks[sample % self.clicks.len()];
        self.pick(gl, task.method.unwrap_or_default(), region, !task.brute_force)
    }

    fn pick(&self, gl: &Gl, method: Method, region: Region, cull: bool) -> Result<Hits, Error> {
        let draw = |names: &mut Names| {
            let wanted = if cull {
                self.index.touching(&names.volume())
            } else {
                (0..self.triangles.len() as u32).collect()
            };
            let corners: Vec<_> = wanted.iter().map(|&n| self.triangles[n as usize]).collect();
            // SAFETY: GL reads `corners` only until the array is disabled.
            unsafe { gl.InterleavedArrays(gl::V3F, 0, corners.as_ptr().cast()) };
            names.push(0);
            for (nth, number) in wanted.into_iter().enumerate() {
                names.load(number);
                gl.DrawArrays(gl::TRIANGLES, 3 * nth as i32, 3);
            }
            gl.DisableClientState(gl::VERTEX_ARRAY);
            names.pop();
        };
        match method {
            Method::Select => select::pick(gl, region, draw),
            Method::Color => color::pick(gl, region, draw),
        }
    }
}

/// Two triangles for each quad, with `steps` quads round the ring and as many round its tube.
fn triangles(steps: u32) -> Vec<[[f32; 3]; 3]> {
    const RING_RADIUS: f32 = 3.0;
    let angle = |step: u32| TAU * (step % steps) as f32 / steps as f32;
    let vertex = |ring_step: u32, tube_step: u32| {
        let (round_ring, round_tube) = (angle(ring_step), angle(tube_step));
        // The tube has ripples: 12 round the ring, and 3 round itself.
        let ripple = (12.0 * round_ring + 3.0 * round_tube + FRAC_PI_4).sin();
        let tube_radius = 1.0 + 0.12 * ripple;
        let from_axis = RING_RADIUS + tube_radius * round_tube.cos();
        [from_axis * round_ring.sin(), tube_radius * round_tube.sin(), from_axis * round_ring.cos()]
    };
    let mut triangles = Vec::new();
    for i in 0..steps {
        for j in 0..steps {
            triangles.push([vertex(i, j), vertex(i + 1, j), vertex(i + 1, j + 1)]);
            triangles.push([vertex(i, j), vertex(i + 1, j + 1), vertex(i, j + 1)]);
        }
    }
    triangles
}
