//! Exercise 2: upside down.
//!
//! A click high in the window picks what is low in it, and the other way round.
//! Fix `region`.

use glpick::{Gl, Pixel, Region};
use harness::World;

/// The 3×3 pixels with the mouse in the middle, as OpenGL counts them.
fn region(gl: &Gl, mouse: Pixel) -> Region {
    let [_, _, _width, _height] = gl.viewport();
    let (column, row) = (mouse.x, mouse.y);
    Region { x: column - 1, y: row - 1, width: 3, height: 3 }
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    world.nearest(&harness::within(gl, region(gl, mouse), || world.hits(gl)))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex02_y_flip::run(pick, region)
}
