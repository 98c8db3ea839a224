//! Exercise 21: culled too soon.
//!
//! Since blocks far from the click are left out of the pass, almost every click picks nothing.
//! Fix `may_be_hit`.

use cgmath::{Matrix4, vec4};
use glpick::{Gl, Method, Pixel};
use harness::{Block, World};

/// How far inside each of the volume's six planes a point is. Below 0 is outside that plane.
fn margins([x, y, z, w]: [f32; 4]) -> [f32; 6] {
    [w + x, w - x, w + y, w - y, w + z, w - z]
}

/// Whether to draw a box with these corners. It may say yes to one that is just outside.
fn may_be_hit(corners: [[f32; 4]; 8]) -> bool {
    let corners = corners.map(margins);
    corners.iter().any(|margins| (0..6).all(|plane| margins[plane] >= 0.0))
}

/// A block's corners after the modelview matrix, the projection and the pick matrix.
fn corners(gl: &Gl, block: &Block) -> [[f32; 4]; 8] {
    let matrix = |floats: [f32; 16]| *<&Matrix4<f32>>::from(&floats);
    let to_volume = matrix(gl.projection()) * matrix(gl.modelview());
    std::array::from_fn(|corner| {
        // The three bits of the corner's number choose its x, y and z.
        let x = if corner & 1 == 0 { block.min[0] } else { block.max[0] };
        let y = if corner & 2 == 0 { block.min[1] } else { block.max[1] };
        let z = if corner & 4 == 0 { block.min[2] } else { block.max[2] };
        (to_volume * vec4(x, y, z, 1.0)).into()
    })
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let hits = glpick::pick(gl, Method::Select, harness::around(gl, mouse), |names| {
        for block in world.blocks.iter().filter(|block| may_be_hit(corners(gl, block))) {
            names.with(block.names[0], |_| block.draw(gl));
        }
    });
    world.nearest(&hits.unwrap())
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex21_corners::run(pick, may_be_hit)
}
