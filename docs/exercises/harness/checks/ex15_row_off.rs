//! Checks that the pixel read is the pixel clicked.

use crate::{Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Each row of this panel is a tile, counted from the top. Click a few.",
        world: || World::tiles(1, 352, 0.0),
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        exercise.check(
            "A frame of 180 rows numbers them from 0 to 179, from the top for the mouse and from\n\
         the bottom for OpenGL. Which row does the code read for the mouse's row 0?",
        );
    })
}
