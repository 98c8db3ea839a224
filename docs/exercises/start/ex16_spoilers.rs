//! Exercise 16: IDs that add up.
//!
//! Since the sun was added to the sky, clicks pick the wrong block, or one that does not exist.
//! Fix `flat_state`.

use glpick::{Gl, Pixel, gl};
use harness::World;

/// Makes a colour reach the framebuffer exactly as it is given, on any driver.
fn flat_state(gl: &Gl) {
    gl.Disable(gl::TEXTURE_2D);
    gl.Disable(gl::FOG);
    gl.Disable(gl::LIGHTING);
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    harness::block_of(harness::keeping_state(gl, || {
        flat_state(gl);
        harness::clear_to_black(gl);
        world.draw_ids(gl);
        harness::read_pixel(gl, mouse)
    }))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex16_spoilers::run(pick, flat_state)
}
