//! Vertices and edges, which are too thin to point at. Chapter 17 explains `closest`.

use crate::model::Model;
use glpick::picking::{Reach, closest};
use glpick::{Error, Gl, Method, Names, Pixel, gl};

/// How far from the pointer to look, in pixels. In a fine mesh the last holds thousands of edges,
/// so the small circles come first.
const RADII: [u32; 3] = [1, 3, 10];

/// What the user is looking for, besides the triangle.
#[derive(Clone, Copy)]
pub enum Kind {
    Vertex,
    Edge,
}

#[derive(Clone, Copy)]
pub enum Part {
    Vertex([f32; 3]),
    Edge([f32; 3], [f32; 3]),
}

impl Part {
    /// The visible one that is closest to the pointer.
    pub fn closest(
        gl: &Gl,
        model: &Model,
        kind: Kind,
        at: Pixel,
        frame: [u32; 2],
    ) -> Result<Option<Part>, Error> {
        let draw = |names: &mut Names| draw_named(gl, names, model, kind);
        for radius in RADII {
            // Selection would need a colour pass too, to learn which of its many hits are visible.
            let hit = closest(gl, Method::Color, Reach::Visible, at, radius, frame, draw)?;
            if let Some(hit) = hit {
                return Ok(Some(Part::named(model, kind, hit.names[0])));
            }
        }
        Ok(None)
    }

    /// The parts of triangle `t` have the names `3t`, `3t + 1` and `3t + 2`.
    fn named(model: &Model, kind: Kind, name: u32) -> Part {
        let corners = model.triangles[name as usize / 3].corners;
        let corner = name as usize % 3;
        match kind {
            Kind::Vertex => Part::Vertex(corners[corner]),
            Kind::Edge => Part::Edge(corners[corner], corners[(corner + 1) % 3]),
        }
    }

    fn draw(self, gl: &Gl) {
        match self {
            Part::Vertex(point) => gl.draw_vertices(gl::POINTS, &[point]),
            Part::Edge(from, to) => gl.draw_vertices(gl::LINES, &[from, to]),
        }
    }

    pub fn mark(self, gl: &Gl) {
        gl.PushAttrib(gl::ENABLE_BIT | gl::LINE_BIT | gl::POINT_BIT);
        gl.Disable(gl::LIGHTING);
        gl.Disable(gl::DEPTH_TEST);
        gl.PointSize(10.0);
        gl.LineWidth(4.0);
        gl.Color3f(1.0, 0.2, 0.7);
        self.draw(gl);
        gl.PopAttrib();
    }

    pub fn describe(self, model: &Model) -> String {
        let in_file = |point: [f32; 3]| model.scale.describe(point.map(f64::from));
        match self {
            Part::Vertex(point) => format!("vertex {}", in_file(point)),
            Part::Edge(from, to) => format!("edge {} to {}", in_file(from), in_file(to)),
        }
    }
}

fn draw_named(gl: &Gl, names: &mut Names, model: &Model, kind: Kind) {
    let near = model.index.touching(&names.volume());

    // NEW: the faces have no name, so they only hide. They stand back from their own edges.
    gl.PushAttrib(gl::POLYGON_BIT);
    gl.Enable(gl::POLYGON_OFFSET_FILL);
    gl.PolygonOffset(1.5, 1.0);
    let mut corners = Vec::new();
    for &triangle in &near {
        corners.extend(model.triangles[triangle as usize].corners);
    }
    gl.draw_vertices(gl::TRIANGLES, &corners);
    gl.PopAttrib();

    for triangle in near {
        for name in 3 * triangle..3 * triangle + 3 {
            names.with(name, |_| Part::named(model, kind, name).draw(gl));
        }
    }
}
