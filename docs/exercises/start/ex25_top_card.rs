//! Exercise 25: the top card.
//!
//! The cards are flat, and the one drawn last lies on top. Where they overlap, a click often
//! picks one from underneath. Fix `draw_named`.

use glpick::{Gl, Names, Pixel, gl};
use harness::World;

/// Draws so that each card is nearer than all those before it.
fn draw_named(gl: &Gl, world: &World, names: &mut Names) {
    gl.PushAttrib(gl::VIEWPORT_BIT);
    for card in &world.blocks {
        names.with(card.names[0], |_| card.draw(gl));
    }
    gl.PopAttrib();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let region = harness::around(gl, mouse);
    let hits = harness::records(gl, region, |names| draw_named(gl, world, names));
    world.nearest(&hits)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex25_top_card::run(pick)
}
