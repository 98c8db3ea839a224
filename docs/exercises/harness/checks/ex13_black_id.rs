//! Checks that the background is no object.

use crate::{Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the sky.",
        world: World::boxes,
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        exercise.check(
            "A pixel that nothing was drawn on is black, which reads as ID 0. If a block has that\n\
         ID too, no code can tell the two apart. Every block needs an ID of its own.",
        );
    })
}
