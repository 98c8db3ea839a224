//! Exercise 22: a buried handle.
//!
//! Two handles are visible through the blue box, but a click on them there picks the box.
//! Fix `draw_named`.

use glpick::{Gl, Names, Pixel, gl};
use harness::World;

/// Draws so that a handle is nearer than any other block, and handles still hide each other.
fn draw_named(gl: &Gl, world: &World, names: &mut Names) {
    gl.PushAttrib(gl::ENABLE_BIT | gl::VIEWPORT_BIT);
    for block in &world.blocks {
        if block.is_handle {
            gl.Disable(gl::DEPTH_TEST);
        } else {
            gl.Enable(gl::DEPTH_TEST);
        }
        names.with(block.names[0], |_| block.draw(gl));
    }
    gl.PopAttrib();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let region = harness::around(gl, mouse);
    let hits = harness::records(gl, region, |names| draw_named(gl, world, names));
    world.nearest(&hits)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex22_buried_handle::run(pick)
}
