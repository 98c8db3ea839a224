//! Checks that each block is hit under its own name.

use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "A record holds the names that were on the stack while its triangles were \
    drawn. Follow the loop in `draw_named`: which names are there when the red box is drawn? It \
    should be its own, alone.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click each box, and the ground. What the code picks turns yellow.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}

/// A name is any number that you like.
fn world() -> World {
    let mut world = World::boxes();
    for (block, name) in world.blocks.iter_mut().zip([70, 31, 12, 55, 94]) {
        block.names = vec![name];
    }
    world
}
