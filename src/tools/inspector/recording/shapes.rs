//! The recorded geometry, and where it lands in the frame.
//!
//! These sums only explain a pick. Whether something is hit is always GL's answer.

use super::{Area, Recording, State};
use crate::gl::{self, precise};
use cgmath::{InnerSpace, Vector2, Vector4, vec2, vec3};
use std::ops::Range;
use std::rc::Rc;

/// One `glBegin` to its `glEnd`, or whatever stands for one.
#[derive(Clone)]
pub(crate) struct Shape {
    /// In a colour pass that uses no names, its ID.
    pub names: Rc<[u32]>,
    pub line: usize,
    pub mode: u32,
    /// Its place in [`Recording::vertices`].
    pub vertices: Range<usize>,
    pub color: [f32; 4],
    /// This is the one in force. That of `state` may be older.
    pub modelview: [f32; 16],
    pub state: Rc<State>,
}

impl Recording {
    /// Whether two shapes are the same vertices in the same place.
    pub(super) fn are_alike(&self, a: &Shape, b: &Shape) -> bool {
        a.modelview == b.modelview
            && self.vertices[a.vertices.clone()] == self.vertices[b.vertices.clone()]
    }

    /// A shape's vertices in eye coordinates.
    pub fn in_eye(&self, shape: &Shape) -> impl Iterator<Item = Vector4<f64>> + use<'_> {
        let modelview = precise(shape.modelview);
        let vertices = self.vertices[shape.vertices.clone()].iter();
        vertices.map(move |vertex| modelview * Vector4::from(vertex.map(f64::from)))
    }

    /// The same in clip coordinates, under the pass's own projection.
    fn in_clip(&self, shape: &Shape) -> Vec<Vector4<f64>> {
        let projection = precise(shape.state.projection);
        self.in_eye(shape).map(|vertex| projection * vertex).collect()
    }

    /// Whether all of it lies well to one side of a select pass's volume.
    pub fn is_beside_volume(&self, shape: &Shape) -> bool {
        let clip = self.in_clip(shape);
        let is_beyond =
            |axis: usize, sign: f64| clip.iter().all(|v| sign * v[axis] > 2.0 * v.w.abs());
        [0, 1].into_iter().any(|axis| is_beyond(axis, 1.0) || is_beyond(axis, -1.0))
    }

    /// Whether one of its triangles lies across the middle of a select pass's volume.
    pub fn covers_middle(&self, shape: &Shape) -> bool {
        let clip = self.in_clip(shape);
        triangles(shape.mode, clip.len()).into_iter().any(|corners| {
            let [a, b, c] = corners.map(|index| vec3(clip[index].x, clip[index].y, clip[index].w));
            let sides = [a.cross(b).z, b.cross(c).z, c.cross(a).z];
            sides.iter().all(|&side| side >= 0.0) != sides.iter().all(|&side| side <= 0.0)
        })
    }

    /// For points or lines in a select pass: their size in pixels, and how many pixels they lie
    /// from the middle of `region`.
    pub fn size_and_gap(&self, shape: &Shape, region: Area) -> Option<(f32, f64)> {
        let [width, height] = region.size;
        let in_pixels = |v: &Vector4<f64>| vec2(v.x * width, v.y * height) / (2.0 * v.w);
        let clip = self.in_clip(shape);
        let points: Vec<_> = clip.iter().filter(|v| v.w > 0.0).map(in_pixels).collect();
        let to_segment = |ends: &[Vector2<f64>]| {
            let (start, along) = (ends[0], ends[ends.len() - 1] - ends[0]);
            let share = (-start.dot(along) / along.magnitude2().max(1e-12)).clamp(0.0, 1.0);
            (start + along * share).magnitude()
        };
        let State { point_size, line_width, .. } = *shape.state;
        let (size, gaps): (f32, Vec<f64>) = match shape.mode {
            gl::POINTS => (point_size, points.chunks(1).map(to_segment).collect()),
            gl::LINES => (line_width, points.chunks(2).map(to_segment).collect()),
            gl::LINE_STRIP | gl::LINE_LOOP => {
                (line_width, points.windows(2).map(to_segment).collect())
            }
            _ => return None,
        };
        Some((size, gaps.into_iter().reduce(f64::min)?))
    }
}

/// The corners of the triangles that `count` vertices make in a `glBegin` mode.
fn triangles(mode: u32, count: usize) -> Vec<[usize; 3]> {
    let triangle = |last: usize| match mode {
        gl::TRIANGLES if last % 3 == 2 => Some([last - 2, last - 1, last]),
        gl::QUADS if last % 4 >= 2 => Some([last - last % 4, last - 1, last]),
        gl::TRIANGLE_STRIP | gl::QUAD_STRIP => Some([last - 2, last - 1, last]),
        gl::TRIANGLE_FAN | gl::POLYGON => Some([0, last - 1, last]),
        _ => None,
    };
    (2..count).filter_map(triangle).collect()
}
