//! Vertices and edges, which are too thin to point at.

use crate::model::Model;
use glpick::picking::{Reach, closest};
use glpick::{Error, Gl, Method, Names, Pixel, gl};

/// How far from the pointer to look, in pixels. In a fine mesh the last holds thousands of edges,
/// so the small circles come first.
const RADII: [u32; 3] = [1, 3, 10];

/// What the user is after, besides the triangle.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Vertex,
    Edge,
}

/// A vertex, or the two ends of an edge.
pub struct Part(Vec<[f32; 3]>);

impl Part {
    /// The one that shows closest to the pointer.
    pub fn find(
        gl: &Gl,
        model: &Model,
        kind: Kind,
        at: Pixel,
        frame: [u32; 2],
    ) -> Result<Option<Part>, Error> {
        let draw = |names: &mut Names| draw_named(gl, names, model, kind);
        // Selection would need a colour pass too, to learn which of its many hits show.
        for radius in RADII {
            if let Some(hit) = closest(gl, Method::Color, Reach::Visible, at, radius, frame, draw)?
            {
                return Ok(Some(Part::new(model, kind, hit.names[0])));
            }
        }
        Ok(None)
    }

    /// Triangle `t` has the parts `3t`, `3t + 1` and `3t + 2`.
    fn new(model: &Model, kind: Kind, number: u32) -> Part {
        let corners = model.triangles[number as usize / 3].corners;
        let ends = if kind == Kind::Edge { 2 } else { 1 };
        Part((0..ends).map(|end| corners[(number as usize + end) % 3]).collect())
    }

    fn draw(&self, gl: &Gl) {
        gl.draw_vertices(if self.0.len() == 2 { gl::LINES } else { gl::POINTS }, &self.0);
    }

    pub fn mark(&self, gl: &Gl) {
        gl.PushAttrib(gl::ENABLE_BIT | gl::LINE_BIT | gl::POINT_BIT);
        gl.Disable(gl::LIGHTING);
        gl.Disable(gl::DEPTH_TEST);
        gl.PointSize(10.0);
        gl.LineWidth(4.0);
        gl.Color3f(1.0, 0.2, 0.7);
        self.draw(gl);
        gl.PopAttrib();
    }

    pub fn describe(&self, model: &Model) -> String {
        let ends: Vec<_> = self.0.iter().map(|end| model.describe(end.map(f64::from))).collect();
        let kind = if ends.len() == 2 { "edge" } else { "vertex" };
        format!("{kind} {}", ends.join(" to "))
    }
}

fn draw_named(gl: &Gl, names: &mut Names, model: &Model, kind: Kind) {
    let near = model.index.touching(&names.volume());
    // NEW: the faces have no name, so they only hide. They stand back from their own edges.
    gl.PushAttrib(gl::POLYGON_BIT);
    gl.Enable(gl::POLYGON_OFFSET_FILL);
    gl.PolygonOffset(1.5, 1.0);
    let faces = near.iter().flat_map(|&number| model.triangles[number as usize].corners);
    gl.draw_vertices(gl::TRIANGLES, &Vec::from_iter(faces));
    gl.PopAttrib();
    for number in near.iter().flat_map(|triangle| 3 * triangle..3 * triangle + 3) {
        names.with(number, |_| Part::new(model, kind, number).draw(gl));
    }
}
