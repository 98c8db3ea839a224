//! The recorded geometry. Arithmetic on it only explains a pick: what is hit is always GL's answer.

use super::gl_state::GlState;
use crate::gl::{self, precise};
use cgmath::{Vector3, Vector4};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, Default)]
pub(crate) struct Vertex {
    pub position: [f32; 4],
    pub color: [f32; 4],
    pub normal: [f32; 3],
    pub texel: [f32; 2],
}

impl Vertex {
    pub fn point(&self) -> Vector3<f32> {
        Vector4::from(self.position).truncate()
    }
}

/// The vertices from one `glBegin` to its `glEnd`, or those of one call such as `glDrawArrays`.
#[derive(Clone, Default)]
pub(crate) struct Shape {
    /// In a colour pass that uses no names, its ID.
    pub names: Rc<[u32]>,
    pub line: usize,
    /// `GL_TRIANGLES`, `GL_LINES` and so on.
    pub mode: u32,
    /// Its place among the recording's vertices.
    pub vertices: Range<usize>,
    /// A hash of its mode and vertices. It is the same wherever the matrices place the shape.
    pub key: u64,
    pub modelview: [f32; 16],
    pub state: Rc<GlState>,
    /// Whether a colour was given since the shape before.
    pub has_color: bool,
    /// Likewise for a normal.
    pub has_normal: bool,
    /// Likewise for texture coordinates.
    pub has_texels: bool,
    /// Whether the depth buffer was cleared since the shape before.
    pub follows_depth_clear: bool,
}

impl Shape {
    /// One of its vertices in eye coordinates.
    pub fn in_eye(&self, vertex: &Vertex) -> Vector4<f64> {
        precise(self.modelview) * Vector4::from(vertex.position.map(f64::from))
    }

    /// One of its vertices in clip coordinates.
    pub fn in_clip(&self, vertex: &Vertex) -> Vector4<f64> {
        precise(self.state.projection) * self.in_eye(vertex)
    }

    /// Whether it is made of polygons, and not of points or lines.
    pub fn has_area(&self) -> bool {
        !matches!(self.mode, gl::POINTS | gl::LINES | gl::LINE_LOOP | gl::LINE_STRIP)
    }

    /// The corners of each of its triangles, wound as GL winds them. `vertices` are its own.
    pub fn triangles<'a>(
        &self,
        vertices: &'a [Vertex],
    ) -> impl Iterator<Item = [&'a Vertex; 3]> + use<'a> {
        let mode = self.mode;
        (2..vertices.len())
            .filter_map(move |last| triangle_ending_at(mode, last))
            .map(|corners| corners.map(|index| &vertices[index]))
    }
}

/// The triangle that the vertex with the index `last` completes, if it completes one.
fn triangle_ending_at(mode: u32, last: usize) -> Option<[usize; 3]> {
    match mode {
        gl::TRIANGLES if last % 3 == 2 => Some([last - 2, last - 1, last]),
        gl::QUADS if last % 4 >= 2 => Some([last - last % 4, last - 1, last]),
        // Every second triangle of a strip is turned round, so that all face the same way.
        gl::TRIANGLE_STRIP | gl::QUAD_STRIP if last % 2 == 1 => Some([last - 1, last - 2, last]),
        gl::TRIANGLE_STRIP | gl::QUAD_STRIP => Some([last - 2, last - 1, last]),
        gl::TRIANGLE_FAN | gl::POLYGON => Some([0, last - 1, last]),
        _ => None,
    }
}
