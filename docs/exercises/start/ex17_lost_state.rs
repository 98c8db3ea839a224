//! Exercise 17: lights out.
//!
//! The first click picks the right thing, and from then on the scene is flat and the sky black.
//! Fix `pick`.

use glpick::{Gl, Pixel, gl};
use harness::World;

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    for switch in [gl::TEXTURE_2D, gl::FOG, gl::LIGHTING, gl::DITHER] {
        gl.Disable(switch);
    }
    gl.ClearColor(0.0, 0.0, 0.0, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    world.draw_ids(gl);
    let seen = harness::read_pixel(gl, mouse);

    harness::block_of(seen)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex17_lost_state::run(pick)
}
