//! Exercise 11: a thin drag picks everything.
//!
//! A drag that is exactly horizontal or vertical picks every tile, and so does a plain click.
//! Fix `region`.

use glpick::{Gl, Pixel, Region};
use harness::World;

/// The pixels of a drag, with both of its corners, as OpenGL counts them.
fn region(from: Pixel, to: Pixel, rows: i32) -> Region {
    let (left, right) = (from.x.min(to.x), from.x.max(to.x));
    let (top, bottom) = (from.y.min(to.y), from.y.max(to.y));
    Region { x: left, y: rows - 1 - bottom, width: right - left, height: bottom - top }
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = region(from, to, gl.viewport()[3]);
    world.all(&harness::within(gl, region, || world.hits(gl)))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex11_thin_drag::run(pick, region)
}
