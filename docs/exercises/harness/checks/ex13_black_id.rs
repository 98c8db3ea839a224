//! Checks that the background is no object.

use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "A pixel that nothing was drawn on is black, which reads as ID 0. If a block \
    has that ID too, no code can tell the two apart. Give every block an ID of its own, and turn \
    it back into the same block.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the sky.",
        world: World::boxes,
        pick: Pick::Color(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}
