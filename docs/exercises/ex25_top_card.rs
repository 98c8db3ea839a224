//! Exercise 25: the top card.
//!
//! The cards are flat, and the one drawn last lies on top. Where they overlap, a click often
//! picks one from underneath. Mend `draw_named`.
//!
//! See it:   `cargo run --example ex25_top_card`
//! Check it: `cargo run -- learn check ex25_top_card`
//! A hint:   `cargo run -- learn hint ex25_top_card`

mod stage;

use glpick::{Gl, Method, Names, Pixel, gl};
use stage::{Block, Exercise, Pick, World};

/// Draws so that each card is nearer than all those before it.
fn draw_named(gl: &Gl, world: &World, names: &mut Names) {
    gl.PushAttrib(gl::VIEWPORT_BIT);
    for card in &world.blocks {
        names.with(card.names[0], |_| card.draw(gl));
    }
    gl.PopAttrib();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let region = stage::around(gl, mouse);
    let hits = glpick::pick(gl, Method::Select, region, |names| draw_named(gl, world, names));
    world.nearest(&hits.unwrap())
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
        "The cards are at one depth, and their names are in no order. Each needs a smaller\n\
         depth than the one before, and must stay where it is on the screen.",
    );
}
