//! Exercise 24: only two deep.
//!
//! The blue box has a box in it, and so has that one. A drag by colour should find them all.
//! Mend `pick`.
//!
//! See it:   `cargo run --example ex24_two_deep`
//! Check it: `cargo run -- learn check ex24_two_deep`
//! A hint:   `cargo run -- learn hint ex24_two_deep`

mod stage;

use glpick::{Gl, Method, Pixel, Region};
use stage::{Block, Exercise, Pick, World};

/// The blocks that show in `region` when those in `skip` are left out.
fn showing(gl: &Gl, world: &World, region: Region, skip: &[usize]) -> Vec<usize> {
    let hits = glpick::pick(gl, Method::Color, region, |names| {
        for (index, block) in world.blocks.iter().enumerate() {
            if !skip.contains(&index) {
                names.with(block.names[0], |_| block.draw(gl));
            }
        }
    });
    world.all(&hits.unwrap())
}

/// Every block between two corners, hidden or not.
fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = stage::between(gl, from, to);
    let mut found = showing(gl, world, region, &[]);
    found.extend(showing(gl, world, region, &found));
    found
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Drag over the red box, and then over the middle of the blue one.",
    world,
    pick: Pick::DeepDrag(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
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

#[test]
fn a_drag_by_color_reaches_every_layer() {
    EXERCISE.check(
        "Each pass shows one more layer, and nothing says beforehand how many there are.\n\
         What does a pass find once there are no more?",
    );
}
