//! Exercise 8: too much is nothing.
//!
//! A drag over a few tiles picks them, but a drag over many picks nothing.
//! Fix `hits`.

use glpick::{Gl, Hits, Pixel};
use harness::World;

/// Every hit of a scene whose size we are not told.
///
/// `pass` draws it in select mode into a buffer, and returns what `glRenderMode` does.
fn hits(pass: &dyn Fn(&mut [u32]) -> i32) -> Hits {
    let mut buffer = vec![0; 64];
    let count = pass(buffer.as_mut_slice());
    if count <= 0 {
        return Hits::default();
    }
    harness::read_hits(&buffer, count)
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = harness::between(gl, from, to);
    world.all(&harness::within(gl, region, || hits(&|buffer| world.select(gl, buffer))))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex08_overflow::run(pick, hits)
}
