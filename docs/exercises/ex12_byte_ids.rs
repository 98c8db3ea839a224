//! Exercise 12: the 256th tile.
//!
//! The upper tiles can be picked, but a click on a lower one picks a tile far above it.
//! Mend `next_color`.
//!
//! See it:   `cargo run --example ex12_byte_ids`
//! Check it: `cargo run -- learn check ex12_byte_ids`
//! A hint:   `cargo run -- learn hint ex12_byte_ids`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

/// Counts like an odometer: red first, then green, then blue.
#[allow(unused_comparisons, clippy::absurd_extreme_comparisons)]
fn next_color([mut red, mut green, mut blue]: [u8; 3]) -> [u8; 3] {
    red = red.wrapping_add(1);
    if red > 255 {
        green = green.wrapping_add(1);
        if green > 255 {
            blue = blue.wrapping_add(1);
        }
    }
    [red, green, blue]
}

/// A colour for each of `count` objects. Black is left for the background.
fn colors(count: usize) -> Vec<[u8; 3]> {
    std::iter::successors(Some([1, 0, 0]), |&color| Some(next_color(color))).take(count).collect()
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let colors = colors(world.blocks.len());
    let seen = stage::color_pass(gl, mouse, || {
        for (color, block) in colors.iter().zip(&world.blocks) {
            gl.Color3ubv(color);
            block.draw(gl);
        }
    });
    colors.iter().position(|&color| color == seen && seen != [0; 3])
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click a tile in the top row, then one in the bottom row.",
    world: || World::tiles(25, 15, 0.08),
    pick: Pick::Color(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn no_two_objects_share_a_color() {
    const LESSON: &str = "A byte is never more than 255: one more than that is 0. When a channel\n\
                          wraps round, the next one has to count up, or the colours repeat.";
    EXERCISE.check(LESSON);

    let mut owners = std::collections::HashMap::new();
    for (object, color) in colors(70_000).into_iter().enumerate() {
        assert!(color != [0; 3], "\nObject {object} is black, like the background.\n\n{LESSON}\n");
        if let Some(owner) = owners.insert(color, object) {
            panic!("\nObjects {owner} and {object} are both {color:?}.\n\n{LESSON}\n");
        }
    }
}
