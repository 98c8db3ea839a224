//! Checks that a drag by colour reaches every layer.

use crate::block::Block;
use crate::exercise::Exercise;
use crate::pick::{Drag, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "Each pass shows one more layer, and nothing says beforehand how many there \
    are. Go on until there are no more. What does a pass find then?";

pub fn run(pick: Drag) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag over the red box, and then over the middle of the blue one.",
        world,
        pick: Pick::DeepDrag(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}

/// The blue box holds twelve more, each inside the one before.
fn world() -> World {
    let middle_of_blue_box: [f32; 3] = [0.4, 0.9, 1.5];
    let mut blocks = World::boxes().blocks;
    for number in 1..=12 {
        let half_side = 0.8 - 0.05 * number as f32;
        let min = middle_of_blue_box.map(|middle| middle - half_side);
        let max = middle_of_blue_box.map(|middle| middle + half_side);
        let inner = Block::new(&format!("inner box {number}"), min, max, [0.9, 0.5, 0.1]);
        blocks.push(Block { names: vec![blocks.len() as u32], ..inner });
    }
    World { blocks, ..World::boxes() }
}
