//! Checks that a ray finds what colour IDs find, and so nothing behind the eye.

use crate::block::Block;
use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "The slabs are tested against a whole line, which runs both ways from the \
    origin. Print the `t` that `meets` returns for each block at this click, and work out where \
    that point is.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the red box, and then the blue one.",
        world,
        pick: Pick::Ray(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}

/// The eye is at about (2.7, 4.9, 10.1), and the black box is straight behind it.
fn world() -> World {
    let mut world = World::boxes();
    let black = Block::new("the black box", [3.1, 5.9, 12.7], [3.9, 6.7, 13.5], [0.05; 3]);
    world.blocks.push(Block { names: vec![5], ..black });
    world
}
