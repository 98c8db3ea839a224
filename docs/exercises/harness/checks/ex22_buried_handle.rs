//! Checks that a handle wins from inside a box.

use crate::block::Block;
use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "Select mode ends before the depth test, so only the depths in the records \
    count. Give every handle a smaller depth than any box, and keep the order among the handles \
    and among the boxes.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the orange handle at one end, and then where it crosses the blue box.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}

fn world() -> World {
    let mut world = World::boxes();
    let green = Block::new("the green handle", [0.0, 0.1, 0.9], [0.8, 3.4, 1.2], [0.2, 0.9, 0.3]);
    let orange =
        Block::new("the orange handle", [-1.5, 0.5, 1.7], [2.3, 1.4, 2.0], [1.0, 0.5, 0.1]);
    world.blocks.push(Block { names: vec![5], is_handle: true, ..green });
    world.blocks.push(Block { names: vec![6], is_handle: true, ..orange });
    world
}
