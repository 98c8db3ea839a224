//! Exercise 15: one row off.
//!
//! These tiles are about one pixel high, and a click picks the one above it.
//! Fix `read_pixel`.

use glpick::{Gl, Pixel, gl};
use harness::World;

/// The colour under the mouse.
fn read_pixel(gl: &Gl, mouse: Pixel) -> [u8; 3] {
    let viewport = gl.viewport();
    let (x, y) = (mouse.x, viewport[3] - mouse.y);
    let mut pixel = [0u8; 4];
    // SAFETY: one RGBA pixel is four bytes.
    unsafe { gl.ReadPixels(x, y, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    [pixel[0], pixel[1], pixel[2]]
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    harness::block_of(harness::flat(gl, || {
        harness::clear_to_black(gl);
        world.draw_ids(gl);
        read_pixel(gl, mouse)
    }))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex15_row_off::run(pick)
}
