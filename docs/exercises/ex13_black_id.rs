//! Exercise 13: the sky is the ground.
//!
//! Every block can be picked, but a click on the sky picks the ground.
//! Mend `pick`.
//!
//! See it:   `cargo run --example ex13_black_id`
//! Check it: `cargo run -- learn check ex13_black_id`
//! A hint:   `cargo run -- learn hint ex13_black_id`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    // The pass clears the frame to black, runs this, and reads the pixel under the mouse.
    let seen = stage::color_pass(gl, mouse, || {
        for (id, block) in (0..).zip(&world.blocks) {
            gl.Color3ubv(&stage::color_of(id));
            block.draw(gl);
        }
    });
    let id = stage::id_of(seen) as usize;
    (id < world.blocks.len()).then_some(id)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise =
    Exercise { hint: "Click a box, then the sky.", world: World::boxes, pick: Pick::Color(pick) };

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn the_background_is_no_object() {
    EXERCISE.check(
        "A pixel that nothing was drawn on is black, which reads as ID 0. If a block has that\n\
         ID too, no code can tell the two apart. Every block needs an ID of its own.",
    );
}
