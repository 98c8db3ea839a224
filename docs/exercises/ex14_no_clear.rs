//! Exercise 14: reading the last frame.
//!
//! Every click reads an ID in the millions, and there are five blocks.
//! Mend `pick`.
//!
//! See it:   `cargo run --example ex14_no_clear`
//! Check it: `cargo run -- learn check ex14_no_clear`
//! A hint:   `cargo run -- learn hint ex14_no_clear`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    // `flat` turns lighting and fog off, and afterwards puts all state back as it was.
    let seen = stage::flat(gl, || {
        world.draw_ids(gl);
        stage::read_pixel(gl, mouse)
    });
    stage::block_of(seen)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click a box, then the sky. Where do those numbers come from?",
    world: World::boxes,
    pick: Pick::Color(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn the_pass_owes_nothing_to_the_last_frame() {
    const LESSON: &str = "The last frame is still in the buffers. Its colours stay wherever the\n\
                          pass draws nothing, and its depths decide what the pass may draw.\n\
                          The background has to read as ID 0, which is black.";
    EXERCISE.check(LESSON);

    // A frame whose colour happens to be an ID, and whose things have since moved away.
    let (context, world) = EXERCISE.open();
    let gl = context.gl();
    let cases = [
        ("nearer things in it", 0.0, "the blue box", Pixel { x: 160, y: 90 }, Some(2)),
        ("a sky of colour (2, 0, 0)", 1.0, "the sky", Pixel { x: 5, y: 5 }, None),
    ];
    for (frame, depth, target, mouse, right) in cases {
        stage::keeping_state(gl, || {
            gl.ClearColor(2.0 / 255.0, 0.0, 0.0, 1.0);
            gl.ClearDepth(depth);
            gl.Clear(glpick::gl::COLOR_BUFFER_BIT | glpick::gl::DEPTH_BUFFER_BIT);
        });
        let picked = pick(gl, &world, mouse);
        assert!(
            picked == right,
            "\nAfter a frame with {frame}, a click on {target} picked {}.\n\n{LESSON}\n",
            world.describe(picked.as_slice())
        );
    }
}
