//! Checks that a drag by color reaches every layer.

use crate::{Block, Drag, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Drag) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag over the red box, and then over the middle of the blue one.",
        world,
        pick: Pick::DeepDrag(pick),
    };
    exercise.run(|| {
        exercise.check(
            "Each pass shows one more layer, and nothing says beforehand how many there are.\n\
         What does a pass find once there are no more?",
        );
    })
}

fn world() -> World {
    let mut world = World::boxes();
    for number in 1..=12 {
        let half = 0.8 - 0.05 * number as f32;
        let [min, max] = [-half, half].map(|side| [0.4 + side, 0.9 + side, 1.5 + side]);
        let block = Block::new(&format!("inner box {number}"), min, max, [0.9, 0.5, 0.1]);
        world.blocks.push(Block { names: vec![4 + number], ..block });
    }
    world
}
