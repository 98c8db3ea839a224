//! Checks that the pass owes nothing to the last frame.

use crate::{Click, Exercise, Pick, World};
use glpick::{Pixel, gl};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the sky. Where do those numbers come from?",
        world: World::boxes,
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
    const LESSON: &str = "The last frame is still in the buffers. Its colours stay wherever the\n\
                          pass draws nothing, and its depths decide what the pass may draw.\n\
                          The background has to read as ID 0, which is black.";
    exercise.check(LESSON);

    // A frame whose colour happens to be an ID, and whose things have since moved away.
    let (context, world) = exercise.open();
    let gl = context.gl();
    let cases = [
        ("nearer things in it", 0.0, "the blue box", Pixel { x: 160, y: 90 }, Some(2)),
        ("a sky of colour (2, 0, 0)", 1.0, "the sky", Pixel { x: 5, y: 5 }, None),
    ];
    for (frame, depth, target, mouse, right) in cases {
        crate::keeping_state(gl, || {
            gl.ClearColor(2.0 / 255.0, 0.0, 0.0, 1.0);
            gl.ClearDepth(depth);
            gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        });
        let picked = pick(gl, &world, mouse);
        assert!(
            picked == right,
            "\nAfter a frame with {frame}, a click on {target} picked {}.\n\n{LESSON}\n",
            world.describe(picked.as_slice())
        );
    }
})
}
