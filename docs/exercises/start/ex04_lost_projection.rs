//! Exercise 4: one click, and the scene is gone.
//!
//! The first click picks the right thing, and then one colour fills the window.
//! Fix `pick`.

use glpick::picking::pick_matrix;
use glpick::{Gl, Pixel, gl};
use harness::World;

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let projection = gl.projection();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&pick_matrix(harness::around(gl, mouse), gl.viewport()));
    gl.MultMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);

    let hits = world.hits(gl);

    world.nearest(&hits)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex04_lost_projection::run(pick)
}
