//! Exercise 3: write the pick matrix.
//!
//! Every click picks the ground, because the whole view is the region.
//! Write `pick_matrix`, which is what `gluPickMatrix` computes.
//!
//! See it:   `cargo run --example ex03_pick_matrix`
//! Check it: `cargo run -- learn check ex03_pick_matrix`
//! A hint:   `cargo run -- learn hint ex03_pick_matrix`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

/// The matrix that blows a region up to fill the view, column by column.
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
    let region = stage::around(gl, mouse);
    let (center, size) = (region.center().map(|n| n as f32), [region.width, region.height]);
    let matrix = pick_matrix(center, size.map(|n| n as f32), gl.viewport().map(|n| n as f32));
    world.nearest(&stage::through(gl, matrix, || world.hits(gl)))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise =
    Exercise { hint: "Click a box, then the sky.", world: World::boxes, pick: Pick::Select(pick) };

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn the_region_fills_the_view() {
    let cases = [
        ([100.0, 50.0], [20.0, 20.0], [0.0, 0.0, 200.0, 100.0], "It must grow to fill the view."),
        ([150.0, 25.0], [20.0, 5.0], [0.0, 0.0, 200.0, 100.0], "Its centre must move to (0, 0)."),
        ([150.0, 45.0], [20.0, 5.0], [40.0, 30.0, 200.0, 100.0], "This viewport has an offset."),
    ];
    for (center, size, viewport, lesson) in cases {
        let m = pick_matrix(center, size, viewport);
        for [right, up] in [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let x = (center[0] + right * size[0] / 2.0 - viewport[0]) / viewport[2] * 2.0 - 1.0;
            let y = (center[1] + up * size[1] / 2.0 - viewport[1]) / viewport[3] * 2.0 - 1.0;
            let got = [0, 1, 2, 3].map(|i| m[i] * x + m[4 + i] * y + m[8 + i] * 0.5 + m[12 + i]);
            let want = [right, up, 0.5, 1.0];
            assert!(
                got.iter().zip(want).all(|(got, want)| (got - want).abs() < 1e-3),
                "\nTake the region of size {size:?} around {center:?}, in viewport {viewport:?}.\n\
                 A corner of it is [{x:.2}, {y:.2}, 0.50, 1.00] after the projection.\n\
                 The matrix sends that to {got:.2?}, and should send it to {want:.2?}.\n\n\
                 {lesson} Depth stays as it is.\n"
            );
        }
    }
    EXERCISE.check("A region of 3 pixels has its centre on a half: round nothing.");
}
