//! The recorded geometry. Sums on it only explain a pick: what is hit is always GL's answer.

use super::state::State;
use crate::gl::{self, precise};
use cgmath::{Vector3, Vector4};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: [f32; 4],
    pub color: [f32; 4],
    pub normal: [f32; 3],
    pub texel: [f32; 2],
}

/// One `glBegin` to its `glEnd`, or whatever stands for one.
#[derive(Clone, Default)]
pub(crate) struct Shape {
    /// In a colour pass that uses no names, its ID.
    pub names: Rc<[u32]>,
    pub line: usize,
    pub mode: u32,
    /// Its place among the recording's vertices.
    pub vertices: Range<usize>,
    /// The same for shapes of the same vertices, wherever they are placed.
    pub key: u64,
    pub modelview: [f32; 16],
    pub state: Rc<State>,
    /// What was sent since the shape before: a colour, a normal, texture coordinates.
    pub has_color: bool,
    pub has_normal: bool,
    pub has_texels: bool,
    /// Whether the depth buffer was cleared since the shape before.
    pub follows_depth_clear: bool,
}

impl Shape {
    pub fn in_eye(&self, vertex: &Vertex) -> Vector4<f64> {
        precise(self.modelview) * Vector4::from(vertex.position.map(f64::from))
    }

    /// The corners of each of its triangles. `vertices` are its own.
    pub fn triangles<'a>(
        &self,
        vertices: &'a [Vertex],
    ) -> impl Iterator<Item = [&'a Vertex; 3]> + use<'a> {
        let mode = self.mode;
        let triangle = move |last: usize| match mode {
            gl::TRIANGLES if last % 3 == 2 => Some([last - 2, last - 1, last]),
            gl::QUADS if last % 4 >= 2 => Some([last - last % 4, last - 1, last]),
            gl::TRIANGLE_STRIP | gl::QUAD_STRIP => Some([last - 2, last - 1, last]),
            gl::TRIANGLE_FAN | gl::POLYGON => Some([0, last - 1, last]),
            _ => None,
        };
        (2..vertices.len())
            .filter_map(triangle)
            .map(|corners| corners.map(|index| &vertices[index]))
    }
}

impl Vertex {
    pub fn point(&self) -> Vector3<f32> {
        Vector4::from(self.position).truncate()
    }
}
