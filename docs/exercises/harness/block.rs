//! One thing that an exercise can pick.

use glpick::{Gl, gl};

const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;

/// A box, or a flat tile if it has no thickness in z.
pub struct Block {
    /// What messages call it, such as "the red box".
    pub label: String,
    /// The name stack that it is drawn under in select mode.
    pub names: Vec<u32>,
    /// The corner with the least x, y and z.
    pub min: [f32; 3],
    /// The opposite corner.
    pub max: [f32; 3],
    pub color: [f32; 3],
    /// It can be hit, but a click on it should pick nothing.
    pub is_scenery: bool,
    /// It is visible through the other blocks, and a click on it should pick it.
    pub is_handle: bool,
    /// It is being dragged, and a click on it should pick what lies behind.
    pub is_held: bool,
}

impl Block {
    pub fn new(label: &str, min: [f32; 3], max: [f32; 3], color: [f32; 3]) -> Block {
        let label = label.into();
        Block {
            label,
            names: Vec::new(),
            min,
            max,
            color,
            is_scenery: false,
            is_handle: false,
            is_held: false,
        }
    }

    /// Draws its faces alone, with no name and no colour.
    pub fn draw(&self, gl: &Gl) {
        gl.Begin(gl::TRIANGLES);
        if self.min[Z] == self.max[Z] {
            self.draw_face(gl, Z, 1.0);
        } else {
            for axis in [Z, Y, X] {
                self.draw_face(gl, axis, 1.0);
                self.draw_face(gl, axis, -1.0);
            }
        }
        gl.End();
    }

    /// The two triangles of the face that looks along `axis`: forwards if `facing` is 1, and
    /// backwards if it is -1.
    fn draw_face(&self, gl: &Gl, axis: usize, facing: f32) {
        let mut normal = [0.0; 3];
        normal[axis] = facing;
        gl.Normal3fv(&normal);

        // The face lies along the other two axes.
        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
        let Block { min, max, .. } = *self;
        let corners = [[min[u], min[v]], [max[u], min[v]], [max[u], max[v]], [min[u], max[v]]];
        let mut vertex = if facing > 0.0 { max } else { min };
        for corner in [0, 1, 2, 0, 2, 3] {
            [vertex[u], vertex[v]] = corners[corner];
            gl.Vertex3fv(&vertex);
        }
    }
}
