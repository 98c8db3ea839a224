//! Exercise 23: every face is face 0.
//!
//! These tiles are the faces of one mesh. A click on any of them picks the first.
//! Fix `draw_faces`.

use glpick::{Gl, Pixel, gl};
use harness::{Block, World};

/// Draws each face, which is two triangles, under its own number.
fn draw_faces(gl: &Gl, faces: &[Block]) {
    gl.PushName(0);
    gl.Begin(gl::TRIANGLES);
    for (number, Block { min, max, .. }) in (0..).zip(faces) {
        gl.LoadName(number);
        let corners = [[min[0], min[1]], [max[0], min[1]], [max[0], max[1]], [min[0], max[1]]];
        for corner in [0, 1, 2, 0, 2, 3] {
            gl.Vertex2fv(&corners[corner]);
        }
    }
    gl.End();
    gl.PopName();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 256];
    let select = || harness::select(gl, &mut buffer, || draw_faces(gl, &world.blocks));
    let count = harness::within(gl, harness::around(gl, mouse), select);
    world.nearest(&harness::read_hits(&buffer, count))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex23_one_batch::run(pick)
}
