//! Checks that the region fills the view.

use crate::{Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click, pick_matrix: fn([f32; 2], [f32; 2], [f32; 4]) -> [f32; 16]) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the sky.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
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
    exercise.check("A region of 3 pixels has its centre on a half: round nothing.");
})
}
