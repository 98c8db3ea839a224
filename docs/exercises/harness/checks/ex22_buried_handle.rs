//! Checks that a handle wins from inside a box.

use crate::{Block, Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the orange handle at one end, and then where it crosses the blue box.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.check(
        "Select mode ends before the depth test, so only the depths in the records count. Every\n\
         handle needs a smaller one than any box, and the nearer of two handles the smallest.",
    );
    })
}

fn world() -> World {
    let mut world = World::boxes();
    let green = Block::new("the green handle", [0.0, 0.1, 0.9], [0.8, 3.4, 1.2], [0.2, 0.9, 0.3]);
    let orange =
        Block::new("the orange handle", [-1.5, 0.5, 1.7], [2.3, 1.4, 2.0], [1.0, 0.5, 0.1]);
    for (name, block) in [(5, green), (6, orange)] {
        world.blocks.push(Block { names: vec![name], is_handle: true, ..block });
    }
    world
}
