//! Checks that each face is hit under its own number.

use crate::{Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a few tiles.",
        world: || World::tiles(10, 6, 0.1),
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.check(
            "GL ignores a call that comes at the wrong time, and says so only to glGetError. If\n\
         that call is glLoadName, every record has the 0 that was pushed.",
        );
    })
}
