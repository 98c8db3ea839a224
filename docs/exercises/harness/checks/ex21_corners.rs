//! Checks that only a box outside one plane is left out.

use crate::{Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click, may_be_hit: fn([[f32; 4]; 8]) -> bool) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the middle of a box, then the very tip of one of its corners.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.check(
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
    })
}
