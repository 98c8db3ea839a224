//! Exercise 23: every face is face 0.
//!
//! These tiles are the faces of one mesh. A click on any of them picks the first.
//! Mend `draw_faces`.

use glpick::{Gl, Pixel, gl};
use harness::{Block, World};

/// Draws each face, which is two triangles, under its own number.
fn draw_faces(gl: &Gl, faces: &[Block]) {
    gl.PushName(0);
    gl.Begin(gl::TRIANGLES);
    for (number, Block { min, max, .. }) in (0..).zip(faces) {
        gl.LoadName(number);
        for (x, y) in [(min, min), (max, min), (max, max), (min, min), (max, max), (min, max)] {
            gl.Vertex2f(x[0], y[1]);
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

/// Opens the window, or runs the check. Nothing here needs mending.
fn main() -> std::process::ExitCode {
    harness::ex23_one_batch::run(pick)
}
