//! Checks that a drag one pixel thin is still a region.

use crate::{Drag, Exercise, Pick, World};
use glpick::{Pixel, Region};
use std::process::ExitCode;

pub fn run(pick: Drag, region: fn(Pixel, Pixel, i32) -> Region) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag a box over some tiles. Then click one, which is the thinnest drag of all.",
        world: || World::tiles(10, 6, 0.1),
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
        exercise.check(
            "Given a width or a height of 0, gluPickMatrix does nothing, and so the whole view is\n\
         the region. How many rows does a drag along one row cover?",
        );
        let got = region(Pixel { x: 12, y: 5 }, Pixel { x: 10, y: 8 }, 100);
        assert!(
            got == Region { x: 10, y: 91, width: 3, height: 4 },
            "\nIn a frame of 100 rows, a drag from (12, 5) to (10, 8) became\n{got:?}.\n\n\
         It includes both corners: columns 10, 11 and 12, and OpenGL's rows 91 to 94.\n"
        );
    })
}
