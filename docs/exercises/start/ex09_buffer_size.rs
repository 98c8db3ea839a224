//! Exercise 9: four words an object.
//!
//! The buffer is sized for every tile, yet a drag over all of them overflows it.
//! Fix `words_for`.

use glpick::{Gl, Pixel};
use harness::World;

/// Exactly the words that `objects` hit records take, when each has `depth` names.
fn words_for(objects: usize, _depth: usize) -> usize {
    4 * objects
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let mut buffer = vec![0; words_for(world.blocks.len(), world.blocks[0].names.len())];
    let count =
        harness::within(gl, harness::between(gl, from, to), || world.select(gl, &mut buffer));
    world.all(&harness::read_hits(&buffer, count))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex09_buffer_size::run(pick, words_for)
}
