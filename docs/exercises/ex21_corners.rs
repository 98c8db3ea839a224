//! Exercise 21: culled too soon.
//!
//! Since blocks far from the click are left out of the pass, almost every click picks nothing.
//! Mend `may_be_hit`.
//!
//! See it:   `cargo run --example ex21_corners`
//! Check it: `cargo run -- learn check ex21_corners`
//! A hint:   `cargo run -- learn hint ex21_corners`

mod stage;

use cgmath::{Matrix4, vec4};
use glpick::{Gl, Method, Pixel};
use stage::{Block, Exercise, Pick, World};

/// How far inside each of the volume's six planes a point is. Below 0 is outside that plane.
fn margins([x, y, z, w]: [f32; 4]) -> [f32; 6] {
    [w + x, w - x, w + y, w - y, w + z, w - z]
}

/// Whether a box with these corners is worth drawing. It may say yes to a near miss.
fn may_be_hit(corners: [[f32; 4]; 8]) -> bool {
    let corners = corners.map(margins);
    corners.iter().any(|margins| (0..6).all(|plane| margins[plane] >= 0.0))
}

/// A block's corners after the modelview matrix, the projection and the pick matrix.
fn corners(gl: &Gl, block: &Block) -> [[f32; 4]; 8] {
    let matrix = |floats: [f32; 16]| *<&Matrix4<f32>>::from(&floats);
    let to_volume = matrix(gl.projection()) * matrix(gl.modelview());
    std::array::from_fn(|corner| {
        let [x, y, z] = [0, 1, 2].map(|axis| [block.min, block.max][corner >> axis & 1][axis]);
        (to_volume * vec4(x, y, z, 1.0)).into()
    })
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let hits = glpick::pick(gl, Method::Select, stage::around(gl, mouse), |names| {
        for block in world.blocks.iter().filter(|block| may_be_hit(corners(gl, block))) {
            names.with(block.names[0], |_| block.draw(gl));
        }
    });
    world.nearest(&hits.unwrap())
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click the middle of a box, then the very tip of one of its corners.",
    world: World::boxes,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn only_a_box_outside_one_plane_is_left_out() {
    EXERCISE.check(
        "The pick volume is three pixels thick. It can go through the middle of a box, and hold\n\
         none of the box's corners.",
    );
    let sides = ["left of", "right of", "below", "above", "in front of", "behind"];
    for (plane, side) in sides.into_iter().enumerate() {
        let corners = std::array::from_fn(|corner| {
            let mut point = [0, 1, 2].map(|axis| [-2.0, 2.0][corner >> axis & 1]);
            point[plane / 2] += [-5.0, 5.0][plane % 2];
            [point[0], point[1], point[2], 1.0]
        });
        assert!(
            !may_be_hit(corners),
            "\nA box that lies wholly {side} the volume is drawn.\n\n\
             The picks are right, but culling is there to leave such a box out.\n"
        );
    }
}
