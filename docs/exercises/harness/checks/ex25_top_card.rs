//! Checks that the card drawn last wins.

use crate::{Block, Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a card where it lies alone, and then where it lies on another.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.check(
            "The cards are at one depth, and their names are in no order. Each needs a smaller\n\
         depth than the one before, and must stay where it is on the screen.",
        );
    })
}

fn world() -> World {
    let card = |(name, label, [x, y], color): (u32, &str, [f32; 2], _)| {
        let block = Block::new(label, [x - 1.5, y - 2.0, 0.0], [x + 1.5, y + 2.0, 0.0], color);
        Block { names: vec![name], ..block }
    };
    let cards = [
        (3, "the red card", [-2.6, 0.6], [0.85, 0.25, 0.2]),
        (9, "the blue card", [-0.9, -0.5], [0.2, 0.45, 0.9]),
        (1, "the white card", [2.6, -0.7], [0.95, 0.95, 0.95]),
        (5, "the violet card", [0.8, 0.7], [0.6, 0.3, 0.8]),
    ];
    World { blocks: cards.map(card).into(), is_flat: true, ..World::tiles(1, 1, 0.0) }
}
