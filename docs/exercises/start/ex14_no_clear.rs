//! Exercise 14: reading the last frame.
//!
//! Every click reads an ID in the millions, and there are five blocks.
//! Fix `pick`.

use glpick::{Gl, Pixel};
use harness::World;

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    // `flat` turns lighting and fog off, and afterwards puts all state back as it was.
    let seen = harness::flat(gl, || {
        world.draw_ids(gl);
        harness::read_pixel(gl, mouse)
    });
    harness::block_of(seen)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex14_no_clear::run(pick)
}
