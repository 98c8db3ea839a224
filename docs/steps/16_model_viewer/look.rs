//! The visible frame. It needs no names, so it is drawn from display lists.

use crate::model::{Model, Triangle};
use cgmath::Vector3;
use glpick::picking::View;
use glpick::{Gl, gl};

/// Compiling more at once would freeze the window.
const TRIANGLES_PER_BATCH: usize = 100_000;

/// The display lists of one model.
#[derive(Default)]
pub struct Lists {
    /// Each list, and the group that it belongs to.
    lists: Vec<(u32, usize)>,
    /// How many of the model's triangles are in them.
    compiled: usize,
}

impl Lists {
    pub fn is_complete(&self, model: &Model) -> bool {
        self.compiled == model.triangles.len()
    }

    pub fn compile_batch(&mut self, gl: &Gl, model: &Model) {
        let end = model.triangles.len().min(self.compiled + TRIANGLES_PER_BATCH);
        for run in model.triangles[self.compiled..end].chunk_by(|a, b| a.group == b.group) {
            let list = gl.GenLists(1);
            gl.NewList(list, gl::COMPILE);
            gl.Begin(gl::TRIANGLES);
            for triangle in run {
                gl.Color3fv(&triangle.color);
                gl.Normal3dv(triangle.normal().as_ref());
                triangle.corners.iter().for_each(|corner| gl.Vertex3fv(corner));
            }
            gl.End();
            gl.EndList();
            self.lists.push((list, run[0].group));
        }
        self.compiled = end;
    }

    pub fn clear(&mut self, gl: &Gl) {
        for (list, _) in self.lists.drain(..) {
            gl.DeleteLists(list, 1);
        }
        self.compiled = 0;
    }

    /// The object that `names` begins with glows a little, and the group more.
    pub fn draw(&self, gl: &Gl, model: &Model, names: &[u32]) {
        // Pushed back a little, so that marks on the surface show.
        gl.Enable(gl::POLYGON_OFFSET_FILL);
        gl.PolygonOffset(1.0, 1.0);
        for &(list, group) in &self.lists {
            let group = &model.groups[group];
            let shared = group.names.iter().zip(names).take_while(|(a, b)| a == b).count();
            let glow = [[0.0, 0.0, 0.0, 1.0], [0.07, 0.07, 0.05, 1.0], [0.2, 0.18, 0.1, 1.0]];
            // SAFETY: an emission is four floats.
            unsafe { gl.Materialfv(gl::FRONT_AND_BACK, gl::EMISSION, glow[shared].as_ptr()) };
            gl.CallList(list);
        }
        gl.Disable(gl::POLYGON_OFFSET_FILL);
    }
}

/// Lights a triangle, and puts a little set of axes on a point of it.
pub fn mark(gl: &Gl, triangle: &Triangle, point: [f64; 3]) {
    gl.PushAttrib(gl::ENABLE_BIT | gl::LINE_BIT | gl::POINT_BIT);
    gl.Disable(gl::LIGHTING);
    gl.Color3f(1.0, 0.85, 0.1);
    triangle.draw(gl, gl::TRIANGLES);

    gl.Disable(gl::DEPTH_TEST);
    gl.Color3f(0.45, 0.25, 0.0);
    triangle.draw(gl, gl::LINE_LOOP);

    let [_, _, width, height] = gl.viewport().map(|n| n as u32);
    let length = View::current(gl, [width, height]).pixel_size(point) * f64::from(height) / 20.0;
    gl.LineWidth(2.0);
    gl.Begin(gl::LINES);
    for axis in [Vector3::unit_x(), Vector3::unit_y(), Vector3::unit_z()] {
        gl.Color3dv(axis.map(|n: f64| 0.15 + 0.75 * n).as_ref());
        gl.Vertex3dv(&point);
        gl.Vertex3dv((Vector3::from(point) + axis * length).as_ref());
    }
    gl.End();
    gl.PointSize(5.0);
    gl.Color3f(0.0, 0.0, 0.0);
    gl.Begin(gl::POINTS);
    gl.Vertex3dv(&point);
    gl.End();
    gl.PopAttrib();
}
