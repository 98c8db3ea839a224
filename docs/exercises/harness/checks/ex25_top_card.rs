//! Checks that the card drawn last wins.

use crate::block::Block;
use crate::exercise::Exercise;
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

const NEXT: &str = "The cards are all at one depth, and their names are in no order. Give each \
    card a smaller depth than the one before, without moving it on the screen.";

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a card where it lies alone, and then where it lies on another.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| exercise.pick_everywhere(NEXT))
}

fn world() -> World {
    let blocks = vec![
        card(3, "the red card", [-2.6, 0.6], [0.85, 0.25, 0.2]),
        card(9, "the blue card", [-0.9, -0.5], [0.2, 0.45, 0.9]),
        card(1, "the white card", [2.6, -0.7], [0.95, 0.95, 0.95]),
        card(5, "the violet card", [0.8, 0.7], [0.6, 0.3, 0.8]),
    ];
    World { blocks, is_flat: true, ..World::new(Vec::new()) }
}

fn card(name: u32, label: &str, [x, y]: [f32; 2], color: [f32; 3]) -> Block {
    let block = Block::new(label, [x - 1.5, y - 2.0, 0.0], [x + 1.5, y + 2.0, 0.0], color);
    Block { names: vec![name], ..block }
}
