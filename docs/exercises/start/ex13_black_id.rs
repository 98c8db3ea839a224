//! Exercise 13: the sky is the ground.
//!
//! Every block can be picked, but a click on the sky picks the ground.
//! Fix `pick`.

use glpick::{Gl, Pixel};
use harness::World;

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    // The pass clears the frame to black, runs this, and reads the pixel under the mouse.
    let seen = harness::color_pass(gl, mouse, || {
        for (id, block) in (0..).zip(&world.blocks) {
            gl.Color3ubv(&harness::color_of(id));
            block.draw(gl);
        }
    });
    let id = harness::id_of(seen) as usize;
    (id < world.blocks.len()).then_some(id)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex13_black_id::run(pick)
}
