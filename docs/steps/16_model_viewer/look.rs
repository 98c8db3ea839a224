//! The visible frame. It needs no names, so it is drawn from display lists.

use crate::model::{Group, Model, Triangle};
use cgmath::Vector3;
use glpick::picking::View;
use glpick::{Gl, gl};

/// Compiling more at once would freeze the window.
const TRIANGLES_PER_BATCH: usize = 100_000;

const NO_GLOW: [f32; 4] = [0.0, 0.0, 0.0, 1.0];
const OBJECT_GLOW: [f32; 4] = [0.07, 0.07, 0.05, 1.0];
const GROUP_GLOW: [f32; 4] = [0.2, 0.18, 0.1, 1.0];

const AXIS_COLORS: [[f32; 3]; 3] = [[0.9, 0.15, 0.15], [0.15, 0.9, 0.15], [0.15, 0.15, 0.9]];
/// The length of the little axes, as a share of the frame's height.
const AXIS_LENGTH: f64 = 0.05;

/// The display lists of one model.
#[derive(Default)]
pub struct Lists {
    lists: Vec<List>,
    /// How many of the model's triangles are in them.
    compiled: usize,
}

/// Some or all of one group's triangles.
struct List {
    id: u32,
    group: usize,
}

impl Lists {
    pub fn is_complete(&self, model: &Model) -> bool {
        self.compiled == model.triangles.len()
    }

    pub fn compile_batch(&mut self, gl: &Gl, model: &Model) {
        let end = model.triangles.len().min(self.compiled + TRIANGLES_PER_BATCH);
        let batch = &model.triangles[self.compiled..end];
        for triangles in batch.chunk_by(|a, b| a.group == b.group) {
            self.lists.push(List { id: compile(gl, triangles), group: triangles[0].group });
        }
        self.compiled = end;
    }

    pub fn clear(&mut self, gl: &Gl) {
        for list in self.lists.drain(..) {
            gl.DeleteLists(list.id, 1);
        }
        self.compiled = 0;
    }

    pub fn draw(&self, gl: &Gl, model: &Model, lit_group: Option<usize>) {
        let lit = lit_group.map(|index| &model.groups[index]);
        // Pushed back a little, so that marks on the surface are visible.
        gl.Enable(gl::POLYGON_OFFSET_FILL);
        gl.PolygonOffset(1.0, 1.0);
        for list in &self.lists {
            let glow = glow(&model.groups[list.group], lit);
            // SAFETY: an emission is four floats.
            unsafe { gl.Materialfv(gl::FRONT_AND_BACK, gl::EMISSION, glow.as_ptr()) };
            gl.CallList(list.id);
        }
        gl.Disable(gl::POLYGON_OFFSET_FILL);
    }
}

fn compile(gl: &Gl, triangles: &[Triangle]) -> u32 {
    let id = gl.GenLists(1);
    gl.NewList(id, gl::COMPILE);
    gl.Begin(gl::TRIANGLES);
    for triangle in triangles {
        gl.Color3fv(&triangle.color);
        gl.Normal3dv(triangle.normal().as_ref());
        for corner in &triangle.corners {
            gl.Vertex3fv(corner);
        }
    }
    gl.End();
    gl.EndList();
    id
}

/// The lit group glows, and the rest of its object glows a little.
fn glow(group: &Group, lit: Option<&Group>) -> [f32; 4] {
    match lit {
        Some(lit) if lit.object == group.object && lit.number == group.number => GROUP_GLOW,
        Some(lit) if lit.object == group.object => OBJECT_GLOW,
        _ => NO_GLOW,
    }
}

/// Paints a triangle yellow, with a brown outline.
pub fn mark_triangle(gl: &Gl, triangle: &Triangle) {
    gl.PushAttrib(gl::ENABLE_BIT);
    gl.Disable(gl::LIGHTING);
    gl.Color3f(1.0, 0.85, 0.1);
    gl.draw_vertices(gl::TRIANGLES, &triangle.corners);
    gl.Disable(gl::DEPTH_TEST);
    gl.Color3f(0.45, 0.25, 0.0);
    gl.draw_vertices(gl::LINE_LOOP, &triangle.corners);
    gl.PopAttrib();
}

/// Puts a black dot and a little set of axes on a point.
pub fn mark_point(gl: &Gl, point: [f64; 3]) {
    let [_, _, width, height] = gl.viewport();
    let view = View::current(gl, [width as u32, height as u32]);
    let length = AXIS_LENGTH * f64::from(height) * view.pixel_size(point);

    gl.PushAttrib(gl::ENABLE_BIT | gl::LINE_BIT | gl::POINT_BIT);
    gl.Disable(gl::LIGHTING);
    gl.Disable(gl::DEPTH_TEST);
    gl.LineWidth(2.0);
    gl.Begin(gl::LINES);
    for (axis, color) in AXIS_COLORS.iter().enumerate() {
        let mut end = Vector3::from(point);
        end[axis] += length;
        gl.Color3fv(color);
        gl.Vertex3dv(&point);
        gl.Vertex3dv(end.as_ref());
    }
    gl.End();

    gl.PointSize(5.0);
    gl.Color3f(0.0, 0.0, 0.0);
    gl.Begin(gl::POINTS);
    gl.Vertex3dv(&point);
    gl.End();
    gl.PopAttrib();
}
