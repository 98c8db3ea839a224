//! The six planes around what a pass can see.

use super::bounds::Bounds;
use crate::gl::precise;
use crate::picking::names::{Names, Purpose};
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
}

/// A point is inside when `equation · (x, y, z, 1)` is not negative.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plane {
    pub equation: [f64; 4],
    /// How far GL's rounding may move each term.
    error: [f64; 4],
}

impl Names<'_> {
    /// The space that this pass can see, in the coordinates of the current modelview matrix.
    /// What lies outside it need not be drawn.
    pub fn volume(&self) -> Volume {
        let projection = precise(self.culling_projection.unwrap_or_else(|| self.gl.projection()));
        let modelview = precise(self.gl.modelview());
        let planes = |crop| planes(crop, projection, modelview);
        let for_all_shapes = |planes| Volume { planes, triangle_planes: planes };
        match self.purpose {
            Purpose::Frame => for_all_shapes(planes(Matrix4::identity())),
            // The projection holds the pick matrix already. Selection ignores the width of a line
            // or a point, so a small margin will do for everything.
            Purpose::Select(region) => for_all_shapes(planes(margin(region, 1.0 / 32.0))),
            // A line or a point paints pixels beside it, so this has a pixel to spare all round. A
            // triangle paints a pixel only if it covers the middle, which is half a pixel in.
            Purpose::Color(region, _) => {
                let pick = precise(pick_matrix(region, self.gl.viewport()));
                Volume {
                    planes: planes(margin(region, 1.0) * pick),
                    triangle_planes: planes(margin(region, -0.25) * pick),
                }
            }
        }
    }
}

impl Volume {
    /// False only if all of `bounds` is outside. A box near a corner may pass and be outside.
    pub fn touches(&self, bounds: Bounds) -> bool {
        !self.planes.iter().any(|plane| box_is_outside(&plane.with_error_in(bounds), bounds))
    }
}

impl Plane {
    /// The equation, moved outward by as much as GL's rounding could move a point of `bounds`.
    pub fn with_error_in(&self, Bounds { min, max }: Bounds) -> [f64; 4] {
        let error =
            |axis: usize| self.error[axis] * f64::from(min[axis].abs().max(max[axis].abs()));
        let [a, b, c, d] = self.equation;
        [a, b, c, d + error(0) + error(1) + error(2) + self.error[3]]
    }
}

/// Whether even the corner that is furthest in is outside the plane.
pub(super) fn box_is_outside(plane: &[f64; 4], Bounds { min, max }: Bounds) -> bool {
    let end = |axis: usize| if plane[axis] < 0.0 { min[axis] } else { max[axis] };
    value(plane, [end(0), end(1), end(2)]) < 0.0
}

/// The value of a plane's equation at a point.
pub(super) fn value(plane: &[f64; 4], [x, y, z]: [f32; 3]) -> f64 {
    plane[0] * f64::from(x) + plane[1] * f64::from(y) + plane[2] * f64::from(z) + plane[3]
}

/// Goes in front of the region's pick matrix, and widens the region by `pixels` all round.
fn margin(region: Region, pixels: f64) -> Matrix4<f64> {
    let scale = |side: i32| f64::from(side) / (f64::from(side) + 2.0 * pixels);
    Matrix4::from_nonuniform_scale(scale(region.width), scale(region.height), 1.0)
}

/// The planes that GL would clip to, with `crop` in front of the current matrices.
fn planes(crop: Matrix4<f64>, projection: Matrix4<f64>, modelview: Matrix4<f64>) -> [Plane; 6] {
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
