//! The six planes around what a pass can see.

use super::Bounds;
use super::occlusion::{self, Edge};
use crate::gl::{Gl, precise};
use crate::picking::{Region, pick_matrix};
use cgmath::{Matrix, Matrix4, SquareMatrix};

/// GL works in single precision, so a sum may be wrong by this fraction of its terms.
const ROUNDING: f64 = 1e-6;

/// A view frustum, or the thin part of it behind a region. See
/// [`Names::volume`](crate::Names::volume).
#[derive(Debug, Clone)]
pub struct Volume {
    /// Left, right, bottom, top, near and far.
    pub(super) planes: [Plane; 6],
    /// The same for filled triangles, which need less margin than wide lines and points.
    pub(super) triangle_planes: [Plane; 6],
    /// Only in a colour pass. Selection sees through objects, and no one object fills a frame.
    pub(super) edges: Option<[Edge; 4]>,
}

/// A point is inside when `equation · (x, y, z, 1)` is not negative.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plane {
    pub equation: [f64; 4],
    /// How far GL's rounding may move each term.
    error: [f64; 4],
}

impl Volume {
    pub(crate) fn of_frame(gl: &Gl) -> Volume {
        let planes = planes(gl, Matrix4::identity());
        Volume { planes, triangle_planes: planes, edges: None }
    }

    /// The projection holds the pick matrix already. Selection ignores the width of a line or
    /// a point, so a small margin will do for everything.
    pub(crate) fn of_select_pass(gl: &Gl, region: Region) -> Volume {
        let planes = planes(gl, margin(region, 1.0 / 32.0));
        Volume { planes, triangle_planes: planes, edges: None }
    }

    /// A line or a point paints pixels beside it, so this has a pixel to spare all round. A
    /// triangle paints a pixel only if it covers the middle, which is half a pixel in.
    pub(crate) fn of_region(gl: &Gl, region: Region) -> Volume {
        let pick = precise(pick_matrix(region, gl.viewport()));
        let wider = margin(region, 1.0) * pick;
        Volume {
            planes: planes(gl, wider),
            triangle_planes: planes(gl, margin(region, -0.25) * pick),
            edges: occlusion::edges(wider * precise(gl.projection()) * precise(gl.modelview())),
        }
    }

    /// False only if all of `bounds` is outside. A box near a corner may pass and be outside.
    pub fn touches(&self, bounds: Bounds) -> bool {
        !self.planes.iter().any(|plane| plane.excludes(bounds))
    }
}

impl Plane {
    /// Whether all of the box is outside, even the corner that is furthest in.
    pub fn excludes(&self, Bounds { min, max }: Bounds) -> bool {
        let term = |axis: usize| {
            self.term(axis, if self.equation[axis] < 0.0 { min[axis] } else { max[axis] })
        };
        term(0) + term(1) + term(2) + self.term(3, 1.0) < 0.0
    }

    pub fn excludes_point(&self, [x, y, z]: [f32; 3]) -> bool {
        self.term(0, x) + self.term(1, y) + self.term(2, z) + self.term(3, 1.0) < 0.0
    }

    /// One term of the equation, as large as GL's rounding could make it.
    fn term(&self, axis: usize, coordinate: f32) -> f64 {
        let coordinate = f64::from(coordinate);
        self.equation[axis] * coordinate + self.error[axis] * coordinate.abs()
    }
}

/// Goes in front of the region's pick matrix, and widens the region by `pixels` all round.
fn margin(region: Region, pixels: f64) -> Matrix4<f64> {
    let scale = |side: i32| f64::from(side) / (f64::from(side) + 2.0 * pixels);
    Matrix4::from_nonuniform_scale(scale(region.width), scale(region.height), 1.0)
}

/// The planes that GL would clip to, with `crop` in front of the current matrices.
fn planes(gl: &Gl, crop: Matrix4<f64>) -> [Plane; 6] {
    let projection = precise(gl.projection());
    let modelview = precise(gl.modelview());
    let clip = crop * projection * modelview;
    // Large terms may cancel in that product, but their rounding errors do not.
    let error = absolute(crop) * absolute(projection) * absolute(modelview) * ROUNDING;
    // GL keeps what has -w <= x, y, z <= w. Each of those six tests is a plane.
    let tests = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0), (2, 1.0), (2, -1.0)];
    tests.map(|(axis, sign)| Plane {
        equation: (clip.row(3) + clip.row(axis) * sign).into(),
        error: (error.row(3) + error.row(axis)).into(),
    })
}

fn absolute(Matrix4 { x, y, z, w }: Matrix4<f64>) -> Matrix4<f64> {
    Matrix4 { x: x.map(f64::abs), y: y.map(f64::abs), z: z.map(f64::abs), w: w.map(f64::abs) }
}
