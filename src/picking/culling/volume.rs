//! The six planes around what a pass can see.

use super::Bounds;
use super::occlusion::{self, Edge};
use crate::gl::{Gl, precise};
use crate::picking::{Region, pick_matrix};
use cgmath::{Matrix, Matrix4, SquareMatrix};

/// How much of its terms' size GL's single-precision sums may be off by.
const ROUNDING: f64 = 1e-6;

/// A view frustum, or the thin part of it behind a region. See
/// [`Names::volume`](crate::Names::volume).
#[derive(Debug, Clone)]
pub struct Volume {
    /// Left, right, bottom, top, near and far.
    pub(super) planes: [Plane; 6],
    /// Only in a colour pass. Selection sees through objects, and no one object fills a frame.
    pub(super) edges: Option<[Edge; 4]>,
}

/// A point is inside when `equation · (x, y, z, 1)` is not negative.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plane {
    pub equation: [f64; 4],
    slack: [f64; 4],
}

impl Volume {
    pub(crate) fn of_frame(gl: &Gl) -> Volume {
        Volume::new(gl, Matrix4::identity(), |_| None)
    }

    /// The projection holds the pick matrix already. This only adds a pixel all round.
    pub(crate) fn of_select_pass(gl: &Gl, region: Region) -> Volume {
        let [x, y] = [region.width, region.height].map(|n| f64::from(n) / f64::from(n + 2));
        Volume::new(gl, Matrix4::from_nonuniform_scale(x, y, 1.0), |_| None)
    }

    /// With a pixel to spare all round, since the rasteriser snaps vertices to a grid.
    pub(crate) fn of_region(gl: &Gl, Region { x, y, width, height }: Region) -> Volume {
        let wider = Region { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
        Volume::new(gl, precise(pick_matrix(wider, gl.viewport())), occlusion::edges)
    }

    fn new(gl: &Gl, crop: Matrix4<f64>, edges: fn(Matrix4<f64>) -> Option<[Edge; 4]>) -> Volume {
        let (projection, modelview) = (precise(gl.projection()), precise(gl.modelview()));
        let clip = crop * projection * modelview;
        // Large terms may cancel in that product, but their rounding errors do not.
        let error = unsigned(crop) * unsigned(projection) * unsigned(modelview) * ROUNDING;
        // GL keeps what has -w <= x, y, z <= w. Each of those six tests is a plane.
        let tests = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0), (2, 1.0), (2, -1.0)];
        let planes = tests.map(|(axis, sign)| Plane {
            equation: (clip.row(3) + clip.row(axis) * sign).into(),
            slack: (error.row(3) + error.row(axis)).into(),
        });
        Volume { planes, edges: edges(clip) }
    }

    /// False only if all of `bounds` is outside. A box near a corner may pass and be outside.
    pub fn touches(&self, bounds: Bounds) -> bool {
        !self.planes.iter().any(|Plane { equation, slack }| {
            // Try the corner that is furthest inside this plane.
            let mut inside = equation[3] + slack[3];
            for axis in 0..3 {
                let end = if equation[axis] < 0.0 { bounds.min[axis] } else { bounds.max[axis] };
                let reach = bounds.min[axis].abs().max(bounds.max[axis].abs());
                inside += equation[axis] * f64::from(end) + slack[axis] * f64::from(reach);
            }
            inside < 0.0
        })
    }
}

fn unsigned(Matrix4 { x, y, z, w }: Matrix4<f64>) -> Matrix4<f64> {
    Matrix4 { x: x.map(f64::abs), y: y.map(f64::abs), z: z.map(f64::abs), w: w.map(f64::abs) }
}
