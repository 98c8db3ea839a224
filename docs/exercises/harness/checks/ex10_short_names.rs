//! Checks that a record with too few names picks nothing.

use crate::block::Block;
use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const GROUND: u32 = 1;
const OBJECTS: u32 = 2;

const NEXT: &str = "A record holds whatever was on the stack: the fence was drawn under its \
    group's name alone, and the post under no name at all. Make `block_named` give the right \
    answer for lists of 0, 1 and 2 names.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the brown fence, then the grey post.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}

fn world() -> World {
    let mut world = World::boxes();
    world.blocks[0].names = vec![GROUND];
    for (number, block) in (0..).zip(&mut world.blocks[1..]) {
        block.names = vec![OBJECTS, number];
    }
    let fence = Block::new("the fence", [-5.0, 0.0, -4.0], [5.0, 1.5, -3.8], [0.6, 0.4, 0.2]);
    let post = Block::new("the post", [2.7, 0.0, 1.7], [3.4, 1.2, 2.4], [0.4, 0.4, 0.45]);
    world.blocks.push(Block { names: vec![OBJECTS], is_scenery: true, ..fence });
    world.blocks.push(Block { names: vec![], is_scenery: true, ..post });
    world
}
