//! Checks that the pixel that is read is the pixel that was clicked.

use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "Rows are numbered from 0: from the top for the mouse, and from the bottom for \
    OpenGL. Which row does the code read for the mouse's row 0? It should be the frame's last \
    row, however tall the frame is.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Each row of this panel is a tile, counted from the top. Click a few.",
        world: || World::tiles(1, 352, 0.0),
        pick: Pick::Color(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}
