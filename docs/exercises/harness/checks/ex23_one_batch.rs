//! Checks that each face is hit under its own number.

use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "Each face needs its own number on the name stack while it is drawn. GL \
    ignores a call that comes at the wrong time, so look at where `draw_faces` calls glLoadName.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a few tiles.",
        world: || World::tiles(10, 6, 0.1),
        pick: Pick::Select(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}
