//! Checks that a record with too few names picks nothing.

use crate::{Block, Click, Exercise, Pick, World};
use std::process::ExitCode;

const GROUND: u32 = 1;
const OBJECTS: u32 = 2;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the brown fence, then the grey post.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.check(
            "A record holds whatever was on the stack: the fence was drawn under its group's name\n\
         alone, and the post under no name at all. How long must a list be to have a names[1]?",
        );
    })
}

fn world() -> World {
    let mut world = World::boxes();
    for (index, block) in (0..).zip(&mut world.blocks) {
        block.names = if index == 0 { vec![GROUND] } else { vec![OBJECTS, index - 1] };
    }
    let fence = Block::new("the fence", [-5.0, 0.0, -4.0], [5.0, 1.5, -3.8], [0.6, 0.4, 0.2]);
    let post = Block::new("the post", [2.7, 0.0, 1.7], [3.4, 1.2, 2.4], [0.4, 0.4, 0.45]);
    for (block, names) in [(fence, vec![OBJECTS]), (post, vec![])] {
        world.blocks.push(Block { names, is_scenery: true, ..block });
    }
    world
}
