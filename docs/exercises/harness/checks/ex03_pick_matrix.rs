//! Checks that the region fills the view.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

type PickMatrix = fn([f32; 2], [f32; 2], [f32; 4]) -> [f32; 16];

const NEXT: &str = "Your matrix is right for regions whose centre is a whole number. A region of \
    3 pixels has its centre on a half, so make sure that you round nothing.";

/// Any depth will do, since the matrix must leave it alone.
const DEPTH: f32 = 0.5;
const TOLERANCE: f32 = 0.001;

struct Case {
    center: [f32; 2],
    size: [f32; 2],
    viewport: [f32; 4],
    next: &'static str,
}

/// Each needs one more part of the matrix than the one before.
const CASES: [Case; 3] = [
    Case {
        center: [100.0, 50.0],
        size: [20.0, 20.0],
        viewport: [0.0, 0.0, 200.0, 100.0],
        next: "This region is in the middle already. It must grow to fill the view, so begin with \
            the scales of x and y. Leave z and w as they are.",
    },
    Case {
        center: [150.0, 25.0],
        size: [20.0, 5.0],
        viewport: [0.0, 0.0, 200.0, 100.0],
        next: "This region is off to one side. Its centre must move to (0, 0). The move goes in \
            the matrix's last column, and comes after the scale.",
    },
    Case {
        center: [150.0, 45.0],
        size: [20.0, 5.0],
        viewport: [40.0, 30.0, 200.0, 100.0],
        next: "This viewport has an offset: it begins at (vx, vy), and not at (0, 0). Measure the \
            region's centre from there.",
    },
];

pub fn run(pick: Click, pick_matrix: PickMatrix) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the sky.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        for case in &CASES {
            corners_go_to_corners(case, pick_matrix)?;
        }
        exercise.pick_everywhere(NEXT)
    })
}

fn corners_go_to_corners(case: &Case, pick_matrix: PickMatrix) -> Checked {
    let Case { center, size, viewport, next } = *case;
    let did = format!(
        "The check gave `pick_matrix` a region of size {size:?} around {center:?}, in the \
         viewport {viewport:?}."
    );
    let matrix = attempt(&did, || pick_matrix(center, size, viewport))?;

    let ([x, y], [w, h], [vx, vy, vw, vh]) = (center, size, viewport);
    for [right, up] in [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]] {
        // The region's corner after the projection, where the viewport runs from -1 to 1.
        let corner_x = (x + right * w / 2.0 - vx) / vw * 2.0 - 1.0;
        let corner_y = (y + up * h / 2.0 - vy) / vh * 2.0 - 1.0;
        let corner = [corner_x, corner_y, DEPTH, 1.0];
        let got = transform(matrix, corner);
        let wanted = [right, up, DEPTH, 1.0];
        let is_close = (0..4).all(|axis| (got[axis] - wanted[axis]).abs() < TOLERANCE);
        if !is_close {
            return Err(Failure {
                did,
                saw: format!(
                    "After the projection, a corner of that region is at {corner:.2?}. Your \
                     matrix sends it to {got:.2?}."
                ),
                expected: format!("It should go to a corner of the view, {wanted:.2?}."),
                cause: None,
                next,
            });
        }
    }
    Ok(())
}

/// `matrix` is stored column by column.
fn transform(matrix: [f32; 16], point: [f32; 4]) -> [f32; 4] {
    std::array::from_fn(|row| (0..4).map(|column| matrix[4 * column + row] * point[column]).sum())
}
