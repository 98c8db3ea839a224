//! Exercise 1: the wrong box.
//!
//! A click on a box picks another one, and the ground cannot be picked at all.
//! Fix `draw_named`.

use glpick::{Gl, Pixel};
use harness::World;

/// Draws each block so that its hit record holds its own name, and no other.
fn draw_named(gl: &Gl, world: &World) {
    gl.InitNames();
    gl.PushName(0);
    for block in &world.blocks {
        block.draw(gl);
        gl.LoadName(block.names[0]);
    }
    gl.PopName();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let region = harness::around(gl, mouse);
    let hits = harness::records(gl, region, |_| draw_named(gl, world));
    world.nearest(&hits)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex01_late_name::run(pick)
}
