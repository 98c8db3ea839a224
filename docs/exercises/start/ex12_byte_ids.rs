//! Exercise 12: the 256th tile.
//!
//! The upper tiles can be picked, but a click on a lower one picks a tile far above it.
//! Fix `next_color`.

use glpick::{Gl, Pixel};
use harness::World;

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
    let seen = harness::color_pass(gl, mouse, || {
        for (color, block) in colors.iter().zip(&world.blocks) {
            gl.Color3ubv(color);
            block.draw(gl);
        }
    });
    colors.iter().position(|&color| color == seen && seen != [0; 3])
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex12_byte_ids::run(pick, colors)
}
