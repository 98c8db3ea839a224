//! Exercise 26: the piece in the way.
//!
//! The red piece is in the middle of a drag. To drop it, the game must find what lies behind it,
//! but there the pick finds nothing. Fix `draw_named`, and keep picking by colour.

use glpick::{Gl, Method, Names, Pixel};
use harness::World;

/// Draws for the pick that says where the held piece is dropped.
fn draw_named(gl: &Gl, world: &World, names: &mut Names) {
    for block in &world.blocks {
        if block.is_held {
            // With no name, it can never be a hit.
            block.draw(gl);
        } else {
            names.with(block.names[0], |_| block.draw(gl));
        }
    }
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let region = harness::between(gl, mouse, mouse);
    let hits = glpick::pick(gl, Method::Color, region, |names| draw_named(gl, world, names));
    world.nearest(&hits.unwrap())
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex26_held_piece::run(pick)
}
