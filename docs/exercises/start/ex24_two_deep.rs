//! Exercise 24: only two deep.
//!
//! The blue box has a box in it, and so has that one. A drag by colour should find them all.
//! Fix `pick`.

use glpick::{Gl, Method, Pixel, Region};
use harness::World;

/// The blocks that are visible in `region` when those in `skip` are left out.
fn showing(gl: &Gl, world: &World, region: Region, skip: &[usize]) -> Vec<usize> {
    let hits = glpick::pick(gl, Method::Color, region, |names| {
        for (index, block) in world.blocks.iter().enumerate() {
            if !skip.contains(&index) {
                names.with(block.names[0], |_| block.draw(gl));
            }
        }
    });
    world.all(&hits.unwrap())
}

/// Every block between two corners, hidden or not.
fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = harness::between(gl, from, to);
    let mut found = showing(gl, world, region, &[]);
    found.extend(showing(gl, world, region, &found));
    found
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex24_two_deep::run(pick)
}
