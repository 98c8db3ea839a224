//! Exercise 3: write the pick matrix.
//!
//! Every click picks the ground, because the whole view is the region.
//! Write `pick_matrix`, which is what `gluPickMatrix` computes.

use glpick::{Gl, Pixel};
use harness::World;

/// The matrix that enlarges a region to fill the view, column by column.
///
/// The region's centre (x, y), its size (w, h) and the viewport are all in pixels. The matrix
/// works after the projection, where the viewport runs from -1 to 1 both ways.
#[allow(unused_variables)]
fn pick_matrix([x, y]: [f32; 2], [w, h]: [f32; 2], [vx, vy, vw, vh]: [f32; 4]) -> [f32; 16] {
    // TODO: this is the identity, which changes nothing.
    let columns = [
        [1.0, 0.0, 0.0, 0.0], // where x goes
        [0.0, 1.0, 0.0, 0.0], // where y goes
        [0.0, 0.0, 1.0, 0.0], // where z goes
        [0.0, 0.0, 0.0, 1.0], // where the origin goes
    ];
    std::array::from_fn(|i| columns[i / 4][i % 4])
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let region = harness::around(gl, mouse);
    let (center, size) = (region.center().map(|n| n as f32), [region.width, region.height]);
    let matrix = pick_matrix(center, size.map(|n| n as f32), gl.viewport().map(|n| n as f32));
    world.nearest(&harness::through(gl, matrix, || world.hits(gl)))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex03_pick_matrix::run(pick, pick_matrix)
}
