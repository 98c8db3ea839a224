//! Checks that the pick for a drop sees past the held piece, and past nothing else.

use crate::block::Block;
use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "A pixel holds one colour ID, so whatever a colour pass draws hides what is \
    behind it, with a name or without. The pick must see past the held piece, and still find \
    every other block.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a tile, and then the red piece, as if to drop it there.",
        world,
        pick: Pick::Color(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}

/// A board, with a white piece on it and the red one held in front of both.
fn world() -> World {
    let mut blocks = World::tiles(5, 3, 0.05).blocks;
    let white = Block::new("the white piece", [1.2, -0.7, 0.0], [2.7, 0.8, 0.4], [0.95; 3]);
    let red = Block::new("the held piece", [-0.4, -1.1, 1.5], [1.4, 0.5, 1.9], [0.85, 0.25, 0.2]);
    blocks.push(white);
    blocks.push(Block { is_held: true, ..red });
    World { pitch: -20.0, ..World::new(blocks) }
}
