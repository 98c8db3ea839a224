//! Exercise 25: the top card.
//!
//! The cards are flat, and the one drawn last lies on top. Where they overlap, a click often
//! picks one from underneath. Mend `pick`.
//!
//! See it:   `cargo run --example ex25_top_card`
//! Check it: `cargo run -- learn check ex25_top_card`
//! A hint:   `cargo run -- learn hint ex25_top_card`

mod stage;

use glpick::picking::read_records;
use glpick::{Gl, Pixel};
use stage::{Block, Exercise, Pick, World};

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 64];
    let count = stage::within(gl, stage::around(gl, mouse), || world.select(gl, &mut buffer));
    let records = read_records(&buffer, count as usize).unwrap();
    let top = records.iter().min_by_key(|record| record.min_depth)?;
    world.named(&top.names)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click a card where it lies alone, and then where it lies on another.",
    world,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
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

#[test]
fn the_card_drawn_last_wins() {
    EXERCISE.check(
        "Every card is at the same depth, and their names are in no order. What else does the\n\
         select buffer say about them?",
    );
}
