//! Exercise 10: a name too few.
//!
//! The boxes and the ground can be picked, but a click on the fence or the post panics.
//! Fix `block_named`.

use glpick::{Gl, Pixel};
use harness::World;

const GROUND: u32 = 1;
const OBJECTS: u32 = 2;

/// The ground is `[GROUND]`, and is block 0. Box `i` is `[OBJECTS, i]`, and is block `1 + i`.
/// Any other names are scenery, which picks nothing.
#[allow(clippy::len_zero)]
fn block_named(names: &[u32]) -> Option<usize> {
    match names[0] {
        GROUND => Some(0),
        OBJECTS if names.len() > 0 => Some(1 + names[1] as usize),
        _ => None,
    }
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let hits = harness::within(gl, harness::around(gl, mouse), || world.hits(gl));
    block_named(&hits.nearest()?.names)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex10_short_names::run(pick)
}
